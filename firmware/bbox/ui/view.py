"""A view fills the screen. The app keeps views in a stack, and the top one gets the keys."""

from bbox import const
from bbox.ui.canvas import INVERT, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell, Task

FOOT = const(57)  # where a line of small text goes at the foot of the screen
BELOW_TITLE = const(9)
SIDEBAR = const(66)  # where the sidebar beside a field starts


class View:
    wants = 0  # of the input; see keys.py
    task: "Task | None" = None  # slow work, which the app moves on for as long as the view is open
    progress = 0  # what the task last yielded

    def __init__(self, app: "Shell") -> None:
        self.app = app

    if TYPE_CHECKING:  # subclasses supply these

        def key(self, key: int) -> None:
            """Change state. The app has the view drawn afterwards."""
            ...

        def draw(self, canvas: Canvas) -> None:
            """Draw each area whose state has changed; see Canvas.renew()."""
            ...

        def describe(self) -> bytes:
            """The cursor's place and the message, for a screen reader."""
            ...

    def draw_cursor(self, canvas: Canvas) -> None:
        """Draw over the rest what the next frame must take off again."""

    def revealed(self) -> None:
        """Called when the view above this one has closed."""


def draw_title(canvas: Canvas, title: bytes) -> None:
    canvas.text(0, -1, title, SMALL)
    canvas.fill(0, BELOW_TITLE - 3, WIDTH, 1)


def draw_warning(canvas: Canvas, y: int, warning: bytes) -> None:
    """Dark on light, at the right edge."""
    if warning:
        x = WIDTH - measure(warning, SMALL) - 1
        canvas.text(x, y, warning, SMALL)
        canvas.fill(x - 1, y, WIDTH, 7, INVERT)
