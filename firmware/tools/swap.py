"""Runs on a board to install the game: call prepare(), put() for each piece, and then commit().

`bbox flash`, the web page and the mip package all use this one script. The new files are
gathered in a folder of their own and then renamed. A rename survives a power cut, so /bbox is
only ever a whole release, or missing.
"""

import binascii
import os

NEW = "/bbox.flash-new"
OLD = "/bbox.flash-old"
BESIDE = "/bbox-data/beside"  # While this file exists, installs leave main.py alone.
OURS = b"# BBOX starts here"  # Our own main.py and blackbox.py begin with these words.
FOLDER = 0x4000

folders: "set[str]" = set()  # The folders that put() has made so far.


def mode(path: str) -> int:
    """What kind of file it is, or 0 if there is none."""
    try:
        return os.stat(path)[0]
    except OSError:
        return 0


def remove(path: str) -> None:
    kind = mode(path)
    if kind & FOLDER:
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    elif kind:
        os.remove(path)


def is_ours(name: str) -> bool:
    if mode(name) & FOLDER:
        return bool(mode(name + "/board.txt"))
    with open(name, "rb") as file:
        return file.read(len(OURS)) == OURS


def keep_if_foreign(name: str) -> None:
    """If something of the user's has a name that the game needs, give it another."""
    if mode("/" + name) and not is_ours("/" + name):
        kept, number = name + ".bak", 0
        while mode("/" + kept):
            number += 1
            kept = "%s.bak%d" % (name, number)
        os.rename("/" + name, "/" + kept)
        print("Kept your %s as %s." % (name, kept))


def remember(beside: "bool | None") -> bool:
    """Store the choice, if one is made, and return the choice that now holds."""
    if beside:
        if not mode("/bbox-data"):
            os.mkdir("/bbox-data")
        open(BESIDE, "wb").close()
    elif beside is not None:
        remove(BESIDE)
    return bool(mode(BESIDE))


def prepare(make_room: bool) -> None:
    """Clear away an interrupted install. With `make_room`, remove the installed game too."""
    remove(NEW)
    remove(OLD)
    if make_room and mode("/bbox/board.txt"):
        os.rename("/bbox", OLD)
        remove(OLD)


def put(name: str, base64: bytes) -> None:
    """Add a piece to a file. `name` is its path once it is installed, such as bbox/code.bin."""
    path = NEW
    for part in name.split("/"):
        if path not in folders:
            os.mkdir(path)
            folders.add(path)
        path += "/" + part
    with open(path, "ab") as file:
        file.write(binascii.a2b_base64(base64))
    print("copied", name)


def commit(beside: "bool | None") -> None:
    """Put the new files in place. `beside` leaves main.py alone; None repeats the last choice."""
    for name in ("blackbox.py",) if remember(beside) else ("blackbox.py", "main.py"):
        keep_if_foreign(name)
        os.rename(NEW + "/" + name, "/" + name)
    keep_if_foreign("bbox")
    if mode("/bbox"):
        os.rename("/bbox", OLD)
    os.rename(NEW + "/bbox", "/bbox")
    remove(OLD)
    remove(NEW)
