"""Choosing a cell by its three coordinates, as in the original."""

from bbox import const
from bbox.engine.beams import inner
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.ui import glyphs
from bbox.ui.canvas import INVERT, LINE, SCREEN, WIDTH, Canvas, wrap
from bbox.ui.view import BACK, FOOT, Back, View, draw_title
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.keys import POINTED
    from bbox.ui.view import FINGER, nearest

_FIRST_X = const(34)  # The x of the first digit.
_SPACING = const(32)
_Y = const(22)
_EFFECT_Y = const(44)


class Picker(View):
    wants = PLANE
    axis = 0

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self.play = play
        self.cell = play.field.cursor

    def key(self, key: int) -> "Request":
        shift = 3 * self.axis
        if key == LEFT or key == RIGHT:
            self.axis = (self.axis + (1 if key == RIGHT else -1)) % 3
        elif key == UP or key == DOWN:  # It wraps from 8 to 1, so that no number is far.
            number = (self.cell >> shift) + (1 if key == UP else -1) & 7
            self.cell = self.cell & ~(7 << shift) | number << shift
        elif key == ENTER or key == MENU:
            play = self.play
            play.field.jump(self.cell)
            acts = key == ENTER and self._can_act()
            return Back(lambda: play.key(ENTER)) if acts else BACK
        return BACK if key == QUIT else None

    def _can_act(self) -> bool:
        game = self.play.game
        return not game.status and (game.ANSWERS or inner(self.cell))

    def effect(self) -> bytes:
        """What ENTER would do."""
        enter = self.app.prompts["enter"]
        if not self._can_act():
            return tf(b"{enter} goes there.", enter=enter)
        if not self.play.game.ANSWERS:
            return tf(b"{enter} places or lifts an atom.", enter=enter)
        if inner(self.cell):
            return tf(b"{enter} guesses this cell.", enter=enter)
        return tf(b"{enter} fires from this cell.", enter=enter)

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self.cell):
            return
        draw_title(canvas, t(b"CHOOSE A CELL"))
        for axis in range(3):
            x = _FIRST_X + _SPACING * axis
            canvas.glyph(x - 11, _Y, ord("X") + axis)
            canvas.glyph(x, _Y, ord("1") + (self.cell >> 3 * axis & 7))
        lines = wrap(self.effect(), WIDTH)
        canvas.lines(0, _EFFECT_Y - LINE // 2 * (len(lines) - 1), lines)
        back = tf(b"{back} ONLY GOES THERE", back=self.app.prompts["back"])
        canvas.text(0, FOOT, back, glyphs.SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        x = _FIRST_X + _SPACING * self.axis
        canvas.fill(x - 3, _Y - 2, 10, 11, INVERT)
        canvas.glyph(x, _Y - 10, glyphs.MORE_UP)
        canvas.glyph(x, _Y + 10, glyphs.MORE_DOWN)

    if __debug__:

        def describe(self) -> bytes:
            cell, axis = self.play.field.name(self.cell), bytes((ord("X") + self.axis,))
            # Translators: The name is that of an axis: X, Y or Z.
            return tf(b"{cell}, changing {name}.", cell=cell, name=axis) + b" " + self.effect()

        def details(self) -> "list[bytes]":
            back = tf(b"{back} ONLY GOES THERE", back=self.app.prompts["back"])
            return [t(b"CHOOSE A CELL"), back]

        def tap(self, tap: "Tap") -> int:
            """A tap chooses a coordinate. After that, it goes the way of the nearer arrow."""
            if tap.long or tap.y >= FOOT:
                return MENU
            if tap.y >= _EFFECT_Y - 1:
                return ENTER
            axis = nearest(range(_FIRST_X, _FIRST_X + 3 * _SPACING, _SPACING), tap.x + FINGER)
            if axis != self.axis:
                self.axis = axis
                return POINTED
            return UP if tap.y <= _Y + 3 else DOWN
