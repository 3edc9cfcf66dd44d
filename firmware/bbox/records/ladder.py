"""The built-in puzzles, both the flat ones and the cube's, and the player's progress through them.

A puzzle's name is its pack's name and a number, such as neon-7. In the save, each pack has a list
with a number for each puzzle. It is 0 until the puzzle is solved, and then one more than the time
in seconds, made negative if a hint was taken. Only the first solving counts, so the codes of the
other puzzles that have been solved are kept too. begun.py keeps the marks of those that were left.
"""

import json

from bbox import const, content
from bbox.records.profile import MOVE
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.engine.puzzles.clues import Clues
    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Record

_GAME = const("puzzles")
_KEPT_CODES = const(100)  # Endless puzzles never run out, so only the latest are remembered.
_KEPT_FRACTIONS = const(8)  # This many of the puzzles that were left keep their milliseconds.


class Pack:
    """It is called by its name in every language, as its puzzles are, unless it is of lessons."""

    def __init__(self, name: str, size: int, atoms: int, length: int, in_cube: bool) -> None:
        """`atoms` is the most that one of its puzzles has."""
        self.name, self.size = name, size
        self.title = (name[0].upper() + name[1:].replace("-", " ")).encode()
        self.atoms, self.length, self.in_cube = atoms, length, in_cube
        self.teaches = name.endswith("lessons")

    def heading(self) -> bytes:
        """Its title in capitals, for the screen."""
        if not self.teaches:
            return self.title.upper()
        return t(b"CUBE LESSONS") if self.in_cube else t(b"LESSONS")


PACKS = [Pack(*row) for row in json.loads(content.read("packs"))]


class Place:
    """Where a built-in puzzle stands. Its number in the pack counts from 1."""

    def __init__(self, pack: Pack, number: int) -> None:
        self.pack, self.number = pack, number
        self.name = "%s-%d" % (pack.name, number)

    def read(self) -> "tuple[int, list[int], list[int]]":
        """The puzzle's grade, its atoms, and where the rays that it shows go in."""
        numbers = content.numbers(self.pack.name, self.number - 1)
        return numbers[0], numbers[2 : 2 + numbers[1]], numbers[2 + numbers[1] :]

    def clues(self) -> "Clues":
        """Of a puzzle in the flat box."""
        from bbox.engine.puzzles.clues import Clues

        grade, atoms, ports = self.read()
        return Clues(self.pack.size, atoms, ports, grade)

    def game(self) -> "Game":
        if self.pack.in_cube:
            from bbox.engine.puzzles.cube_puzzle import CubePuzzle

            return CubePuzzle(*self.read()[1:])
        pages = [page for page, _ in content.pages(self.name)] if self.pack.teaches else [{}]
        for port in pages[-1].get("answer", ()):
            from bbox.engine.puzzles.question import Question

            examples = [example for page in pages for example in page.get("fire", ())]
            return Question(self.clues(), port, examples)
        from bbox.engine.puzzles.puzzle import Puzzle

        return Puzzle(self.clues())


def place_of(name: object) -> "Place | None":
    """The puzzle with this name, in which case, spaces and hyphens do not matter."""
    name = "".join(str(name).lower().replace("-", " ").split())
    for pack in PACKS:
        prefix = pack.name.replace("-", "")
        digits = name[len(prefix) :].lstrip("0")
        if name.startswith(prefix) and digits in map(str, range(1, pack.length + 1)):
            return Place(pack, int(digits))
    return None


def title_of(name: str) -> bytes:
    """What a player calls the puzzle of a name or a code."""
    place = place_of(name)
    if not place:
        return tf(b"Puzzle {code}", code=name.encode())
    if not place.pack.teaches:
        return b"%s %d" % (place.pack.title, place.number)
    if place.pack.in_cube:
        return tf(b"Cube lesson {number}", number=place.number)
    return tf(b"Lesson {number}", number=place.number)


def find(text: str) -> "str | None":
    """The puzzle of a name or a code. A built-in one is given by name, so that solving counts."""
    place = place_of(text)
    if place:
        return place.name
    from bbox.engine.puzzles.clue_codes import decode, encode

    try:
        clues = decode(text)
    except ValueError:
        return None
    code = encode(clues)
    for pack in PACKS:
        if pack.size == clues.size and pack.atoms >= clues.count and not pack.in_cube:
            for number in range(1, pack.length + 1):
                place = Place(pack, number)
                if sorted(place.read()[1]) == clues.atoms and encode(place.clues()) == code:
                    return place.name
    return code.decode()


