"""Making room in a save that has grown too large, by forgetting the oldest of what undo needs.

No mark, ray or record is touched. This is in memory only when a save would not otherwise fit.
"""

from array import array

from bbox import const
from bbox.engine.history import first_actions, shortened

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from bbox.records.profile import Profile
    from bbox.seams import Record

_FRAME_BYTES = const(200)  # The file has less than this around its parts.
_BYTES_PER_ACTION = const(100)  # Room is left for as many actions again as are kept.
_KEPT_ACTIONS = (50, 25, 10, 3, 0)  # Each is tried in turn, until there is room.


def _cut_moves(record: "Record", key: str, cut: "Callable[[Any, int], Any]", kept: int) -> None:
    if key in record:
        record[key] = bytes(cut(array("H", bytes.fromhex(record[key])), kept)).hex()


def _cut_game(part: "Record", kept: int) -> None:
    record = part.get("game", {})
    _cut_moves(record, "moves", shortened, kept)
    _cut_moves(record, "undone", first_actions, kept)


def _cut_drafts(part: "Record", kept: int) -> None:
    for record in part.values():
        for key in ("undo", "redo"):
            changes = record[key].split()
            record[key] = " ".join(changes[max(0, len(changes) - kept) :])


def make_room(profile: "Profile", largest: int) -> None:
    for kept in _KEPT_ACTIONS:
        for name in list(profile.parts):
            part = profile.read(name)
            try:
                (_cut_drafts if name == "sandbox" else _cut_game)(part, kept)
            except (AttributeError, KeyError, TypeError, ValueError):
                pass  # The rest of this part holds no history that this release can read.
            profile.write(name, part)
        size = sum(map(len, profile.parts.values())) + _FRAME_BYTES
        if size + _BYTES_PER_ACTION * kept <= largest:
            return
