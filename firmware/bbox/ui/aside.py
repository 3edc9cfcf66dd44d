"""A sidebar that is all words, as the coach and the lessons use."""

from bbox import const
from bbox.ui.canvas import DARK, HEIGHT, LINE, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT, SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

ASIDE = Area(SIDEBAR, 0, WIDTH - SIDEBAR, HEIGHT)
_BAR = const(50)  # A progress bar is this many pixels long.


def draw_aside(canvas: Canvas, title: bytes, text: bytes) -> None:
    """Draw a title, and beneath it a text of up to six lines."""
    canvas.text(SIDEBAR, -1, title, SMALL)
    canvas.fill(SIDEBAR, LINE - 2, WIDTH, 1)
    canvas.paragraph(SIDEBAR, LINE, text)


def draw_progress(canvas: Canvas, x: int, percent: int, prompts: "Mapping[str, bytes]") -> None:
    """Draw a progress bar and how to stop, over the foot of the screen from x rightwards."""
    canvas.fill(x - 1, FOOT - 9, WIDTH, HEIGHT, DARK)
    canvas.frame(x, FOOT - 7, _BAR + 2, 6)
    canvas.fill(x + 1, FOOT - 6, _BAR * percent // 100, 4)
    stop = prompts["back"] + b" STOPS"
    canvas.text(x, FOOT, stop if measure(stop, SMALL) <= WIDTH - x else b"MOVE TO STOP", SMALL)
