"""Writing a file that the user has named, without ever damaging one that is there."""

import os
import shutil
import stat
from pathlib import Path
from secrets import token_hex

from bbox_host.errors import UserError


def write(path: Path, data: bytes) -> None:
    """A file is replaced whole or not at all, through any link. A device or pipe is written to."""
    path = Path(os.path.expanduser(path))
    try:
        try:
            is_file = stat.S_ISREG(path.stat().st_mode)
        except FileNotFoundError:
            is_file = True
        if is_file:
            _replace(path.resolve(), data)
        else:
            path.write_bytes(data)
    except BrokenPipeError:  # the reader has had enough, which the command line takes quietly
        raise
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None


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
