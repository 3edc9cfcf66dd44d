"""The screen of a puzzle or a lesson in the cube. It is saved and scored with the flat puzzles."""

from bbox import const
from bbox.engine.beams import inner
from bbox.engine.puzzles.cube_puzzle import CubePuzzle
from bbox.games.cube.view import CubePlay
from bbox.keys import ENTER
from bbox.loader import bookmark, load, release
from bbox.ui.glyphs import PEG

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.progress import Place
    from bbox.seams import Item, Record, Shell


class CubePuzzlePlay(CubePlay):
    NAME = "puzzles"
    HELP = "games.cube.help"
    ONWARD = b"NEXT"
    HAS_CODE = False

    def __init__(self, app: "Shell", record: "Record") -> None:
        super().__init__(app, record)
        self.kept = True
        if "seconds" not in record:
            place = self.place()
            self.played_ms = 1000 * place.seconds_spent(app.profile)
            if place.hinted(app.profile):
                self.game.take_hint()
        cursor = self.field.cursor if "cursor" in record else self.game.shots[0]
        self.field.go(self.game.shots[0])
        self.field.go(cursor)

    def place(self) -> "Place":
        """It is made afresh each time, so that the list of packs does not stay in memory."""
        before = bookmark()
        place = load("play.progress").Place(self.name)
        release(before)
        return place

    def build(self, record: "Record") -> CubePuzzle:
        self.name: str = record["puzzle"]
        place = load("play.progress").Place(self.name)  # It stays loaded until the view opens.
        self.name, self.heading = place.name, place.heading()
        self.lesson = place.number if place.pack[0].endswith("lessons") else 0
        self.practice = self.practice or place.solved(self.app.profile)  # The answer has been seen.
        self.ranked = False
        pack = load("engine.puzzles.cube_packs").PUZZLES[place.pack[0]]
        return CubePuzzle(pack, place.number)

    def puzzle(self) -> "Record":
        return {"puzzle": self.name}

    def code(self) -> bytes:
        return self.name.encode()

    def introduce(self) -> None:
        if self.lesson:
            load("games.cube.lessons").show(self, self.lesson)

    def key(self, key: int) -> None:
        if key != ENTER or not self.game.status:
            super().key(key)
        elif not self.app.doubled:  # One press too many must not skip the result.
            self.next_puzzle()

    def next_puzzle(self) -> None:
        self.place().open_next(self.app)

    def risk(self, key: int) -> bytes:
        return b""

    def enter(self) -> None:
        game, cell = self.game, self.field.cursor
        game.play(cell)
        if not inner(cell):
            self.next_beam()
        elif len(game.guesses()) > len(game.atoms):
            self.say(b"Too many atoms placed.")

    def give_up(self) -> None:
        """A puzzle cannot be lost, only left."""
        self.place().open_pack(self.app)

    def _leave_place(self) -> "Place":
        """The puzzle's place, with any hint remembered, so that starting again does not hide it."""
        place = self.place()
        if self.game.hinted():
            place.note_hint(self.app.profile)
        return place

    def record_result(self) -> None:
        super().record_result()
        self._leave_place().note_solved(self.app.profile, self.seconds())

    def replaced(self) -> None:
        self._leave_place().note_left(self.app.profile, self.seconds())

    def show_menu(self) -> None:
        menu = load("play.menu")
        first = [(b"NEXT PUZZLE", self.next_puzzle), (b"RETRY", lambda: menu.retry(self))]
        menu.show(self, first if self.game.status else [], [(b"ALL PUZZLES", self.give_up)])

    def teaching_items(self) -> "list[Item]":
        return [(b"THE LESSON AGAIN", self.introduce)] if self.lesson else []

    def message(self, on_square: bool) -> bytes:
        return b"Place atoms with " + self.app.prompts["enter"]

    def counts(self) -> "tuple[bytes, bytes]":
        game = self.game
        if game.status:
            return self.heading, b"HINT" if game.hinted() else b""
        return self.heading, b"%c%d/%d" % (PEG, len(self.field.atoms), len(game.atoms))

    def onward(self) -> bytes:
        on_port = not (inner(self.field.cursor) or self.field.in_margin)
        return b"NEXT BEAM" if on_port and len(self.game.shots) > 1 else b""


VIEW = CubePuzzlePlay
