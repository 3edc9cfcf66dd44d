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


def measure(folder: str) -> "tuple[int, int]":
    """How many folders it has, itself included, and the least that they and their files take."""
    try:
        entries = list(os.ilistdir(folder))
    except (OSError, AttributeError):  # CircuitPython must get as far as saying what it is
        return 0, 0
    folders, taken = 1, 2 * BLOCK
    for entry in entries:
        size = int(entry[-1])
        if entry[1] == 0x4000:
            inner = measure(folder + "/" + entry[0])
            folders, taken = folders + inner[0], taken + inner[1]
        elif size > INLINE:
            taken += (size + BLOCK - 1) // BLOCK * BLOCK
    return folders, taken


game, new, old = (measure("/bbox" + ending) for ending in ("", ".flash-new", ".flash-old"))
space = os.statvfs("/")
counted_twice = 2 * BLOCK * (game[0] + new[0] + old[0])  # as statvfs() does a folder's blocks
print(
    json.dumps(
        {
            "name": sys.implementation.name,
            "version": sys.implementation.version[:3],
            "bytecode": getattr(sys.implementation, "_mpy", 0) & 255,
            "platform": sys.platform,
            "machine": os.uname().machine,
            "files": os.listdir("/"),
            "free": space[0] * space[3] + counted_twice,
            "main": head("/main.py"),
            "board": head("/bbox/board.txt"),
            "radio": has_radio(),
            "game": game[1],
            "leftovers": new[1] + old[1],
        }
    )
)
