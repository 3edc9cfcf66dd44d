"""What each layer may ask of the others. Only the type checker reads this file."""

from typing import Any, Callable, Iterator, Mapping, Protocol, TypeAlias, TypeVar

from bbox.platform import Display, Input, Platform
from bbox.records.profile import Profile
from bbox.records.save import Store
from bbox.ui.canvas import Canvas
from bbox.ui.view import View

Value = TypeVar("Value")
Buffer: TypeAlias = Any  # bytes, a bytearray or a memoryview, which viper takes alike
Roll: TypeAlias = Callable[[int], int]  # Gives a random number from 0 to one below its argument.
Task: TypeAlias = Iterator[int]  # Slow work, which yields its percentage every few milliseconds.
Record: TypeAlias = dict[str, Any]  # A part of the save.
Motion: TypeAlias = Callable[[Canvas, int], None]  # Draws a frame, given the milliseconds so far.
Action: TypeAlias = Callable[[], None]
Row: TypeAlias = tuple[bytes, bytes]  # The left and the right of a line in the sidebar.
Item: TypeAlias = tuple[bytes, Action]  # A line of a menu, and what choosing it does.

class Pen(Protocol):
    """Follows a ray or a beam."""

    def reach(self, cell: int, /) -> None: ...

class Shell(Protocol):
    """The app, as a view sees it. app/loop.py describes each method."""

    platform: Platform
    display: Display
    input: Input
    prompts: Mapping[str, bytes]
    store: Store
    profile: Profile
    views: list[View]
    ranked: bool  # It is False if the deals could be foreseen, so that none sets a best score.
    scripted: bool  # The keys come from a script, which cannot answer a question it did not expect.
    modifiers: int  # HELD and SHIFTED, of the key being handled.
    repeated: bool  # That key also brought this view to the top, so it may be one press too many.
    doubled: bool  # It also came too soon to be meant, or at the end of a run that turned pages.
    warning: bytes  # A lasting fault, for views to show.

    def open(self, view: View, /) -> None: ...
    def close(self) -> None: ...
    def afterwards(self, action: Action, /) -> None: ...
    def close_all(self, keep: int = 0, /) -> None: ...
    def home(self) -> None: ...
    def suspect_repeat(self) -> None: ...
    def count_time(self) -> None: ...
    def save(self) -> None: ...
    def save_when_settled(self) -> None: ...
    def save_now(self) -> None: ...
    def update_profile(self) -> None: ...
    def beep(self, tune: bytes, /) -> None: ...
    def animate(self, motion: Motion, length_ms: int, /) -> None: ...
    def moving(self) -> bool: ...
