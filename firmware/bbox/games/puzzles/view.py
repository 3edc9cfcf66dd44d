"""A puzzle's screen."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.engine.puzzles.ladder import PACKS
from bbox.engine.puzzles.puzzle import Puzzle, Question
from bbox.engine.rays import new_box
from bbox.engine.replay import require
from bbox.flat.field import FlatField
from bbox.flat.view import FlatPlay
from bbox.games import part, screen
from bbox.games.puzzles import codes, progress
from bbox.loader import borrow
from bbox.screens.launch import begin
from bbox.ui.canvas import Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.profile import Profile
    from bbox.seams import Item, Record, Row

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

    def deal(self) -> Puzzle:
        self.ranked = False
        return self.build(codes.record(*progress.next_unsolved(self.app.profile)))

    def build(self, record: "Record") -> Puzzle:
        require(type(record.get("puzzle")) is str)
        self.name: str = record["puzzle"]
        self.grade = 2 if record.get("grade") == 2 else 1  # of an endless puzzle
        self.place = codes.built_in(self.name)
        self.lesson = None
        if self.place and self.place[0] == _LESSONS:
            self.lesson = borrow("engine.puzzles.lessons").LESSONS[self.place[1] - 1]
        clues = codes.clues_of(self.name)
        return (
            Question(clues, self.lesson[-1]) if self.lesson and self.lesson[-1] else Puzzle(clues)
        )

    def puzzle(self) -> "Record":
        return {"puzzle": self.name, "grade": self.grade}

    def code(self) -> bytes:
        return codes.code_of(self.game.clues)

    def link(self) -> bytes:
        return self.name.encode()

    def category(self) -> bytes:
        return b"%dx%d, grade %d" % (self.game.size, self.game.size, self.grade)

    def result(self) -> int:
        return self.seconds

    def greeting(self) -> bytes:
        enter = self.app.prompts["enter"]
        if self.field.asked:
            return b"Go where %s ends. Press %s" % (self.field.name(self.field.asked), enter)
        return b"Place atoms with " + enter

    def introduce(self) -> None:
        if self.lesson:
            screen(self.NAME, "lesson").show(self.app, self)

    def enter(self) -> None:
        game, cell = self.game, self.field.cursor
        game.play(cell)
        if game.status and self.field.asked:
            self.say(b"Right! That is its path.")
        elif game.status:
            self.say(b"Every ray is explained.")
        elif self.field.asked:
            self.say(b"Not there. Try again, or take a hint.")
        elif game.inside(cell):
            self.say(self.remark())
        elif not game.ray[cell]:
            self.say(b"No firing here: the rays are given.")

    def remark(self) -> bytes:
        """On atoms that do not solve it."""
        game, guesses = self.game, self.game.guesses()
        if len(guesses) != len(game.atoms):
            return self.greeting() if len(guesses) < len(game.atoms) else b"Too many atoms."
        port = game.unexplained(new_box(game.size, guesses))[0]
        return b"Not yet: ray %s does not fit." % self.field.name(port)

    def hint(self) -> None:
        game = self.game
        if not isinstance(game, Question):
            super().hint()
        elif game.hinted():
            self.field.go(game.answer)
            self.enter()
        else:
            self.take_hint()
            self.say(b"Follow the path to its end.")

    def give_up(self) -> None:
        """A puzzle cannot be lost, only left."""
        self.all_puzzles()

    def moved(self) -> None:
        if self.place and self.game.hinted():
            progress.note_hint(self.app.profile, self.name)
        super().moved()

    def ended(self) -> None:
        if self.place:
            progress.note_solved(self.app.profile, self.place[0], self.place[1], self.seconds)

    def own_items(self) -> "list[Item]":
        items = [] if self.game.status else [self.hint_item(), (b"CLEAR", self.clear)]
        return items + ([(b"READ THE LESSON", self.introduce)] if self.lesson else [])

    def next_items(self) -> "list[Item]":
        return [(b"NEXT PUZZLE", self.next_puzzle), (b"RETRY", self.retry)]

    def leaving_items(self) -> "list[Item]":
        return [(b"ALL PUZZLES", self.all_puzzles)]

    def clear(self) -> None:
        game = self.game
        game.put(game.guesses(EMPTY) + game.guesses(MAYBE) + game.guesses(GUESS), 0)
        if game.moves:
            self.moved()

    def all_puzzles(self) -> None:
        self.leave()
        self.app.open(part(self.NAME, "packs").Packs(self.app))

    def next_puzzle(self) -> None:
        app = self.app
        if self.place:
            following = progress.next_unsolved(app.profile, *self.place)
            begin(app, self.NAME, codes.record(*following), True)
        else:
            screen(self.NAME, "endless").make(app)

    def heading(self) -> bytes:
        if not self.place:
            return b"ENDLESS"
        pack, number = self.place
        return b"%s %d" % (b"LESSON" if self.lesson else PACKS[pack][1].upper(), number)

    def header(self) -> "list[Row]":
        placed = (b"ATOMS", b"%d/%d" % (len(self.game.guesses()), len(self.game.atoms)))
        return [(self.heading(), b""), _BLANK if self.field.asked else placed]

    def body(self) -> "list[Row]":
        return [_BLANK, _BLANK] if self.field.asked else super().body()

    def outcome(self) -> "Row":
        return self.heading(), b"HINT" if self.game.hinted() else b""


VIEW = PuzzlePlay
