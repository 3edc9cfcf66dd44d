"""Which built-in puzzles are solved.

A pack has a list with a number for each puzzle: 0, or else one more than its time in seconds, which
is negative if it took a hint. Only the first solving counts, since after that the answer is known.
"""

from bbox import const
from bbox.engine.puzzles.ladder import PACKS, name_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.profile import Profile


def times(profile: "Profile", pack: int) -> "list[int]":
    name, length = PACKS[pack][0], PACKS[pack][-1]
    return (profile.part("puzzles").get("solved", {}).get(name, []) + [0] * length)[:length]


def note_solved(profile: "Profile", pack: int, number: int, seconds: int) -> None:
    part, name = profile.part("puzzles"), name_of(PACKS[pack][0], number)
    hinted = name in part.get("hinted", [])
    if hinted:
        part["hinted"].remove(name)
    part.get("studied", {}).pop(name, None)
    kept = part.setdefault("solved", {}).setdefault(PACKS[pack][0], [])
    kept += [0] * (number - len(kept))
    kept[number - 1] = kept[number - 1] or (seconds + 1) * (-1 if hinted else 1)


def next_unsolved(profile: "Profile", pack: int = 0, number: int = 0) -> "tuple[int, int]":
    """The first after this one, going round from the last to the first. With all solved, the
    next of any."""
    every = [
        (place, n, time)
        for place in range(len(PACKS))
        for n, time in enumerate(times(profile, place), 1)
    ]
    later = sorted(every, key=lambda each: (each[2] != 0, each[:2] <= (pack, number), each[:2]))
    return later[0][:2]
