"""What a save holds, in words, so that a player can tell two saves apart."""

from bbox import const
from bbox.games.table import NAMES
from bbox.records import backup
from bbox.words import later, t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.seams import Record

_TITLES = {
    "classic": later(b"Classic"),
    "crystal": later(b"Crystal"),
    "puzzles": later(b"Puzzles"),
    "daily": later(b"Daily"),
    "cube": later(b"Cube"),
    "match": later(b"Match"),
}
_DAMAGED = later(b"The save is damaged.")
# Each sentence, by the words of the error that backup.check() raises.
_FAULTS = {
    "not a BBOX save": later(b"The file is not a BBOX save."),
    "from a newer BBOX": later(b"The save is from a newer BBOX."),
    "damaged in its learnt wiring": later(b"The save is damaged in its learnt wiring."),
}


def _has_cells(drafts: "Any", key: str) -> bool:
    """Whether a sandbox, or the puzzle that is made from it, has anything in it."""
    draft: Any = drafts.get(key) if type(drafts) is dict else None
    return type(draft) is dict and any(draft.get(held) for held in ("cells", "undo", "redo"))


def _facts(parts: "Record", name: str) -> "list[bytes]":
    part = parts.get(name, {})
    packs = [times for times in part.get("solved", {}).values() if type(times) is list]
    solved = sum(time != 0 for times in packs for time in times)
    facts: list[bytes] = []
    if solved:
        # Translators: Puzzles. This and the next six are listed after a game's title.
        facts.append(tn(b"{count} solved", b"{count} solved", solved))
    elif part.get("played"):
        facts.append(tf(b"won {count} of {total}", count=part.get("won", 0), total=part["played"]))
    if name == "match" and part.get("friends"):
        # Translators: Matches that were played with a friend.
        facts.append(tf(b"{count} with a friend", count=part["friends"][0]))
    if part.get("studied"):
        # Translators: Puzzles.
        facts.append(tn(b"{count} begun", b"{count} begun", len(part["studied"])))
    if part.get("game"):
        # Translators: One game.
        facts.append(t(b"one in progress"))
    if _has_cells(parts.get("sandbox"), name):
        facts.append(t(b"a sandbox"))
    if _has_cells(parts.get("sandbox"), name + "-puzzle"):
        facts.append(t(b"a puzzle being made"))
    return facts


def inspect(in_hex: str) -> "tuple[bytes, list[bytes]]":
    """What is wrong with a save or a backup, or else a line for each game that has been played."""
    try:
        parts = backup.check(bytes.fromhex(in_hex), NAMES)
    except ValueError as error:
        fault = _FAULTS.get(str(error), _DAMAGED)
        return t(fault), []
    lines: list[bytes] = []
    for name in NAMES:
        facts = _facts(parts, name)
        if facts:
            title = t(_TITLES[name]) if name in _TITLES else name.encode()
            lines.append(title + b": " + b", ".join(facts))
    lines = lines or [t(b"Nothing played")]
    if parts.get("wiring"):
        lines.append(t(b"Learnt wiring") + b": " + backup.describe(parts["wiring"]).encode())
    return b"", lines
