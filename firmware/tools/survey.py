"""Runs on a board before anything else is done to it, to find out what is there."""

import json
import os
import sys

BLOCK = 4096
INLINE = 512  # littlefs keeps a file up to this size inside its folder's own two blocks.
LINKS = 8  # Each later block of a file gives this many bytes, on average, to links to the others.
ENTRIES = 32  # A folder's two blocks hold at least this many names.
FOLDER = 0x4000
STARTERS = ("/main.py", "/blackbox.py")
OURS = b"# BBOX starts here"  # Our own starters begin with these words.
UNFINISHED = ["/bbox.flash-new", "/bbox.flash-old"]  # An install that is cut short leaves these.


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


def measure(folder: str, apart_from: "list[str]") -> "tuple[int, int, int]":
    """How many folders lie within it, and the fewest and the most blocks that it all can take.

    There is no asking littlefs whether a small file has a block, or a long folder more than two.
    """
    try:
        entries = list(os.ilistdir(folder or "/"))
    except (OSError, AttributeError):  # CircuitPython must get as far as saying what it is.
        return 0, 0, 0
    folders, fewest, most = 0, 2, 2 + 2 * (len(entries) // ENTRIES)
    for entry in entries:
        path, size = folder + "/" + entry[0], int(entry[-1])
        if path in apart_from or len(entry) < 4:  # A mounted SD card has no size.
            continue
        if entry[1] == FOLDER:
            inner = measure(path, apart_from)
            folders, fewest, most = folders + 1 + inner[0], fewest + inner[1], most + inner[2]
        elif size:
            fewest += (size + BLOCK - 1) // BLOCK if size > INLINE else 0
            most += 1 + max(0, size - LINKS - 1) // (BLOCK - LINKS)
    return folders, fewest, most


def free_and_room(game: "list[str]") -> "tuple[int, int]":
    """The bytes that are sure to be free for an install: beside these paths, and without them."""
    space = os.statvfs("/")
    total, free = (space[0] * count // BLOCK for count in space[2:4])
    free += 2 * measure("", [])[0]  # statvfs() counts each folder's two blocks twice.
    free += sum(measure(path, [])[1] for path in UNFINISHED)
    # Neither figure is ever too high. The second is closer, unless there are many tiny files.
    freed = free + sum(measure(path, [])[1] for path in game)
    not_kept = total - measure("", game + UNFINISHED)[2]
    return BLOCK * free, BLOCK * max(freed, not_kept)


def survey() -> None:
    """Print one line of JSON."""
    board = head("/bbox/board.txt")
    starters = [name for name in STARTERS if (head(name) or b"").startswith(OURS)]
    free, room = free_and_room(starters if board is None else starters + ["/bbox"])
    mpy = getattr(sys.implementation, "_mpy", 0)
    report = {
        "name": sys.implementation.name,
        "version": sys.implementation.version[:3],
        "bytecode": mpy & 255,
        "platform": sys.platform,
        "machine": os.uname().machine,
        "files": os.listdir("/"),
        "hidden_files": has_hidden_files(),
        "board": None if board is None else "".join("%02x" % byte for byte in board),
        "radio": has_radio(),
        "starts_game": "/main.py" in starters,
        "beside": head("/bbox-data/beside") is not None,
        "free": free,
        "room": room,
    }
    print(json.dumps(report))
