"""Views that fill the screen and are read a page at a time."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, RIGHT, UP
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

ROWS = const(7)  # of a list, on one page


def cell_name(cell: int) -> bytes:
    """Of a cell of the cube."""
    return b"%d,%d,%d" % ((cell & 7) + 1, (cell >> 3 & 7) + 1, (cell >> 6) + 1)


class Pages(View):
    page = 0

    if TYPE_CHECKING:  # subclasses supply these

        def count(self) -> int: ...

        def draw_page(self) -> None: ...

    def draw(self) -> None:
        self.screen.clear()
        self.draw_page()
        self.draw_footer()

    def draw_footer(self) -> None:
        screen, count = self.screen, self.count()
        press = self.app.labels[0] + (b": MORE" if self.page < count - 1 else b": DONE")
        screen.text(64, 59, press)
        if count > 1:
            place = b"%d/%d" % (self.page + 1, count)
            screen.text(128 - 4 * len(place), 59, place)

    def key(self, key: int) -> None:
        last = self.page == self.count() - 1
        if key in (MENU, QUIT) or (key == ENTER and last):
            self.app.close()
        elif key in (ENTER, RIGHT, DOWN) and not last:
            self.page += 1
            self.draw()
        elif key in (LEFT, UP) and self.page:
            self.page -= 1
            self.draw()


class Lines(Pages):
    """A title, and lines of up to 32 characters."""

    def __init__(self, app: "Shell", title: bytes, lines: "list[bytes]") -> None:
        super().__init__(app)
        self.title = title
        self.lines = lines

    def count(self) -> int:
        return max(1, -(-len(self.lines) // ROWS))

    def page_lines(self) -> "list[bytes]":
        return self.lines[ROWS * self.page : ROWS * (self.page + 1)]

    def draw_page(self) -> None:
        self.screen.text(0, 0, self.title)
        self.screen.frame.hline(0, 6, 128, 1)
        for row, line in enumerate(self.page_lines()):
            self.screen.text(0, 9 + 7 * row, line)


def notice(app: "Shell", text: bytes) -> Lines:
    """The text's first line is the title."""
    lines = text.split(b"\n")
    return Lines(app, lines[0], lines[1:])
