"""An emulated Pico that can follow keys planned on the simulator, and report its heap."""

import re
from dataclasses import replace
from typing import NamedTuple

from bbox_dev.emulators.pico import PICO, Pico
from bbox_dev.emulators.wasm import RIG
from bbox_host.boards import boardfile, wiring
from bbox_host.boards.board import Board
from bbox_host.install.download import Pinned
from bbox_host.sim.handheld import spare_pins

_SPARE_PINS: tuple[int, ...] = (17, 18, 19, 20, 21, 22, 6, 7, 8)
_SAMPLE_MS = 25  # of work, between two looks at the heap
_SAMPLE_STACK = 4500  # deep in a chain of imports, there is no stack left for the meter
_REPORT = re.compile(rb"live (\d+) (\d+)\r\n.*?n_qstr=(\d+).*?\n", re.DOTALL)

_BOOT = """
import gc, sys, dice, meter
dice.randrange = dice.Dice({seed}).randrange
sys.modules["random"] = dice
if {heap}:
    gc.collect()
    ballast = bytearray(gc.mem_free() - {heap})
meter.listen({pin})
"""


class Reading(NamedTuple):
    live: int  # bytes after a collection, above the bare interpreter's
    room: int  # bytes that the bare interpreter left free
    names: int  # that MicroPython has interned, besides those in its ROM


class Follower:
    def __init__(
        self,
        files: dict[str, bytes],
        seed: int = 1,
        firmware: Pinned = PICO,
        heap: int = 0,
        modules: dict[str, str] | None = None,
        prelude: str = "",
        board: Board | None = None,
        every_key: bool = False,
    ) -> None:
        """Boot with these extra files and modules, and run the `prelude` before the game.

        If `heap` is given, only that many bytes are left free. With `every_key`, each key that
        the board has no button for gets a pin of its own, as in the simulator.
        """
        board = board or boardfile.load("pico")
        spare = dict(zip(spare_pins(board), _SPARE_PINS, strict=False)) if every_key else {}
        self._meter_pin = max(set(range(23)) - set(board.pins) - set(spare.values()))
        boot = _BOOT.format(seed=seed, heap=heap, pin=self._meter_pin).encode() + prelude.encode()
        rig = {name: (RIG / name).read_text("utf-8") for name in ("dice.py", "meter.py")}
        rig["bbox/wiring.py"] = wiring.source(board, spare)
        self.pico = Pico.installed(
            replace(board, buttons=board.buttons | spare),
            files | {"boot.py": boot},
            rig | (modules or {}),
            firmware,
        )
        self.pico.boot()

    def read(self) -> Reading:
        """The app may be at work."""
        serial, start = self.pico.serial, len(self.pico.serial)
        self.pico.pulse(self._meter_pin)
        self.pico.until(lambda: _REPORT.search(serial, start), 5000, step_ms=1)
        return Reading(*map(int, _REPORT.findall(serial, start)[0]))

    def heap(self) -> int:
        return self.read().live

    def wait(self, ms: int) -> None:
        self.pico.wait(ms)

    def press(self, keys: str) -> None:
        """Raises RuntimeError if the app reports an error, such as MemoryError."""
        for key in keys.split():
            self.pico.press(key)
            self._check()

    def peak_heap(self, key: str) -> int:
        """Press a key, and return the most live heap seen during and after its work."""
        peak, due = 0, 0.0

        def sample() -> None:
            nonlocal peak, due
            if self.pico.ms >= due and self.pico.stack < _SAMPLE_STACK:
                peak = max(peak, self.read().live)
                due = self.pico.ms + _SAMPLE_MS

        self.pico.push(key)
        self.pico.settle(sample)
        self._check()
        return max(peak, self.read().live)

    def _check(self) -> None:
        if b"Error" in self.pico.serial:
            raise RuntimeError(_REPORT.sub(b"", self.pico.serial).decode())

    def picture(self) -> bytes:
        return self.pico.picture()
