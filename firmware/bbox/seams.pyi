"""What each layer may ask of the others. Only the type checker reads this file."""

from typing import Any, Callable, Iterator, Mapping, Protocol, TypeAlias, TypeVar

from bbox.platform import Display, Input, Platform
from bbox.records.profile import Profile
from bbox.ui.view import View

Value = TypeVar("Value")
Buffer: TypeAlias = Any  # bytes, a bytearray or a memoryview, which viper takes alike
Roll: TypeAlias = Callable[[int], int]  # a random number from 0 up to, but not, the argument
Task: TypeAlias = Iterator[int]  # slow work that yields its percentage every few milliseconds
Record: TypeAlias = dict[str, Any]  # a part of the save
Action: TypeAlias = Callable[[], None]
Row: TypeAlias = tuple[bytes, bytes]  # of a panel: its left and its right
Item: TypeAlias = tuple[bytes, Action]  # of a menu

class Pen(Protocol):
    """Follows a ray or a beam."""

    def reach(self, cell: int, /) -> None: ...

class Shell(Protocol):
    """The app, as a view sees it."""

    platform: Platform
    display: Display
    input: Input
    prompts: Mapping[str, bytes]
    profile: Profile
    views: list[View]
    ranked: bool
    modifiers: int
    active_ms: int
    warning: bytes

    def open(self, view: View, /) -> None: ...
    def replace(self, view: View, /) -> None: ...
    def close(self) -> None: ...
    def home(self) -> None: ...
    def save(self, update: Action | None = None, /) -> None: ...
    def save_when_settled(self) -> None: ...
    def save_now(self) -> None: ...
    def reject_save(self, fault: str, /) -> None: ...
    def beep(self, tune: bytes, /) -> None: ...
    def sample(self, cells: list[int], count: int, /) -> list[int]: ...
