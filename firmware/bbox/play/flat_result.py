"""A finished game in the flat box: the atoms, the verdict, and then the coach's findings."""

from bbox import const
from bbox.engine.game import MOST_COUNTED
from bbox.play.field import draw_row
from bbox.play.paths import Paths
from bbox.play.result import Result
from bbox.ui.canvas import SCREEN, WIDTH, Area, Canvas, wrap
from bbox.ui.view import SIDEBAR, draw_warning, duration
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.flat import FlatSidebar
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Request, Row, Task

if __debug__:
    from bbox.ui.glyphs import EMPTY, FIRST_ACCENTED

_VERDICT = Area(SIDEBAR, 0, WIDTH, 13)
_SUMMARY = Area(SIDEBAR - 1, 41, WIDTH, 15)


class FlatResult(Result):
    # finale.py works these out.
    par = 0  # It is a score in a game that has one, and otherwise a number of rays.
    warned_by = 0  # After a loss, the port of a ray that should have warned the player.

    def __init__(self, play: "PlayScreen", sidebar: "FlatSidebar") -> None:
        super().__init__(play)
        self.sidebar, self.field, self.game = sidebar, sidebar.field, sidebar.game
        self.paths = Paths(self.field.grid)
        self.is_puzzle = isinstance(self.playthrough.puzzle, str)
        self._to_celebrate = self.won

    def say(self, message: bytes) -> None:
        self.lines = wrap(message, WIDTH - SIDEBAR)
        self.findings += 1

    def revealed(self) -> None:
        if not self.findings:  # Code that is imported as late as this is soon forgotten again.
            self.say(self.sidebar.last_words())
        if self._to_celebrate or (self.playthrough.coached and not self.par):
            self.task = self._finale()

    def _finale(self) -> "Task":
        from bbox.play.finale import Parade, study

        if self._to_celebrate:
            self._to_celebrate, parade = False, Parade(self.game, self.field.grid)
            self.app.motion.start(parade.draw, parade.length_ms)
        yield 0
        if self.playthrough.coached:
            for _ in study(self):
                yield self.findings  # A new number has the view drawn, and it shows no progress.

    def extra_items(self) -> "list[GameItem]":
        return [] if self.is_puzzle else [(t(b"REVIEW"), self._review)]

    def _review(self) -> "Request":
        if not self.playthrough.coached:
            from bbox.ui.menu import notice

            text = tf(b"It works with up to {count} atoms.", count=MOST_COUNTED)
            return notice(self.app, t(b"THE COACH IS OFF"), text)
        from bbox.play.review import ReviewView

        return ReviewView(self.app, self.field)

    def _rows(self) -> "list[Row]":
        """The two rows under the message."""
        playthrough, game = self.playthrough, self.game
        par, score = tf(b"PAR {par}", par=self.par) if self.par else b"", game.score()
        rank = t(b"PRACTICE") * playthrough.practice
        if self.is_puzzle:
            first = playthrough.heading, b""
            if game.hinted() and not playthrough.lesson:
                rank = rank or t(b"HINT")
        elif score is None:
            # Translators: It shares 62 pixels with PAR {par}.
            first = tf(b"RAYS {rays}", rays=len(game.shots)), par
        else:
            # Translators: The player's score. It shares 62 pixels with PAR {par}.
            first = tf(b"YOU {score}", score=score), par
        rows = [first, (duration(playthrough.seconds()), rank)]
        ray = game.ray[self.warned_by]
        if ray:  # Its letter or icon has replaced its number.
            # Translators: This ray showed that the guess was wrong. There are 62 pixels.
            warned = tf(b"RAY {ray} WARNED", ray=bytes((self.field.label(ray),)))
            rows[0 if playthrough.practice else 1] = warned, b""
        return rows

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self.field.state(self.findings), False):
            return
        self.sidebar.draw_field(canvas, self.lines)
        if canvas.renew(_VERDICT, 0):
            self.draw_verdict(canvas, 0, _VERDICT.height)
        if canvas.renew(_SUMMARY, self.findings):
            first, last = self._rows()
            canvas.fill(SIDEBAR, _SUMMARY.y, WIDTH, 1)
            draw_row(canvas, 42, first)
            draw_row(canvas, 49, last)
            draw_warning(canvas, 49, t(b"NEW BEST") if self.playthrough.new_best else b"")
        self.draw_footer(canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        field, box = self.field, self.game.box
        if self.game.asked:
            field.grid.draw_arrow(canvas, self.game.asked)
            self.paths.draw_path(canvas, box, self.game.asked)
        elif self.warned_by and not field.on_path:
            self.paths.draw_path(canvas, box, self.warned_by)
        field.draw_cursor(canvas)

    if __debug__:

        def describe(self) -> bytes:
            verdict = t(b"You win.") if self.won else t(b"You lose.")
            rows = [words for row in self._rows() for words in row]
            rows.append(t(b"NEW BEST") * self.playthrough.new_best)
            lines = self.lines
            if not self.is_puzzle:  # A line that starts with an icon only says what that means.
                lines = [line for line in lines if not EMPTY <= line[0] < FIRST_ACCENTED]
            return b"\n".join([self.field.describe(verdict, lines)] + rows)
