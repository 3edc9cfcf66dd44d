"""The screen of a puzzle in the flat box."""

from bbox import const
from bbox.engine.puzzles.puzzle import Puzzle
from bbox.engine.rays import new_box, squares
from bbox.flat.view import FlatPlay
from bbox.games.puzzles import CATEGORY
from bbox.keys import ENTER
from bbox.loader import bookmark, load, release

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.puzzles.clues import Clues
    from bbox.play.progress import Place
    from bbox.seams import Item, Record, Row, Shell


class PuzzlePlay(FlatPlay):
    """`name` is a built-in puzzle's name, or any other puzzle's code."""

    NAME = "puzzles"
    ONWARD = b"NEXT"
    game: Puzzle

    def __init__(self, app: "Shell", record: "Record | None" = None) -> None:
        super().__init__(app, record)
        self.kept = True
        if self.built_in and "seconds" not in (record or {}):
            place = self.place()
            self.played_ms = 1000 * place.seconds_spent(app.profile)
            if place.hinted(app.profile):
                self.game.take_hint()

    def place(self) -> "Place":
        """Of a built-in puzzle. It is made afresh, so that the packs do not stay in memory."""
        before = bookmark()
        place = load("play.progress").Place(self.name)
        release(before)
        return place

    def deal(self) -> Puzzle:
        self.ranked = False
        return self.build(load("play.progress").next_unsolved(self.app.profile).record())

    def build(self, record: "Record") -> Puzzle:
        if type(record.get("puzzle")) is not str:
            raise ValueError("impossible game")
        self.name: str = record["puzzle"]
        # Only an endless puzzle has its grade in its record.
        self.grade: int = record["grade"] if record.get("grade") in (1, 2) else 0
        place = load("play.progress").place_of(self.name)
        self.built_in = place is not None
        self.heading: bytes = place.heading() if place else b"ENDLESS" if self.grade else b"PUZZLE"
        if place and place.solved(self.app.profile):
            self.practice = True  # The answer has been seen.
        return self.rules(self.clues())

    def clues(self) -> "Clues":
        if self.built_in:
            return load("engine.puzzles.ladder").load(self.name)
        return load("engine.puzzles.clue_codes").decode(self.name.encode())

    def rules(self, clues: "Clues") -> Puzzle:
        return Puzzle(clues)

    def puzzle(self) -> "Record":
        return {"puzzle": self.name, "grade": self.grade}

    def code(self) -> bytes:
        return load("engine.puzzles.clue_codes").encode(self.clues())

    def link(self) -> bytes:
        return self.name.encode()

    def certain(self) -> "tuple[list[int], list[int]] | None":
        """A built-in puzzle is known to have one answer, so every square is certain."""
        atoms = self.game.atoms
        empty = [cell for cell in squares(self.game.size) if cell not in atoms]
        return (atoms, empty) if self.built_in else None

    def category(self) -> bytes:
        return CATEGORY % (self.game.size, self.game.size, self.grade)

    def result(self) -> int:
        return self.seconds()

    def message(self, on_square: bool) -> bytes:
        game, enter = self.game, self.app.prompts["enter"]
        if game.status:
            return b"Every ray is explained."
        guesses = game.guesses()
        if len(guesses) < len(game.atoms):
            return b"Place atoms with " + enter
        if len(guesses) > len(game.atoms):
            return b"Too many atoms. %s lifts one." % enter
        for port in game.unexplained(new_box(game.size, guesses)):
            return b"Not yet: ray %s does not fit." % self.field.name(port)
        return b""

    def key(self, key: int) -> None:
        if key == ENTER and self.game.status and not self.app.doubled:
            self.next_puzzle()
        else:
            super().key(key)

    def enter(self) -> None:
        game, cell = self.game, self.field.cursor
        game.play(cell)
        if not (game.status or game.inside(cell) or game.ray[cell]):
            self.say(b"No firing here: the rays are given.")

    def risk(self, key: int) -> bytes:
        return b""

    def give_up(self) -> None:
        """A puzzle cannot be lost, only left."""
        self.all_puzzles()

    def _leave_place(self) -> "Place":
        """The puzzle's place, with any hint remembered, so that starting again does not hide it."""
        place = self.place()
        if self.game.hinted():
            place.note_hint(self.app.profile)
        return place

    def record_result(self) -> None:
        super().record_result()
        if self.built_in:
            self._leave_place().note_solved(self.app.profile, self.seconds())

    def replaced(self) -> None:
        """Leaving a puzzle changes no count, but the time spent is remembered."""
        if self.built_in:
            self._leave_place().note_left(self.app.profile, self.seconds())

    def show_menu(self) -> None:
        menu = load("play.menu")
        first = [(b"NEXT PUZZLE", self.next_puzzle), (b"RETRY", lambda: menu.retry(self))]
        menu.show(self, first if self.game.status else [], [(b"ALL PUZZLES", self.all_puzzles)])

    def own_items(self) -> "list[Item]":
        return [] if self.game.status else [(b"HINT", self.hint)]

    def all_puzzles(self) -> None:
        if self.built_in:
            self.place().open_pack(self.app)
        else:
            self.app.home()
            load("games.puzzles.packs").show(self.app, "endless")

    def next_puzzle(self) -> None:
        if self.built_in:
            self.place().open_next(self.app)
        else:
            load("games.puzzles.endless").make(self.app)

    def header(self) -> "list[Row]":
        placed = b"%d/%d" % (len(self.game.guesses()), len(self.game.atoms))
        return [(self.heading, b""), (b"ATOMS", placed)]

    def outcome(self) -> "Row":
        return self.heading, b"HINT" if self.game.hinted() else b""


VIEW = PuzzlePlay
