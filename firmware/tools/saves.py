"""Runs on a board to copy a player's files to and from it: "save", and the learnt "wiring"."""

import binascii
import json
import os

FOLDER = "/bbox-data"
PIECE = 768  # Bytes read at a time. It divides by three, so the pieces of base64 join up.


def stored() -> "list[str]":
    return os.listdir(FOLDER) if FOLDER[1:] in os.listdir("/") else []


def encoded(name: str) -> bytes:
    text = b""
    with open(FOLDER + "/" + name, "rb") as file:
        while piece := file.read(PIECE):
            text += binascii.b2a_base64(piece).strip()
    return text


def backup() -> None:
    """Print one line of JSON, with the base64 of each file that there is, by its name."""
    names = [name for name in ("save", "wiring") if name in stored()]
    print(json.dumps({name: encoded(name).decode() for name in names}))


def write(path: str, base64: bytes) -> None:
    """In one step, so that a power cut leaves the old file or the new."""
    with open(path + ".tmp", "wb") as file:
        file.write(binascii.a2b_base64(base64))
    os.rename(path + ".tmp", path)


def restore(name: str, base64: bytes) -> None:
    """Store one file. What it replaces is copied first, to a name such as save.1."""
    if FOLDER[1:] not in os.listdir("/"):
        os.mkdir(FOLDER)
    old = encoded(name) if name in stored() else base64
    if old != base64:
        number = 1
        while "%s.%d" % (name, number) in stored():
            number += 1
        kept = "%s/%s.%d" % (FOLDER, name, number)
        write(kept, old)
        print("Kept the handheld's old %s as %s." % (name, kept[1:]))
    write(FOLDER + "/" + name, base64)
