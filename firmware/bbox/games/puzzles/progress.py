"""Which built-in puzzles are solved.

A pack has a list with a number for each puzzle: 0, or else one more than its best time in seconds,
which is negative if it has only been solved with a hint.
"""

from bbox import const
from bbox.engine.ladder import PACKS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.profile import Profile


def times(profile: "Profile", pack: int) -> "list[int]":
    name, length = PACKS[pack][0], PACKS[pack][-1]
    kept = profile.part("puzzles").get("solved", {}).get(name, [])
    return kept + [0] * (length - len(kept))


def note_solved(profile: "Profile", pack: int, number: int, seconds: int, hinted: bool) -> bool:
    """Returns whether this is its best time without a hint."""
    kept = times(profile, pack)
    old, new = kept[number - 1], (seconds + 1) * (-1 if hinted else 1)
    better = not old or (hinted, abs(new)) < (old < 0, abs(old))
    if better:
        kept[number - 1] = new
        profile.part("puzzles").setdefault("solved", {})[PACKS[pack][0]] = kept
    return better and not hinted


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
