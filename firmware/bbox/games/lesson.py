"""The view of a lesson in the flat box, whose pages the player works through on its puzzle.

Only what a move of the cursor needs is here. lesson_steps.py answers every other press, and
lesson_page.py draws a page, and those two are in memory only while they are at work.
firmware/content/lessons.toml has the pages, and explains their directions.
"""

from bbox import const
from bbox.keys import ENTER, NOTES, PLANE
from bbox.ui.canvas import SCREEN, Canvas
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.flat import FlatField
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.keys import LEFT, MENU
    from bbox.ui.canvas import WIDTH, measure
    from bbox.ui.glyphs import SMALL
    from bbox.ui.pages import turner_key
    from bbox.ui.view import FINGER, FOOT, SIDEBAR
    from bbox.words import t, tf

_BLINK_MS = const(350)
_BLINKING_MS = const(28 * _BLINK_MS)  # Then it stops, so that the handheld can rest.


class Lesson(View):
    """After the last page comes the puzzle, but a lesson that asks a question ends on that page."""

    wants = NOTES | PLANE

    # lesson_steps.py sets these.
    title: bytes
    text: bytes
    directions: "dict[str, list[int]]"
    marked_later: "list[int]"  # After turning back, the marks on these squares are left out.
    is_last: bool
    wanted: "list[int]"  # The cells on which the player has yet to press a key,
    wanted_key: int  # and that key.
    told: bool  # Those cells are no secret, so they are pointed out.
    misses: int  # How often that key has been pressed elsewhere.

    notice = b""  # What to do, after a press that did nothing.
    shown_at: "int | None" = None  # When a ray set off along its path, if one is running.
    revision = 0

    def __init__(self, play: "PlayScreen", number: int, is_new: bool) -> None:
        """It opens at a page, counted from 0, or with -1 at the last."""
        super().__init__(play.app)
        self.play, self.number, self.is_new = play, number, is_new
        self.playthrough = self.timed = play.playthrough
        field: Any = play.field
        self.field: FlatField = field
        self.game = self.field.game
        self.frame = self._blink  # It is kept, because binding a method allocates.

    def revealed(self) -> None:
        from bbox.games.lesson_steps import resume

        resume(self)

    def key(self, key: int) -> "Request":
        if self.notice:
            self.notice, self.app.has_garbage = b"", True  # The page must be drawn again.
            self.revision += 1
        if key < ENTER and self.wanted:
            self.blink()
            return self.play.key(key)
        from bbox.games.lesson_steps import press

        return press(self, key)

    def cells(self, verb: str) -> "list[int]":
        """The ports or squares to which the page on show applies a verb."""
        return self.directions.get(verb, [])

    def blink(self) -> None:
        """Start the place to go blinking, unless it is a secret."""
        self.shown_at = None
        if self.told and self.wanted:
            self.app.motion.start(self.frame, _BLINKING_MS)

    def _blink(self, canvas: Canvas, ms: int) -> None:
        if ms // _BLINK_MS & 1:
            for cell in self.wanted:
                self.field.grid.invert(canvas, cell)

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, self.revision + self.game.revision):
            from bbox.games.lesson_page import draw_page

            draw_page(self, canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.wanted:
            self.field.highlight(canvas, self.field.cursor)

    if __debug__:

        def describe(self) -> bytes:
            """The first lessons say little, so this tells all that their pictures show."""
            from bbox.games.lesson_page import Track, which, words

            field, cells = self.field, self.cells
            said = [field.describe_cursor()] * bool(self.wanted)
            said += [self.notice] if self.notice else [which(self), words(self)]
            elsewhere = self.told and field.cursor not in self.wanted
            for sentence, listed in (
                (t(b"Atoms: {cell}"), self.game.atoms if self.game.asked else []),
                (t(b"Supposed atoms: {cell}"), cells("ring")),
                (t(b"The path: {cell}"), Track(self).cells if cells("path") else []),
                (t(b"Rays that do not fit: {cell}"), cells("wedge")),
                (t(b"Pointed out: {cell}"), cells("point")),
                (t(b"The ray goes in at {cell}"), cells("answer")),
                (t(b"Go to {cell}"), self.wanted if elsewhere else []),
            ):
                said.append(field.naming(sentence, listed))
            return b"\n".join(said)

        def details(self) -> "list[bytes]":
            from bbox.games.lesson_page import which, words

            prompts, title = self.app.prompts, t(b"PRACTICE") * self.playthrough.practice
            said = [which(self), title or self.title, words(self)] + self.field.details()
            if not self.wanted and self.is_last:
                said.append(tf(b"{enter} goes on to try it", enter=prompts["enter"]))
            elif not self.wanted:
                said.append(tf(b"{enter} shows more", enter=prompts["enter"]))
            if self.number and not self.wanted:
                said.append(t(b"Left goes back"))
            if not self.playthrough.saved:
                said.append(tf(b"{back} skips the lessons", back=prompts["back"]))
            return said

        def takes_swipes(self) -> bool:
            return not self.wanted

        def tap(self, tap: "Tap") -> int:
            """A tap on the words is a press of ENTER, so taps there lead a player on too."""
            from bbox.games.lesson_page import turning_prompts

            on_foot = tap.y >= FOOT and tap.x >= SIDEBAR
            if on_foot and not (self.playthrough.saved or self.notice or self.app.warning):
                return MENU  # It says SKIP.
            if self.wanted:
                on_words = tap.x >= SIDEBAR and (self.notice or tap.y + FINGER < FOOT)
                return ENTER if on_words and not tap.long else self.field.tap(tap)
            back, onward = turning_prompts(self)
            right = min(SIDEBAR + measure(back, SMALL) + 2 * FINGER, WIDTH - measure(onward, SMALL))
            on_back = tap.y + FINGER >= FOOT and tap.x + FINGER >= SIDEBAR and tap.x < right
            return LEFT if on_back and not tap.long else turner_key(tap, 0, 1)
