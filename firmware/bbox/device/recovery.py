"""Reading the save, and putting a bad one out of harm's way."""

import os

from bbox import const
from bbox.device.storage import FOLDER, HEADER, SAVE, seal

_LARGEST = const(2048)  # twice any save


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