class Progress:
    """How far the player has got, as it stands when this is made."""

    def __init__(self, profile: "Profile") -> None:
        self._part = part = profile.read(_GAME)
        self.last_pack = part.get("pack")  # The pack that was opened last, or "endless".
        self.paused = place_of(profile.puzzle_in_progress(_GAME))
        seconds = part.get("game", {}).get("seconds")
        self.paused_at = seconds if type(seconds) is int else 0
        self.begun: list[Record] = part.get("begun", [])  # See begun.py.
        # The packs that have been finished, and whose endings the player has yet to see.
        self.endings = [pack for pack in PACKS if pack.name in part.get("endings", [])]

    def times(self, pack: Pack) -> "list[int]":
        """The saved number of each puzzle in a pack."""
        return (_times(self._part, pack) + [0] * pack.length)[: pack.length]

    def count(self, packs: "list[Pack]") -> "tuple[int, int, int]":
        """The stars in these packs, their puzzles that are solved, and all their puzzles."""
        stars = solved = length = 0
        for pack in packs:
            for time in self.times(pack):
                stars, solved, length = stars + (time > 0), solved + (time != 0), length + 1
        return stars, solved, length

    def is_solved(self, name: str) -> bool:
        """Of a built-in puzzle's name, or any other puzzle's code."""
        place = place_of(name)
        if place:
            return self.times(place.pack)[place.number - 1] != 0
        return name in self._part.get("solved_codes", [])

    def ms_spent(self, place: Place) -> int:
        """The time already given to an unsolved puzzle, before it was left for another."""
        seconds = self._part.get("studied", {}).get(place.name)
        ms = [ms for name, ms in self._part.get("studied_ms", []) if name == place.name]
        return 1000 * seconds + sum(ms) if type(seconds) is int else 0

    def hinted(self, place: Place) -> bool:
        """Whether it had a hint before it was left for another, and is still unsolved."""
        return place.name in self._part.get("hinted", [])

    def next_unsolved(self, in_cube: bool, after: "Place | None" = None) -> Place:
        """The first unsolved puzzle after this one, going round from the last pack to the first.

        If all are solved, it is simply the next.
        """
        start = (PACKS.index(after.pack), after.number) if after else (0, 0)
        _, _, index, number = min(
            (time != 0, (index, number) <= start, index, number)
            for index, pack in enumerate(PACKS)
            if pack.in_cube == in_cube
            for number, time in enumerate(self.times(pack), 1)
        )
        return Place(PACKS[index], number)


def _times(part: "Record", pack: Pack) -> "list[int]":
    times = part.get("solved", {}).get(pack.name)
    return times if type(times) is list else []


def note_pack(profile: "Profile", name: str) -> None:
    part = profile.read(_GAME)
    part["pack"] = name
    profile.write(_GAME, part)


def note_ending(profile: "Profile", pack: Pack) -> None:
    """The player has seen it."""
    part = profile.read(_GAME)
    part["endings"] = [name for name in part.get("endings", []) if name != pack.name]
    if not part["endings"]:
        del part["endings"]
    profile.write(_GAME, part, MOVE)


def close_puzzle(part: "Record", playthrough: "Playthrough") -> None:
    """Record a solving. A puzzle that is left keeps its time and its hint, for the next try."""
    place, game = place_of(playthrough.puzzle), playthrough.game
    if not place:
        if game.status:
            codes = part.get("solved_codes", []) + [playthrough.puzzle]
            part["solved_codes"] = codes[-_KEPT_CODES:]
        return
    seconds, ms = divmod(playthrough.played_ms, 1000)
    hinted = [name for name in part.pop("hinted", []) if name != place.name]
    fractions = [pair for pair in part.pop("studied_ms", []) if pair[0] != place.name]
    if game.status:
        part.get("studied", {}).pop(place.name, None)
        part["pack"] = place.pack.name
        times = _times(part, place.pack)
        times += [0] * (place.number - len(times))
        times[place.number - 1] = times[place.number - 1] or (seconds + 1) * (
            -1 if game.hinted() else 1
        )
        part.setdefault("solved", {})[place.pack.name] = times
        if len(times) >= place.pack.length and all(times[: place.pack.length]):
            part["endings"] = part.get("endings", []) + [place.pack.name]
    else:
        hinted += [place.name] * game.hinted()
        if seconds or ms:
            part.setdefault("studied", {})[place.name] = seconds
            fractions.append([place.name, ms])
    if hinted:
        part["hinted"] = hinted
    if fractions:
        part["studied_ms"] = fractions[-_KEPT_FRACTIONS:]
