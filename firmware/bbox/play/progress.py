"""The player's progress through the built-in puzzles, both the flat ones and the cube's.

In the save, each pack has a list with a number for each puzzle. It is 0 until the puzzle is solved,
and then one more than the time in seconds, made negative if a hint was taken. Only the first
solving counts, because after that the answer is known.
"""

from bbox import const
from bbox.engine.puzzles.ladder import CUBE_PACKS, PACKS, find, name_of
from bbox.loader import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.puzzles.ladder import Pack
    from bbox.records.profile import Profile
    from bbox.seams import Record, Shell

_GAME = "puzzles"
EVERY_PACK = PACKS + CUBE_PACKS


def times(profile: "Profile", pack: "Pack") -> "list[int]":
    """The saved number of each puzzle in a pack."""
    name, length = pack[0], pack[-1]
    return (profile.part(_GAME).get("solved", {}).get(name, []) + [0] * length)[:length]


class Place:
    """Where a built-in puzzle stands: its `pack`, and its `number` there from 1."""

    def __init__(self, name: str) -> None:
        """Raises ValueError if no puzzle has this name."""
        index, self.number = find(name, EVERY_PACK)
        self.pack = EVERY_PACK[index]
        self.name = name_of(self.pack[0], self.number)

    def record(self) -> "Record":
        return {"puzzle": self.name}

    def heading(self) -> bytes:
        if self.pack[0].endswith("lessons"):
            return b"LESSON %d/%d" % (self.number, self.pack[-1])
        return b"%s %d" % (self.pack[1].upper(), self.number)

    def solved(self, profile: "Profile") -> bool:
        return times(profile, self.pack)[self.number - 1] != 0

    def seconds_spent(self, profile: "Profile") -> int:
        """The time already given to this puzzle, before it was left for another."""
        return profile.part(_GAME).get("studied", {}).get(self.name, 0)

    def hinted(self, profile: "Profile") -> bool:
        """Whether it had a hint before it was left for another, and is still unsolved."""
        return self.name in profile.part(_GAME).get("hinted", [])

    def note_left(self, profile: "Profile", seconds: int) -> None:
        if seconds and not self.solved(profile):
            profile.part(_GAME).setdefault("studied", {})[self.name] = seconds

    def note_hint(self, profile: "Profile") -> None:
        """A hint is remembered by the puzzle's name, so that starting again does not hide it."""
        hinted = profile.part(_GAME).setdefault("hinted", [])
        if self.name not in hinted and not self.solved(profile):
            hinted.append(self.name)

    def note_solved(self, profile: "Profile", seconds: int) -> None:
        part, number = profile.part(_GAME), self.number
        hinted = self.hinted(profile)
        if hinted:
            part["hinted"].remove(self.name)
        part.get("studied", {}).pop(self.name, None)
        part["pack"] = self.pack[0]
        kept = part.setdefault("solved", {}).setdefault(self.pack[0], [])
        kept += [0] * (number - len(kept))
        kept[number - 1] = kept[number - 1] or (seconds + 1) * (-1 if hinted else 1)

    def open_next(self, app: "Shell") -> None:
        following = next_unsolved(app.profile, self.pack in CUBE_PACKS, self.name)
        load("screens.launch").begin(app, _GAME, following.record(), True)

    def open_pack(self, app: "Shell") -> None:
        """Leave the game for the list of packs, with this puzzle's pack chosen."""
        app.home()
        load("games.puzzles.packs").show(app, self.pack[0])


def place_of(name: object) -> "Place | None":
    try:
        return Place(str(name))
    except ValueError:
        return None


def next_unsolved(profile: "Profile", cube: bool = False, after: str = "") -> Place:
    """The first unsolved puzzle after the one named, going round from the last pack to the first.

    If all are solved, it is simply the next.
    """
    packs = CUBE_PACKS if cube else PACKS
    index, number = find(after, packs) if after else (0, 0)
    order = [
        (time != 0, (at, n) <= (index, number), at, n)
        for at, pack in enumerate(packs)
        for n, time in enumerate(times(profile, pack), 1)
    ]
    _, _, index, number = min(order)
    return Place(name_of(packs[index][0], number))


def open_packs(app: "Shell", cube: bool = False) -> None:
    """Leave the game for the list of packs, with the first that is not finished chosen."""
    next_unsolved(app.profile, cube).open_pack(app)
