"""A sidebar of words beside the box, as the coach and the lessons use."""

from bbox import const
from bbox.ui.canvas import DARK, HEIGHT, LINE, WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT, SIDEBAR

ASIDE = Area(SIDEBAR, 0, WIDTH - SIDEBAR, HEIGHT)
_BAR = const(50)  # pixels in a progress bar


def draw_aside(canvas: Canvas, title: bytes, text: bytes) -> None:
    """There is room for six lines."""
    canvas.text(SIDEBAR, -1, title, SMALL)
    canvas.fill(SIDEBAR, LINE - 2, WIDTH, 1)
    canvas.paragraph(SIDEBAR, LINE, text)


def draw_progress(canvas: Canvas, x: int, percent: int) -> None:
    """Over whatever is at the foot of the screen, from x on."""
    canvas.fill(x - 1, FOOT - 9, WIDTH, HEIGHT, DARK)
    canvas.frame(x, FOOT - 7, _BAR + 2, 6)
    canvas.fill(x + 1, FOOT - 6, _BAR * percent // 100, 4)
    canvas.text(x, FOOT, b"ANY KEY STOPS", SMALL)
