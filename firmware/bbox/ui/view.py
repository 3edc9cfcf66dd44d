"""A view fills the screen. The app keeps views in a stack, and the top one gets the keys.

A view never changes that stack. It returns a request for what should come next; see seams.pyi.
"""

from bbox import const
from bbox.ui.canvas import INVERT, LIGHT, WIDTH, Canvas, kernel, measure
from bbox.ui.glyphs import SMALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.app.loop import App
    from bbox.records.playthrough import Playthrough
    from bbox.seams import Puzzle, Request, Tap, Task

if __debug__:
    from bbox.keys import MENU

FOOT = const(57)  # The y of a line of small text at the foot of the screen.
BELOW_TITLE = const(9)
SIDEBAR = const(66)  # The x at which the sidebar starts.

# The places that a view can ask to go to. These take the place of every open view,
MAIN_MENU = const(0)
NEW_GAME = const(1)  # If its puzzle is the one in progress, this continues that,
RESTART = const(2)  # but this starts it again.
CONTINUE = const(3)
SANDBOX = const(4)
MAKER = const(5)
# and these open on top of the view that asks.
FRONT = const(6)  # This is where a game's row in the main menu leads.
SETTINGS = const(7)
ENDLESS = const(8)  # This asks what kind of endless puzzle to make,
NEW_ENDLESS = const(9)  # and this makes one.


class Back:
    """A request to close the top view, and then to follow another request."""

    def __init__(self, then: "Request" = None) -> None:
        self.then = then


class Go:
    """A request for one of the places above. app/launch.py finds its code and opens it."""

    def __init__(
        self,
        place: int,
        game: str = "",
        puzzle: "Puzzle | None" = None,
        then: "Request" = None,
        introduce: bool = False,
        agreed: bool = False,
        practice: bool = False,
        grade: int = 0,
    ) -> None:
        self.place, self.game = place, game
        self.puzzle = puzzle  # With none, a new game is dealt.
        self.then = then  # This request is followed once the main menu is open.
        self.introduce = introduce  # A new game begins with its introduction or its lesson.
        self.agreed = agreed  # The player has agreed to replace a game, or to begin a match's step.
        self.practice = practice  # The game is to change no record.
        self.grade = grade  # Only an endless puzzle has one, and so can set a best time.


BACK = Back()
HOME = Go(MAIN_MENU)


class View:
    wants = 0  # What it needs from the buttons; see keys.py.
    task: "Task | None" = None  # Slow work, which the app moves on while this view is on top.
    progress = 0  # What the task last yielded.
    timed: "Playthrough | None" = None  # The game whose clock runs while this view is on top.
    ignores_double_enter = False  # The second ENTER of a double press does not reach it.
    reports_crash = False

    def __init__(self, app: "App") -> None:
        self.app = app

    if TYPE_CHECKING:  # Each view supplies these.

        def key(self, key: int) -> "Request":
            """Change state. The app has the view drawn afterwards."""
            ...

        def draw(self, canvas: Canvas) -> None:
            """Draw each area whose state has changed; see Canvas.renew()."""
            ...

        def describe(self) -> bytes:
            """The cursor's place and the message, for a screen reader on the web page."""
            ...

    def draw_cursor(self, canvas: Canvas) -> None:
        """Draw, over the rest, whatever the next frame must take off again."""

    def revealed(self) -> None:
        """Called when the view comes to the top: as it opens, and when the one above closes."""

    def covered(self) -> None:
        """Called when another view opens above it."""

    # Only the web page has taps, links, tabs and a screen reader. A handheld's code is compiled
    # with -O1, which leaves out whatever stands under `if __debug__`.
    if __debug__:
        shows_records = False  # It must close if another tab changes a game or a record.

        def tap(self, tap: "Tap") -> int:
            """Move the cursor to what lies under a tap. Returns the key that it stands for, or 0.

            Unless a view says more, a tap can only leave it.
            """
            return MENU if tap.long or tap.y >= FOOT else 0

        def counts(self) -> "list[bytes]":
            """Such as the rays that are left. A screen reader says each one when it changes."""
            return []

        def details(self) -> "list[bytes]":
            """All else that the screen shows, which a screen reader says when it is asked to."""
            return []

        def takes_swipes(self) -> bool:
            """Whether a finger that moves over the screen is for this view, and not the page."""
            return False

        def swipe(self, key: int, goes_on: bool) -> int:
            """Returns the key that a swipe stands for, or 0. Unless a view says more, it is one.

            `key` is the arrow towards what the finger pulls into sight. It comes again, with
            `goes_on`, for each further row that the finger travels.
            """
            return 0 if goes_on else key

        def link(self) -> "bytes | None":
            """What stands for this view's puzzle in a web address, if it is a view of one."""
            return None


if __debug__:
    FINGER = 3  # A thin target, such as the scroll bar, reaches this many pixels further.

    def nearest(middles: "Iterable[int]", at: int) -> int:
        """The place, among these positions, of the one that is nearest to another."""
        return min([(abs(middle - at), n) for n, middle in enumerate(middles)])[1]

    def back_key(tap: "Tap") -> int:
        """The key for a tap that is on nothing else. The right of the foot names the way back."""
        return MENU if tap.long or (tap.y >= FOOT and tap.x >= WIDTH // 2) else 0


def duration(seconds: int) -> bytes:
    return b"%d:%02d" % divmod(min(seconds, 99 * 60 + 59), 60)


def draw_title(canvas: Canvas, title: bytes, x: int = 0) -> None:
    canvas.text(x, 0, title, SMALL)
    canvas.fill(x, BELOW_TITLE - 2, WIDTH, 1)


def draw_shape(canvas: Canvas, x: int, y: int, shape: bytes, ink: int = LIGHT) -> None:
    """A shape is rectangles of four bytes each: x, y, width and height."""
    for at in range(0, len(shape), 4):
        left, top = x + shape[at], y + shape[at + 1]
        kernel.fill(canvas.pixels, left, top, shape[at + 2], shape[at + 3], ink)


def draw_warning(canvas: Canvas, y: int, warning: bytes) -> None:
    """Draw a warning, if there is one, dark on light at the right edge."""
    if warning:
        x = WIDTH - measure(warning, SMALL) - 1
        canvas.text(x, y, warning, SMALL)
        canvas.fill(x - 1, y, WIDTH, 7, INVERT)
