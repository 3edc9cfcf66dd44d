"""The review of a finished flat game: its verdict, and then each move, on the field."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS
from bbox.engine.review import Moment, Review
from bbox.keys import DOWN, ENTER, LEFT, PLANE, RIGHT, UP
from bbox.play.flat import BOX
from bbox.ui.canvas import HEIGHT, WIDTH, Area, Canvas
from bbox.ui.glyphs import RING, SMALL, UP_DOWN
from bbox.ui.pages import draw_turner
from bbox.ui.progress import draw_progress
from bbox.ui.view import BACK, BELOW_TITLE, FOOT, SIDEBAR, View, draw_title
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.play.flat import FlatField
    from bbox.seams import Request, Tap, Task

if __debug__:
    from bbox.ui.pages import describe_turner, turner_key
    from bbox.ui.view import FINGER

_WORDS = Area(SIDEBAR, 0, WIDTH - SIDEBAR, HEIGHT)
_OFFER = const(50)  # The y of the line that offers the layouts which fit.


class ReviewView(View):
    wants = PLANE
    moment: "Moment | None" = None
    fit = 0  # Which of the layouts that fit is on show, from 1.

    def __init__(self, app: "App", field: "FlatField") -> None:
        super().__init__(app)
        self.review = Review(field.game, field.name)
        self.count = len(self.review.moves) + 1
        self.field = type(field)(field.game, False)
        self.turn(0)

    def turn(self, page: int) -> None:
        self.page = page
        self.task = self.think()

    def think(self) -> "Task":
        self.moment = yield from self.review.move(self.page) if self.page else self.review.verdict()
        self.field = type(self.field)(self.moment.game, False)
        self.fit = 0

    def key(self, key: int) -> "Request":
        last = self.page == self.count - 1
        if not self.moment:
            return None if key == ENTER else BACK  # One press too many is not a wish to stop.
        if key > ENTER or (key == ENTER and last):
            return BACK
        if (key == RIGHT or key == ENTER) and not last:
            self.turn(self.page + 1)
        elif key == LEFT and self.page:
            self.turn(self.page - 1)
        elif key == UP or key == DOWN:
            self.fit = (self.fit + (1 if key == DOWN else -1)) % (len(self.moment.fits) + 1)
        return None

    def words(self, moment: Moment) -> bytes:
        layout = tf(
            b"Layout {number} of {total} that fit.", number=self.fit, total=len(moment.fits)
        )
        return layout if self.fit else moment.remark

    def offer(self, count: int) -> bytes:
        # Translators: Up and Down show each of the layouts. It has half the screen's width.
        return tf(b"{icon} SEE ALL {count}", icon=bytes((UP_DOWN,)), count=count)

    def draw(self, canvas: Canvas) -> None:
        moment = self.moment
        if canvas.renew(BOX, (moment, self.fit), False):
            self.draw_field(canvas)
        if not canvas.renew(_WORDS, (moment, self.fit) if moment else self.progress // 10):
            return
        draw_title(canvas, t(b"REVIEW"), SIDEBAR)
        if not moment:
            canvas.text(SIDEBAR, BELOW_TITLE, t(b"Thinking..."))
            draw_progress(canvas, SIDEBAR, self.progress, self.app.prompts)
            return
        canvas.paragraph(SIDEBAR, BELOW_TITLE, self.words(moment))
        if moment.fits:
            canvas.text(SIDEBAR, _OFFER, self.offer(len(moment.fits)), SMALL)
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

    if __debug__:

        def describe(self) -> bytes:
            moment = self.moment
            if self.task or not moment:
                return t(b"Thinking")
            place = tf(b"Review, page {number} of {total}", number=self.page + 1, total=self.count)
            lines = [place, self.words(moment)]
            if self.fit:
                lines.append(self.field.naming(t(b"Atoms at {cell}"), moment.fits[self.fit - 1]))
            elif moment.atoms:
                lines.append(self.field.naming(t(b"Certain atoms: {cell}"), moment.atoms))
            if moment.fits:
                lines.append(
                    tf(b"Up and Down show the layouts that fit: {count}.", count=len(moment.fits))
                )
            return b"\n".join(lines)

        def details(self) -> "list[bytes]":
            field, moment = self.field, self.moment
            if not moment:
                return []
            return field.describe_rays() + [
                field.naming(t(b"Certainly empty: {cell}"), moment.empty),
                field.naming(t(b"This move: {cell}"), self.review.moves[: self.page][-1:]),
                self.offer(len(moment.fits)) if moment.fits else b"",
                describe_turner(self.app.prompts["enter"], self.page, self.count),
            ]

        def tap(self, tap: "Tap") -> int:
            if not self.moment:
                return super().tap(tap)
            on_offer = tap.x >= SIDEBAR and _OFFER - FINGER <= tap.y < FOOT and not tap.long
            return DOWN if on_offer and self.moment.fits else turner_key(tap, self.page, self.count)

        def takes_swipes(self) -> bool:
            return bool(self.moment)
