"""Runs on a board to copy a player's files to and from it: "save", and the learnt "wiring"."""

import binascii
import os

FOLDER = "/bbox-data"
PIECE = 1024  # The largest save would not fit the heap in hexadecimal, so it crosses in pieces.

received: "list[bytes]" = []


def stored() -> "list[str]":
    return os.listdir(FOLDER) if FOLDER[1:] in os.listdir("/") else []


def read(name: str) -> bytes:
    with open(FOLDER + "/" + name, "rb") as file:
        return file.read()


def backup() -> None:
    """Print one line of JSON, with each file that there is in hexadecimal, by its name."""
    names = [name for name in ("save", "wiring") if name in stored()]
    print("{", end="")
    for name in names:
        data = read(name)
        print('"%s":"' % name, end="")
        for at in range(0, len(data), PIECE):
            print(binascii.hexlify(data[at : at + PIECE]).decode(), end="")
        print('"' if name == names[-1] else '",', end="")
    print("}")


def write(path: str, data: bytes) -> None:
    """In one step, so that a power cut leaves the old file or the new."""
    with open(path + ".tmp", "wb") as file:
        file.write(data)
    os.rename(path + ".tmp", path)


def receive(hexadecimal: str) -> None:
    received.append(binascii.unhexlify(hexadecimal))


def restore(name: str) -> None:
    """Store the pieces received as one file. What it replaces is first copied, as save.1 or so."""
    if FOLDER[1:] not in os.listdir("/"):
        os.mkdir(FOLDER)
    new = b"".join(received)
    received.clear()
    old = read(name) if name in stored() else new
    if old != new:
        number = 1
        while "%s.%d" % (name, number) in stored():
            number += 1
        kept = "%s/%s.%d" % (FOLDER, name, number)
        write(kept, old)
        print("Kept the handheld's old %s as %s." % (name, kept[1:]))
    write(FOLDER + "/" + name, new)
