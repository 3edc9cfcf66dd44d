"""Playing in the flat box: hints, the pulse of a ray, and the sidebar.

From the top, the sidebar has a header, the field's message, a body and a footer. The header and the
body have two rows each, and a row has some words at its left and some at its right.
"""

from bbox import const
from bbox.engine.game import JOINED, WON
from bbox.flat.field import MESSAGE, FlatField
from bbox.loader import load, release
from bbox.play.field import draw_footer, draw_verdict
from bbox.play.view import Play
from bbox.ui.canvas import WIDTH, Area, Canvas
from bbox.ui.glyphs import BURST, SMALL, U_TURN
from bbox.ui.view import FOOT, SIDEBAR, draw_warning, duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.engine.flat import Flat
    from bbox.seams import Row, Task

_RULES = (14, 41)  # Lines cross the sidebar below the header and above the body.
_FRAME = Area(SIDEBAR - 1, 0, WIDTH, _RULES[0] + 1)
_ROWS = [Area(SIDEBAR - 1, y, WIDTH, 7) for y in (-1, 7, 42, 49)]
_ALL_ROWS = Area(SIDEBAR - 1, 0, WIDTH, FOOT)
_PULSE_MS = const(160)
_NEW_BEST = const(b"NEW BEST")


class FlatPlay(Play):
    FIELD: "type[FlatField]" = FlatField
    game: "Flat"
    field: FlatField
    _celebrated = False

    if TYPE_CHECKING:  # Each game supplies these.

        def header(self) -> "list[Row]": ...

        def outcome(self) -> "Row":
            """The body's first row, once the game is over."""
            ...

    def hint(self) -> None:
        load("flat.hint").show(self)

    def certain(self) -> "tuple[list[int], list[int]] | None":
        """The squares that must hold an atom and those that cannot, if no count is needed."""
        return None

    def take_hint(self, settles: "Sequence[tuple[Sequence[int], int]]" = ()) -> None:
        """Record a hint and mark what it has proved. Both are saved before they are shown."""
        game = self.game
        game.take_hint()
        revision = game.revision
        for cells, mark in settles:
            if not game.is_answer(mark):
                game.put(cells, mark, JOINED if game.revision > revision else 0)
            else:
                for cell in cells:
                    game.play(cell)
        self.field.shown_ray = 0
        self.field.go(self.field.cursor)
        self.moved()
        self.app.save_now()

    def fired(self, port: int, result: int) -> None:
        super().fired(port, result)
        self.app.animate(self._pulse, 2 * _PULSE_MS)

    def _pulse(self, canvas: Canvas, ms: int) -> None:
        """A motion: the last ray goes in, and its exit flashes. Every ray takes the same time."""
        game, grid = self.game, self.field.grid
        if ms < _PULSE_MS:
            grid.draw_arrow(canvas, game.shots[-1], 4 * ms // _PULSE_MS)
        elif game.results[-1]:
            grid.surround(canvas, game.results[-1], 3 * ms // _PULSE_MS - 3)

    def ended(self) -> None:
        if self.app.views[-1] is self:  # If a hint ended it, the result is revealed after the hint.
            self.revealed()

    def revealed(self) -> None:
        if self.game.status:
            self.task = self._finale()

    def covered(self) -> None:
        """The finale goes on later, so that the coach is not in memory beneath another screen."""
        if self.game.status:
            self.task = None

    def _finale(self) -> "Task":
        if self.game.status == WON and self.app.moving() and not self._celebrated:
            self._celebrated = True
            load("flat.finale").celebrate(self)
            yield 0
        yield from self.study()
        release(self.bookmark)

    def study(self) -> "Task":
        """Work out whatever the result still lacks."""
        yield 0

    def draw_scene(self, canvas: Canvas) -> None:
        game, field = self.game, self.field
        field.draw(canvas)
        if field.shown_ray:
            field.draw_shown_ray(canvas)
        elif canvas.renew(MESSAGE, self.lines):
            canvas.lines(SIDEBAR, MESSAGE.y, self.lines)
        if canvas.renew(_FRAME, game.status):
            for y in _RULES[game.status > 0 :]:
                canvas.fill(SIDEBAR, y, WIDTH, 1)
            if game.status:
                draw_verdict(canvas, game.status == WON, 0, _RULES[0] - 1)
        if canvas.renew(_ALL_ROWS, game.revision + self.changes, False):
            rows = self.summary() if game.status else self.header() + self.body()
            for area, row in zip(_ROWS[-len(rows) :], rows):
                if canvas.renew(area, row):
                    _draw_row(canvas, area.y, row)
        draw_footer(canvas, self, self.warning())

    def warning(self) -> bytes:
        return b""

    def body(self) -> "list[Row]":
        return [(b"%c ABSORBED" % BURST, b""), (b"%c REFLECTED" % U_TURN, b"")]

    def summary(self) -> "list[Row]":
        """The body, once the game is over."""
        return [self.outcome(), (duration(self.seconds()), _NEW_BEST if self.new_best else b"")]


def _draw_row(canvas: Canvas, y: int, row: "Row") -> None:
    left, right = row
    canvas.text(SIDEBAR, y, left, SMALL)
    if right == _NEW_BEST:
        draw_warning(canvas, y, right)
    else:
        canvas.right(WIDTH, y, right, SMALL)
