"""Files, as in platform.pyi, on the board's filesystem. A name has one folder at most."""

import os


def _exists(name: str) -> bool:
    folder, _, short = name.rpartition("/")
    return (not folder or folder in os.listdir()) and short in os.listdir(folder)


def read(name: str, most: int) -> "bytes | None":
    if not _exists(name):
        return None
    with open(name, "rb") as file:
        return file.read(most)


def write(name: str, *pieces: bytes) -> None:
    folder = name.rpartition("/")[0]
    if folder and not _exists(folder):
        os.mkdir(folder)
    with open(name + ".tmp", "wb") as file:
        for piece in pieces:
            file.write(piece)
    os.rename(name + ".tmp", name)


def set_aside(name: str) -> str:
    number = 1
    while _exists("%s.%d" % (name, number)):
        number += 1
    kept = "%s.%d" % (name, number)
    os.rename(name, kept)
    return kept


def keep_spare() -> None:
    pass
