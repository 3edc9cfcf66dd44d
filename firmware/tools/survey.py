"""Runs on a board before anything else is done to it, to find out what is there."""

import json
import os
import sys

BLOCK = 4096
INLINE = 512  # littlefs keeps a file up to this size inside its folder's own two blocks.
FOLDER = 0x4000


def head(name: str) -> "bytes | None":
    try:
        with open(name, "rb") as file:
            return file.read(64)
    except OSError:
        return None


def has_radio() -> bool:
    try:
        import machine

        return hasattr(machine.Pin.board, "WL_GPIO0")
    except (ImportError, AttributeError):
        return False


def has_hidden_files() -> bool:
    """Whether this filesystem is empty, and lies over another build's that is not.

    A Pico W's build keeps its files further on in the flash than a Pico's does. When the Pico's
    build first starts, it formats only two blocks of its own, so the W's files are still whole.
    """
    if sys.implementation.name != "micropython" or sys.platform != "rp2":
        return False
    if sys.implementation.version[:2] < (1, 25) or os.listdir("/"):
        return False
    import rp2
    import vfs

    flash, start = rp2.Flash(), bytearray(32)
    blocks = os.statvfs("/")[2]
    for block in range(2, blocks):
        flash.readblocks(block, start)
        # A superblock has this name, and its filesystem's size. littlefs may copy our own.
        if start[8:16] == b"littlefs" and int.from_bytes(start[28:], "little") != blocks:
            try:
                other = vfs.VfsLfs2(rp2.Flash(start=block * BLOCK), progsize=256)
            except OSError:  # It ends elsewhere in the flash, so there is no looking inside.
                return True
            return bool(list(other.ilistdir("/")))
    return False


def measure(folder: str) -> "tuple[int, int]":
    """How many folders it has, itself included, and the least that they and their files take."""
    try:
        entries = list(os.ilistdir(folder))
    except (OSError, AttributeError):  # CircuitPython must get as far as saying what it is.
        return 0, 0
    folders, taken = 1, 2 * BLOCK
    for entry in entries:
        size = int(entry[-1])
        if entry[1] == FOLDER:
            inner = measure(folder + "/" + entry[0])
            folders, taken = folders + inner[0], taken + inner[1]
        elif size > INLINE:
            taken += (size + BLOCK - 1) // BLOCK * BLOCK
    return folders, taken


def survey(needed: int = 0) -> None:
    """Print one line of JSON. `needed` is how many bytes an install would take."""
    game, new, old = (measure("/bbox" + ending) for ending in ("", ".flash-new", ".flash-old"))
    space = os.statvfs("/")
    folders = game[0] + new[0] + old[0] + measure("/bbox-spare")[0]
    counted_twice = 2 * BLOCK * folders  # statvfs() does that to folders.
    free = space[0] * space[3] + counted_twice
    spare = free + new[1] + old[1]  # What an interrupted install left behind will be removed.
    board = head("/bbox/board.txt")
    report = {
        "name": sys.implementation.name,
        "version": sys.implementation.version[:3],
        "bytecode": getattr(sys.implementation, "_mpy", 0) & 255,
        "platform": sys.platform,
        "machine": os.uname().machine,
        "files": os.listdir("/"),
        "hidden_files": has_hidden_files(),
        "board": None if board is None else "".join("%02x" % byte for byte in board),
        "radio": has_radio(),
        "starts_game": (head("/main.py") or b"").startswith(b"# BBOX starts here"),
        "beside": head("/bbox-data/beside") is not None,
        "free": free,
        "room": spare if board is None else spare + game[1],
        "make_room": spare < needed,
    }
    print(json.dumps(report))
