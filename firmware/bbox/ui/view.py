"""A view fills the screen. The app keeps views in a stack, and the top one gets the keys."""

from bbox import const
from bbox.ui.canvas import INVERT, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.view import Play
    from bbox.seams import Shell, Task

FOOT = const(57)  # The y of a line of small text at the foot of the screen.
BELOW_TITLE = const(9)
SIDEBAR = const(66)  # The x at which the sidebar starts.


class View:
    wants = 0  # What it needs from the buttons; see keys.py.
    task: "Task | None" = None  # Slow work, which the app moves on while this view is on top.
    progress = 0  # What the task last yielded.
    timed: "Play | None" = None  # The game whose clock runs while this view is on top.
    bookmark = 0  # The loader's bookmark from when this view opened.
    reports_crash = False

    def __init__(self, app: "Shell") -> None:
        self.app = app

    if TYPE_CHECKING:  # Each view supplies these.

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
        """Draw, over the rest, whatever the next frame must take off again."""

    def revealed(self) -> None:
        """Called when the view comes to the top: as it opens, and when the one above closes."""

    def covered(self) -> None:
        """Called when another view opens above it."""

    def update_profile(self) -> None:
        """Called before each save, to put in the profile whatever the view must not lose."""


def plural(count: int, noun: bytes) -> bytes:
    return b"%d %s%s" % (count, noun, b"" if count == 1 else b"s")


def duration(seconds: int) -> bytes:
    return b"%d:%02d" % divmod(min(seconds, 99 * 60 + 59), 60)


def draw_title(canvas: Canvas, title: bytes) -> None:
    canvas.text(0, -1, title, SMALL)
    canvas.fill(0, BELOW_TITLE - 3, WIDTH, 1)


def draw_warning(canvas: Canvas, y: int, warning: bytes) -> None:
    """Draw a warning, if there is one, dark on light at the right edge."""
    if warning:
        x = WIDTH - measure(warning, SMALL) - 1
        canvas.text(x, y, warning, SMALL)
        canvas.fill(x - 1, y, WIDTH, 7, INVERT)
