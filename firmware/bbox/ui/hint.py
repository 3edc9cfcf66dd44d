"""Hints, a step at a time, beside the box: the count, then a good ray, then a certain square."""

from bbox import const
from bbox.engine.coach import Coach
from bbox.engine.game import GUESS
from bbox.keys import ENTER
from bbox.ui.thinking import coach_off, progress_bar
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell, Task
    from bbox.ui.flat import FlatPlay

_EMPTY_NOTE = const(1)


def hint(app: "Shell", play: "FlatPlay") -> View:
    return Hint(app, play) if play.game.coached() else coach_off(app)


class Hint(View):
    def __init__(self, app: "Shell", play: "FlatPlay") -> None:
        super().__init__(app)
        self.play = play
        game = play.game
        self.classic = game.KIND == 0
        # This is all that the coach is told. Only Classic's guesses have been answered.
        found = game.guesses() if self.classic else ()
        self.coach = Coach(game.size, len(game.atoms), zip(game.shots, game.results), found)
        self.spent = self.classic and len(game.shots) == game.option
        self.steps: list[bytes] = []
        self.percent = -1  # of the work in hand; negative if there is none
        self.think(self.coach.run())

    def think(self, work: "Task") -> None:
        self.percent = 0
        self.app.task = self.watch(work)

    def watch(self, work: "Task") -> "Task":
        yield 0
        for percent in work:
            if percent // 2 != self.percent // 2:
                self.percent = percent
                progress_bar(self.screen, 64, percent)
            yield percent
        self.percent = -1
        self.tell()
        self.draw_footer()

    def tell(self) -> None:
        game, step = self.play.game, len(self.steps)
        if step == 0:
            layouts = self.coach.layouts
            text = (
                b"ONLY 1 LAYOUT\nSTILL FITS" if layouts == 1 else b"%d LAYOUTS\nSTILL FIT" % layouts
            )
            if not game.unranked:
                game.unranked = True
                self.app.save(game, self.play.cursor)
        else:
            text = self.ray() if step == 1 else self.square()
        self.steps.append(text)
        self.draw_step(step)

    def point(self, cell: int) -> None:
        play = self.play
        play.flip()
        play.cursor = cell
        play.flip()

    def ray(self) -> bytes:
        port = self.coach.ray
        if not port:
            return b"NO RAYS ARE LEFT" if self.spent else b"NO RAY CAN TELL\nYOU MORE"
        self.point(port)
        return b"A GOOD RAY: " + self.play.grid.name(port)

    def square(self) -> bytes:
        """The cursor goes only where ENTER is the move advised."""
        coach, marks = self.coach, self.play.game.marks
        empty = coach.certain(False)
        for cell in empty:
            if marks[cell] == GUESS:
                self.point(cell)
                return b"YOUR GUESS %d,%d\nMUST BE EMPTY" % divmod(cell, 10)
        for cell in coach.certain(True):
            if marks[cell] != GUESS:
                self.point(cell)
                return b"%d,%d MUST HOLD\nAN ATOM" % divmod(cell, 10)
        if not coach.ray:
            if not self.classic:
                return (
                    b"MARK YOUR GUESS" if coach.layouts == 1 else b"ANY LAYOUT THAT\nFITS WILL WIN"
                )
            cell = coach.likeliest()
            self.point(cell)
            odds = 100 * coach.heat[cell] // coach.layouts
            return b"NONE IS CERTAIN\nBEST: %d,%d AT %d%%" % (cell // 10, cell % 10, odds)
        for cell in empty:
            if marks[cell] != _EMPTY_NOTE:
                return b"%d,%d MUST BE\nEMPTY" % divmod(cell, 10)
        return b"NO NEW SQUARE IS\nCERTAIN YET"

    def key(self, key: int) -> None:
        step = len(self.steps)
        if self.percent >= 0:
            self.app.task = None
            self.percent = -1
        elif key != ENTER or step == 3:
            self.app.close()
            return
        elif step == 0:
            self.think(self.coach.run())
        elif step == 1 and not self.spent:
            self.think(self.coach.advise())
        else:
            self.tell()
        self.draw_footer()

    def draw_step(self, step: int) -> None:
        self.screen.clear(64, 10 + 14 * step, 64, 11)
        self.screen.text(64, 10 + 14 * step, self.steps[step])

    def draw_footer(self) -> None:
        screen = self.screen
        screen.clear(64, 52, 64, 12)
        if self.percent >= 0:
            screen.text(64, 52, b"ANY KEY STOPS")
            progress_bar(screen, 64, self.percent)
        elif len(self.steps) < 3:
            screen.text(64, 52, self.app.labels[0] + b": MORE\nARROWS: BACK")
        else:
            screen.text(64, 58, self.app.labels[0] + b": DONE")

    def draw(self) -> None:
        self.screen.clear(64, 0, 64, 64)
        self.screen.text(64, 0, b"HINT")
        self.screen.frame.hline(64, 7, 64, 1)
        for step in range(len(self.steps)):
            self.draw_step(step)
        self.draw_footer()
