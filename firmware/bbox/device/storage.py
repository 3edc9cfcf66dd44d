"""Writing the save. docs/formats.md describes it."""

import os
from binascii import crc32

# A folder of its own keeps saves from lengthening the root's log, which every import reads.
FOLDER = "bbox-data"
SAVE = "bbox-data/save"
HEADER = b"BBOX\x01"  # the last byte is the format's version


def seal(body: bytes) -> bytes:
    return body + crc32(body).to_bytes(4, "little")


def write_save(record: bytes) -> bool:
    """Replace the save in one step, so that a power cut leaves the old or the new one."""
    try:
        if FOLDER not in os.listdir():
            os.mkdir(FOLDER)
        with open(SAVE + ".tmp", "wb") as file:
            file.write(seal(HEADER + record))
        os.rename(SAVE + ".tmp", SAVE)
    except OSError:
        return False
    return True
