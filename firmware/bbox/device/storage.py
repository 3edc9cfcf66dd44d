"""Files, as in platform.pyi, on the board's filesystem. A name has one folder at most."""

import os


def _exists(name: str) -> bool:
    folder, _, short = name.rpartition("/")
    return (not folder or folder in os.listdir()) and short in os.listdir(folder)


def read(name: str, most: int) -> "bytes | None":
    if not _exists(name):
        return None
    with open(name, "rb") as file:
        size = file.seek(0, 2)  # A read takes all the heap that it asks for, in one piece.
        file.seek(0)
        return file.read(min(size, most))


def write(name: str, *pieces: bytes) -> None:
    folder = name.rpartition("/")[0]
    if folder and not _exists(folder):
        os.mkdir(folder)
    if folder and name != "bbox-data/save":  # It is a wiring, or the copy made before an erase.
        from bbox.device.spare import before_replacing

        before_replacing()
    partial = name + ".tmp"
    try:
        with open(partial, "wb") as file:
            for piece in pieces:
                file.write(piece)
        os.rename(partial, name)
    except BaseException:
        if _exists(partial):
            os.remove(partial)
        raise


def remove(name: str) -> None:
    os.remove(name)


def set_aside(name: str) -> str:
    number = 1
    while _exists("%s.%d" % (name, number)):
        number += 1
    kept = "%s.%d" % (name, number)
    os.rename(name, kept)
    keep_spare()
    return kept


def keep_spare(at_power_up: bool = False) -> None:
    """Only an image makes the folder of reserved files. An ordinary power-up loads no code."""
    try:
        if at_power_up and _exists("bbox-data/save") and not _exists("bbox-data/due"):
            return
        if _exists("bbox-spare"):
            from bbox.device.spare import keep

            keep(read, write)
    except Exception as error:
        print(error)
