"""Views that are read a page at a time, such as a game's HOW TO PLAY."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, RIGHT, UP
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, wrap
from bbox.ui.glyphs import LEFT_RIGHT, SMALL, UP_DOWN
from bbox.ui.view import BELOW_TITLE, FOOT, SIDEBAR, View, draw_title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping, Sequence

    from bbox.seams import Shell


ROWS = const(6)  # A page has room for this many lines of a list.


_KEYS = (
    ("move", b"Move"),
    ("vertical", b"Up, down"),
    ("enter", b"Fire, guess"),
    ("note", b"Note - or ?"),
    ("menu", b"Menu"),
    ("j", b"Rim, layer down"),
    ("k", b"Rim, layer up"),
    ("g", b"Mark my guess"),
    ("undo", b"Undo"),
    ("redo", b"Redo"),
    ("hint", b"Hint"),
    ("quit", b"Give up"),
)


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
    """Draw the arrows and the page's number, or on the last page how to leave."""
    if page == count - 1:
        canvas.right(WIDTH, FOOT, enter + b" DONE", SMALL)
    else:
        canvas.right(WIDTH, FOOT, b"%c %d/%d" % (LEFT_RIGHT, page + 1, count), SMALL)


def draw_list(canvas: Canvas, title: bytes, lines: "list[bytes]") -> None:
    """Draw a title and some lines. A tab in a line sends the rest of it to the right edge."""
    draw_title(canvas, title)
    for row, line in enumerate(lines):
        left, _, right = line.partition(b"\t")
        y = BELOW_TITLE - 1 + 8 * row
        canvas.text(0, y, left)
        canvas.right(WIDTH, y, right)


def _controls(prompts: "Mapping[str, bytes]") -> "list[bytes]":
    lines = [what + b"\t" + prompts[key] for key, what in _KEYS if key in prompts]
    if "shift" in prompts:
        lines.append(b"Jump to a side\t%s+%c" % (prompts["shift"], LEFT_RIGHT))
        lines.append(b"Jump, or layer\t%s+%c" % (prompts["shift"], UP_DOWN))
    tips = (
        b"A note on a port marks its whole line empty. Hold an arrow against an edge to go round "
        b"the corner, or to the far side."
    )
    return lines + [b""] * (-len(lines) % ROWS) + wrap(tips, WIDTH)


class Manual(Pages):
    """Pages with a picture, then pages of rules, and then the controls of this board."""

    def __init__(
        self,
        app: "Shell",
        title: bytes,
        captions: "Sequence[bytes]",
        rules: "Sequence[bytes]",
        controls: bool = True,
        left: int = SIDEBAR,
    ) -> None:
        """There is a picture for each caption, and the captions start at the x of `left`."""
        super().__init__(app)
        self.captions = captions
        self.controls, self.left = controls, left
        self.texts = [(title, text) for text in rules]
        lines = _controls(app.prompts) if controls else []
        for at in range(0, len(lines), ROWS):
            self.texts.append((b"CONTROLS", b"\n".join(lines[at : at + ROWS])))

    if TYPE_CHECKING:  # Each game's manual supplies this.

        def draw_picture(self, canvas: Canvas) -> None: ...

    def count(self) -> int:
        return len(self.captions) + len(self.texts)

    def describe(self) -> bytes:
        return (list(self.captions) + [text for _, text in self.texts])[self.page]

    def draw_page(self, canvas: Canvas) -> None:
        if self.page < len(self.captions):
            self.draw_picture(canvas)
            canvas.paragraph(self.left, 0, self.captions[self.page])
        else:
            title, text = self.texts[self.page - len(self.captions)]
            draw_list(canvas, title, text.split(b"\n") if b"\t" in text else wrap(text, WIDTH))
