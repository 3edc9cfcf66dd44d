"""The bar that shows how slow work is going."""

from bbox import const
from bbox.ui.canvas import DARK, HEIGHT, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

_BAR = const(50)  # It is this many pixels long.


def draw_progress(canvas: Canvas, x: int, percent: int, prompts: "Mapping[str, bytes]") -> None:
    """Draw a progress bar and how to stop, over the foot of the screen from x rightwards."""
    canvas.fill(x - 1, FOOT - 9, WIDTH, HEIGHT, DARK)
    canvas.frame(x, FOOT - 7, _BAR + 2, 6)
    canvas.fill(x + 1, FOOT - 6, _BAR * percent // 100, 4)
    stop = tf(b"{back} STOPS", back=prompts["back"])
    if measure(stop, SMALL) > WIDTH - x:
        # Translators: Moving the cursor stops the work. There is room for 15 letters.
        stop = t(b"MOVE TO STOP")
    canvas.text(x, FOOT, stop, SMALL)
