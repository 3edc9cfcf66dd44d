"""Copying a UF2 file to a Pico in BOOTSEL mode."""

import errno
import os
from io import FileIO
from pathlib import Path

from bbox_host.errors import UserError
from bbox_host.install import uf2

_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


def _put(file: FileIO, data: bytes) -> None:
    left = memoryview(data)
    while left:
        left = left[file.write(left) :]  # After a short write, the next one raises the error.
    os.fsync(file.fileno())


def copy(image: bytes, drive: Path) -> None:
    """Copy a UF2 file, of MicroPython or of a whole image, to a drive.

    The Pico restarts at the last block, so only then may the drive go away.
    """
    only_the_last_is_left = False
    try:
        with FileIO(drive / "bbox.uf2", "w") as file:
            _put(file, image[: -uf2.BLOCK_SIZE])
            only_the_last_is_left = True
            _put(file, image[-uf2.BLOCK_SIZE :])
    except OSError as error:
        if error.errno in _NO_ROOM or not only_the_last_is_left:
            fix = "hold BOOTSEL, plug the Pico in again, and repeat this"
            raise UserError(f"the copy to {drive} failed ({error.strerror}); {fix}") from None
