"""What the flags of `bbox play` ask for, and starting it on a simulated handheld."""

import re
import sys
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

from bbox.engine import codes
from bbox.engine.crystal import UNTOLD, UNTOLD_COUNTS
from bbox.engine.game import MOST_HIDDEN
from bbox.games.table import find_game
from bbox.records import daily, ladder
from bbox.records.backup import profile_of
from bbox.screens.code import find
from bbox_host import notation
from bbox_host.errors import UserError
from bbox_host.sim.handheld import Handheld

Puzzle = Any  # as in bbox/seams.pyi
_USUAL_GAME = "classic"
_USUAL_SIZE = 8


@dataclass
class Request:
    """With nothing set, the main menu opens. `atoms` is a number, or words such as "3 to 6"."""

    game: str | None = None
    atoms: int | str | None = None
    rays: int | None = None
    size: int | None = None
    layout: str | None = None
    code: str | None = None
    puzzle: str | None = None
    daily: str | None = None  # A number, a date, or "today".
    opponent: str | None = None
    rounds: int | None = None

    def check(self) -> None:
        """Refuse what can be refused before a save is touched."""
        self.overrule(profile_of({}))
        _ = self.given

    def overrule(self, profile: Any) -> None:
        """Put the flags in place of the game's settings, for this run."""
        if self.code is not None or self.puzzle is not None or self.daily is not None:
            return
        game = self.game or _USUAL_GAME
        settings = {setting.key.partition(".")[2]: setting for setting in find_game(game).settings}
        laid_out = self.size is None and self.layout and "size" in settings
        size = _USUAL_SIZE if laid_out else self.size  # a layout is not in the saved size
        flags = {"size": size, "rays": self.rays, "atoms": self.atoms}
        for flag, wanted in (flags | {"opponent": self.opponent, "rounds": self.rounds}).items():
            if wanted is None:
                continue
            if flag not in settings:
                raise UserError(f"{game} has no setting for --{flag}; leave it out")
            profile.overruled[settings[flag].key] = _choice(settings[flag], profile, flag, wanted)

    @cached_property
    def given(self) -> tuple[str, Puzzle | None]:
        """The game, and its puzzle unless one is to be dealt."""
        game = self.game or _USUAL_GAME
        if self.daily is not None or self == Request("daily"):
            return "daily", self._daily_number()
        text = self.code if self.puzzle is None else self.puzzle
        if text is None:
            return game, None if self.layout is None else self._laid_out(game, self.layout)
        flag = "--code" if self.puzzle is None else "--puzzle"
        if replace(self, game=None, **{flag[2:]: None}) != Request():
            others = "--layout, --atoms, --rays, --size, --opponent, --rounds"
            raise UserError(f"{flag} gives the whole puzzle; drop {others} and any other code")
        if published := notation.parse_game_id(text):
            return self._published(published)
        try:
            game, puzzle = find(text)
        except ValueError:
            raise UserError(self._unknown(text)) from None
        if self.game not in (None, game):
            raise UserError(f"that is a puzzle of {game}, not of {self.game}; leave out the game")
        return game, puzzle

    def _daily_number(self) -> int:
        if replace(self, daily=None) not in (Request(), Request("classic"), Request("daily")):
            others = "--layout, --atoms, --rays, --size, --opponent, --rounds, --code and --puzzle"
            raise UserError(f"--daily gives the whole puzzle; drop any other game, {others}")
        text = ("today" if self.daily is None else self.daily).strip().lower()
        if re.fullmatch(r"[0-9]{1,7}", text):
            number = int(text)
        else:
            try:
                day = date.today() if text == "today" else date.fromisoformat(text)
            except ValueError:
                fix = "give a number, or a date as YYYY-MM-DD"
                raise UserError(f"--daily cannot be {text[:30]!r}; {fix}") from None
            number = daily.number_for(day.year, day.month, day.day)
        if not 0 < number <= daily.LAST:
            first, last = (date(*daily.date_of(end)) for end in (1, daily.LAST))
            span = f"1 ({first}) to {daily.LAST} ({last})"
            raise UserError(f"there is no daily box for {text}; they run from {span}")
        return number

    def _unknown(self, text: str) -> str:
        if self.puzzle is None:
            return f"no puzzle has the code {text[:30]!r}; check it ({codes.ALPHABET.decode()})"
        example = ladder.Place(ladder.PACKS[1], 1).name
        lists = "`bbox puzzles` and `bbox puzzles --cube` list them"
        return f"no puzzle is named {text[:30]!r}; {lists}, such as {example}"

    def _laid_out(self, game: str, text: str) -> Puzzle:
        if game == "match":
            raise UserError("match takes no --layout, since its players hide the atoms; drop it")
        if find_game(game).sandbox is None:
            raise UserError(f"{game} takes no --layout; use --puzzle or --code")
        cube = find_game(game).in_cube(None)
        size, atoms = notation.read_layout(text, self.size, cube)
        untold = isinstance(self.atoms, str)
        if untold and size != _USUAL_SIZE:
            raise UserError(f"--atoms {self.atoms} needs a box of 8x8; drop it")
        if len(atoms) not in _span(self.atoms or len(atoms)):
            raise UserError(f"--atoms is {self.atoms}, but the layout has {len(atoms)}; drop one")
        if not untold and (published := notation.parse_game_id(text)):
            _say_that_the_count_is_told(published)
        return _puzzle(game, size, atoms, UNTOLD if untold else self.rays)

    def _published(self, published: notation.GameId) -> tuple[str, Puzzle]:
        """Tatham's game is Crystal's: any number of rays, and the guesses marked together."""
        size, atoms, least, most = published
        game = self.game or "crystal"
        if game not in ("classic", "crystal"):
            raise UserError(f"that ID is a puzzle of crystal; leave out {game!r}")
        untold = (game, size, (least, most)) == ("crystal", _USUAL_SIZE, UNTOLD_COUNTS)
        puzzle = _puzzle(game, size, atoms, UNTOLD if untold else None)
        if not untold:
            _say_that_the_count_is_told(published)
        return game, puzzle


