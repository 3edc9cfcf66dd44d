"""Writing the profile to the save file. docs/formats.md describes the format."""

import json
from binascii import crc32

from bbox import const
from bbox.loader import bookmark, load, release
from bbox.records.profile import Profile

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.platform import Files

SAVE = "bbox-data/save"
LARGEST = const(24_000)  # Every record and the longest games in progress take less than this.
MAGIC = const(b"BBOX")
VERSION = const(2)
HEAD = const(5)  # The file starts with MAGIC and a byte for the version.
CHECK = const(4)  # It ends with a CRC.


def _check(body: bytes, head: bytes = b"") -> bytes:
    return crc32(body, crc32(head)).to_bytes(CHECK, "little")


def seal(body: bytes) -> bytes:
    return body + _check(body)


def _pieces(profile: Profile) -> "tuple[bytes, bytes, bytes]":
    """The file in three pieces, because during a hint there may be no room to join them."""
    parts = {name: part for name, part in profile.parts.items() if part != {}}
    head, body = MAGIC + bytes((VERSION,)), json.dumps(parts, separators=(",", ":")).encode()
    return head, body, _check(body, head)


def pack(profile: Profile) -> bytes:
    return b"".join(_pieces(profile))


class Store:
    """The profile, and its file."""

    def __init__(self, files: "Files", games: "Sequence[str]") -> None:
        self.files = files
        self.profile = Profile({}, games)
        self.fault = ""  # What was wrong with the file, if anything.
        self.fresh = False  # There was no file.
        self._protected = False  # A bad file could not be moved away, so it must not be replaced.
        before = bookmark()
        try:
            data = files.read(SAVE, LARGEST + 1)
            self.fresh = data is None
            if data is not None:
                self.profile = load("records.reading").unpack(data, games)
        except OSError:
            self.fault = "unreadable"
        except ValueError as error:
            self.fault = str(error)
        release(before)
        self._written = b"" if self.fresh else _pieces(self.profile)[-1]

    def set_aside(self) -> str:
        """Rename the file, and return its new name. If that fails, return "" and never write."""
        self._written = b""
        try:
            return self.files.set_aside(SAVE)
        except OSError:
            self._protected = True
            return ""

    def keep_copy(self) -> str:
        """Copy the file, and return the copy's name. If that fails, return "" and never write."""
        number = 1
        try:
            while self.files.read("%s.%d" % (SAVE, number), 1) is not None:
                number += 1
            kept = "%s.%d" % (SAVE, number)
            self.files.write(kept, self.files.read(SAVE, LARGEST) or b"")
        except OSError:
            self._protected = True
            return ""
        return kept

    def write(self) -> bool:
        """Save the profile, if it has changed. Returns whether all is safe."""
        head, body, check = _pieces(self.profile)
        if self._protected or HEAD + len(body) + CHECK > LARGEST:
            return False
        if check != self._written:
            try:
                self.files.write(SAVE, head, body, check)
            except OSError:
                return False
            self._written = check
        return True
