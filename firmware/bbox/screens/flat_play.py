"""Playing in the flat box: fair deals, the coach, and the panel.

From the top, the panel has a header, the board's message, a body and a footer.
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
from bbox.ui.view import PANEL, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.engine.flat import Flat
    from bbox.seams import Item, Task

_HEADER = Area(PANEL, 0, WIDTH - PANEL, 15)
_BODY = Area(PANEL - 1, 41, WIDTH, 16)
HEADER_ROWS = (-1, 6)  # of small text
BODY_ROWS = (42, 49)


class FlatPlay(Play):
    BOARD: "type[FlatBoard]" = FlatBoard
    game: "Flat"
    board: FlatBoard

    par = 0  # known a moment after the game ends

    if TYPE_CHECKING:  # subclasses supply these

        def draw_header(self, canvas: Canvas) -> None: ...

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
        self.app.profile.chart_par(self.NAME, self.par)
        self.app.save()

    def draw(self, canvas: Canvas) -> None:
        game, board = self.game, self.board
        board.draw(canvas)
        if board.told:
            board.draw_told(canvas)
        elif canvas.renew(MESSAGE, self.message):
            canvas.lines(PANEL, MESSAGE.y, self.message)
        if canvas.renew(_HEADER, game.revision):
            if game.status:
                self.draw_verdict(canvas, 0, 13)
            else:
                self.draw_header(canvas)
                canvas.fill(PANEL, _HEADER.height - 1, WIDTH, 1)
        if canvas.renew(_BODY, game.revision << 6 | self.par):
            canvas.fill(PANEL, _BODY.y, WIDTH, 1)
            if game.status:
                self.draw_result(canvas)
            else:
                self.draw_body(canvas)
        self.draw_footer(canvas, self.warning())

    def warning(self) -> bytes:
        return b""

    def draw_body(self, canvas: Canvas) -> None:
        canvas.text(PANEL, BODY_ROWS[0], b"%c ABSORBED" % BALL, SMALL)
        canvas.text(PANEL, BODY_ROWS[1], b"%c REFLECTED" % U_TURN, SMALL)

    def draw_result(self, canvas: Canvas) -> None:
        upper, lower = BODY_ROWS
        canvas.text(PANEL, upper, b"RAYS %d" % len(self.game.shots), SMALL)
        if self.par:
            canvas.right(WIDTH, upper, b"PAR %d" % self.par, SMALL)
        canvas.text(PANEL, lower, duration(self.seconds), SMALL)
        if self.new_best:
            draw_warning(canvas, lower, b"NEW BEST")
