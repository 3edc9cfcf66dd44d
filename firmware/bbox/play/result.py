"""What the views of a finished game share. One opens on top of the play screen, and stays."""

from bbox import const
from bbox.engine.game import WON
from bbox.keys import ENTER, MENU, NOTES, PLANE
from bbox.play.field import draw_footer
from bbox.ui.canvas import INVERT, WIDTH, Canvas, measure
from bbox.ui.view import SIDEBAR, View
from bbox.words import t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Request, Tap

VICTORY = const(b"\x34\x64\x42\x64\x4e\x64\x69\xf0")
_DEFEAT = const(b"\x27\x96\x21\x96\x1a\xfa")


class Result(View):
    wants = NOTES | PLANE
    ignores_double_enter = True
    findings = 0  # It goes up whenever the coach has found out more about the game.

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self.play, self.playthrough = play, play.playthrough
        self.won = play.game.status == WON
        self._onward = self.onward()  # It is translated once, as a cursor move must not allocate.
        play.field.shown_ray = 0
        self.app.beep(VICTORY if self.won else _DEFEAT)

    def covered(self) -> None:
        """The task starts again later, so that the coach is not in memory under another screen."""
        self.task = None

    def extra_items(self) -> "list[GameItem]":
        return []

    def key(self, key: int) -> "Request":
        play = self.play
        if key < ENTER:
            return play.key(key)
        if key != ENTER and key != MENU:
            return None
        from bbox.play.menu import game_menu, mode_of

        onward = mode_of(play).go_on() if key == ENTER else None
        return onward or game_menu(play, play.act, self.extra_items())

    def onward(self) -> bytes:
        """What ENTER leads on to, in a puzzle, in a daily box or in any other game."""
        puzzle = self.playthrough.puzzle
        if isinstance(puzzle, str):
            return t(b"NEXT")
        # Translators: Each follows a button's name, in 62 pixels.
        return t(b"SHARE") if isinstance(puzzle, int) else t(b"NEW/RETRY")

    def draw_footer(self, canvas: Canvas) -> None:
        draw_footer(canvas, self.app, b"", self._onward)

    def draw_verdict(self, canvas: Canvas, y: int, height: int) -> None:
        """Draw YOU WIN dark on light, or YOU LOSE in a frame."""
        # Translators: Each has 58 pixels, in the large font.
        words = t(b"YOU WIN") if self.won else t(b"YOU LOSE")
        canvas.text((SIDEBAR + WIDTH - measure(words)) // 2, y + (height - 7) // 2, words)
        if self.won:
            canvas.fill(SIDEBAR, y, WIDTH - SIDEBAR, height, INVERT)
        else:
            canvas.frame(SIDEBAR, y, WIDTH - SIDEBAR, height)

    if __debug__:

        def counts(self) -> "list[bytes]":
            return [b"%s: %s" % (self.app.prompts["enter"], self.onward())]

        def details(self) -> "list[bytes]":
            return self.play.field.details()

        def tap(self, tap: "Tap") -> int:
            """The sidebar leads on, as its foot says. A long tap opens the menu."""
            if tap.long:
                return MENU
            key = self.play.tap(tap)
            return ENTER if key == MENU or not key else key
