"""What each layer may ask of the others. Only the type checker reads this file."""

from typing import Callable, Iterator, Protocol, TypeAlias, TypeVar

from bbox.engine.game import Game
from bbox.engine.profile import Profile
from bbox.ui.screen import Screen
from bbox.ui.view import View

Value = TypeVar("Value")
Roll: TypeAlias = Callable[[int], int]  # a random number from 0 up to, but not, the argument
Task: TypeAlias = Iterator[int]  # slow work that yields its percentage every few milliseconds

class Pen(Protocol):
    """Follows a ray or a beam."""

    def reach(self, cell: int, /) -> None: ...

class Frame(Protocol):
    """A picture, and where it may have changed. See ui/screen.py."""

    pixels: bytearray
    dirty: int
    starts: bytearray
    ends: bytearray

class Bus(Protocol):
    """The wires to the panel."""

    SKIP: int  # bytes at the front of a transfer that this bus has no use for

    def connect(self, failures: int, /) -> None: ...
    def write(self, data: memoryview, control: int, /) -> None: ...

class Shell(Protocol):
    """The app, as a view sees it."""

    screen: Screen
    profile: Profile
    labels: tuple[bytes, bytes, bytes]
    task: Task | None
    unsaved: bool

    def open(self, view: View, /) -> None: ...
    def close(self) -> None: ...
    def reset(self) -> None: ...
    def home(self) -> None: ...
    def finish(self) -> None: ...
    def save(self, game: Game | None = None, cursor: int = 0, /) -> None: ...
    def beep(self, tune: bytes, /) -> None: ...
    def roll(self, sides: int, /) -> int: ...
    def configure(self, panel: int, /) -> None: ...
    def button(self) -> int: ...
    def reject_game(self) -> None: ...
