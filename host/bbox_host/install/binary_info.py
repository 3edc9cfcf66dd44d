"""What a program says about itself, in the records of pico-sdk's binary_info/structure.h."""

import re
import struct
from typing import NamedTuple

FLASH = 0x10000000
PROGRAM_NAME, VERSION = 0x02031C86, 0x11A9BC3A  # These are the ids of two strings.

# Between two marks: where the list of records starts and ends, and a table of copies in RAM.
_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_HEADER_WITHIN = 1024
_STRING, _BLOCK_DEVICE = 6, 7


class Info(NamedTuple):
    strings: dict[int, str]  # Each string, by its id.
    devices: dict[str, range]  # The addresses of each block device, by its name.


def read(program: bytes) -> Info:
    """Read the records of a program that starts at FLASH. Missing or damaged ones give nothing."""

    def at(address: int, size: int) -> bytes:
        return program[address - FLASH : address - FLASH + size] if address >= FLASH else b""

    def text(address: int) -> str:
        return at(address, 256).partition(b"\0")[0].decode(errors="replace")

    info = Info({}, {})
    if header := _HEADER.search(program, 0, _HEADER_WITHIN):
        start, end = struct.unpack("<2I", header[1])
        for (address,) in struct.iter_unpack("<I", _words(at(start, end - start))):
            kind, tag, *fields = struct.unpack("<H2s3I", at(address, 16).ljust(16, b"\0"))
            if (kind, tag) == (_STRING, b"RP"):
                info.strings[fields[0]] = text(fields[1])
            elif kind == _BLOCK_DEVICE:
                info.devices[text(fields[0])] = range(fields[1], fields[1] + fields[2])
    return info


def _words(data: bytes) -> bytes:
    return data[: len(data) // 4 * 4]
