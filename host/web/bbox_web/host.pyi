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
    def report(self, words: str, in_game: bool, on_link: bool, /) -> None:
        """What is on the screen; whether a game is open; and whether it is the address's."""
