"""The save file: a profile in an envelope. docs/formats.md describes it."""

import json
from binascii import crc32

from bbox import const
from bbox.loader import load
from bbox.records.profile import Profile

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.platform import Files

SAVE = "bbox-data/save"
LARGEST = const(24_000)  # twice what every game in progress and every record can take
MAGIC = const(b"BBOX")
_VERSION = const(2)
_HEAD = const(5)  # the magic and the version
_CHECK = const(4)


def _check(body: bytes, head: bytes = b"") -> bytes:
    return crc32(body, crc32(head)).to_bytes(_CHECK, "little")


def seal(body: bytes) -> bytes:
    return body + _check(body)


def _pieces(profile: Profile) -> "tuple[bytes, bytes, bytes]":
    """The file. In the middle of a hint there may be no room to join a long one."""
    parts = {name: part for name, part in profile.parts.items() if part != {}}
    head, body = MAGIC + bytes((_VERSION,)), json.dumps(parts, separators=(",", ":")).encode()
    return head, body, _check(body, head)


def pack(profile: Profile) -> bytes:
    return b"".join(_pieces(profile))


def unpack(data: bytes, games: "Sequence[str]") -> Profile:
    """Raises ValueError, with what is wrong in words for the player."""
    whole = _HEAD + _CHECK <= len(data) <= LARGEST and seal(data[:-_CHECK]) == data
    version = data[_HEAD - 1] if whole and data.startswith(MAGIC) else 0
    if version > _VERSION:
        raise ValueError("from a newer BBOX")
    body = data[_HEAD:-_CHECK]
    try:
        if version:
            parts = load("records.version1").migrate(body) if version == 1 else json.loads(body)
            return Profile(parts, games)
    except (ValueError, RuntimeError):  # the second is for nesting without end
        pass
    raise ValueError("damaged")


class Store:
    """The profile, and its file."""

    def __init__(self, files: "Files", games: "Sequence[str]") -> None:
        self.files = files
        self.profile = Profile({}, games)
        self.fault = ""  # what was wrong with the file
        self.fresh = False  # there was no file
        self._protected = False  # a file that could be neither read nor moved is in the way
        try:
            data = files.read(SAVE, LARGEST + 1)
            self.fresh = data is None
            if data is not None:
                self.profile = unpack(data, games)
        except OSError:
            self.fault = "unreadable"
        except ValueError as error:
            self.fault = str(error)
        self._written = b"" if self.fresh else _pieces(self.profile)[-1]

    def set_aside(self) -> str:
        """Keep the file under another name, and return that; or else "", and never write."""
        self._written = b""
        try:
            return self.files.set_aside(SAVE)
        except OSError:
            self._protected = True
            return ""

    def write(self) -> bool:
        """Save the profile, if it has changed. Returns whether all is safe."""
        head, body, check = _pieces(self.profile)
        if self._protected or _HEAD + len(body) + _CHECK > LARGEST:
            return False
        if check != self._written:
            try:
                self.files.write(SAVE, head, body, check)
            except OSError:
                return False
            self._written = check
        return True
