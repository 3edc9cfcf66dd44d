"""What JavaScript supplies; see main.js. Bytes cross over as hexadecimal text."""

from typing import Protocol

class Shelf(Protocol):
    """The browser's storage."""

    def get(self, name: str, /) -> str | None: ...
    def set(self, name: str, text: str | None, /) -> bool:
        """None removes it. Returns whether the browser allowed that."""

class Host(Protocol):
    shelf: Shelf

    def paint(self, pixels: str, contrast: int, /) -> None: ...
    def play(self, tune: str, /) -> None: ...
    def today(self) -> str:
        """The date by the player's own calendar, such as 2026-12-1."""
    def report(self, words: str, has_link: bool, on_link: bool, result: str, /) -> None:
        """Say what is on the screen, whether it has a link, whether that is the one in the
        address, and the daily box's line to share, if there is one."""
    def worth_keeping(self) -> None:
        """A game has ended or a save was loaded, so the player would miss the save."""
    def kept_a_save(self) -> None:
        """There is one more among the earlier saves."""
