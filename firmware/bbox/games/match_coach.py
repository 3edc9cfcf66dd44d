"""The view in which the coach seeks, in a match."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS
from bbox.keys import ENTER, MENU, QUIT, G
from bbox.play.field import draw_footer
from bbox.play.flat import draw_row
from bbox.ui.canvas import WIDTH, Area, Canvas, wrap
from bbox.ui.glyphs import SMALL
from bbox.ui.view import HOME, SIDEBAR, Back, View
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.match import MatchSidebar
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap, Task

_HEADER = Area(SIDEBAR - 1, 0, WIDTH, 15)
_COUNT = Area(SIDEBAR - 1, 40, WIDTH, 16)
_PAUSE_MS = const(1_500)  # The coach shows each move for this long before it makes it.
_BLINK_MS = const(250)


class Watching(View):
    """The coach thinks, shows what it knows and what it will do, and then does that.

    A motion times the pause between. Where there is no motion, each move waits for a press.
    """

    ignores_double_enter = True
    _move = 0  # The coach's decision, as a key: ENTER to fire, or G to have its guess marked.
    _is_hurried = False  # ENTER was pressed while it was thinking.

    def __init__(self, play: "PlayScreen", sidebar: "MatchSidebar") -> None:
        super().__init__(play.app)
        self.play, self.playthrough, self.sidebar = play, play.playthrough, sidebar
        self.game, self.field = sidebar.game, sidebar.field
        self.field.traces_ideas = False
        self._port = self.field.cursor  # Its next ray's. The field's cursor stays on its last.

    def revealed(self) -> None:
        self._left = t(b"Counting...")  # How many layouts fit, in words.
        self._move, self.task = 0, self._think()

    def covered(self) -> None:
        """It thinks again later, so that the coach is not in memory under another screen."""
        self.task = None

    def _think(self) -> "Task":
        """A press must wait for an import, so there is a pause between each and the next."""
        yield 0
        import bbox.engine.solver

        yield 0
        import bbox.kernels.advice  # noqa: F401

        yield 0
        from bbox.engine.coach import rounded

        yield 0
        from bbox.engine.seeker import Seeker

        game = self.game
        seeker = Seeker(game.size, len(game.atoms), zip(game.shots, game.results))
        for _ in seeker.decide():
            yield 0
        game.put(seeker.certain(False), EMPTY)
        yield 0
        game.put(seeker.guess or seeker.certain(True), GUESS)
        self._port = seeker.ray or self._port
        self.field.shown_ray = game.shots[-1] if seeker.ray and game.shots else 0
        self._move, self._left = ENTER if seeker.ray else G, rounded(seeker.layouts)
        if not self._is_hurried:
            self.app.motion.start(self._blink, _PAUSE_MS)
            if not self.app.motion.frame:
                return None
        yield 1  # The task goes on only once the motion is over.
        return self._make_move

    def _make_move(self) -> "Request":
        self._is_hurried = False
        self.field.go(self._port)
        result = self.play.act(self._move)
        return Back(result) if result else self.revealed()

    def key(self, key: int) -> "Request":
        if key == MENU or key == QUIT:
            from bbox.ui.menu import Dialog

            return Dialog(
                self.app, t(b"THE COACH SEEKS"), ((t(b"BACK"), None), (t(b"MAIN MENU"), HOME))
            )
        if key == ENTER:
            self._is_hurried = True
            return self._make_move() if self._move else None
        return None

    def _message(self) -> bytes:
        """It is on show before the first ray and at the guess. Between those, the last ray is."""
        return t(b"This is its guess.") if self._move == G else t(b"Watch the coach close in.")

    def draw(self, canvas: Canvas) -> None:
        self.sidebar.draw_field(canvas, wrap(self._message(), WIDTH - SIDEBAR))
        if canvas.renew(_HEADER, self.game.revision):
            for row, words in enumerate(self.sidebar.header()):
                draw_row(canvas, 7 * row, words)
            canvas.fill(SIDEBAR, _HEADER.height - 1, WIDTH, 1)
        if canvas.renew(_COUNT, self._left):
            canvas.text(SIDEBAR, _COUNT.y, t(b"LAYOUTS LEFT"), SMALL)
            canvas.text(SIDEBAR, _COUNT.y + 8, self._left)
        draw_footer(canvas, self.app, b"", t(b"NEXT"))

    def draw_cursor(self, canvas: Canvas) -> None:
        if self._move != G:
            self.field.highlight(canvas, self._port)

    def _blink(self, canvas: Canvas, ms: int) -> None:
        """A motion that points out the port of the next ray, or the guesses."""
        if ms // _BLINK_MS % 2:
            for cell in self.game.guesses() if self._move == G else (self._port,):
                self.field.grid.surround(canvas, cell)

    if __debug__:

        def describe(self) -> bytes:
            game, field = self.game, self.field
            mine, yours = self.sidebar.totals
            words = [field.describe_shown_ray() if field.shown_ray else self._message()]
            words.append(tf(b"Layouts left: {number}", number=self._left))
            if self._move == ENTER:
                port = field.long_name(self._port)
                words.append(tf(b"The coach will fire from {port}.", port=port))
            if game.guesses():
                words.append(field.naming(t(b"Its guesses: {cell}"), game.guesses()))
            words.append(tf(b"Squares ruled out: {number}", number=len(game.guesses(EMPTY))))
            mine += game.points()
            words.append(tf(b"Points: you {score}, the coach {other}.", score=yours, other=mine))
            return b"\n".join(words + [b"%s: %s" % (self.app.prompts["enter"], t(b"NEXT"))])

        def details(self) -> "list[bytes]":
            return self.sidebar.counts() + self.field.details()

        def tap(self, tap: "Tap") -> int:
            return MENU if tap.long else ENTER
