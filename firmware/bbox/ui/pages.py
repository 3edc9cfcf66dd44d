"""Views that are read a page at a time."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, RIGHT, UP
from bbox.ui.canvas import SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import LEFT_RIGHT, SMALL
from bbox.ui.view import BELOW_TITLE, FOOT, View, draw_title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

ROWS = const(6)  # A page has room for this many lines of a list.


class Pages(View):
    page = 0
    revision = 0  # A subclass raises this when what a page shows has changed.

    if TYPE_CHECKING:  # Each subclass supplies these.

        def count(self) -> int: ...

        def draw_page(self, canvas: Canvas) -> None: ...

    def key(self, key: int) -> None:
        last = self.page == self.count() - 1
        if key == MENU or key == QUIT or (key == ENTER and last):
            self.app.close()
        elif (key == ENTER or key == RIGHT or key == DOWN) and not last:
            self.page += 1
        elif (key == LEFT or key == UP) and self.page:
            self.page -= 1

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, self.revision << 8 | self.page):
            self.draw_page(canvas)
            self.draw_footer(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        draw_turner(canvas, self.app.prompts["enter"], self.page, self.count())


def draw_turner(canvas: Canvas, enter: bytes, page: int, count: int) -> None:
    """Arrows and the page's number; on the last page, how to leave."""
    if page == count - 1:
        canvas.right(WIDTH, FOOT, enter + b" DONE", SMALL)
    else:
        canvas.right(WIDTH, FOOT, b"%c %d/%d" % (LEFT_RIGHT, page + 1, count), SMALL)


class Lines(Pages):
    """A title, and lines that fit the screen. A tab in a line sends the rest to the right edge."""

    def __init__(self, app: "Shell", title: bytes, lines: "list[bytes]") -> None:
        super().__init__(app)
        self.title = title
        self.lines = lines

    def count(self) -> int:
        return max(1, -(-len(self.lines) // ROWS))

    def page_lines(self) -> "list[bytes]":
        return self.lines[ROWS * self.page : ROWS * (self.page + 1)]

    def describe(self) -> bytes:
        return b". ".join([self.title] + self.page_lines())

    def draw_page(self, canvas: Canvas) -> None:
        draw_list(canvas, self.title, self.page_lines())


def draw_list(canvas: Canvas, title: bytes, lines: "list[bytes]") -> None:
    draw_title(canvas, title)
    for row, line in enumerate(lines):
        left, _, right = line.partition(b"\t")
        y = BELOW_TITLE - 1 + 8 * row
        canvas.text(0, y, left)
        canvas.right(WIDTH, y, right)
