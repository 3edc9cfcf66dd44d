"""Compiling the firmware for one board."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from bbox_host import boardfile, paths, wiring
from bbox_host.board import Board
from bbox_host.errors import UserError

BYTECODE = 6
OLDEST = (1, 25)  # the oldest MicroPython that has been run


def load_pico_board(name: str) -> Board:
    board = boardfile.load(name)
    if board.chip == "linux":
        raise UserError(f"{name} is not a Pico; on the Pi itself, run `bbox play --board {name}`")
    return board


@cache
def compile_module(name: str, source: str) -> bytes:
    """To plain bytecode, which one file holds for every rp2 chip."""
    with TemporaryDirectory() as folder:
        text, binary = Path(folder, "in.py"), Path(folder, "out.mpy")
        text.write_text(source, encoding="utf-8")
        mpy_cross.fix_perms()
        command = [mpy_cross.mpy_cross, "-s", name, "-o", str(binary), str(text)]
        subprocess.run(command, check=True)
        return binary.read_bytes()


def build(board: Board) -> dict[str, bytes]:
    """The files for the board, by their paths there."""
    sources = {
        path.relative_to(paths.PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(paths.PACKAGE.rglob("*.py"))
    }
    sources["bbox/wiring.py"] = wiring.source(board)
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(compile_module, sources, sources.values())
    files = {name[:-2] + "mpy": data for name, data in zip(sources, compiled, strict=True)}
    return files | {"main.py": paths.MAIN.read_bytes()}


def write_files(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
