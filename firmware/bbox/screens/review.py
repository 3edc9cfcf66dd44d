"""The review of a finished flat game: its verdict, and then each move, on the board."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS
from bbox.engine.review import Moment, Review
from bbox.keys import DOWN, ENTER, LEFT, PLANE, RIGHT, UP
from bbox.ui.aside import ASIDE, draw_aside, draw_progress
from bbox.ui.canvas import Canvas
from bbox.ui.glyphs import RING, SMALL, UP_DOWN
from bbox.ui.grid import BOX
from bbox.ui.pages import draw_turner
from bbox.ui.view import FOOT, PANEL, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.screens.flat_play import FlatPlay
    from bbox.seams import Shell, Task


class ReviewView(View):
    wants = PLANE
    moment: "Moment | None" = None
    fit = 0  # which of a few layouts is on show, from 1

    def __init__(self, app: "Shell", play: "FlatPlay") -> None:
        super().__init__(app)
        self.play = play
        self.review = Review(play.game, play.board.name)
        self.count = len(self.review.moves) + 1
        self.board = play.BOARD(play.game, app.profile)
        self.turn(0)

    def turn(self, page: int) -> None:
        self.page = page
        self.task = self.think()

    def think(self) -> "Task":
        self.moment = yield from self.review.move(self.page) if self.page else self.review.verdict()
        self.board = self.play.BOARD(self.moment.game, self.app.profile)
        self.fit = 0

    def key(self, key: int) -> None:
        last = self.page == self.count - 1
        if not self.moment or key > ENTER or (key == ENTER and last):
            self.app.close()
        elif (key == RIGHT or key == ENTER) and not last:
            self.turn(self.page + 1)
        elif key == LEFT and self.page:
            self.turn(self.page - 1)
        elif key == UP or key == DOWN:
            self.fit = (self.fit + (1 if key == DOWN else -1)) % (len(self.moment.fits) + 1)

    def describe(self) -> bytes:
        return self.moment.remark if self.moment and not self.task else b"Thinking"

    def draw(self, canvas: Canvas) -> None:
        moment = self.moment
        if canvas.renew(BOX, (moment, self.fit), False):
            self.draw_board(canvas)
        if not canvas.renew(ASIDE, (moment, self.fit) if moment else self.progress // 10):
            return
        if not moment:
            draw_aside(canvas, b"REVIEW", b"Thinking...")
            draw_progress(canvas, PANEL, self.progress)
            return
        if self.fit:
            draw_aside(
                canvas, b"REVIEW", b"Layout %d of %d that fit." % (self.fit, len(moment.fits))
            )
        else:
            draw_aside(canvas, b"REVIEW", moment.remark)
        if moment.fits:
            canvas.text(PANEL, FOOT - 7, b"%c SEE ALL %d" % (UP_DOWN, len(moment.fits)), SMALL)
        draw_turner(canvas, self.app.prompts["enter"], self.page, self.count)

    def draw_board(self, canvas: Canvas) -> None:
        """What was certain, and perhaps one of the layouts."""
        board, moment = self.board, self.moment
        squares = bytearray(board.game.SPACE)
        if moment:
            for cells, mark in (
                (moment.fits[self.fit - 1], RING) if self.fit else (moment.empty, EMPTY),
                (moment.atoms, GUESS),
            ):
                for cell in cells:
                    squares[cell] = mark
        board.refresh()
        board.draw_box(canvas, False, squares)

    def draw_cursor(self, canvas: Canvas) -> None:
        board, moment = self.board, self.moment
        if moment and self.page:
            board.draw_mark(canvas, self.review.moves[self.page - 1])
        if moment and moment.better:
            board.grid.surround(canvas, moment.better)


def show(app: "Shell", play: "FlatPlay") -> None:
    app.open(ReviewView(app, play))
