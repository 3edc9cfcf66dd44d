"""The table of games. docs/architecture.md, under "Adding a game", says how to write a row.

This module is in memory only while a game is being chosen. So each function here imports what it
needs when it is called.
"""

from bbox import const
from bbox.records.settings import UNAIDED, Setting
from bbox.words import later

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from bbox.app.loop import App
    from bbox.engine.game import Game
    from bbox.play.screen import PlayScreen
    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Date, Guide, Parts, Puzzle, Request
    from bbox.ui.view import Go


class GameSpec:
    def __init__(
        self,
        *,
        name: str,  # It names the game in the save and on the command line.
        title: bytes,  # What the screen calls it. Whatever shows it translates it.
        kind: "int | None",  # Its number in puzzle codes, if its layouts have those.
        unit: bytes,  # What its best score counts: b"ray", b"second" or b"point".
        category: "Callable[[Playthrough], str]",  # Each category has its own best score.
        settings: "Sequence[Setting]",
        guide: str,  # The files of its HOW TO PLAY.
        sandbox: "int | None",  # The option of its rules in the sandbox, if it has one.
        rules: "Callable[[], type[Game]] | None",  # The class that plays an option and a layout.
        deal: "Callable[[App], Puzzle] | None",
        in_cube: "Callable[[Puzzle | None], bool]",
        parts: "Callable[[bool], Parts]",  # Given whether it is in the cube.
        find: "Callable[[str, Date | None], Puzzle | None] | None",  # The puzzle of a typed name.
        front: "Callable[[App, Puzzle | None], Request] | None",  # A screen that chooses a puzzle.
        opening: "Callable[[PlayScreen, bool], Request] | None",  # It opens on top of the game.
        # A game with more steps than its play screen is given each request to open it. It returns
        # None when the play screen is due, and raises ValueError if its record cannot be played.
        steps: "Callable[[App, GameSpec, Go], Request] | None",
    ) -> None:
        self.name, self.kind, self.unit, self.category = name, kind, unit, category
        self.title, self.settings, self.sandbox = title, settings, sandbox
        self.rules, self.deal, self.in_cube, self.parts = rules, deal, in_cube, parts
        self.find, self.front, self.opening, self.steps = find, front, opening, steps
        self.guide: Guide = title, guide


def by_atoms(playthrough: "Playthrough") -> str:
    """A category is a key in the save, so it is English. screens/scores.py translates it."""
    count = len(playthrough.game.atoms)
    return "1 atom" if count == 1 else "%d atoms" % count


def never(puzzle: "Puzzle | None") -> bool:
    return False


# Classic, after Chris Tham's BBOX for the HP-48SX

_CLASSIC_ATOMS = Setting("classic.atoms", later(b"CLASSIC ATOMS"), range(1, 11), 4)
_CLASSIC_RAYS = Setting("classic.rays", later(b"CLASSIC RAYS"), range(1, 27), 8)


def _classic_rules() -> "type[Game]":
    from bbox.engine.classic import Classic

    return Classic


def _classic_parts(in_cube: bool) -> "Parts":
    from bbox.games.classic import ClassicField, ClassicSidebar

    return ClassicField, ClassicSidebar


# Crystal, after Acornsoft's Black Box

_USUAL = const(0)  # Four or five atoms, or fewer in a box that is too small for those.
_THREE_TO_SIX = const(36)
_CROWDED = {3: 3, 4: 5}  # For each small size, the most atoms that leave it worth playing.


class _CrystalAtoms(Setting):
    def allowed(self, profile: "Profile") -> "Sequence[int]":
        size = _CRYSTAL_SIZE.get(profile)
        return list(range(_CROWDED.get(size, 8) + 1)) + [_THREE_TO_SIX] * (size == 8)

    def shown(self, profile: "Profile") -> bytes:
        size = _CRYSTAL_SIZE.get(profile)
        if self.get(profile) == _USUAL and size in _CROWDED:
            return b"%d" % (size - 1)
        return super().shown(profile)


