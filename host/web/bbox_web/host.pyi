"""What JavaScript supplies; see main.js. Bytes cross over as hexadecimal text."""

from typing import Protocol

class Shelf(Protocol):
    """The browser's storage."""

    def get(self, name: str, /) -> str | None: ...
    def set(self, name: str, text: str | None, /) -> bool:
        """None removes it. Returns whether the browser allowed that."""

class Host(Protocol):
    shelf: Shelf
    language: str  # The code of the browser's language, or "en" if BBOX does not have that.

    def paint(self, pixels: str, contrast: int, /) -> None: ...
    def play(self, tune: str, /) -> None: ...
    def speak(self, code: str, /) -> None:
        """Put the page into this language, fetch the game's file, and call translate_views()."""
    def today(self) -> str:
        """The date by the player's own calendar, such as 2026-12-1."""
    def report(self, words: str, has_link: bool, on_link: bool, /) -> None:
        """Say what is on the screen, whether it has a link, and whether that is in the address."""
    def accept(self, swipes: bool, code: bool, /) -> None:
        """Say whether the screen takes swipes, and whether it asks for a code."""
    def offer(self, result: str, box: int, /) -> None:
        """Give the line to share for a daily box, which is empty if there is none."""
    def worth_keeping(self) -> None:
        """A game has ended or a save was loaded, so the player would miss the save."""
    def kept_a_save(self) -> None:
        """There is one more among the earlier saves."""
