"""Compiling the firmware for one board."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from bbox_host import paths
from bbox_host.boards import boardfile, wiring
from bbox_host.boards.board import Board
from bbox_host.errors import UserError

BYTECODE = 6
OLDEST = (1, 25)  # the oldest MicroPython that has been run

_KERNELS, _NATIVE = "bbox/kernels/", "bbox/native/"
_VIPER = ("-X", "emit=viper", "-march=armv6m")


def load_pico_board(name: str) -> Board:
    board = boardfile.load(name)
    if board.chip == "linux":
        raise UserError(f"{name} is not a Pico; on the Pi itself, run `bbox play --board {name}`")
    return board


@cache
def compile_module(path: str, source: str, *flags: str) -> bytes:
    """With no flags, to plain bytecode, which one file holds for every rp2 chip."""
    with TemporaryDirectory() as folder:
        text, binary = Path(folder, "in.py"), Path(folder, "out.mpy")
        text.write_text(source, encoding="utf-8")
        mpy_cross.fix_perms()
        command = [mpy_cross.mpy_cross, *flags, "-s", path, "-o", str(binary), str(text)]
        subprocess.run(command, check=True)
        return binary.read_bytes()


def firmware_sources() -> dict[str, str]:
    """By path, such as bbox/keys.py."""
    return {
        path.relative_to(paths.PACKAGE.parent).as_posix(): path.read_text("utf-8")
        for path in sorted(paths.PACKAGE.rglob("*.py"))
        if path != wiring.LEARNING
    }


def compile_all(sources: dict[str, str]) -> dict[str, bytes]:
    """Every source as bytecode, and each kernel as machine code too."""
    with ThreadPoolExecutor() as pool:
        jobs = {path: pool.submit(compile_module, path, text) for path, text in sources.items()}
        for path, text in sources.items():
            if path.startswith(_KERNELS):
                native = _NATIVE + path.removeprefix(_KERNELS)
                jobs[native] = pool.submit(compile_module, path, text, *_VIPER)
    return {path.removesuffix(".py") + ".mpy": job.result() for path, job in jobs.items()}


def build(board: Board, sources: dict[str, str] | None = None) -> dict[str, bytes]:
    """The files for the board, by their paths there. `sources` adds or replaces some."""
    wires = wiring.LEARNING.read_text("utf-8") if board.learns else wiring.source(board)
    own = firmware_sources() | {"bbox/wiring.py": wires}
    files = compile_all(own | (sources or {}))
    return files | {"main.py": paths.MAIN.read_bytes(), "bbox/board.txt": board.name.encode()}
