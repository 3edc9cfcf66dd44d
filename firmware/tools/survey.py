"""Run by `bbox flash` and `bbox doctor`: what is on this board? Prints one line of JSON."""

import json
import os
import sys

BLOCK = 4096
INLINE = 512  # littlefs keeps a file up to this size inside its folder's own two blocks


def head(name: str) -> "str | None":
    try:
        with open(name, "rb") as file:
            return file.read(64).hex()
    except OSError:
        return None


def has_radio() -> bool:
    try:
        import machine

        return hasattr(machine.Pin.board, "WL_GPIO0")
    except (ImportError, AttributeError):
        return False


def taken(folder: str) -> int:
    """The least that removing it would free, in bytes."""
    try:
        entries = list(os.ilistdir(folder))
    except (OSError, AttributeError):  # CircuitPython must get as far as saying what it is
        return 0
    total = 2 * BLOCK
    for entry in entries:
        size = int(entry[-1])
        if entry[1] == 0x4000:
            total += taken(folder + "/" + entry[0])
        elif size > INLINE:
            total += (size + BLOCK - 1) // BLOCK * BLOCK
    return total


space = os.statvfs("/")
print(
    json.dumps(
        {
            "name": sys.implementation.name,
            "version": sys.implementation.version[:3],
            "bytecode": getattr(sys.implementation, "_mpy", 0) & 255,
            "platform": sys.platform,
            "machine": os.uname().machine,
            "files": os.listdir("/"),
            "free": space[0] * space[3],
            "main": head("/main.py"),
            "board": head("/bbox/board.txt"),
            "radio": has_radio(),
            "game": taken("/bbox"),
            "leftovers": taken("/bbox.flash-new") + taken("/bbox.flash-old"),
        }
    )
)
