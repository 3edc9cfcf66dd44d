"""What the layers ask of each other. Only the type checker reads this file."""

from typing import Any, Callable, Generator, Protocol, TypeAlias, TypeVar

from bbox.play.field import Field
from bbox.play.screen import PlayScreen
from bbox.ui.canvas import Canvas
from bbox.ui.view import Back, Go, View

Value = TypeVar("Value")
Buffer: TypeAlias = Any  # bytes, a bytearray or a memoryview, which viper takes alike
Roll: TypeAlias = Callable[[int], int]  # Gives a random number from 0 to one below its argument.
Record: TypeAlias = dict[str, Any]  # A part of the save.
Frame: TypeAlias = Callable[[Canvas, int], None]  # Draws a motion, given the milliseconds so far.
Date: TypeAlias = tuple[int, int, int]  # The year, the month and the day.
Guide: TypeAlias = tuple[bytes, str]  # A title, and the names of some files in content/help.
Row: TypeAlias = tuple[bytes, bytes]  # The left and the right of a line in the sidebar.

# What a view wants next. None is nothing, a View opens on top, and a function is called for its own
# request. ui/view.py describes Back and Go.
Request: TypeAlias = View | Back | Go | Callable[[], Request] | None

# Slow work, which yields its percentage every few milliseconds. It may return a request.
Task: TypeAlias = Generator[int, None, Request]

Item: TypeAlias = tuple[bytes, Request]  # A line of a menu, and what choosing it asks for.
GameItem: TypeAlias = tuple[bytes, Request | int]  # In a game's menu it may stand for a key.
Act: TypeAlias = Callable[[int], Request]  # Does what a key means, with no question asked.

# A puzzle has one of four forms:
#     (8, [13, 42, 46, 66])   an option and a layout
#     (8, 4)                  an option and a number of atoms, which are yet to be dealt
#     "neon-7"                the name or the code of a puzzle whose rays are given
#     26                      the number of a daily box
Puzzle: TypeAlias = tuple[int, list[int] | int] | str | int

# The classes of a game's field and its sidebar. A field is given the game and whether to trace
# ideas, and a sidebar is given the app, the playthrough and the field.
Parts: TypeAlias = tuple[Callable[[Any, bool], Field], Callable[[Any, Any, Any], Sidebar]]

class Pen(Protocol):
    """Follows a ray or a beam."""

    def reach(self, cell: int, /) -> None: ...

class Pointer(Protocol):
    """Whatever holds the cursor of a game or a sandbox. It is the field, once there is one."""

    cursor: int

class Work(Protocol):
    """A playthrough or a sandbox's draft, whose changes the profile collects before it is saved."""

    def write_changes(self) -> None: ...

class Sidebar(Protocol):
    """A game's own words, and its own items of the menu. All of them follow from the game."""

    ASKS_BEFORE_A_BLIND_GUESS: bool

    def message(self, on_square: bool, /) -> bytes:
        """What the sidebar says. It must follow from the game alone, so that it stays true."""
    def risk(self, key: int, /) -> bytes:
        """A warning of what this key would do that cannot be undone, or empty if it is safe."""
    def refusal(self, key: int, /) -> bytes:
        """Why this key can do nothing now, or empty if it can."""
    def entered(self, changed: bool, /) -> bytes:
        """Called once ENTER has been played and the game goes on. It may return a remark."""
    def items(self, play: PlayScreen, /) -> tuple[list[GameItem], list[GameItem]]:
        """The game's own items of its menu: those above BACK, and those below."""
    def counts(self) -> list[bytes]:
        """For a screen reader; see View.counts()."""
    def details(self) -> list[bytes]:
        """For a screen reader; see View.details()."""
    def warning(self) -> bytes:
        """What stands at its foot in place of the menu's key, if anything does."""
    def draw(self, canvas: Canvas, play: PlayScreen, /) -> None:
        """Draw the field, and the sidebar with the screen's `lines` as its message."""

class Tap(Protocol):
    """A finger or a click on the web page's screen. A right click counts as a long tap."""

    x: int
    y: int
    long: bool

    def confirms(self, target: object, /) -> bool:
        """Whether the tap before this one selected the target. If not, this one selects it."""
