"""The one file that holds a Pico's modules, which bbox/__init__.py mounts.

littlefs spends whole blocks of 4 KiB on each file, and an import looks for its file four times. So
modules that are packed together take less than half the flash, and load sooner.

The archive is a table of 256 links, and then its entries. An entry is a link, a name such as
/ui/view.mpy, and the module. The low byte of the sum of a name's bytes is its place in the table,
which links to the last entry with that sum. Each entry links to the one before with the same sum.
A link is a position in the file, or 0 for none. It has 32 bits, with the low byte first.

The last entry is named `folders`. It has each folder's name between two spaces, and then a newline.
The file ends with the CRC-32 of all before it. That would slow each start, so only `bbox doctor`
checks it.
"""

from binascii import crc32
from pathlib import PurePosixPath
from struct import pack

PATH = "bbox/code.bin"
_PACKAGE = "bbox"
_LINKS = 256


def _folders(names: list[str]) -> bytes:
    folders = {str(folder) for name in names for folder in PurePosixPath(name).parents}
    return f" {' '.join(sorted(folders))} \n".encode()


def packed(modules: dict[str, bytes]) -> bytes:
    """The archive of these modules, in this order. Each has a path such as bbox/ui/view.mpy."""
    entries = {path.removeprefix(_PACKAGE): data for path, data in modules.items()}
    entries["folders"] = _folders(list(entries))
    table, body = [0] * _LINKS, bytearray()
    for name, data in entries.items():
        place = sum(name.encode()) % _LINKS
        earlier, table[place] = table[place], 4 * _LINKS + len(body)
        body += pack("<I", earlier) + name.encode() + data
    whole = pack(f"<{_LINKS}I", *table) + body
    return whole + pack("<I", crc32(whole))
