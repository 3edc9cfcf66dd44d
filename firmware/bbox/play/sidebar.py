"""Words and pieces that every game's sidebar uses."""

from bbox import const
from bbox.ui.canvas import INVERT, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import LINES, SMALL
from bbox.ui.menu import tell
from bbox.ui.view import FOOT, SIDEBAR, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

    from bbox.seams import Shell

_FOOTER = Area(SIDEBAR - 1, FOOT, WIDTH, 7)


def plural(count: int, noun: bytes) -> bytes:
    return b"%d %s%s" % (count, noun, b"" if count == 1 else b"s")


def duration(seconds: int) -> bytes:
    return b"%d:%02d" % divmod(min(seconds, 99 * 60 + 59), 60)


def draw_verdict(canvas: Canvas, won: bool, y: int, height: int) -> None:
    """Dark on light for a win, and framed for a loss."""
    words = b"YOU WIN" if won else b"YOU LOSE"
    canvas.text((SIDEBAR + WIDTH - measure(words)) // 2, y + (height - 7) // 2, words)
    if won:
        canvas.fill(SIDEBAR, y, WIDTH - SIDEBAR, height, INVERT)
    else:
        canvas.frame(SIDEBAR, y, WIDTH - SIDEBAR, height)


def draw_footer(
    canvas: Canvas, prompts: "Mapping[str, bytes]", warning: bytes, onward: bytes
) -> None:
    """A warning; or what ENTER leads on to; or else how to open the menu."""
    if not canvas.renew(_FOOTER, warning or onward):
        return
    if warning:
        draw_warning(canvas, FOOT, warning)
    elif onward:
        _draw_fitting(canvas, prompts["enter"] + b" " + onward, prompts["enter"] + b" MORE")
    else:
        draw_menu_prompt(canvas, prompts["menu"])


def _draw_fitting(canvas: Canvas, words: bytes, fewer: bytes) -> None:
    canvas.text(SIDEBAR, FOOT, words if measure(words, SMALL) <= WIDTH - SIDEBAR else fewer, SMALL)


def draw_menu_prompt(canvas: Canvas, prompt: bytes) -> None:
    _draw_fitting(canvas, b"MENU: " + prompt, b"%c %s" % (LINES, prompt))


def show_code(app: "Shell", code: bytes) -> None:
    groups = b" ".join([code[at : at + 4] for at in range(0, len(code), 4)])
    tell(app, b"THIS PUZZLE'S CODE", groups + b"\n\nENTER A CODE, on any BBOX, gives this puzzle.")
