"""Runs on a board to copy a player's files to and from it: "save", and the learnt "wiring".

The board may have any release of BBOX, or none.
"""

import binascii
import json
import os

FOLDER = "/bbox-data"
PIECE = 1024  # The largest save would not fit the heap in hexadecimal, so it crosses in pieces.

received: "list[bytes]" = []


def stored() -> "list[str]":
    return os.listdir(FOLDER) if FOLDER[1:] in os.listdir("/") else []


def read(name: str) -> bytes:
    with open(FOLDER + "/" + name, "rb") as file:
        return file.read()


def backup(names: "list[str] | tuple[str, ...]" = ("save", "wiring")) -> None:
    """Print one line of JSON, with each of these files that there is in hexadecimal, by name."""
    found = [name for name in names if name in stored()]
    print("{", end="")
    for name in found:
        print('"%s":"' % name, end="")
        with open(FOLDER + "/" + name, "rb") as file:
            while piece := file.read(PIECE):
                print(binascii.hexlify(piece).decode(), end="")
        print('"' if name == found[-1] else '",', end="")
    print("}")


def set_aside(name: str) -> "list[str]":
    """The names of the copies that have been kept of a file, such as save.1, in order."""
    endings = [other[len(name) + 1 :] for other in stored() if other.startswith(name + ".")]
    numbers = sorted([(int(ending), ending) for ending in endings if ending.isdigit()])
    return [name + "." + ending for _, ending in numbers]


def list_earlier() -> None:
    print(json.dumps(set_aside("save")))


def write(name: str, data: bytes) -> None:
    with open(FOLDER + "/" + name, "wb") as file:
        file.write(data)


def rename(old: str, new: str) -> None:
    os.rename(FOLDER + "/" + old, FOLDER + "/" + new)


def receive(hexadecimal: str) -> None:
    received.append(binascii.unhexlify(hexadecimal))


def keep_old(name: str, old: bytes, through: str) -> str:
    """Have a copy of a file that is about to be replaced, and return the copy's name."""
    for kept in set_aside(name):
        if read(kept) == old:
            return kept
    number = 1
    while "%s.%d" % (name, number) in stored():
        number += 1
    write(through, old)
    rename(through, "%s.%d" % (name, number))
    return "%s.%d" % (name, number)


def replace(partial: str, name: str) -> None:
    """Put a file in place, and have the game's spare copy follow."""
    try:
        from bbox.device import spare, storage
    except (ImportError, ValueError):  # The game is missing, or too old to keep one.
        rename(partial, name)
        return
    spare.before_replacing()
    rename(partial, name)
    storage.keep_spare()


def restore(name: str) -> None:
    """Store the pieces received as one file. What it replaces is first copied, as save.1 or so.

    A power cut leaves the old file or the new. With too little room, nothing is changed.
    """
    if FOLDER[1:] not in os.listdir("/"):
        os.mkdir(FOLDER)
    new = b"".join(received)
    received.clear()
    old = read(name) if name in stored() else None
    if old == new:
        return
    partial, scratch = name + ".tmp", "restore.tmp"
    try:
        write(partial, new)
        write(scratch, new)  # Whenever the game saves, it needs room for the file twice.
        os.remove(FOLDER + "/" + scratch)
        kept = "" if old is None or name == "language" else keep_old(name, old, scratch)
        replace(partial, name)
    finally:
        for left in (partial, scratch):
            if left in stored():
                os.remove(FOLDER + "/" + left)
    if kept:
        print("Kept the handheld's old %s as %s/%s." % (name, FOLDER[1:], kept))
