"""Talking to a board through mpremote."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bbox_host import paths
from bbox_host.boards.board import Board
from bbox_host.errors import UserError
from bbox_host.install.build import BYTECODE, OLDEST
from bbox_host.install.usb import check_port, port_name

_SILENCE_SECONDS = 120  # mpremote can wait for ever on a board that has stopped answering
_REINSTALL = "back up its files, hold BOOTSEL while you plug it in, and run `bbox flash` again"


@dataclass
class Survey:
    """What firmware/tools/survey.py prints."""

    name: str
    version: list[int]
    bytecode: int
    platform: str
    machine: str
    files: list[str]
    free: int
    main: str | None  # the start of main.py, in hexadecimal
    board: str | None  # likewise, the name of the board that BBOX was installed for
    radio: bool = False
    game: int = 0  # bytes that /bbox takes
    leftovers: int = 0  # and that an interrupted install left

    def __str__(self) -> str:
        return f"{self.machine}, MicroPython {'.'.join(map(str, self.version))}"

    def check(self) -> None:
        if (self.name, self.platform) != ("micropython", "rp2"):
            raise UserError(
                f"this is {self.name} on {self.platform}; BBOX needs a Pico's MicroPython"
            )
        if tuple(self.version[:2]) < OLDEST:
            raise UserError(f"MicroPython too old: {self}, and BBOX needs 1.25; {_REINSTALL}")
        if self.bytecode != BYTECODE:
            raise UserError(f"{self} cannot load BBOX's bytecode; {_REINSTALL}")

    def check_board(self, default: Board) -> None:
        """With no --board, a handheld must not be taken for the default one."""
        if self.board is not None and self.board != default.name.encode().hex():
            name = bytes.fromhex(self.board).decode(errors="ignore")
            raise UserError(f"this Pico has BBOX for {name!r}; say which board it is with --board")

    @property
    def installed(self) -> bool:
        return self.board is not None

    @property
    def foreign_main(self) -> bool:
        ours = paths.MAIN.read_bytes()[:19].hex()
        return "main.py" in self.files and not (self.main or "").startswith(ours)


def script(name: str, call: str = "") -> list[str]:
    """The mpremote command that runs one of firmware/tools, and then a call into it."""
    return ["exec", (paths.TOOLS / f"{name}.py").read_text(encoding="utf-8") + call]


class Remote:
    def __init__(self, port: str) -> None:
        self.port = port_name(port)
        check_port(self.port)

    def run(
        self,
        *commands: list[str],
        on_line: Callable[[str], None] = lambda line: None,
    ) -> str:
        """Run mpremote commands over one connection, and return the last line printed."""
        words = [word for command in commands for word in ("+", *command)]
        argv = [sys.executable, "-u", "-m", "mpremote", "connect", f"port:{self.port}", *words]
        last = "it stopped answering"
        with subprocess.Popen(
            argv, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        ) as process:
            assert process.stdout
            while True:
                timer = threading.Timer(_SILENCE_SECONDS, process.kill)
                timer.start()
                try:
                    line = process.stdout.readline()
                finally:
                    timer.cancel()
                if not line:
                    break
                last = line.strip() or last
                on_line(line)
        if process.returncode:
            fix = "plug it in again and repeat this; holding a button as you do skips the game"
            raise UserError(f"lost the board at {self.port} ({last[:80]}); {fix}")
        return last

    def ask(self, name: str, call: str = "") -> dict[str, Any]:
        return json.loads(self.run(script(name, call)))

    def survey(self) -> Survey:
        return Survey(**self.ask("survey"))
