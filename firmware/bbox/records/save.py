"""Opening the save, and keeping a copy of it. docs/reference.md describes the file.

unpack() is the one check of a save, for the handheld, the `bbox` command and the web page alike.
It passes keys that this release does not know, and does not look inside a game in progress.

A later version of the file must keep the meaning of the first five bytes and of the final CRC, and
must open every save in tests/fixtures whole.
"""

import json
from binascii import crc32

from bbox import const
from bbox.records.profile import LARGEST, MOVE, SAVE, Profile

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence

    from bbox.seams import Record

MAGIC = Profile.HEAD[:-1]
_CRC = const(4)  # The file ends with this many bytes of it.


def _whole(values: "Any") -> bool:
    return type(values) is list and set(map(type, values)) <= {int}


def _counts(values: "Any", length: int = 0) -> bool:
    """Whether these are whole numbers, none negative, and so many if a length is given."""
    return _whole(values) and length in (0, len(values)) and min(values, default=0) >= 0


def _known(part: "Record", key: str, kind: type) -> "list[Any]":
    """The values of one kind under a key. Those of any other kind are a later release's."""
    return [value for value in part.get(key, {}).values() if type(value) is kind]


def _possible_part(part: "Any") -> bool:
    played, won, streak = [part.get(key, 0) for key in ("played", "won", "streak")]
    recent, waiting = part.get("recent", []), part.get("waiting", [])
    fractions = part.get("studied_ms", [])
    numbers = _known(part, "best", int) + _known(part, "studied", int)
    return (
        _counts([played, won, streak, part.get("last", 0)] + numbers)
        and played >= won >= streak
        and type(part.get("game", {})) is type(part.get("tries", {})) is dict
        and all(_whole(times) for times in _known(part, "solved", list))
        and type(part.get("hinted", [])) is type(recent) is type(waiting) is list
        and type(part.get("solved_codes", [])) is type(fractions) is list
        and type(part.get("begun", [])) is type(part.get("endings", [])) is list
        and all(type(r.get("puzzle")) is type(r.get("marks")) is str for r in part.get("begun", []))
        and all(type(pair) is list and _counts(pair[1:], 1) for pair in fractions)
        and all(_counts(result, 3) for result in recent)
        and all(_possible_layout(layout) for layout in waiting)
    )


def _possible_layout(layout: "Any") -> bool:
    """Check a won game that is waiting for its par, as results.py keeps it."""
    if not _counts(layout) or len(layout) < 4:
        return False
    (size, least, most), atoms = layout[:3], layout[3:]
    inside = all(0 < atom // 10 <= size and 0 < atom % 10 <= size for atom in atoms)
    return inside and 3 <= size <= 8 and 0 < least <= len(set(atoms)) == len(atoms) <= most <= 6


def _possible(parts: "Any", games: "Sequence[str]") -> bool:
    return (
        all(_possible_part(parts.get(name, {})) for name in games)
        and _counts([parts.get("match", {}).get("drawn", 0)])
        and _counts(parts.get("match", {}).get("friends", [0, 0, 0]), 3)
        and type(parts.get("settings", {})) is dict
        and type(parts.get("latest", [])) is list
    )


def _parse(body: "Any") -> "Any":
    try:
        return json.loads(body)
    except TypeError:  # Only MicroPython's json can read a memoryview.
        return json.loads(bytes(body))


def unpack(data: bytes, games: "Sequence[str]") -> "Record":
    """The parts in a save's bytes. Raises ValueError, with the fault in a player's words."""
    whole = len(Profile.HEAD) + _CRC <= len(data) <= LARGEST and data.startswith(MAGIC)
    view = memoryview(data)[:-_CRC]  # A Pico W may have no gap for a copy of a large save.
    sealed = whole and crc32(view).to_bytes(_CRC, "little") == data[-_CRC:]
    version, body = data[len(MAGIC)] if sealed else 0, view[len(Profile.HEAD) :]
    if version > Profile.HEAD[-1]:
        raise ValueError("from a newer BBOX")
    try:
        if version == 1:
            from bbox.records.version1 import migrate

            parts = migrate(bytes(body))
        else:
            parts = _parse(body) if version else None
        if parts is not None and _possible(parts, games):
            return parts
    except (ValueError, AttributeError, RuntimeError):  # The last is for JSON nested too deeply.
        pass
    raise ValueError("damaged")


def open_save(profile: Profile, games: "Sequence[str]") -> str:
    """Fill the profile from its file. Returns what is wrong with that, if anything."""
    profile.parts, fault = {}, ""
    try:
        data = profile.files.read(SAVE, LARGEST + 1)
        profile.is_new = data is None
        if data is not None:
            # Each form of a large save is dropped as soon as it can be, to spare the heap.
            parts, data = unpack(data, games), None
            while parts:
                profile.write(*parts.popitem())
            profile.differs = False
    except OSError:
        fault = "unreadable"
    except ValueError as error:
        fault = str(error)
    return fault


def set_aside(profile: Profile) -> str:
    """Rename a bad save, and return its new name. If that fails, return "" and never write."""
    profile.differs = True
    profile.changed(MOVE)
    try:
        return profile.files.set_aside(SAVE)
    except OSError:
        profile.protected = True
        return ""


def keep_copy(profile: Profile) -> str:
    """Copy the profile to a file of its own. Returns its name, or "" if it cannot be written."""
    from bbox.records.writing import pieces

    number = 1
    try:
        while profile.files.read("%s.%d" % (SAVE, number), 1) is not None:
            number += 1
        name = "%s.%d" % (SAVE, number)
        profile.files.write(name, *pieces(profile))
    except OSError:
        return ""
    return name


def keep_copy_or_protect(profile: Profile) -> None:
    """Call this before replacing what only a later release can read."""
    profile.protected = profile.protected or not keep_copy(profile)


def erase(profile: Profile) -> str:
    """Erase all but the settings, if a copy can be kept first. Returns the copy's name, or ""."""
    copy = "" if profile.protected else keep_copy(profile)
    if copy:
        profile.parts = {"settings": profile.parts.get("settings", b"{}")}
        profile.differs = True
        profile.save_with_spare()
    return copy
