"""Playing in the flat box: fair deals, the coach, and the panel.

From the top, the panel has a header, the board's message, a body and a footer. The header and the
body have two rows each, and a row has some words at its left and some at its right.
"""

from bbox import const
from bbox.engine.fair import has_twin
from bbox.engine.game import JOINED, WON
from bbox.engine.rays import squares
from bbox.engine.solver import MOST_ATOMS
from bbox.keys import HINT
from bbox.loader import load
from bbox.records.profile import FAIR
from bbox.screens.flat_board import MESSAGE, FlatBoard
from bbox.screens.play import Play, duration
from bbox.ui.canvas import WIDTH, Area, Canvas
from bbox.ui.glyphs import BALL, SMALL, U_TURN
from bbox.ui.menu import tell
from bbox.ui.view import FOOT, PANEL, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.engine.flat import Flat
    from bbox.engine.hints import Hint
    from bbox.seams import Item, Row, Task

_RULES = (14, 41)  # lines across the panel, below the header and above the body
_FRAME = Area(PANEL - 1, 0, WIDTH, _RULES[0] + 1)
_ROWS = [Area(PANEL - 1, y, WIDTH, 7) for y in (-1, 7, 42, 49)]
_ALL_ROWS = Area(PANEL - 1, 0, WIDTH, FOOT)
_NEW_BEST = const(b"NEW BEST")


class FlatPlay(Play):
    BOARD: "type[FlatBoard]" = FlatBoard
    game: "Flat"
    board: FlatBoard

    par = 0  # known a moment after the game ends

    if TYPE_CHECKING:  # subclasses supply these

        def header(self) -> "list[Row]": ...

    def scatter(self, game: "Flat", count: int) -> "Flat":
        """Hide atoms in a new game. It is made fair while the player is moving the cursor."""
        game.hide(self.app.sample(squares(game.size), count))
        if self.app.profile.get(FAIR) and count <= MOST_ATOMS:
            self.task = self._make_fair(game)
        return game

    def _make_fair(self, game: "Flat") -> "Task":
        while (yield from has_twin(game.size, game.atoms, *game.counts())):
            game.hide(self.app.sample(squares(game.size), len(game.atoms)))

    def finish_dealing(self) -> None:
        if self.task and not self.game.status:
            for _ in self.task:
                pass
            self.task = None

    def coached(self) -> bool:
        return len(self.game.atoms) <= MOST_ATOMS

    def consult(self, screen: str) -> None:
        if self.coached():
            load(screen).show(self.app, self)
        else:
            tell(self.app, b"THE COACH IS OFF", b"It works with up to %d atoms." % MOST_ATOMS)

    def hint(self) -> None:
        self.consult("screens.hint")

    def hinter(self) -> "Hint":
        return load("engine.advice").Advice(self.game)

    def take_hint(self, settles: "Sequence[tuple[Sequence[int], int]]" = ()) -> None:
        """Note that a hint was given, and mark what it has proved, before either is shown."""
        game = self.game
        game.take_hint()
        revision = game.revision
        for cells, mark in settles:
            if mark < game.SETTLED:
                game.put(cells, mark, JOINED if game.revision > revision else 0)
            else:
                for cell in cells:
                    game.play(cell)
        self.say(self.greeting() if not game.status else b"Solved, with a hint.")
        self.board.go(self.board.cursor)
        self.moved()
        self.app.save_now()

    def coach_item(self) -> "Item":
        if self.game.status:
            return b"REVIEW", lambda: self.consult("screens.review")
        return b"HINT", lambda: self.key(HINT)

    def ended(self) -> None:
        if self.coached():
            self.app.profile.chart(self.NAME, len(self.game.shots), 0, self.game.status == WON)
            self.task = self.reflect()

    def reflect(self) -> "Task":
        """Work out what the result lacks, once it is on the screen."""
        game = self.game
        self.par = yield from load("engine.coach").par(game.size, game.atoms, *game.counts())
        self.changes += 1
        self.app.profile.chart_par(self.NAME, self.par)
        self.app.save()

    def draw_scene(self, canvas: Canvas) -> None:
        game, board = self.game, self.board
        board.draw(canvas)
        if board.told:
            board.draw_told(canvas)
        elif canvas.renew(MESSAGE, self.message):
            canvas.lines(PANEL, MESSAGE.y, self.message)
        if canvas.renew(_FRAME, game.status):
            for y in _RULES[game.status > 0 :]:
                canvas.fill(PANEL, y, WIDTH, 1)
            if game.status:
                self.draw_verdict(canvas, 0, _RULES[0] - 1)
        if canvas.renew(_ALL_ROWS, game.revision + self.changes, False):
            rows = self.summary() if game.status else self.header() + self.body()
            for area, row in zip(_ROWS[-len(rows) :], rows):
                if canvas.renew(area, row):
                    _draw_row(canvas, area.y, row)
        self.draw_footer(canvas, self.warning())

    def warning(self) -> bytes:
        return b""

    def body(self) -> "list[Row]":
        return [(b"%c ABSORBED" % BALL, b""), (b"%c REFLECTED" % U_TURN, b"")]

    def summary(self) -> "list[Row]":
        """The body, once the game is over."""
        rays = (b"RAYS %d" % len(self.game.shots), b"PAR %d" % self.par if self.par else b"")
        return [rays, (duration(self.seconds), _NEW_BEST if self.new_best else b"")]


def _draw_row(canvas: Canvas, y: int, row: "Row") -> None:
    left, right = row
    canvas.text(PANEL, y, left, SMALL)
    if right == _NEW_BEST:
        draw_warning(canvas, y, right)
    else:
        canvas.right(WIDTH, y, right, SMALL)
