"""Tours of the game. Each is planned on the simulator, and its keys are then pressed elsewhere.

The simulator, the WebAssembly build and the emulated Pico all roll the same dice, so they make the
same deals and show the same screens. All but wander() keep to the six buttons of the
`pico` board.
"""

import random
from collections.abc import Callable, Generator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from bbox.games.table import NAMES
from bbox.records.backup import pack
from bbox.records.ladder import PACKS
from bbox.records.profile import SAVE
from bbox.records.save import unpack
from bbox_dev import matches
from bbox_dev.emulators.rig.dice import Dice
from bbox_dev.player import Player
from bbox_host.commands.play_request import Request, begin
from bbox_host.sim.files import Memory

Save = dict[str, bytes]  # as Player.saved() gives it

LAYOUT = "1,3 4,2 4,6 6,6"
CUBE_LAYOUT = "4,5,4 2,7,6 6,3,3 7,7,2 3,2,7"

_MOST_PRESSES = 320  # to get out of any screen. A hint in Cube may have a page for each beam.
_OWN_SCREENS = {"classic": ("RAY LOG",), "cube": ("BEAM LOG", "CHOOSE A CELL")}


class Step(NamedTuple):
    key: str
    label: str  # what this press is an example of, if it is to be measured
    picture: bytes  # once its work is done


def save_with(settings: Mapping[str, int | str] | None = None, **parts: Any) -> Save:
    """Motion is off unless these settings turn it on."""
    return {SAVE: pack({"settings": {"motion": 0, **(settings or {})}, **parts})}


def veteran_save(settings: Mapping[str, int | str] | None = None) -> Save:
    """Every puzzle is solved, and every game has its records."""
    parts: dict[str, Any] = {}
    for game in NAMES:
        parts[game] = {"played": 240, "won": 200, "streak": 7}
        if game not in ("puzzles", "daily", "match"):
            parts[game]["best"] = {f"{atoms} atoms": 8 for atoms in range(1, 7)}
    for game in ("classic", "crystal"):
        parts[game]["recent"] = [[8, 7, 1]] * 12
    parts["puzzles"]["solved"] = {
        pack.name: [100 + n for n in range(pack.length)] for pack in PACKS if not pack.in_cube
    }
    return save_with(settings, **parts)


def in_language(save: Save, code: str) -> Save:
    """The same save, with a language chosen. English needs no choice."""
    parts = unpack(save[SAVE], NAMES)
    parts["settings"]["language"] = code
    return save if code == "en" else save | {SAVE: pack(parts)}


