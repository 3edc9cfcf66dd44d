"""Saves that come from elsewhere or go elsewhere: checking one, saying what it holds, and backups.

A backup is a save with the handheld's learnt wiring as one more part, as `bbox backup` writes it.
"""

import json

from bbox import const
from bbox.games import GAMES, view_for
from bbox.loader import load
from bbox.records.profile import Profile
from bbox.records.reading import unpack
from bbox.records.save import MAGIC, pack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_WIRING = "wiring"


def check(app: "Shell", data: bytes) -> Profile:
    """Raises ValueError, with what is wrong in words for the player."""
    if not data.startswith(MAGIC):
        raise ValueError("not a BBOX save")
    profile = unpack(data, GAMES)
    try:
        for name in GAMES:
            record = profile.game(name)
            if record:
                view_for(name, profile, record)(app, record)
    except ValueError:
        raise ValueError("damaged")
    wiring = profile.parts.get(_WIRING)
    if wiring is not None and not load("auto.learnt").parse(json.dumps(wiring)):
        raise ValueError("damaged")
    return profile


def holdings(profile: Profile) -> "list[str]":
    """A line for each game that has been played, so that a player can tell two saves apart."""
    lines: list[str] = []
    for name in GAMES:
        part = profile.parts.get(name, {})
        solved = sum(time != 0 for times in part.get("solved", {}).values() for time in times)
        facts: list[str] = []
        if solved:
            facts.append("%d solved" % solved)
        elif part.get("played"):
            facts.append("won %d of %d" % (part.get("won", 0), part["played"]))
        if profile.game(name):
            facts.append("one in progress")
        if facts:
            lines.append("%s: %s" % (name[0].upper() + name[1:], ", ".join(facts)))
    lines = lines or ["Nothing played"]
    return lines + ["Learnt wiring"] * (_WIRING in profile.parts)


def join_backup(save: bytes, wiring: bytes) -> bytes:
    """Make a backup from a handheld's two files. One that is missing is empty."""
    profile = unpack(save, GAMES) if save else Profile({}, GAMES)
    learnt = load("auto.learnt").parse(wiring)
    if learnt:
        profile.parts[_WIRING] = learnt
    return pack(profile)


def split_backup(data: bytes) -> "dict[str, bytes]":
    """The handheld's files in a backup or a save, by their names in firmware/tools/saves.py."""
    profile = unpack(data, GAMES)
    wiring = profile.parts.pop(_WIRING, None)
    if wiring is None:
        return {"save": data}
    return {"save": pack(profile), _WIRING: json.dumps(wiring).encode()}