SIZES = {size: b"%dx%d" % (size, size) for size in range(3, 9)}
_CRYSTAL_SIZE = Setting("crystal.size", later(b"CRYSTAL BOX"), range(3, 9), 8, SIZES)
_CRYSTAL_ATOMS = _CrystalAtoms(
    "crystal.atoms",
    later(b"CRYSTAL ATOMS"),
    (),
    _USUAL,
    {_USUAL: later(b"4 or 5"), _THREE_TO_SIX: later(b"3 to 6")},
)


def _crystal_rules() -> "type[Game]":
    from bbox.engine.crystal import Crystal

    return Crystal


def _crystal_deal(app: "App") -> "Puzzle":
    size, count = _CRYSTAL_SIZE.get(app.profile), _CRYSTAL_ATOMS.get(app.profile)
    if count == _THREE_TO_SIX:
        return 0, 3 + app.platform.roll(4)  # With the option 0, the number is not told.
    return size, count or (size - 1 if size in _CROWDED else 4 + app.platform.roll(2))


def _crystal_category(playthrough: "Playthrough") -> str:
    game: Any = playthrough.game
    atoms = by_atoms(playthrough) if game.option else "%d to %d atoms" % game.counts()
    return "%dx%d, %s" % (game.size, game.size, atoms)


def _crystal_parts(in_cube: bool) -> "Parts":
    from bbox.games.crystal import CrystalSidebar
    from bbox.play.flat import FlatField

    return FlatField, CrystalSidebar


# Cube, after a three-dimensional Black Box in Sinclair BASIC

_CUBE_ATOMS = Setting("cube.atoms", later(b"CUBE ATOMS"), range(1, 6), 5)


def _cube_rules() -> "type[Game]":
    from bbox.engine.cube import Cube

    return Cube


def _cube_parts(in_cube: bool) -> "Parts":
    from bbox.games.cube import CubeSidebar
    from bbox.play.cube import CubeField

    return CubeField, CubeSidebar


def _cube_opening(play: "PlayScreen", introduce: bool) -> "Request":
    if not introduce:
        return None
    from bbox.games.cube_menu import introduction

    return introduction(play, True)


# Puzzles: lessons, graded packs, and endless new ones

PUZZLE_CATEGORY = const("%dx%d, grade %d")  # Only endless puzzles set best times.


def _puzzle_category(playthrough: "Playthrough") -> str:
    size = playthrough.game.option
    return PUZZLE_CATEGORY % (size, size, playthrough.grade)


def _next_puzzle(app: "App") -> "Puzzle":
    from bbox.records.ladder import Progress

    return Progress(app.profile).next_unsolved(False).name


def _puzzle_is_in_cube(puzzle: "Puzzle | None") -> bool:
    from bbox.records.ladder import place_of

    place = place_of(puzzle)
    return place is not None and place.pack.in_cube


def _puzzle_parts(in_cube: bool) -> "Parts":
    if in_cube:
        return _cube_parts(in_cube)
    from bbox.games.puzzles import PuzzleSidebar
    from bbox.play.flat import FlatField

    return FlatField, PuzzleSidebar


def _find_puzzle(text: str, today: "Date | None") -> "Puzzle | None":
    from bbox.records.ladder import find

    return find(text)


def _packs(app: "App", puzzle: "Puzzle | None") -> "Request":
    from bbox.games.packs import PackList

    return PackList(app, puzzle)


def _lesson(play: "PlayScreen", introduce: bool) -> "Request":
    playthrough = play.playthrough
    if not playthrough.lesson:
        return None
    page = 0 if introduce else playthrough.page
    if page < 0 and not play.game.asked:
        return None
    if play.game.IN_CUBE:
        from bbox.games.cube_lesson import CubeLesson

        return CubeLesson(play, page)
    from bbox.games.lesson import Lesson

    return Lesson(play, page, introduce)


# The daily box: one game of Classic for each day, the same for everyone


def _offered_box(app: "App") -> "Puzzle":
    from bbox.records.daily import offered_number

    return offered_number(app.profile, app.platform.today())


def _find_box(text: str, today: "Date | None") -> "Puzzle | None":
    from bbox.records.daily import find

    return find(text, today)


def _daily_chooser(app: "App", puzzle: "Puzzle | None") -> "Request":
    from bbox.games.daily_chooser import Chooser

    return Chooser(app)


# A match: Eric Solomon's board game, for two players

