"""What a profile holds, in forms that tell whether another tab of the web page has changed it.

They leave out the cursors and the clocks, which change when a game is only looked at. A handheld
has no tabs, so this is not installed there.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.records.profile import Profile
    from bbox.seams import Record

_OF_LOOKING = ("cursor", "seconds", "ms")


def _work_in(record: "Record") -> "Record":
    return {key: record[key] for key in record if key not in _OF_LOOKING}


def game_of(profile: "Profile", name: str) -> "Record":
    """The game in progress, which is empty if there is none."""
    return _work_in(profile.read(name).get("game", {}))


def records_of(profile: "Profile", name: str) -> "Record":
    """All of a game's part, but for the pack that was opened last."""
    part = profile.read(name)
    part["game"], part["pack"] = game_of(profile, name), None
    return part


def draft_of(profile: "Profile", name: str) -> "Record":
    part: Any = profile.read("sandbox")
    record: Any = part.get(name) if type(part) is dict else None
    return _work_in(record) if type(record) is dict else {}
