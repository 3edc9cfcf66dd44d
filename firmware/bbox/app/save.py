"""The save file's envelope. docs/formats.md describes it."""

from binascii import crc32

SAVE = "bbox-data/save"
HEADER = b"BBOX\x01"


def seal(body: bytes) -> bytes:
    return body + crc32(body).to_bytes(4, "little")


def unseal(data: bytes) -> bytes:
    if len(data) < 9 or data[:4] != HEADER[:4] or seal(data[:-4]) != data or not data[4]:
        raise ValueError("DAMAGED")
    if data[4] > HEADER[4]:
        raise ValueError("FROM A NEWER BBOX")
    return data[5:-4]
