"""Making room in a save that has grown too large, by forgetting the oldest of what undo needs.

No mark, ray or record is touched. This is in memory only when a save would not otherwise fit. The
heap is then at its fullest, so one part is cut at a time, and no more of them than is needed.
"""

from array import array

from bbox import const
from bbox.engine.history import first_actions, shortened

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.profile import Profile
    from bbox.seams import Record

_FRAME_BYTES = const(200)  # The file has less than this around its parts.
_BYTES_PER_ACTION = const(100)  # Room is left for as many actions again as are kept.
_KEPT_ACTIONS = (50, 25, 10, 3, 1, 0)  # Each is tried in turn, until there is room.


def _cut(record: "Record", key: str, kept: int) -> bool:
    """Keep that many actions of a game's moves or a draft's changes. Returns whether any went."""
    text = record.get(key, "")
    if key in ("undo", "redo"):
        changes = text.split()
        shorter = " ".join(changes[max(0, len(changes) - kept) :])
    else:
        moves = array("H", bytes.fromhex(text))
        shorter = bytes((shortened if key == "moves" else first_actions)(moves, kept)).hex()
    if len(shorter) < len(text):
        record[key] = shorter
    return len(shorter) < len(text)


def _cut_part(profile: "Profile", name: str, kept: int) -> None:
    part, is_cut = profile.read(name), False
    try:
        for record in part.values() if name == "sandbox" else [part["game"]]:
            for key in ("moves", "undone", "undo", "redo"):
                is_cut = _cut(record, key, kept) or is_cut
    except (AttributeError, KeyError, TypeError, ValueError):
        pass  # The rest of this part holds no history that this release can read.
    if is_cut:
        profile.write(name, part)


def make_room(profile: "Profile", largest: int) -> None:
    for kept in _KEPT_ACTIONS:
        for name in sorted(profile.parts):
            _cut_part(profile, name, kept)
            size = sum(map(len, profile.parts.values())) + _FRAME_BYTES
            if size + _BYTES_PER_ACTION * kept <= largest:
                return
