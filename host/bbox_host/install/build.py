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
from bbox_host.install.inline import inline
from bbox_host.install.shrink import shrink

BYTECODE = 6
OLDEST = (1, 25)  # the oldest MicroPython that has been run


def load_pico_board(name: str) -> Board:
    board = boardfile.load(name)
    if board.chip == "linux":
        raise UserError(f"{name} is not a Pico; on the Pi itself, run `bbox play --board {name}`")
    return board


@cache
def compile_module(name: str, source: str) -> bytes:
    """To plain bytecode, which one file holds for every rp2 chip.

    Tracebacks get the module's name, not the file's, since the heap holds that string anyway.
    """
    with TemporaryDirectory() as folder:
        text, binary = Path(folder, "in.py"), Path(folder, "out.mpy")
        text.write_text(source, encoding="utf-8")
        mpy_cross.fix_perms()
        command = [mpy_cross.mpy_cross, "-s", name, "-o", str(binary), str(text)]
        subprocess.run(command, check=True)
        return binary.read_bytes()


def firmware_sources() -> dict[str, str]:
    """By module name."""
    root = paths.PACKAGE.parent
    return {
        ".".join(path.relative_to(root).with_suffix("").parts): path.read_text("utf-8")
        for path in sorted(paths.PACKAGE.rglob("*.py"))
    }


def build(board: Board, modules: dict[str, str] | None = None) -> dict[str, bytes]:
    """The files for the board, by their paths there. `modules` adds or replaces sources."""
    sources = inline(firmware_sources() | {"bbox.wiring": wiring.source(board)} | (modules or {}))
    with ThreadPoolExecutor() as pool:
        compiled = dict(
            zip(sources, pool.map(compile_module, sources, sources.values()), strict=True)
        )
    files = {
        name.replace(".", "/") + ".mpy": data for name, data in shrink(compiled, sources).items()
    }
    return files | {"main.py": paths.MAIN.read_bytes(), "bbox/board.txt": board.name.encode()}


def write_files(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
