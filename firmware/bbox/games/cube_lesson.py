"""A lesson in the cube: some boards to try, with the atoms on show, and then words over its puzzle.

Its pages are in firmware/content/cube-lessons.toml.
"""

from bbox import const, content
from bbox.engine.cube import Cube
from bbox.keys import ENTER, MENU, PLANE, QUIT
from bbox.play.cube import CubeField, draw_cell_cursor, draw_words, layer_keys, name_views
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
    """ENTER fires a board's beam, and then goes on. The arrows try the board's other beams."""

    wants = PLANE
    field: CubeField

    def __init__(self, play: "PlayScreen", number: int) -> None:
        """It opens at a page, counted from 0, or with too high a number at the last."""
        super().__init__(play.app)
        self.play = play
        pages = content.pages(str(play.playthrough.puzzle))
        self.number = min(number, len(pages) - 1)
        self.pages = pages[self.number :]  # Those that are still to come.
        self.open_page()

    def open_page(self) -> None:
        """Set up the next board, or else show the puzzle."""
        if self.play.playthrough.page != self.number:
            self.play.playthrough.turn_to(self.number)
        board, texts = self.pages.pop(0)
        prompts = self.app.prompts
        words = [text.replace(b"{enter}", prompts["enter"]) for text in texts]
        words = [text.replace(b"{layer}", layer_keys(prompts)) for text in words]
        self.words, self.after = (words + [b""])[:2]  # `after` is for once the beam is fired.
        if not board:
            puzzles: Any = self.play.field
            self.field = puzzles
            return
        game = Cube(0, board["atoms"] or None)
        game.give_up()  # A game that is over hides nothing.
        self.field = CubeField(game, False)
        self.field.sandbox, self.field.cursor = True, board["entry"]

    def key(self, key: int) -> "Request":
        if key == MENU or key == QUIT:
            return self.menu()
        if not self.pages:
            return self.close(key)
        if self.after and key <= ENTER:
            self.words, self.after = self.after, b""
            self.field.go(self.field.cursor)
            self.app.motion.start(self.field.draw_pulse, self.field.PULSE_MS)
        elif key == ENTER:
            self.number += 1
            self.open_page()
        elif key < ENTER:
            self.field.move(key, self.app.modifiers)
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

    def draw(self, canvas: Canvas) -> None:
        field = self.field
        if not canvas.renew(SCREEN, (self.words, field.state(0), field.cursor)):
            return
        field.draw_cube(canvas, field.cursor >> 6)
        if field.shown_ray:
            field.draw_beam(field.shown_ray - 1)
        else:
            name_views(canvas)
        onward = b" FIRES" if self.after else b" NEXT" if self.pages else b" YOUR TURN"
        draw_cell_cursor(canvas, field.cursor, field.in_margin)
        draw_words(canvas, self.words, self.app.prompts["enter"] + onward)

    if __debug__:

        def describe(self) -> bytes:
            field = self.field
            return self.words + (b" " + field.describe_shown_ray() if field.shown_ray else b"")

        def tap(self, tap: "Tap") -> int:
            """Once a board's own beam has been fired, a tap on the cube tries another."""
            cell = -1 if tap.y > FOOT else self.field.cell_at(tap.x, tap.y)
            if tap.long or cell < 0 or self.after or not self.pages:
                return MENU if tap.long else ENTER
            self.field.jump(cell)
            return POINTED
