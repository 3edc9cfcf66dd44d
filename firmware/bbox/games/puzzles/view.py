"""A puzzle's screen."""

from bbox import const
from bbox.engine.puzzles.puzzle import Puzzle, Question
from bbox.engine.rays import new_box, squares
from bbox.flat.field import FlatField
from bbox.flat.view import FlatPlay
from bbox.keys import ENTER
from bbox.loader import load
from bbox.ui.canvas import Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.records.profile import Profile
    from bbox.seams import Item, Record, Row, Shell

_LESSONS = const(0)  # the pack
_BLANK = (b"", b"")


class PuzzleField(FlatField):
    game: Puzzle

    def __init__(self, game: Puzzle, profile: "Profile") -> None:
        super().__init__(game, profile)
        self.asked = game.port if isinstance(game, Question) else 0
        self.cursor = self.asked or self.cursor

    def idea(self) -> "list[int]":
        """Tracing the atoms of a question would answer it."""
        return [] if self.asked else super().idea()

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.asked and (self.game.status or self.game.hinted()):
            self.grid.draw_path(canvas, self.game.box, self.asked)
        elif self.asked:
            self.grid.draw_arrow(canvas, self.asked)
        super().draw_cursor(canvas)


class PuzzlePlay(FlatPlay):
    NAME = "puzzles"
    FIELD = PuzzleField
    ONWARD = b"NEXT"
    game: Puzzle
    field: PuzzleField

    def __init__(self, app: "Shell", record: "Record | None" = None) -> None:
        super().__init__(app, record)
        self.kept = True
        if self.place and "seconds" not in (record or {}):
            self.played_ms = 1000 * app.profile.part(self.NAME).get("studied", {}).get(self.name, 0)

    def deal(self) -> Puzzle:
        self.ranked = False
        place = load("games.puzzles.progress").next_unsolved(self.app.profile)
        return self.build(load("games.puzzles.codes").record(*place))

    def build(self, record: "Record") -> Puzzle:
        if type(record.get("puzzle")) is not str:
            raise ValueError("impossible game")
        codes = load("games.puzzles.codes")
        self.name: str = record["puzzle"]
        self.grade = 2 if record.get("grade") == 2 else 1  # Only an endless puzzle has one.
        self.place: tuple[int, int] | None = codes.built_in(self.name)  # Its pack and its number.
        self.lesson = None
        self.heading = b"ENDLESS"
        if self.place:
            pack, number = self.place
            if pack == _LESSONS:
                self.lesson = load("engine.puzzles.lessons").LESSONS[number - 1]
            title = load("engine.puzzles.ladder").PACKS[pack][1].upper()
            self.heading = b"%s %d" % (b"LESSON" if self.lesson else title, number)
            solved = load("games.puzzles.progress").times(self.app.profile, pack)[number - 1]
            self.practice = self.practice or solved != 0  # The answer has been seen.
        clues = codes.clues_of(self.name)
        asked = self.lesson[-1] if self.lesson else 0
        return Question(clues, asked) if asked else Puzzle(clues)

    def puzzle(self) -> "Record":
        return {"puzzle": self.name, "grade": self.grade}

    def code(self) -> bytes:
        return load("games.puzzles.codes").code_of(self.game.clues)

    def link(self) -> bytes:
        return self.name.encode()

    def certain(self) -> "tuple[list[int], list[int]] | None":
        """A built-in puzzle is known to have one answer, so every square is certain."""
        atoms = self.game.atoms
        empty = [cell for cell in squares(self.game.size) if cell not in atoms]
        return (atoms, empty) if self.place else None

    def category(self) -> bytes:
        return b"%dx%d, grade %d" % (self.game.size, self.game.size, self.grade)

    def result(self) -> int:
        return self.seconds()

    def message(self, on_square: bool) -> bytes:
        game, field, enter = self.game, self.field, self.app.prompts["enter"]
        if game.status:
            return b"Right! That is its path." if field.asked else b"Every ray is explained."
        if field.asked and game.hinted():
            return b"Follow the path to its end."
        if field.asked:
            return b"Go where %s ends. Press %s" % (field.name(field.asked), enter)
        guesses = game.guesses()
        if len(guesses) < len(game.atoms):
            return b"Place atoms with " + enter
        if len(guesses) > len(game.atoms):
            return b"Too many atoms."
        for port in game.unexplained(new_box(game.size, guesses)):
            return b"Not yet: ray %s does not fit." % field.name(port)
        return b""

    def introduce(self) -> None:
        if self.lesson:
            load("games.puzzles.lesson").show(self.app, self)

    def enter(self) -> None:
        game, cell = self.game, self.field.cursor
        game.play(cell)
        if self.field.asked and not game.status:
            self.say(b"Not there. Try again, or take a hint.")
        elif not (game.status or game.inside(cell) or game.ray[cell]):
            self.say(b"No firing here: the rays are given.")

    def hint(self) -> None:
        game = self.game
        if not isinstance(game, Question):
            super().hint()
        elif game.hinted():
            self.field.go(game.answer)
            self.act(ENTER)
        else:
            self.take_hint()

    def risk(self, key: int) -> bytes:
        return b""

    def give_up(self) -> None:
        """A puzzle cannot be lost, only left."""
        self.all_puzzles()

    def take_hint(self, settles: "Sequence[tuple[Sequence[int], int]]" = ()) -> None:
        """The hint is remembered by the puzzle's name, so that starting again does not hide it."""
        hinted = self.app.profile.part(self.NAME).setdefault("hinted", [])
        if self.place and not self.practice and self.name not in hinted:
            hinted.append(self.name)
        super().take_hint(settles)

    def record_result(self) -> None:
        super().record_result()
        if self.place:
            pack, number = self.place
            progress = load("games.puzzles.progress")
            progress.note_solved(self.app.profile, pack, number, self.seconds())

    def replaced(self) -> None:
        """Leaving a puzzle changes no count, but the time spent on it is remembered."""
        if self.place and self.seconds() and not self.practice:
            self.app.profile.part(self.NAME).setdefault("studied", {})[self.name] = self.seconds()

    def show_menu(self) -> None:
        menu = load("play.menu")
        first = [(b"NEXT PUZZLE", self.next_puzzle), (b"RETRY", lambda: menu.retry(self))]
        menu.show(self, first if self.game.status else [], [(b"ALL PUZZLES", self.all_puzzles)])

    def own_items(self) -> "list[Item]":
        items: list[Item] = [] if self.game.status else [(b"HINT", self.hint)]
        return items + ([(b"READ THE LESSON", self.introduce)] if self.lesson else [])

    def all_puzzles(self) -> None:
        self.app.home()
        load("games.puzzles.packs").show(self.app)

    def next_puzzle(self) -> None:
        app = self.app
        if self.place:
            following = load("games.puzzles.progress").next_unsolved(app.profile, *self.place)
            record = load("games.puzzles.codes").record(*following)
            load("screens.launch").begin(app, self.NAME, record, True)
        else:
            load("games.puzzles.endless").make(app)

    def header(self) -> "list[Row]":
        placed = (b"ATOMS", b"%d/%d" % (len(self.game.guesses()), len(self.game.atoms)))
        return [(self.heading, b""), _BLANK if self.field.asked else placed]

    def body(self) -> "list[Row]":
        return [_BLANK, _BLANK] if self.field.asked else super().body()

    def outcome(self) -> "Row":
        return self.heading, b"HINT" if self.game.hinted() else b""


VIEW = PuzzlePlay
