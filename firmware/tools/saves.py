"""Runs on a board to copy a player's files to and from it: "save", and the learnt "wiring"."""

import binascii
import json
import os
import sys

FOLDER = "/bbox-data"


def stored() -> "list[str]":
    return os.listdir(FOLDER) if FOLDER[1:] in os.listdir("/") else []


def read(name: str) -> bytes:
    with open(FOLDER + "/" + name, "rb") as file:
        return file.read()


def backup() -> None:
    """Print one line of JSON, with each file that there is in hexadecimal, by its name."""
    names = [name for name in ("save", "wiring") if name in stored()]
    json.dump({name: binascii.hexlify(read(name)).decode() for name in names}, sys.stdout)
    print()


def write(path: str, data: bytes) -> None:
    """In one step, so that a power cut leaves the old file or the new."""
    with open(path + ".tmp", "wb") as file:
        file.write(data)
    os.rename(path + ".tmp", path)


def restore(name: str, hexadecimal: str) -> None:
    """Store one file. What it replaces is copied first, to a name such as save.1."""
    if FOLDER[1:] not in os.listdir("/"):
        os.mkdir(FOLDER)
    new = binascii.unhexlify(hexadecimal)
    old = read(name) if name in stored() else new
    if old != new:
        number = 1
        while "%s.%d" % (name, number) in stored():
            number += 1
        kept = "%s/%s.%d" % (FOLDER, name, number)
        write(kept, old)
        print("Kept the handheld's old %s as %s." % (name, kept[1:]))
    write(FOLDER + "/" + name, new)
