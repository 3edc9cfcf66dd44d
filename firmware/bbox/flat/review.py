"""The review of a finished flat game: its verdict, and then each move, on the field."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS
from bbox.engine.review import Moment, Review
from bbox.flat.field import BOX
from bbox.keys import DOWN, ENTER, LEFT, PLANE, RIGHT, UP
from bbox.ui.aside import ASIDE, draw_aside, draw_progress
from bbox.ui.canvas import Canvas
from bbox.ui.glyphs import RING, SMALL, UP_DOWN
from bbox.ui.pages import draw_turner
from bbox.ui.view import FOOT, SIDEBAR, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.flat.view import FlatPlay
    from bbox.seams import Shell, Task


class ReviewView(View):
    wants = PLANE
    moment: "Moment | None" = None
    fit = 0  # Which of the layouts that fit is on show, from 1.

    def __init__(self, app: "Shell", play: "FlatPlay") -> None:
        super().__init__(app)
        self.play = play
        self.review = Review(play.game, play.field.name)
        self.count = len(self.review.moves) + 1
        self.field = play.FIELD(play.game, app.profile)
        self.turn(0)

    def turn(self, page: int) -> None:
        self.page = page
        self.task = self.think()

    def think(self) -> "Task":
        self.moment = yield from self.review.move(self.page) if self.page else self.review.verdict()
        self.field = self.play.FIELD(self.moment.game, self.app.profile)
        self.fit = 0

    def key(self, key: int) -> None:
        last = self.page == self.count - 1
        if not self.moment:
            if key != ENTER:  # That would be one press too many, and not a wish to stop.
                self.app.close()
        elif key > ENTER or (key == ENTER and last):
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
            self.draw_field(canvas)
        if not canvas.renew(ASIDE, (moment, self.fit) if moment else self.progress // 10):
            return
        if not moment:
            draw_aside(canvas, b"REVIEW", b"Thinking...")
            draw_progress(canvas, SIDEBAR, self.progress, self.app.prompts)
            return
        if self.fit:
            draw_aside(
                canvas, b"REVIEW", b"Layout %d of %d that fit." % (self.fit, len(moment.fits))
            )
        else:
            draw_aside(canvas, b"REVIEW", moment.remark)
        if moment.fits:
            canvas.text(SIDEBAR, FOOT - 7, b"%c SEE ALL %d" % (UP_DOWN, len(moment.fits)), SMALL)
        draw_turner(canvas, self.app.prompts["enter"], self.page, self.count)

    def draw_field(self, canvas: Canvas) -> None:
        """What was certain, and perhaps one of the layouts."""
        field, moment = self.field, self.moment
        squares = bytearray(field.game.SPACE)
        if moment:
            for cells, mark in (
                (moment.fits[self.fit - 1], RING) if self.fit else (moment.empty, EMPTY),
                (moment.atoms, GUESS),
            ):
                for cell in cells:
                    squares[cell] = mark
        field.refresh()
        field.draw_box(canvas, False, squares)

    def draw_cursor(self, canvas: Canvas) -> None:
        field, moment = self.field, self.moment
        if moment and self.page:
            field.highlight(canvas, self.review.moves[self.page - 1])
        if moment and moment.better:
            field.grid.surround(canvas, moment.better)


def show(app: "Shell", play: "FlatPlay") -> None:
    app.open(ReviewView(app, play))
