"""Reads a language's texts from its file, one at a time. English does not load this.

`make content` builds languages/CODE.bin from firmware/content/languages/CODE.po. A text's key is
the CRC-32 of its context and its English, or for a plural of its form's number, as one byte, and
its English singular. The key's low byte chooses its bucket. The file has three parts:

    1. The plural form for each count below 200, one byte each.
    2. Where each of 256 buckets starts in the file, and then where the last one ends.
    3. The buckets. Each text has its key (32 bits), its length (8 bits), the low byte of its own
       CRC-32, and its font codes. A key is found by searching its bucket, so the build refuses one
       that is there twice.

Numbers have the low byte first, and those of the second part have 32 bits.
"""

from binascii import crc32
from struct import pack, unpack

from bbox import FOLDER, const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

COUNTS = const(200)
_END = const(COUNTS + 4 * 256)  # The number here is the file's length.
_HEAD = const(6)  # The bytes of a text's key, length and check.
_MOST = const(4096)  # A bucket is far smaller than this, unless its place is damaged.


class Language:
    def __init__(self, code: str) -> None:
        """Raises OSError if its file is missing, cut short, or of another kind."""
        self.code = code
        self.file: BinaryIO | None = None
        file = self.seek(_END)
        if file.read(4) != pack("<I", file.seek(0, 2)):
            self.close()
            raise OSError(code)

    def find(self, text: bytes, context: bytes) -> bytes:
        """The translation, or an empty text if there is none or it is damaged."""
        key = pack("<I", crc32(context + text))
        start, end = unpack("<II", self.seek(COUNTS + 4 * key[0]).read(8))
        bucket = self.seek(start).read(end - start) if start < end < start + _MOST else b""
        at = bucket.find(key) + _HEAD
        found = bucket[at : at + bucket[at - 2]] if _HEAD <= at < len(bucket) else b""
        return found if found and crc32(found) & 255 == bucket[at - 1] else b""

    def find_plural(self, one: bytes, count: int) -> bytes:
        """Beyond the table, only the last two digits of a count decide its form."""
        file = self.seek(count if 0 <= count < COUNTS else COUNTS - 100 + count % 100)
        return self.find(one, file.read(1))

    def seek(self, at: int) -> "BinaryIO":
        """To open the file takes longer than to read a text, so it stays open for the next."""
        self.file = self.file or open("%slanguages/%s.bin" % (FOLDER, self.code), "rb")  # noqa: SIM115
        self.file.seek(at)
        return self.file

    def close(self) -> None:
        """The app calls this in a pause, since an open file takes over 1 KiB of the heap."""
        if self.file:
            self.file.close()
            self.file = None
