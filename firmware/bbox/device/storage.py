"""The save file. docs/formats.md describes it."""

import os
from binascii import crc32

from bbox import const

# A folder of its own keeps saves from lengthening the root's log, which every import reads.
FOLDER = "bbox-data"
SAVE = "bbox-data/save"
HEADER = b"BBOX\x01"  # the last byte is the format's version
_LARGEST = const(2048)  # twice any save


def seal(body: bytes) -> bytes:
    return body + crc32(body).to_bytes(4, "little")


def write_save(record: bytes) -> bool:
    """Replace the save in one step, so that a power cut leaves the old or the new one."""
    try:
        if FOLDER not in os.listdir():
            os.mkdir(FOLDER)
        with open(SAVE + ".tmp", "wb") as file:
            file.write(seal(HEADER + record))
        os.rename(SAVE + ".tmp", SAVE)
    except OSError:
        return False
    return True


def read_save() -> "bytes | None":
    """The saved record, or None if there is none. ValueError says what is wrong with it."""
    try:
        if FOLDER not in os.listdir() or "save" not in os.listdir(FOLDER):
            return None
        with open(SAVE, "rb") as file:
            data = file.read(_LARGEST)
    except OSError:
        raise ValueError("UNREADABLE")
    if len(data) < 9 or data[:4] != HEADER[:4] or seal(data[:-4]) != data or not data[4]:
        raise ValueError("DAMAGED")
    if data[4] > HEADER[4]:
        raise ValueError("FROM A NEWER BBOX")
    return data[5:-4]


def set_aside() -> str:
    """Give the save a name of its own, and return that. Returns "" if it could not be moved."""
    try:
        taken = os.listdir(FOLDER)
        number = 1
        while "save.%d" % number in taken:
            number += 1
        name = "%s.%d" % (SAVE, number)
        os.rename(SAVE, name)
    except OSError:
        return ""
    return name
