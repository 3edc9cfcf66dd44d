"""The review of a finished flat game. Its lines appear as the coach works them out."""

from bbox import const
from bbox.engine.game import WRONG
from bbox.engine.review import Review
from bbox.ui.pages import ROWS, Lines
from bbox.ui.thinking import coach_off, progress_bar

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell, Task
    from bbox.ui.flat import FlatPlay
    from bbox.ui.view import View


def review(app: "Shell", play: "FlatPlay") -> "View":
    return ReviewPages(app, play) if play.game.coached() else coach_off(app)


class ReviewPages(Lines):
    def __init__(self, app: "Shell", play: "FlatPlay") -> None:
        super().__init__(app, b"REVIEW: LAYOUTS LEFT", [])
        self.play = play
        self.percent = 0  # negative once the coach has stopped
        app.task = self.think()

    def think(self) -> "Task":
        game = self.play.game
        found, wrong = game.found(), game.guesses(WRONG)
        if game.KIND == 1:  # its guesses are answered together, so none was evidence for another
            wrong = [cell for cell in game.guesses() if cell not in found and not game.box[cell]]
            found = []
        work = Review(game)
        for percent in work.run(wrong, found):
            if percent // 2 != self.percent // 2:
                self.percent = percent
                progress_bar(self.screen, 0, percent)
            self.catch_up(work)
            yield percent
        self.add(b"PAR: %d RAYS. YOU FIRED %d" % (work.par, len(game.shots)))
        self.stop()

    def catch_up(self, work: Review) -> None:
        """Add the next line, if it is ready."""
        n = len(self.lines)
        if n < len(work.layouts):
            name = b"START "
            if n:
                port = self.play.game.shots[n - 1]
                name = bytes((self.play.ray_code(n), 32)) + self.play.grid.name(port) + b"  "
            self.add(name + b"%8d" % work.layouts[n])
        elif n < len(work.layouts) + len(work.odds):
            cell, chances, layouts = work.odds[n - len(work.layouts)]
            verdict = b"AGAINST THE EVIDENCE"
            if chances:
                verdict = b"A GAMBLE AT %d%%" % max(1, 100 * chances // layouts)
            self.add(b"GUESS %d,%d: " % divmod(cell, 10) + verdict)

    def add(self, line: bytes) -> None:
        self.lines.append(line)
        row = (len(self.lines) - 1) % ROWS
        if not row:
            self.page = self.count() - 1
            self.screen.clear(0, 8, 128, 49)
        self.screen.clear(0, 9 + 7 * row, 128, 5)
        self.screen.text(0, 9 + 7 * row, line)

    def stop(self) -> None:
        self.percent = -1
        self.draw_footer()

    def key(self, key: int) -> None:
        if self.percent < 0:
            super().key(key)
        else:
            self.app.task = None
            self.stop()

    def draw_footer(self) -> None:
        self.screen.clear(0, 58, 128, 6)
        if self.percent < 0:
            super().draw_footer()
        else:
            self.screen.text(64, 59, b"ANY KEY STOPS")
            progress_bar(self.screen, 0, self.percent)
