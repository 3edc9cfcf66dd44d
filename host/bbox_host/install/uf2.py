"""The UF2 file format: 512-byte blocks, each with a flash address and 256 bytes for it."""

import struct
from typing import NamedTuple

PAGE = 256
BLANK = b"\xff" * PAGE
BLOCK_SIZE = 512
ABSOLUTE = 0xE48BFF57  # The family of the one extra block that starts an RP2350 file.

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000


class Uf2(NamedTuple):
    family: int
    pages: dict[int, bytes]  # Each page of flash, by its address.
    preamble: bytes = b""


def decode(data: bytes) -> Uf2:
    """Read a UF2 file. Raises ValueError unless it is one whole program."""
    if not data or len(data) % BLOCK_SIZE:
        raise ValueError("it is not a UF2 file")
    pages: dict[int, bytes] = {}
    kinds: set[tuple[int, int]] = set()
    preamble = b""
    for fields in _BLOCK.iter_unpack(data):
        magic0, magic1, _, address, size, _, total, family, payload, magic2 = fields
        if (magic0, magic1, magic2) != _MAGIC:
            raise ValueError("it is not a UF2 file")
        if size != PAGE or address % PAGE:
            raise ValueError("it is for another chip, as its blocks are not a Pico's pages")
        if family == ABSOLUTE and not pages:
            preamble += _BLOCK.pack(*fields)
        else:
            pages[address] = payload[:size]
            kinds.add((family, total))
    if [total for _, total in kinds] != [len(pages)]:
        raise ValueError("it is cut short, or holds more than one program")
    return Uf2(kinds.pop()[0], pages, preamble)


def encode(file: Uf2) -> bytes:
    total = len(file.pages)
    return file.preamble + b"".join(
        _BLOCK.pack(*_MAGIC[:2], _HAS_FAMILY, address, PAGE, n, total, file.family, data, _MAGIC[2])
        for n, (address, data) in enumerate(sorted(file.pages.items()))
    )
