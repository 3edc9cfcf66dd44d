"""Writing a file that the user has named, without ever damaging one that is there."""

import os
import shutil
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

from bbox.records.save import MAGIC
from bbox_host.errors import UserError

_STDOUT = 1


def is_stdout(path: Path) -> bool:
    try:
        there, ours = os.stat(path), os.fstat(_STDOUT)
    except OSError:
        return False
    return there.st_ino != 0 and os.path.samestat(there, ours)  # Windows numbers no device


def check_not_a_save(path: Path) -> None:
    """Refuse a name for an image or a picture if a save or a backup already has it."""
    if path.is_file() and not is_stdout(path):
        with suppress(OSError), path.open("rb") as file:  # write() reports what is wrong.
            if file.read(len(MAGIC)) == MAGIC:
                raise UserError(f"that would overwrite the save {path}; choose another name")


def name_for_a_copy(path: Path) -> Path:
    """The first name that is not taken, of my.save.1, my.save.2 and so on."""
    names = (path.with_name(f"{path.name}.{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def write(path: Path, data: bytes) -> None:
    """A file is replaced whole or not at all, through any link. A device or pipe is written to."""
    path = Path(os.path.expanduser(path))
    try:
        if is_stdout(path):
            with open(_STDOUT, "wb", closefd=False) as file:
                file.write(data)
        elif _is_file_or_new(path):
            _replace(path.resolve(), data)
        else:
            path.write_bytes(data)
    except BrokenPipeError:  # the reader has had enough, which the command line takes quietly
        raise
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None


def _is_file_or_new(path: Path) -> bool:
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return True


def _replace(path: Path, data: bytes) -> None:
    if path.exists():
        path.open("ab").close()  # a rename would get past a file's being read-only
    beside = path.with_name(f".bbox-{token_hex(4)}")
    file = beside.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, beside)
        beside.replace(path)
    finally:
        beside.unlink(missing_ok=True)
