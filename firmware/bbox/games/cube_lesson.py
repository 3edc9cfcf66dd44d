"""A lesson in the cube: some boards to try, and then words over its puzzle.

firmware/content/cube-lessons.toml has the pages, and explains their directions.
"""

from bbox import const, content
from bbox.engine.beams import TRAPPED, first_step, inner
from bbox.engine.cube import Cube
from bbox.keys import ENTER, MENU, PLANE, QUIT
from bbox.play.cube import CubeField, layer_keys
from bbox.play.cube_page import draw_supposed, draw_words
from bbox.ui.canvas import SCREEN, Canvas
from bbox.ui.view import BACK, HOME, Back, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.keys import POINTED
    from bbox.ui.view import FOOT


class CubeLesson(View):
    """ENTER makes a board's move, and then goes on. If its atoms show, arrows try other beams."""

    wants = PLANE
    field: CubeField

    def __init__(self, play: "PlayScreen", number: int) -> None:
        """It opens at a page, counted from 0, or with too high a number at the last."""
        super().__init__(play.app)
        self.play = play
        self.last = content.count(str(play.playthrough.puzzle)) - 1
        self.number = min(number, self.last)
        self.open_page()

    def open_page(self) -> None:
        """Set up the page's board, or else show the puzzle."""
        playthrough = self.play.playthrough
        if playthrough.page != self.number:
            playthrough.turn_to(self.number)
        # A board has two texts until its move is made, and the first is on show.
        self.board, self.texts = content.page(str(playthrough.puzzle), self.number)
        board = self.board
        if not board:
            puzzles: Any = self.play.field
            self.field = puzzles
            return
        game = Cube(0, board.get("hidden") or board["atoms"] or None)
        for cell in board.get("played", ()):
            game.play(cell)
        self.field = field = CubeField(game, True)
        if "atoms" in board:
            game.give_up()  # A game that is over hides nothing.
            field.sandbox, field.cursor = True, board["entry"]
        else:
            field.go(board["entry"])

    def key(self, key: int) -> "Request":
        field = self.field
        if key == MENU or key == QUIT:
            return self.menu()
        if self.number == self.last:
            return self.close(key)
        if len(self.texts) > 1 and (key == ENTER or (key < ENTER and field.sandbox)):
            self.texts.pop(0)
            field.game.play(field.cursor)
            field.go(field.cursor)
            if not inner(field.cursor):
                self.app.motion.start(field.draw_pulse, field.PULSE_MS)
        elif key == ENTER:
            self.number += 1
            self.open_page()
        elif key < ENTER and field.sandbox:
            field.move(key, self.app.modifiers)
        return None

    def close(self, key: int = ENTER) -> "Request":
        """Go on to the puzzle. An arrow also moves its cursor."""
        self.play.playthrough.turn_to(-1)
        return Back(lambda: self.play.key(key)) if key < ENTER else BACK

    def menu(self) -> "Request":
        from bbox.play.menu import give_up
        from bbox.ui.menu import Dialog

        items = (
            (b"BACK", None),
            (b"SKIP TO THE PUZZLE", self.close),
            (b"ALL PUZZLES", lambda: give_up(self.play, False)),
            (b"MAIN MENU", HOME),
        )
        return Dialog(self.app, self.play.playthrough.heading, items)

    def words(self) -> bytes:
        """The page's own words are about its own beam. Any other beam is described afresh."""
        field, prompts = self.field, self.app.prompts
        if field.sandbox and field.cursor != self.board["entry"]:
            entry = field.shown_ray - 1
            name, result = field.name(entry), field.result_of(entry)
            if result == entry:
                return b"Beam %s comes back." % name
            if result == TRAPPED:
                return b"Beam %s never comes out." % name
            if result == entry + 7 * first_step(entry):
                return b"Beam %s goes straight through." % name
            return b"Beam %s turns, and comes out at %s." % (name, field.name(result))
        text = self.texts[0].replace(b"{enter}", prompts["enter"])
        text = text.replace(b"{note}", prompts.get("note", b"menu, NOTE,"))
        return text.replace(b"{layer}", layer_keys(prompts))

    def prompt(self) -> bytes:
        onward = b"%s TRY" if self.number == self.last else b"%s NEXT"
        move = b"%s GUESSES" if inner(self.field.cursor) else b"%s FIRES"
        return (move if len(self.texts) > 1 else onward) % self.app.prompts["enter"]

    def draw(self, canvas: Canvas) -> None:
        field = self.field
        if not canvas.renew(SCREEN, (self.texts[0], field.state(0), field.cursor)):
            return
        z, entry = field.cursor >> 6, field.shown_ray - 1
        if "rings" in self.board:
            draw_supposed(canvas, field, z, entry, self.board["rings"])
        else:
            field.draw_cube(canvas, z)
            if entry >= 0:
                field.draw_beam(entry)
            else:
                field.picture.name_views(canvas)
        field.picture.draw_cursor(canvas, field.cursor, field.in_margin)
        draw_words(canvas, self.words(), self.prompt())

    if __debug__:

        def describe(self) -> bytes:
            field, parts = self.field, [self.words(), self.field.describe_cursor() + b"."]
            for label, cells in (
                (b"Atoms: %s.", field.atoms),
                (b"Supposed atoms: %s.", self.board.get("rings", ())),
            ):
                if cells:
                    parts.append(field.naming(label, cells))
            return b" ".join(parts + ([field.describe_shown_ray()] if field.shown_ray else []))

        def details(self) -> "list[bytes]":
            return [self.prompt()] + self.field.details()

        def tap(self, tap: "Tap") -> int:
            """Once a board's own beam has been fired, a tap on the cube tries another."""
            cell = -1 if tap.y > FOOT else self.field.cell_at(tap.x, tap.y)
            if tap.long or cell < 0 or len(self.texts) > 1 or not self.field.sandbox:
                return MENU if tap.long else ENTER
            self.field.jump(cell)
            return POINTED
