"""Reading a save file, and checking that what it says could be true."""

import json

from bbox import const
from bbox.loader import load
from bbox.records.profile import Profile
from bbox.records.save import CHECK, HEAD, LARGEST, MAGIC, VERSION, seal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence


def _whole(values: "Any") -> bool:
    return type(values) is list and set(map(type, values)) <= {int}


def _counts(values: "Any", length: int = 0) -> bool:
    """Whether these are whole numbers, none negative, and so many if a length is given."""
    return _whole(values) and length in (0, len(values)) and min(values, default=0) >= 0


def _possible_part(part: "Any") -> bool:
    """Check a game's records. Its game in progress is checked when it is continued."""
    played, won, streak = [part.get(key, 0) for key in ("played", "won", "streak")]
    recent, waiting = part.get("recent", []), part.get("waiting", [])
    numbers = list(part.get("best", {}).values()) + list(part.get("studied", {}).values())
    return (
        _counts([played, won, streak, part.get("last", 0)] + numbers)
        and played >= won >= streak
        and type(part.get("game", {})) is dict
        and all(_whole(times) for times in part.get("solved", {}).values())
        and all(type(text) is str for text in part.get("tries", {}).values())
        and type(part.get("hinted", [])) is list
        and type(recent) is type(waiting) is list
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
    try:
        return (
            all(_possible_part(parts.get(name, {})) for name in games)
            and type(parts.get("settings", {})) is dict
            and type(parts.get("latest", [])) is list
        )
    except AttributeError:  # A value that should be a dict is something else.
        return False


def unpack(data: bytes, games: "Sequence[str]") -> Profile:
    """The profile in a save's bytes. Raises ValueError, with the fault in a player's words."""
    whole = HEAD + CHECK <= len(data) <= LARGEST and seal(data[:-CHECK]) == data
    version = data[HEAD - 1] if whole and data.startswith(MAGIC) else 0
    if version > VERSION:
        raise ValueError("from a newer BBOX")
    body = data[HEAD:-CHECK]
    try:
        if version:
            parts = load("records.version1").migrate(body) if version == 1 else json.loads(body)
            if _possible(parts, games):
                return Profile(parts, games)
    except (ValueError, RuntimeError):  # The second comes from JSON that is nested too deeply.
        pass
    raise ValueError("damaged")