class Tour(Player):
    """A player who starts at power-up with this save, and remembers each step."""

    def __init__(self, save: Save, seed: int = 1) -> None:
        files = Memory()
        for name, data in save.items():
            files.mkdir(name.rpartition("/")[0])
            with files.open(name, "wb") as file:
                file.write(data)
        super().__init__(files=files)
        self.save, self.seed = save, seed
        self.steps: list[Step] = []
        self._label, self._labelled_keys = "", ""
        self.boot(still=False).platform.roll = Dice(seed).randrange

    def press(self, keys: str) -> None:
        for key in keys.split():
            super().press(key)
            labelled = not self._labelled_keys or key in self._labelled_keys.split()
            self.steps.append(Step(key, self._label if labelled else "", self.picture()))

    @contextmanager
    def labelled(self, label: str, only: str = "") -> Generator[None]:
        """Give a label to the presses made within, or only to those of some keys."""
        outer = self._label, self._labelled_keys
        self._label, self._labelled_keys = label, only
        yield
        self._label, self._labelled_keys = outer

    def offers(self, item: str) -> bool:
        """Whether a menu is open, and has this item."""
        items = getattr(self.view, "items", ())
        return any(self.english(name).startswith(item) for name, _ in items)

    def back_to_game(self, key: str) -> None:
        self.press_until(lambda: self.view is self.game_view, key)

    def press_until(self, arrived: Callable[[], bool], key: str) -> None:
        for _ in range(_MOST_PRESSES):
            if arrived():
                return
            self.press(key)
        raise RuntimeError(f"{key} does not lead out of {type(self.view).__name__}")

    def visit(self, *items: str, keys: str = "") -> None:
        """Open each of these from its menu, press some keys there, and come back."""
        for item in items:
            start = self.view
            self.choose(item)
            self.press(keys)
            self.press_until(lambda start=start: self.view is start, "menu")

    def go_home(self) -> None:
        for _ in range(_MOST_PRESSES):
            if self.offers("EXTRAS"):
                return
            if self.offers("MAIN MENU"):
                self.choose("MAIN MENU")
            else:
                self.press("menu")
        raise RuntimeError(f"there is no way home from {type(self.view).__name__}")

    def enter_game(self) -> None:
        """Agree to give up a game in progress, if asked, and get past any introduction."""
        for answer in ("NEW GAME", "PLAY THIS PUZZLE"):
            if self.offers(answer):
                self.choose(answer)
        self.back_to_game("menu")

    def new_game(self, game: str, pack: str = "LEAD") -> None:
        """From anywhere. In Puzzles it is the first of a pack, and in a match a friend's turn."""
        if game == "match":
            self.new_match("friend", 4)
            matches.hide(self, LAYOUT)
            matches.go_on(self)
            return
        self.go_home()
        self.choose(game.upper())
        if game == "puzzles":
            self.choose(pack)
        if game in ("puzzles", "daily"):
            self.press("enter")
        self.enter_game()

    def new_match(self, opponent: str, atoms: int) -> None:
        """From anywhere, to its first hand-over."""
        self.go_home()
        self.choose("MATCH")
        if self.offers("NEW MATCH"):
            self.choose("NEW MATCH")
        for option, wanted in zip(self.view.options, (opponent, str(atoms)), strict=False):
            if self.english(option.text()) != wanted:
                self.choose(self.english(option.name))
        self.choose("NEW GAME")
        if self.offers("NEW MATCH"):
            self.choose("NEW MATCH")

    def match_with_the_coach(self) -> None:
        """A whole one, of five atoms. With motion off, each of the coach's moves has a press."""
        if self.app.profile.motion:
            self.go_home()
            self.choose("SETTINGS", "MOTION", "BACK")
        self.new_match("coach", 5)
        matches.hide(self, f"{LAYOUT} 7,2")
        matches.watch(self)
        matches.go_on(self)
        matches.go_on(self)
        self.three_moves()
        self.win()
        matches.go_on(self)

    def endless_puzzle(self) -> None:
        self.go_home()
        self.choose("PUZZLES", "ENDLESS", "MAKE")
        self.enter_game()

    def cube_puzzle(self) -> None:
        self.new_game("cube")
        self.choose("LESSONS AND PUZZLES", "QUARTZ")
        self.press("enter")
        self.enter_game()

    def three_moves(self) -> None:
        if self.play.playthrough.name == "puzzles":
            self.note("2,2 3,3 4,4")
        else:
            self.enter("1,4,4 1,6,4 3,1,4" if self.play.playthrough.name == "cube" else "T3 T5 L4")

    def whole_hint(self) -> None:
        """Through every page, and back to the game."""
        if not self.play.game.status and self.play.playthrough.name != "match":
            self.choose("HINT")
            self.back_to_game("enter")

    def give_up_and_review(self) -> None:
        """Par is worked out as the game ends. A puzzle has neither, and a match no review."""
        if self.play.playthrough.name == "puzzles":
            return
        if not self.play.game.status:
            self.choose("GIVE UP", "YES")
        if self.play.playthrough.name == "match":
            return
        self.press("menu")
        if self.offers("REVIEW"):
            self.choose("REVIEW")
            self.press("right " * 4)
        self.back_to_game("menu")


def in_progress(settings: dict[str, int] | None = None, **flags: Any) -> Save:
    """A save with a game that `bbox play` began with these flags, and in it one note."""
    tour = Tour(save_with(settings))
    begin(tour, Request(flags.pop("game", None), **flags))
    tour.press("note")
    tour.go_home()
    return tour.saved()


def _game(game: str, tour: Tour) -> None:
    tour.new_game(game)
    tour.three_moves()


def _cube_lesson(tour: Tour) -> None:
    tour.go_home()
    tour.choose("PUZZLES", "CUBE LESSONS")
    tour.press("enter")


def _sandbox(tour: Tour) -> None:
    tour.go_home()
    tour.choose("SANDBOX", "CRYSTAL")
    if not tour.view.game.atoms:
        tour.enter(LAYOUT)


def _maker(tour: Tour) -> None:
    _sandbox(tour)
    tour.choose("MAKE A PUZZLE")


# The places where a player may stay for long, and how to get to each.
GAME_PLACES: dict[str, Callable[[Tour], None]] = {
    **{game.title(): partial(_game, game) for game in NAMES},
    "a lesson": lambda tour: tour.new_game("puzzles", "LESSONS"),
    "a Cube puzzle": Tour.cube_puzzle,
}
PLACES = GAME_PLACES | {
    "the pages of a Cube lesson": _cube_lesson,
    "the sandbox": _sandbox,
    "MAKE A PUZZLE": _maker,
}


