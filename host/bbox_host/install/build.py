"""Compiling the firmware for one board."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from bbox_host import paths
from bbox_host.boards import boardfile, wiring
from bbox_host.boards.board import Board
from bbox_host.errors import UserError
from bbox_host.install import archive

BYTECODE = 6
OLDEST = (1, 25)  # The oldest MicroPython that the game runs on.
COMPILER = (1, 29)  # An older mpy-cross makes wrong machine code, or none.
LOADER = "bbox/__init__.mpy"  # It mounts the archive, so it is not inside.

_STARTERS = ("main.py", "blackbox.py")
_KERNELS, _NATIVE = "bbox/kernels/", "bbox/native/"
# The modules that differ from board to board, or that only some boards have.
_BY_BOARD = (
    *("bbox/auto/", "bbox/device/", "bbox/inputs/", "bbox/records/learnt", "bbox/wiring"),
    *(folder + name for folder in (_KERNELS, _NATIVE) for name in ("colour", "sideways")),
)
_FOR_COMPUTERS = ("bbox/records/backup.py", "bbox/records/comparing.py")
_NO_DEBUG = "-O1"  # This leaves out asserts, and the web page's code under `if __debug__`.
_VIPER = ("-X", "emit=viper", "-march=armv6m")


def load_pico_board(name: str) -> Board:
    board = boardfile.load(name)
    if board.chip == "linux":
        raise UserError(f"{name} is not a Pico; on the Pi itself, run `bbox play --board {name}`")
    return board


@cache
def _compiler() -> str:
    installed = version("mpy-cross")
    if tuple(map(int, installed.split(".")[:2])) < COMPILER:
        fix = 'run `pip install "mpy-cross>=1.29,<1.30"`, or install BBOX again'
        raise UserError(f"mpy-cross {installed} is too old to compile the game; {fix}")
    mpy_cross.fix_perms()
    return mpy_cross.mpy_cross


@cache
def compile_module(path: str, source: str, *flags: str) -> bytes:
    """Compile one module. With no flags it becomes plain bytecode, which suits every rp2 chip."""
    with TemporaryDirectory() as folder:
        text, binary = Path(folder, "in.py"), Path(folder, "out.mpy")
        text.write_text(source, encoding="utf-8")
        # Tracebacks give the module's name, since a path would be one more name on the heap.
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        command = [_compiler(), *flags, "-s", name, "-o", str(binary), str(text)]
        done = subprocess.run(command, capture_output=True, errors="replace")
        if done.returncode:
            raise UserError(f"mpy-cross cannot compile {path}: {done.stderr.strip()[-200:]}")
        return binary.read_bytes()


def firmware_sources() -> dict[str, str]:
    """The text of each of the firmware's modules, by a path such as bbox/keys.py."""
    return {
        path.relative_to(paths.PACKAGE.parent).as_posix(): path.read_text("utf-8")
        for path in sorted(paths.PACKAGE.rglob("*.py"))
        if path != wiring.LEARNING
    }


def compile_all(sources: dict[str, str], *flags: str) -> dict[str, bytes]:
    """Every source as bytecode, each kernel as machine code too, and the content."""
    with ThreadPoolExecutor() as pool:
        jobs = {
            path: pool.submit(compile_module, path, text, *flags) for path, text in sources.items()
        }
        for path, text in sources.items():
            if path.startswith(_KERNELS):
                native = _NATIVE + path.removeprefix(_KERNELS)
                jobs[native] = pool.submit(compile_module, path, text, *_VIPER)
    modules = {path.removesuffix(".py") + ".mpy": job.result() for path, job in jobs.items()}
    return modules | {name: path.read_bytes() for name, path in paths.data_files().items()}


def loose_files(board: Board, sources: dict[str, str] | None = None) -> dict[str, bytes]:
    """The board's modules and data, each by its own path. `sources` adds or replaces modules."""
    wires = wiring.LEARNING.read_text("utf-8") if board.learns else wiring.source(board)
    unused = (*wiring.unused_paths(board), *_FOR_COMPUTERS)
    own = {path: text for path, text in firmware_sources().items() if not path.startswith(unused)}
    files = compile_all(own | {"bbox/wiring.py": wires} | (sources or {}), _NO_DEBUG)
    starters = {name: paths.MAIN.with_name(name).read_bytes() for name in _STARTERS}
    return files | starters | {"bbox/board.txt": board.name.encode()}


def with_archive(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files, with the archive in place of the package's modules.

    Those that depend on the board go last. Every board's archive then has the same middle, which
    the web page's downloads hold only once.
    """
    inside = [path for path in files if path.startswith("bbox/") and path.endswith(".mpy")]
    inside.remove(LOADER)
    inside.sort(key=lambda path: path.startswith(_BY_BOARD))
    outside = {path: data for path, data in files.items() if path not in inside}
    return outside | {archive.PATH: archive.packed({path: files[path] for path in inside})}


def build(board: Board, sources: dict[str, str] | None = None) -> dict[str, bytes]:
    """The files for the board, by their paths there."""
    return with_archive(loose_files(board, sources))