# Translators: These are the values of the setting MATCH WITH.
OPPONENTS = {1: later(b"friend"), 2: later(b"coach")}


def _match_parts(in_cube: bool) -> "Parts":
    from bbox.games.match import MatchSidebar
    from bbox.play.flat import FlatField

    return FlatField, MatchSidebar


def _match_opening(play: "PlayScreen", introduce: bool) -> "Request":
    from bbox.games.match_steps import opening

    return opening(play)


def _match_steps(app: "App", spec: GameSpec, request: "Go") -> "Request":
    from bbox.games.match_steps import steps

    return steps(app, spec, request)


# In the main menu's order.
GAMES = [
    GameSpec(
        name="classic",
        title=later(b"CLASSIC"),
        kind=0,
        unit=b"ray",
        category=by_atoms,
        settings=(_CLASSIC_ATOMS, _CLASSIC_RAYS, UNAIDED),
        guide="rays classic aids",
        sandbox=8,
        rules=_classic_rules,
        deal=lambda app: (_CLASSIC_RAYS.get(app.profile), _CLASSIC_ATOMS.get(app.profile)),
        in_cube=never,
        parts=_classic_parts,
        find=None,
        front=None,
        opening=None,
        steps=None,
    ),
    GameSpec(
        name="crystal",
        title=later(b"CRYSTAL"),
        kind=1,
        unit=b"point",
        category=_crystal_category,
        settings=(_CRYSTAL_SIZE, _CRYSTAL_ATOMS),
        guide="rays crystal icons aids",
        sandbox=8,
        rules=_crystal_rules,
        deal=_crystal_deal,
        in_cube=never,
        parts=_crystal_parts,
        find=None,
        front=None,
        opening=None,
        steps=None,
    ),
    GameSpec(
        name="cube",
        title=later(b"CUBE"),
        kind=2,
        unit=b"point",
        category=by_atoms,
        settings=(_CUBE_ATOMS,),
        guide="cube-basics cube",
        sandbox=0,
        rules=_cube_rules,
        deal=lambda app: (0, _CUBE_ATOMS.get(app.profile)),
        in_cube=lambda puzzle: True,
        parts=_cube_parts,
        find=None,
        front=None,
        opening=_cube_opening,
        steps=None,
    ),
    GameSpec(
        name="puzzles",
        title=later(b"PUZZLES"),
        kind=None,
        unit=b"second",
        category=_puzzle_category,
        settings=(),
        guide="rays puzzles icons aids",
        sandbox=None,
        rules=None,
        deal=_next_puzzle,
        in_cube=_puzzle_is_in_cube,
        parts=_puzzle_parts,
        find=_find_puzzle,
        front=_packs,
        opening=_lesson,
        steps=None,
    ),
    GameSpec(
        name="daily",
        # Translators: This is the daily box. It shares a row of the main menu: about 10 letters.
        title=later(b"DAILY"),
        kind=0,  # A box's code opens it as a game of Classic.
        unit=b"ray",
        category=by_atoms,
        settings=(),
        guide="rays daily aids",
        sandbox=None,
        rules=None,
        deal=_offered_box,
        in_cube=never,
        parts=_classic_parts,
        find=_find_box,
        front=_daily_chooser,
        opening=None,
        steps=None,
    ),
    GameSpec(
        name="match",
        # Translators: This is a contest between two players.
        title=later(b"MATCH"),
        kind=None,  # A code would show the seeker the atoms.
        unit=b"point",
        category=by_atoms,
        settings=(
            Setting("match.opponent", later(b"MATCH WITH"), (1, 2), 1, OPPONENTS),
            Setting("match.atoms", later(b"MATCH ATOMS"), (4, 5), 4),
            Setting("match.rounds", later(b"MATCH ROUNDS"), (1, 2, 3), 1),
        ),
        guide="rays match icons",
        sandbox=None,
        rules=_crystal_rules,
        deal=None,
        in_cube=never,
        parts=_match_parts,
        find=lambda text, today: "match" if text == "MATCH" else None,
        front=None,
        opening=_match_opening,
        steps=_match_steps,
    ),
]
NAMES = [spec.name for spec in GAMES]


def find_game(name: str) -> GameSpec:
    return GAMES[NAMES.index(name)]
