"""The pager of every hint. Its task works the pages out, while the game stays on the screen."""

from bbox import const
from bbox.keys import ENTER, HINT
from bbox.ui.canvas import WIDTH, Canvas, wrap
from bbox.ui.progress import draw_progress
from bbox.ui.view import SIDEBAR, Back, View
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap


class HintPager(View):
    """A page has a `text`, and `settles`: the squares that it proves, each list with its mark.

    A text that is too long for its room, as a translation may be, goes on over further screens.
    """

    ROWS: int  # There is room for this many lines.
    page: "Any" = None
    number = 0  # Of the page on show, from 1.
    text = rest = b""  # The part of its text that is on show, and the part that is still to come.

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self.play, self.timed = play, play.playthrough
        self.pages: list[Any] = []  # Those that are ready, after the one on show.

    if TYPE_CHECKING:  # Each field's hint supplies this.

        def draw_page(self, canvas: Canvas) -> None: ...

    def has_more(self) -> bool:
        return bool(self.pages)

    def turn(self) -> None:
        """Show the next page. The hint, and whatever it marks, are saved before they are seen."""
        self.page = self.pages.pop(0)
        self.number += 1
        self.show(self.page.text)
        if self.number == 1 or self.page.settles:
            self.play.playthrough.take_hint(self.page.settles)

    def show(self, text: bytes) -> None:
        """Show as many sentences of a text as fit, or failing that as many words."""
        part = text
        while len(wrap(part, WIDTH - SIDEBAR)) > self.ROWS:
            stop = max(part.rfind(b". "), part.rfind(b".\n")) + 1
            part = part[: stop or part.rfind(b" ")]
        self.text, self.rest = part, text[len(part) :].lstrip()

    def arrow(self, key: int) -> "Request":
        return self.close()

    def close(self) -> Back:
        return Back(self.play.result if self.play.game.status else None)

    def key(self, key: int) -> "Request":
        onward = key == ENTER or key == HINT
        if self.task:  # One press too many is not a wish to stop.
            return None if onward else self.close()
        if key < ENTER:
            return self.arrow(key)
        if onward and self.rest:
            return self.show(self.rest)
        return self.turn() if onward and self.has_more() else self.close()

    def prompt(self) -> bytes:
        enter = self.app.prompts["enter"]
        if self.rest or self.has_more():
            # Translators: It turns a hint's page. With the prompt, it has half the screen's width.
            return tf(b"{enter} MORE", enter=enter)
        # Translators: It closes a hint. With the prompt, it has half the screen's width.
        return tf(b"{enter} END", enter=enter)

    def draw(self, canvas: Canvas) -> None:
        if self.page:
            self.draw_page(canvas)
        else:
            self.play.draw(canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.task and (self.progress > 0 or not self.page):  # A page is often ready at once.
            draw_progress(canvas, SIDEBAR, max(0, self.progress), self.app.prompts)

    if __debug__:

        def describe(self) -> bytes:
            return t(b"Thinking") if self.task else t(b"Hint:") + b" " + self.text

        def counts(self) -> "list[bytes]":
            return [] if self.task else [self.prompt()]

        def details(self) -> "list[bytes]":
            return self.play.details()

        def tap(self, tap: "Tap") -> int:
            return super().tap(tap) if self.task or tap.long else ENTER