def every_screen(tour: Tour) -> None:
    """Load nearly all of the code. MicroPython never frees the names that code brings with it."""
    tour.visit("SETTINGS", "SCORES", "ENTER A CODE", "HOW TO PLAY", keys="down")
    tour.choose("SANDBOX", "CUBE")
    _maker(tour)
    tour.new_game("puzzles", "LESSONS")
    tour.cube_puzzle()
    tour.whole_hint()
    tour.endless_puzzle()
    for game in NAMES:
        _game(game, tour)
        tour.visit("HOW TO PLAY", *["PUZZLE CODE"] * (game != "match"), keys="right")
        tour.visit(*_OWN_SCREENS.get(game, ()))
        tour.whole_hint()
        tour.give_up_and_review()


def _rest(tour: Tour, place: str) -> None:
    with tour.labelled(f"rest in {place}"):
        tour.press("right")


def fresh(place: str) -> Tour:
    """Straight from power-up to rest in one of the PLACES."""
    tour = Tour(veteran_save())
    PLACES[place](tour)
    _rest(tour, place)
    return tour


def grand(quick: bool = False) -> Tour:
    """Every screen; and then, in each game, rest and all of the heaviest work.

    Unless `quick`, Crystal has 3 to 6 atoms, and endless puzzles are of the hardest kind.
    """
    hardest = {"crystal.atoms": 0, "puzzles.size": 8, "puzzles.grade": 2}
    tour = Tour(veteran_save({"motion": 1} | ({} if quick else hardest)))
    with tour.labelled("peak in the tour of every screen"):
        every_screen(tour)
    for place, go_there in PLACES.items():
        go_there(tour)
        _rest(tour, place)
        if place.lower() not in NAMES:
            continue
        with tour.labelled(f"peak in a hint in {place}"):
            tour.whole_hint()
            tour.whole_hint()
        _rest(tour, place)
        with tour.labelled("peak in a win, with its motion and par"):
            if not tour.play.game.status:
                tour.win()
        with tour.labelled("peak in a review"):
            tour.give_up_and_review()
    with tour.labelled("peak in an endless puzzle and its hint"):
        tour.endless_puzzle()
        tour.whole_hint()
    with tour.labelled("peak in a match with the coach"):
        tour.match_with_the_coach()
    return tour


def full_cube(save: Save) -> Save:
    """That save, with a game of Cube in which all 296 beams have been fired."""
    tour = Tour(save)
    tour.new_game("cube")
    game = tour.play.game
    for cell in filter(game.is_port, range(game.SPACE)):
        game.play(cell)
    tour.press("right note")
    tour.go_home()
    return tour.saved()


def wander(seed: int) -> Tour:
    """Random play in three of the games, with hints. Two seeds in three start from a large save."""
    chance = random.Random(seed)
    settings = {
        "motion": chance.randrange(2),
        "classic.atoms": chance.choice((3, 4, 4, 5)),
        "crystal.atoms": chance.choice((0, 4, 5)),
        "cube.atoms": chance.choice((3, 5)),
        "puzzles.size": chance.choice((6, 8)),
        "puzzles.grade": chance.choice((1, 2)),
    }
    save = veteran_save(settings) if seed % 3 else save_with(settings)
    tour = Tour(full_cube(save) if seed % 3 == 2 else save, seed + 1)
    for place in chance.sample((*NAMES, "endless", "cube puzzle", "coach"), 3):
        if chance.random() < 0.2:
            _maker(tour)
        tour.go_home()
        tour.visit(chance.choice(("SETTINGS", "SCORES", "ENTER A CODE", "HOW TO PLAY")))
        if place == "coach":
            tour.match_with_the_coach()
            continue
        if place == "endless":
            tour.endless_puzzle()
        elif place == "cube puzzle":
            tour.cube_puzzle()
        elif place == "cube" and tour.app.profile.puzzle_in_progress(place):
            tour.choose("CUBE", "CONTINUE")
        else:
            tour.new_game(place, chance.choice(("IRON", "TIN", "GOLD", "LEAD")))
        for _ in range(chance.randint(2, 4)):
            if not tour.play.game.status:
                _random_turn(tour, chance)
        tour.give_up_and_review()
    return tour


def _random_turn(tour: Tour, chance: random.Random) -> None:
    """A shot, a note, perhaps another screen, and then a hint."""
    game, field = tour.play.game, tour.play.field
    if tour.play.playthrough.name != "puzzles":
        port = chance.choice([cell for cell in range(game.SPACE) if game.is_port(cell)])
        tour.enter(field.name(port).decode())
        tour.back_to_game("menu")
    tour.press(" ".join(chance.choices(("up", "down", "left", "right", "note", "undo"), k=4)))
    tour.back_to_game("menu")
    if chance.random() < 0.3:
        tour.visit("HOW TO PLAY")
    tour.whole_hint()
