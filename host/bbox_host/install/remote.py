"""Running the scripts of firmware/tools on a board, through mpremote's serial transport."""

import errno
import json
import struct
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from io import StringIO
from typing import Any, cast

from mpremote.transport import (
    TransportError,
    TransportExecError,
    _convert_filesystem_error,  # pyright: ignore
)
from mpremote.transport_serial import SerialTransport

from bbox_host import paths, question
from bbox_host.boards.board import Board
from bbox_host.errors import UserError
from bbox_host.install import usb
from bbox_host.install.build import BYTECODE, OLDEST

_PIECE = 8_000  # characters
_SURVEYED_BYTES = 64  # The survey reports this much of the installed board's name.
_SILENCE_SECONDS = 120  # Deleting a whole release prints nothing for a long time.
_RESET = "import machine, time; time.sleep_ms(100); machine.reset()"
# What the transport raises when a board is unplugged, or stops answering.
_LOST = (TransportError, OSError, struct.error)
_REINSTALL = "run `bbox backup`, hold BOOTSEL while you plug it in, and run `bbox flash` again"
_HIDDEN = (
    "this Pico has files that its MicroPython cannot see, written by another build, such as a "
    "Pico W's own"
)
_TO_KEEP = (
    "get that build from micropython.org/download, hold BOOTSEL while you plug the Pico in, and "
    "run `bbox flash --firmware FILE`"
)


def as_surveyed(board: Board) -> str:
    """What the survey reports as the board, where this one's game is installed."""
    return board.name.encode()[:_SURVEYED_BYTES].hex()


@dataclass
class Survey:
    """What firmware/tools/survey.py prints."""

    name: str
    version: list[int]
    bytecode: int
    platform: str
    machine: str
    files: list[str]  # The names in the root folder.
    hidden_files: bool  # Whether the flash holds another build's files, which a write would spoil.
    board: str | None  # The name of the board that BBOX is installed for, in hexadecimal.
    radio: bool
    starts_game: bool  # Whether main.py is BBOX's own.
    beside: bool  # Whether the last install was told to leave main.py alone.
    free: int  # The bytes that are free, or taken only by an install that was cut short.
    room: int  # The bytes that would be free without the game.

    def __str__(self) -> str:
        return f"{self.machine}, MicroPython {'.'.join(map(str, self.version))}"

    def check_is_pico(self) -> None:
        if (self.name, self.platform) != ("micropython", "rp2"):
            raise UserError(
                f"this is {self.name} on {self.platform}; BBOX needs a Pico's MicroPython"
            )

    def check(self) -> None:
        """Refuse a board that cannot run the game."""
        self.check_is_pico()
        if tuple(self.version[:2]) < OLDEST:
            raise UserError(f"MicroPython too old: {self}, and BBOX needs 1.25; {_REINSTALL}")
        if self.bytecode != BYTECODE:
            raise UserError(f"{self} cannot load BBOX's bytecode; {_REINSTALL}")

    def is_for(self, board: Board) -> bool:
        """Whether the installed game was built for a board of this one's name."""
        return self.board == as_surveyed(board)

    @property
    def board_name(self) -> str:
        return bytes.fromhex(self.board or "").decode(errors="ignore")

    def check_board(self, default: Board) -> None:
        """Refuse a handheld that has BBOX for another board, when no --board was given."""
        if self.board is not None and not self.is_for(default):
            name = self.board_name
            raise UserError(f"this Pico has BBOX for {name!r}; say which board it is with --board")

    def check_hidden_files(self) -> None:
        """Ask before writing over another build's files."""
        asked = f"Going on would erase files: {_HIDDEN}. To keep them, {_TO_KEEP}. Erase them?"
        if self.hidden_files and not question.agrees(asked):
            fix = f"to keep them, {_TO_KEEP}; to erase them, agree at a terminal"
            raise UserError(f"nothing was written, as {_HIDDEN}; {fix}")

    @property
    def installed(self) -> bool:
        return self.board is not None


def tool(name: str) -> str:
    """The source of one of firmware/tools."""
    return (paths.TOOLS / f"{name}.py").read_text(encoding="utf-8")


def find(port: str | None) -> str:
    """The serial port that was named, or else that of the one Pico that runs MicroPython."""
    port = port or usb.find_port()
    if not port:
        waiting = "the Pico is in BOOTSEL mode; plug it in again, or run `bbox flash` if it is new"
        raise UserError(waiting if usb.find_drive() else usb.NO_BOARD)
    return port


def in_pieces(text: str) -> list[str]:
    """Cut base64 or hexadecimal for several scripts, since a board must hold a script whole."""
    return [text[at : at + _PIECE] for at in range(0, len(text) or 1, _PIECE)]


def _execute(board: Any, script: str) -> list[str]:
    """The lines that a script prints. An exception on the board becomes a UserError."""
    printed, traceback = board.exec_raw(script, timeout=_SILENCE_SECONDS)
    if traceback:
        text = traceback.decode(errors="replace")
        error = _convert_filesystem_error(TransportExecError(printed, text), None)
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise UserError("the board's filesystem is full; remove some files with mpremote")
        fix = "plug it in again and repeat this"
        raise UserError(f"the board failed ({text.splitlines()[-1][:80]}); {fix}")
    return printed.decode(errors="replace").splitlines()


def _leave(board: Any, then_reset: bool) -> None:
    """The scripts have had their turn, so it is no failure if the port goes away now."""
    with suppress(*_LOST):
        if then_reset:
            board.exec_raw_no_follow(_RESET)
        else:
            board.exit_raw_repl()


class Remote:
    def __init__(self, port: str) -> None:
        self.port = usb.port_name(port)
        usb.check_port(self.port)

    def run(
        self,
        *scripts: str,
        then_reset: bool = False,
        on_line: Callable[[str], None] = lambda line: None,
    ) -> list[str]:
        """Run scripts in turn, which share their globals. Returns the lines that they printed."""
        printed: list[str] = []
        try:
            board = cast(Any, SerialTransport(self.port, timeout=_SILENCE_SECONDS))
            with board.serial:
                board.serial.write_timeout = _SILENCE_SECONDS
                with redirect_stdout(StringIO()):  # If this fails, it prints all that it has read.
                    # A soft reset frees the stopped game's heap, and removes its pins' handlers.
                    board.enter_raw_repl(soft_reset=True)
                try:
                    for script in scripts:
                        for line in _execute(board, script):
                            printed.append(line)
                            on_line(line)
                except UserError:
                    _leave(board, then_reset)
                    raise
                _leave(board, then_reset)
        except _LOST as error:
            fix = "plug it in again and repeat this; a button held for three seconds skips the game"
            raise UserError(f"lost the board at {self.port} ({error}); {fix}") from None
        return printed

    def ask(self, name: str, call: str) -> dict[str, Any]:
        """Call a function of one of firmware/tools, which prints its answer as JSON."""
        return json.loads(self.run(tool(name), call)[-1])

    def survey(self) -> Survey:
        return Survey(**self.ask("survey", "survey()"))
