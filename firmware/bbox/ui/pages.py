"""Views that are read a page at a time."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, RIGHT, UP
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL
from bbox.ui.view import BELOW_TITLE, FOOT, Back, View, draw_title
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.ui.view import FINGER

ROWS = const(6)  # A page has room for this many lines of a list.


class Pages(View):
    page = 0
    revision = 0  # A subclass raises this when what a page shows has changed.
    then: "Request" = None  # What follows when this view closes.

    if TYPE_CHECKING:  # Each subclass supplies these.

        def count(self) -> int: ...

        def draw_page(self, canvas: Canvas) -> None: ...

    def key(self, key: int) -> "Request":
        last = self.page == self.count() - 1
        if key == MENU or key == QUIT or (key == ENTER and last):
            return Back(self.then)
        if (key == ENTER or key == RIGHT or key == DOWN) and not last:
            self.page += 1
        elif (key == LEFT or key == UP) and self.page:
            self.page -= 1
        return None

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, self.revision << 8 | self.page):
            self.draw_page(canvas)
            self.draw_footer(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        draw_turner(canvas, self.app.prompts["enter"], self.page, self.count())

    if __debug__:

        def details(self) -> "list[bytes]":
            return [describe_turner(self.app.prompts["enter"], self.page, self.count())]

        def tap(self, tap: "Tap") -> int:
            return turner_key(tap, self.page, self.count())

        def takes_swipes(self) -> bool:
            return self.count() > 1


def _turner(page: int, count: int) -> bytes:
    """The arrows stand well apart, so that a finger can tell them from each other."""
    return b"%s%d/%d  >" % (b"<  " if page else b"", page + 1, count)


def draw_turner(canvas: Canvas, enter: bytes, page: int, count: int) -> None:
    """Draw the arrows and the page's number, or on the last page how to leave."""
    if page == count - 1:
        canvas.right(WIDTH, FOOT, tf(b"{enter} DONE", enter=enter), SMALL)
    else:
        canvas.right(WIDTH, FOOT, _turner(page, count), SMALL)


if __debug__:

    def describe_turner(enter: bytes, page: int, count: int) -> bytes:
        place = tf(b"Page {number} of {total}", number=page + 1, total=count)
        if page == count - 1:
            return place + b"\n" + tf(b"{enter}: DONE", enter=enter)
        return place + b"\n" + t(b"Left and Right turn the pages")

    def turner_key(tap: "Tap", page: int, count: int) -> int:
        """As in a book, the left edge turns back and the rest turns on. So do the two arrows."""
        if tap.long:
            return MENU
        width = measure(_turner(page, count), SMALL)
        if page < count - 1 and tap.y >= FOOT - FINGER and tap.x >= WIDTH - width - 3 * FINGER:
            return LEFT if page and tap.x < WIDTH - width // 2 else RIGHT
        return LEFT if tap.x < WIDTH // 4 else ENTER


def draw_list(canvas: Canvas, title: bytes, lines: "list[bytes]") -> None:
    """Draw a title and some lines. A tab in a line sends the rest of it to the right edge."""
    draw_title(canvas, title)
    for row, line in enumerate(lines):
        left, _, right = line.partition(b"\t")
        y = BELOW_TITLE + 8 * row
        canvas.text(0, y, left)
        canvas.right(WIDTH, y, right)
