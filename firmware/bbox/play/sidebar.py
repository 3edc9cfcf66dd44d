"""The pieces that every game's sidebar has: the verdict, and the footer."""

from bbox import const
from bbox.ui.canvas import INVERT, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import LINES, SMALL
from bbox.ui.view import FOOT, SIDEBAR, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.view import Play

_FOOTER = Area(SIDEBAR - 1, FOOT, WIDTH, 7)


def draw_verdict(canvas: Canvas, won: bool, y: int, height: int) -> None:
    """Dark on light for a win, and framed for a loss."""
    words = b"YOU WIN" if won else b"YOU LOSE"
    canvas.text((SIDEBAR + WIDTH - measure(words)) // 2, y + (height - 7) // 2, words)
    if won:
        canvas.fill(SIDEBAR, y, WIDTH - SIDEBAR, height, INVERT)
    else:
        canvas.frame(SIDEBAR, y, WIDTH - SIDEBAR, height)


def draw_footer(canvas: Canvas, play: "Play", warning: bytes = b"", onward: bytes = b"") -> None:
    """A warning; or else what ENTER leads on to, if anything; or else the menu's key."""
    prompts, warning = play.app.prompts, play.app.warning or warning
    onward = play.ONWARD if play.game.status else onward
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
