"""The end of a turn in a match: the atoms, and what the seeker has paid."""

from bbox import const
from bbox.engine.crystal import MISPLACED_POINTS
from bbox.keys import ENTER, MENU
from bbox.play.result import Result
from bbox.ui.canvas import INVERT, SCREEN, WIDTH, Area, Canvas, wrap
from bbox.ui.glyphs import RING, SMALL, WRONG
from bbox.ui.pause import has_paused
from bbox.ui.view import CONTINUE, FOOT, SIDEBAR, Go
from bbox.words import t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.match import MatchSidebar
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request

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

    def _remark(self) -> "list[bytes]":
        if self._missed():
            # Translators: This is a key to the box's icons, with room for 13 letters after each.
            return [
                b"%c %s" % (RING, t(b"MISSED", b"key")),
                b"%c %s" % (WRONG, t(b"WRONG", b"key")),
            ]
        # Translators: There is room for two lines of 15 letters.
        return wrap(t(b"A TWIN: JUST\nAS GOOD"), WIDTH - SIDEBAR, SMALL) if self.game.twin else []

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self.field.state(0), False):
            return
        self.field.draw(canvas)
        if canvas.renew(_BILL, 0):
            self._draw_bill(canvas)
        self.draw_footer(canvas)

    def onward(self) -> bytes:
        return t(b"NEXT")

    def _draw_bill(self, canvas: Canvas) -> None:
        game, missed = self.game, self._missed()
        canvas.text(SIDEBAR, 0, self.sidebar.name, SMALL)
        canvas.text(SIDEBAR, 9, t(b"Rim"))
        canvas.right(WIDTH - 2, 9, b"%d" % game.icons())
        canvas.text(SIDEBAR, 18, b"%c %d x %d" % (RING, missed, MISPLACED_POINTS))
        canvas.right(WIDTH - 2, 18, b"%d" % (missed * MISPLACED_POINTS))
        # Translators: This stands beside +57, with room for 7 letters.
        canvas.text(SIDEBAR + 2, 30, t(b"Points"))
        canvas.right(WIDTH - 2, 30, b"+%d" % game.points())
        canvas.fill(SIDEBAR, 28, WIDTH, 11, INVERT)
        for row, line in enumerate(self._remark()):
            canvas.text(SIDEBAR, 41 + 7 * row, line, SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)

    if __debug__:

        def describe(self) -> bytes:
            game, field, missed = self.game, self.field, self._missed()
            points = tn(b"{count} point", b"{count} points", game.points())
            words = [
                b"%s: %s" % (self.sidebar.name, points),
                tf(b"Markers on the rim: {number}", number=game.icons()),
                tf(
                    b"Atoms missed: {number}, at {score} points each, which makes {total}",
                    number=missed,
                    score=MISPLACED_POINTS,
                    total=missed * MISPLACED_POINTS,
                ),
                t(b"The guess is a twin, which is just as good.") * game.twin,
                field.describe_shown_ray() if field.shown_ray else field.long_name(field.cursor),
            ]
            return b"\n".join(words)
