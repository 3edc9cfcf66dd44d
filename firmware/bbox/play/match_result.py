"""The end of a turn in a match: the atoms, and what the seeker has paid."""

from bbox import const
from bbox.engine.crystal import MISPLACED_POINTS
from bbox.keys import ENTER, MENU
from bbox.play.flat import draw_row
from bbox.play.result import Result
from bbox.ui.canvas import INVERT, SCREEN, WIDTH, Area, Canvas
from bbox.ui.glyphs import RING, SMALL, WRONG
from bbox.ui.pause import has_paused
from bbox.ui.view import CONTINUE, FOOT, SIDEBAR, Go

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.match import MatchSidebar
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Row

_BILL = Area(SIDEBAR - 1, 0, WIDTH, FOOT)


class MatchResult(Result):
    """The cursor still goes round the rim, to show each ray's true path."""

    ignores_double_enter = False  # It waits for a longer pause than that gives.

    def __init__(self, play: "PlayScreen", sidebar: "MatchSidebar") -> None:
        super().__init__(play)
        self.sidebar, self.field, self.game = sidebar, sidebar.field, sidebar.game

    def key(self, key: int) -> "Request":
        if (key == ENTER or key == MENU) and has_paused(self.app):
            return Go(CONTINUE, self.playthrough.name)
        return self.play.key(key) if key < ENTER else None

    def _missed(self) -> int:
        return (self.game.points() - self.game.icons()) // MISPLACED_POINTS

    def _remark(self) -> "list[Row]":
        if self._missed():
            return [(b"%c MISSED" % RING, b""), (b"%c WRONG" % WRONG, b"")]
        return [(b"A TWIN: JUST", b""), (b"AS GOOD", b"")] if self.game.twin else []

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self.field.state(0), False):
            return
        self.field.draw(canvas)
        if canvas.renew(_BILL, 0):
            self._draw_bill(canvas)
        self.draw_footer(canvas)

    def onward(self) -> bytes:
        return b"NEXT"

    def _draw_bill(self, canvas: Canvas) -> None:
        game, missed = self.game, self._missed()
        canvas.text(SIDEBAR, -1, self.sidebar.name, SMALL)
        canvas.text(SIDEBAR, 9, b"Rim")
        canvas.right(WIDTH - 2, 9, b"%d" % game.icons())
        canvas.text(SIDEBAR, 18, b"%c %d x %d" % (RING, missed, MISPLACED_POINTS))
        canvas.right(WIDTH - 2, 18, b"%d" % (missed * MISPLACED_POINTS))
        canvas.text(SIDEBAR + 2, 30, b"Points")
        canvas.right(WIDTH - 2, 30, b"+%d" % game.points())
        canvas.fill(SIDEBAR, 28, WIDTH, 11, INVERT)
        for row, words in enumerate(self._remark()):
            draw_row(canvas, 41 + 7 * row, words)

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)

    if __debug__:

        def describe(self) -> bytes:
            game, field = self.game, self.field

            words = [
                b"%s: %d points" % (self.sidebar.name, game.points()),
                b"Markers on the rim: %d" % game.icons(),
                b"Atoms missed: %d, at %d points each, which makes %d"
                % (self._missed(), MISPLACED_POINTS, self._missed() * MISPLACED_POINTS),
                b"The guess is a twin, which is just as good." * game.twin,
                field.describe_shown_ray() if field.shown_ray else field.long_name(field.cursor),
            ]
            return b"\n".join(words)