def _say_that_the_count_is_told(published: notation.GameId) -> None:
    _, _, least, most = published
    if least < most:
        hidden = f"this ID hides the number of atoms ({least} to {most})"
        print(f"bbox: {hidden}, but here you are told it", file=sys.stderr)


def _span(atoms: int | str) -> range:
    least, _, most = str(atoms).partition(" to ")
    return range(int(least), int(most or least) + 1)


def _choice(setting: Any, profile: Any, flag: str, wanted: int | str) -> int:
    words = {value: text.decode() for value, text in setting.words.items() if flag != "size"}
    choices = {words.get(value, value): value for value in setting.allowed(profile) if value}
    if wanted not in choices:
        numbers = [choice for choice in choices if isinstance(choice, int)]
        ranges = [f" or {text.replace(' to ', '-')}" for text in choices if isinstance(text, str)]
        game, span = setting.key.partition(".")[0], f"{numbers[0]} to {numbers[-1]}"
        if len(numbers) <= numbers[-1] - numbers[0]:  # Some are left out.
            span = " or ".join(map(str, numbers))
        raise UserError(f"{game} cannot have --{flag} {wanted} here; use {span}{''.join(ranges)}")
    return choices[wanted]


def _puzzle(game: str, size: int, atoms: list[int], option: int | None) -> Puzzle:
    if size > _USUAL_SIZE:
        fix = "`bbox trace` and `bbox solve` take it"
        raise UserError(f"a box of {size}x{size} does not fit the display, which has 8x8; {fix}")
    if len(atoms) > MOST_HIDDEN:
        raise UserError(f"the layout has {len(atoms)} atoms; use {MOST_HIDDEN} at most")
    sized = any(setting.key == f"{game}.size" for setting in find_game(game).settings)
    if size != _USUAL_SIZE and not sized:
        raise UserError(f"{game} has no box of {size}x{size}; play crystal")
    usual = size if sized else find_game(game).sandbox
    puzzle = usual if option is None else option, sorted(atoms)
    rules: Any = find_game(game).rules
    try:
        rules()(*puzzle)
    except ValueError:
        fix = "check the size of its box, and how many atoms it takes"
        raise UserError(f"{game} cannot hide that layout; {fix}") from None
    return puzzle


def begin(handheld: Handheld, request: Request, introduce: bool = False) -> None:
    """Go from the main menu to the game asked for.

    `introduce` is for a player, who is also asked before a game in progress is replaced. A script
    could not answer.
    """
    if request == Request():
        return
    request.overrule(handheld.app.profile)
    app, places = handheld.app, handheld.firmware.load("bbox.ui.view")
    game, puzzle = request.given
    if request == Request("match") and (introduce or app.profile.puzzle_in_progress(game)):
        app.follow(places.Go(places.CONTINUE, game))  # With none in progress, this sets one up.
    elif introduce and not (puzzle or find_game(game).front or game == "match"):
        app.follow(places.Go(places.FRONT, game))  # This offers to continue a game in progress.
    else:
        place = places.NEW_GAME if request.layout is None else places.RESTART
        app.follow(places.Go(place, game, puzzle, introduce=introduce, agreed=not introduce))
    handheld.settle()
