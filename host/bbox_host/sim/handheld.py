"""A whole simulated handheld: the firmware, running on a circuit, a clock and a filesystem."""

import io
import random
import sys
import traceback
from types import SimpleNamespace
from typing import IO, Any, Self

from bbox_host import paths
from bbox_host.boards import wiring
from bbox_host.boards.board import ARROWS, Board
from bbox_host.sim.circuit import Circuit
from bbox_host.sim.clock import Clock
from bbox_host.sim.files import Files, Memory
from bbox_host.sim.firmware import Firmware
from bbox_host.sim.hands import Hands
from bbox_host.sim.machine import machine_module
from bbox_host.sim.rp2 import rp2_module

KEYS = (*ARROWS, "enter", "note", "menu", "quit", "j", "k", "g", "undo", "redo", "hint")
_DATA = paths.data_files()
_LIT_MS, _COLOUR_LIT_MS = 150, 500  # From power-up until the display shows the first screen.
_SETTLED_MS = 25  # This is longer than the firmware's debouncing.
_FREE_HEAP = 240_000  # A Pico has this much. Here it never fills.
_LOOK_MS = 260  # A player looks at a new screen for longer than a double press takes.


def _ignore(*_: object) -> None:
    """Stands in for gc.collect(), since CPython collects its own garbage."""


def spare_pins(board: Board) -> dict[str, int]:
    """Every key works in the simulator: one with no plain button gets a pin of its own."""
    plain = {"enter" if name == "a" else name for name in board.buttons}
    if not plain >= {*ARROWS, "enter"}:  # With fewer, each button has several meanings.
        plain = set[str]()
    return {key: 100 + n for n, key in enumerate(KEYS) if key not in plain}


class Handheld:
    def __init__(
        self,
        board: Board,
        files: Files | None = None,
        seed: int | None = None,
        start_ms: int = 0,
        echo: bool = False,
    ) -> None:
        """With no `files`, saves last as long as this object. `echo` prints the serial output."""
        self.board = board
        self.files = files or Memory()
        self.clock = Clock(start_ms)
        self.circuit = Circuit(board, self.clock)
        self.serial: IO[str] = sys.stderr if echo else io.StringIO()
        self.errors: list[BaseException] = []  # Those that the firmware caught and reported.
        self.platform: Any = None
        self.app: Any = None
        self.garbage_limit = -1  # What the firmware last gave to gc.threshold().
        self.launched = False  # Whether boot() starts it as a menu of games would.
        self.speaks = ""  # A language's code here makes boot() overrule the player's choice.
        self.pins: dict[str, int] = {}
        self.hands = Hands(self.circuit, self.wait)
        chip = "RP2350" if board.chip == "rp2350" else "RP2040"
        self.micropython = SimpleNamespace(_machine=chip, version=(1, 25, 0, ""))
        system = SimpleNamespace(
            print_exception=self._print_exception, implementation=self.micropython
        )
        stand_ins: dict[str, object] = {
            "gc": SimpleNamespace(
                collect=_ignore, threshold=self._set_threshold, mem_free=lambda: _FREE_HEAP
            ),
            "machine": machine_module(self.circuit),
            "os": self.files,
            "random": random.Random(seed),
            "rp2": rp2_module(self.circuit, self.files),
            "sys": system,
            "time": self.clock,
        }
        functions = {"open": self._open, "print": self._print}
        self.firmware = Firmware(self._wire(), stand_ins, functions)
        system.modules = self.firmware.modules

    def _wire(self) -> str:
        """Give every key a pin. Returns the source of `bbox.wiring`."""
        buttons, spare = self.board.buttons, spare_pins(self.board)
        self.pins = buttons | spare
        self.pins.setdefault("enter", buttons.get("a", 0))
        return wiring.source(self.board, spare)

    def _open(self, name: str, mode: str) -> Any:
        """Like the code, the content is read from this computer, and not from `files`."""
        if not name.startswith("bbox/"):
            return self.files.open(name, mode)
        if name not in _DATA:
            raise FileNotFoundError(name)
        return _DATA[name].open(mode)

    def _set_threshold(self, limit: int) -> None:
        self.garbage_limit = limit

    def _print(self, *words: object, end: str = "\n") -> None:
        print(*words, end=end, file=self.serial)

    def _print_exception(self, error: BaseException, file: IO[str] | None = None) -> None:
        traceback.print_exception(error, file=file or self.serial)
        if file is None:
            self.errors.append(error)

    def boot(self, welcome: bool = False, files: object = None, still: bool = True) -> Self:
        """Power up.

        `welcome` greets a new player, `files` replace the platform's, and `still` stops motion.
        """
        self.platform = self.firmware.load("bbox.device.pico").Pico(self.launched)
        self.platform.files = files or self.platform.files
        self.app = self.firmware.load("bbox.app.loop").start(self.platform, welcome, self.speaks)
        if self.app:
            self.app.motion.keep_still(still)
            self.wait(_COLOUR_LIT_MS if self.board.panel.colour else _LIT_MS)
        return self

    def wait(self, ms: float) -> None:
        """Let the firmware run for this long in simulated time."""
        end = self.clock.us + round(1000 * ms)
        while self.clock.us < end:
            self.clock.advance(100 if self.app.step() else min(10_000, max(0, end - self.clock.us)))

    def busy(self) -> bool:
        """Whether the app has slow work in hand."""
        return self.app.busy()

    def settle(self) -> None:
        """Let it finish whatever it is doing."""
        while (worked := self.app.step()) or self.busy():
            self.clock.advance(100 if worked else 5_000)

    def set(self, button: str, down: bool) -> None:
        """Press or release a key, or else one of the board's switches, and let it settle."""
        if button in self.pins:
            self.circuit.set_button(self.pins[button], down)
            self._let_settle()
        else:
            self.work(button, down)

    def work(self, switch: str, down: bool) -> None:
        """Press or release one of Board.switches, whatever keys that makes."""
        self.hands.set(switch, down)
        self._let_settle()

    def _let_settle(self) -> None:
        self.wait(_SETTLED_MS)

    def tap(self, button: str) -> None:
        self.set(button, True)
        self.set(button, False)

    def press(self, keys: str) -> None:
        """Tap each key in turn, never in haste, and wait for its whole effect."""
        for key in keys.split():
            if key == "enter":
                self.wait(_LOOK_MS)
            self.tap(key)
            self.settle()

    def hold(self, button: str, ms: int = 600) -> None:
        self.set(button, True)
        self.wait(ms)
        self.set(button, False)

    def picture(self) -> bytes:
        return self.circuit.display.picture()

    @property
    def play(self) -> Any:
        """The play screen of the game that is open, or None."""
        return self.app.views[0] if self.app.views[0].timed else None
