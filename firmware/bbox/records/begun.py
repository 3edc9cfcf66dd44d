"""The puzzles that were begun and then left for another. The last eight keep their marks.

Each keeps its record as a game in progress, but with its marks in place of its moves. Those would
take several times the room, in the heap as well as in the save. So their order is lost, and undo
takes them back one by one, from the last square.
"""

from bbox import const
from bbox.engine.game import Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Puzzle, Record

KEPT = const(8)
_GAME = const("puzzles")


def begun(profile: "Profile") -> "list[Record]":
    """Their records, with the one that was left longest ago first."""
    return profile.read(_GAME).get("begun", [])


def _left(old: "Playthrough") -> "list[Record]":
    """The record that a puzzle in progress leaves behind, unless it has no mark and no hint."""
    game, record = old.game, old.profile.read(_GAME)["game"]
    if game.asked or not (any(game.marks) or game.hinted()):  # A question's marks are given.
        return []
    cells = game.places()
    marks = bytearray((len(cells) + 3) // 4)  # A mark is from 0 to 3, so a byte holds four.
    for at, cell in enumerate(cells):
        marks[at // 4] |= game.marks[cell] << at % 4 * 2
    record["marks"] = bytes(marks).rstrip(b"\0").hex()
    if game.hinted():
        record["hinted"] = True
    return [{key: record[key] for key in record if key not in ("moves", "undone")}]


def after(
    profile: "Profile", old: "Playthrough | None", new: "Puzzle | None"
) -> "tuple[list[Record], Record | None]":
    """The records that are kept once a new puzzle has replaced the old, and any that has no room.

    A puzzle that replaces itself is being started again, so it is not kept.
    """
    records = begun(profile)
    if old:
        records = [record for record in records if record["puzzle"] != old.puzzle] + _left(old)
    records = [record for record in records if record["puzzle"] != new]
    if len(records) <= KEPT:
        return records, None
    dropped = min(records, key=lambda record: bool(record["marks"]))  # One with none goes first.
    records.remove(dropped)
    return records, dropped


def keep(profile: "Profile", old: "Playthrough | None", new: "Puzzle") -> None:
    """Call this as a new puzzle replaces the old one, if there is one."""
    part = profile.read(_GAME)
    part["begun"] = after(profile, old, new)[0]
    if not part["begun"]:
        del part["begun"]
    profile.write(_GAME, part)


def replay(game: Game, record: "Record") -> None:
    """A puzzle's own put() is passed over: with only some of its marks, it might look solved."""
    marks = bytes.fromhex(record["marks"])
    for at, cell in enumerate(game.places()[: 4 * len(marks)]):
        Game.put(game, (cell,), marks[at // 4] >> at % 4 * 2 & 3)
    if record.get("hinted"):
        game.take_hint()
