"""Choosing a cell by its three coordinates, as in the original."""

from bbox import const
from bbox.engine.beams import inner
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.ui import glyphs
from bbox.ui.canvas import INVERT, SCREEN, Canvas
from bbox.ui.view import FOOT, View, draw_title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.view import Play
    from bbox.seams import Shell

_FIRST_X = const(34)  # The x of the first digit.
_SPACING = const(32)
_Y = const(22)
_GOES = const(b" goes there.")


class Picker(View):
    wants = PLANE
    axis = 0

    def __init__(self, app: "Shell", play: "Play") -> None:
        super().__init__(app)
        self.play = play
        self.cell = play.field.cursor

    def key(self, key: int) -> None:
        shift = 3 * self.axis
        if key == LEFT or key == RIGHT:
            self.axis = (self.axis + (1 if key == RIGHT else -1)) % 3
        elif key == UP or key == DOWN:  # It wraps from 8 to 1, so that no number is far.
            number = (self.cell >> shift) + (1 if key == UP else -1) & 7
            self.cell = self.cell & ~(7 << shift) | number << shift
        elif key == ENTER or key == MENU or key == QUIT:
            self.app.close()
            if key != QUIT:
                self.play.field.leave_margin()
                self.play.field.go(self.cell)
            if key == ENTER and self.deed() != _GOES:
                self.play.key(ENTER)

    def deed(self) -> bytes:
        game = self.play.game
        if game.status or not (game.ANSWERS or inner(self.cell)):
            return _GOES
        if not game.ANSWERS:
            return b" places or lifts an atom."
        return b" guesses this cell." if inner(self.cell) else b" fires from this cell."

    def describe(self) -> bytes:
        words = (self.play.field.name(self.cell), ord("X") + self.axis, self.app.prompts["enter"])
        return b"%s, changing %c. %s" % words + self.deed()

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self.cell):
            return
        draw_title(canvas, b"CHOOSE A CELL")
        for axis in range(3):
            x = _FIRST_X + _SPACING * axis
            canvas.glyph(x - 11, _Y, ord("X") + axis)
            canvas.glyph(x, _Y, ord("1") + (self.cell >> 3 * axis & 7))
        canvas.text(canvas.text(0, 44, self.app.prompts["enter"]), 44, self.deed())
        x = canvas.text(0, FOOT, self.app.prompts["back"], glyphs.SMALL)
        canvas.text(x, FOOT, b" ONLY GOES THERE", glyphs.SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        x = _FIRST_X + _SPACING * self.axis
        canvas.fill(x - 3, _Y - 2, 10, 11, INVERT)
        canvas.glyph(x, _Y - 10, glyphs.MORE_UP)
        canvas.glyph(x, _Y + 10, glyphs.MORE_DOWN)
