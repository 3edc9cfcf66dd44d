"""The pages of a lesson in the flat box, which the player works through on its puzzle.

firmware/content/lessons.toml has the pages, and explains their directions.
"""

from bbox import const
from bbox.keys import ENTER, HINT, LEFT, MENU, NOTE, NOTES, PLANE, QUIT, RIGHT
from bbox.ui.canvas import SCREEN, Canvas
from bbox.ui.view import BACK, HOME, Back, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.flat import FlatField
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.ui.canvas import WIDTH, measure
    from bbox.ui.glyphs import SMALL
    from bbox.ui.pages import turner_key
    from bbox.ui.view import FINGER, FOOT, SIDEBAR

_PATIENCE = const(3)  # After this many wrong tries on a page, the player is told about hints.


class Lesson(View):
    """After the last page comes the puzzle, but a lesson that asks a question ends on that page."""

    wants = NOTES | PLANE

    # lesson_page.py reads these.
    title: bytes
    text: bytes
    directions: "dict[str, list[int]]"
    marked_later: "list[int]"  # After turning back, the marks on these squares are left out.
    is_last: bool

    notice = b""  # Why the last press did nothing.
    _revision = 0

    def __init__(self, play: "PlayScreen", number: int, is_new: bool) -> None:
        """It opens at a page, counted from 0, or with -1 at the last."""
        super().__init__(play.app)
        self.play, self.number, self._is_new = play, number, is_new
        self.playthrough = self.timed = play.playthrough
        field: Any = play.field
        self.field: FlatField = field
        self.game = self.field.game

    def revealed(self) -> None:
        if not self._revision:
            self._open_page(self.number, self._is_new)

    def cells(self, verb: str) -> "list[int]":
        """The ports or squares to which the page on show applies a verb."""
        return self.directions.get(verb, [])

    def _open_page(self, number: int, is_turned_to: bool) -> None:
        from bbox.games.lesson_page import read_page

        read_page(self, number)
        playthrough, self._misses = self.playthrough, 0
        if is_turned_to:
            playthrough.turn_to(self.number, self.cells("empty"))
        for cell in self.cells("cursor") if is_turned_to or playthrough.cursor < 0 else ():
            self.field.go(cell)
        self.field.shown_ray = 0
        self._find_what_is_wanted()

    def _turn(self, step: int) -> "Request":
        if step < 0 or not self.is_last:
            return self._open_page(self.number + step, True)
        self.playthrough.turn_to(-1)
        self.field.shown_ray = 0
        return BACK

    def _find_what_is_wanted(self) -> None:
        from bbox.games.lesson_page import what_is_wanted

        self.wanted, self.wanted_key = what_is_wanted(self)
        self._revision += 1

    def _show_notice(self, notice: bytes) -> None:
        if notice != self.notice:
            self.notice = notice
            self._revision += 1

    def key(self, key: int) -> "Request":
        self._show_notice(b"")
        # A new handheld opens on a lesson that nobody chose, so one press skips it.
        if not self.playthrough.saved and key in (NOTE, MENU, QUIT):
            return HOME
        if key == MENU or key == QUIT:
            from bbox.play.menu import game_menu, give_up

            return game_menu(self.play, self.act) if key == MENU else give_up(self.play, False)
        if key >= ENTER:
            too_soon = key == ENTER and self.app.guard.doubled and self.field.would_fire()
            return None if too_soon else self.act(key)
        if self.wanted:
            return self.play.key(key)
        if key == RIGHT or (key == LEFT and self.number):
            self.app.input.stop_repeating()
            return self._turn(1 if key == RIGHT else -1)
        return None

    def act(self, key: int) -> "Request":
        """Only what the page asks for changes the box."""
        game, cursor = self.game, self.field.cursor
        if key == HINT:
            return self._hint()
        if key != self.wanted_key:
            name = self.app.prompts.get("enter" if self.wanted_key == ENTER else "note")
            self._show_notice(b"USE %s" % name if name else b"USE THE MENU")
        elif not self.wanted or cursor in self.wanted:
            result = self.play.act(key) if self.wanted else None
            if result:
                return Back(result)
            self._find_what_is_wanted()
            if not self.wanted:
                return self._turn(1)
        elif game.inside(cursor) and game.is_port(self.wanted[0]):
            self._show_notice(b"GO TO A NUMBER")
        else:
            self._misses += 1
            self._show_notice(b"NOT THERE" if self._misses % _PATIENCE else b"NO. TRY A HINT")
        return None

    def _hint(self) -> "Request":
        """A hint leads to the right cell, and another presses there."""
        if not self.wanted or self.field.cursor in self.wanted:
            return self.act(self.wanted_key)
        self.field.go(self.wanted[0])
        if self.wanted_key == ENTER and not self.cells("fire"):
            self.playthrough.take_hint()
        return None

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, self._revision + self.game.revision):
            from bbox.games.lesson_page import draw_page

            draw_page(self, canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.wanted:
            self.field.highlight(canvas, self.field.cursor)

    if __debug__:

        def describe(self) -> bytes:
            from bbox.games.lesson_page import words

            cursor = self.field.describe_cursor() + b". " if self.wanted else b""
            which = self.playthrough.heading.replace(b"LESSON", b"Lesson").replace(b"/", b" of ")
            said = [self.notice or which + b". " + words(self)]
            for label, cells in (
                (b"Supposed atoms: %s.", self.cells("ring")),
                (b"Paths drawn: %s.", self.cells("path")),
                (b"Rays that do not fit: %s.", self.cells("wedge")),
                (b"Pointed out: %s.", self.cells("point") + self.wanted * bool(self.cells("dash"))),
                (b"An arrow is at %s.", self.cells("fire") + self.cells("answer")),
            ):
                said.append(self.field.naming(label, cells))
            return cursor + b" ".join([each for each in said if each])

        def details(self) -> "list[bytes]":
            from bbox.games.lesson_page import words

            prompts, again = self.app.prompts, words(self) if self.notice else b""
            onward = b"%s goes on to try it" if self.is_last else b"%s shows more"
            keys = [onward % prompts["enter"], b"Left goes back" * (self.number > 0)]
            skip = b"%s skips the lessons" % prompts["back"] * (not self.playthrough.saved)
            return [self.title, again] + self.field.details() + keys * (not self.wanted) + [skip]

        def takes_swipes(self) -> bool:
            return not self.wanted

        def tap(self, tap: "Tap") -> int:
            on_foot = tap.y >= FOOT and tap.x >= SIDEBAR
            if on_foot and not (self.playthrough.saved or self.notice or self.app.warning):
                return MENU  # It says SKIP.
            if self.wanted:
                return self.field.tap(tap)
            onward = WIDTH - measure(b"%s MORE" % self.app.prompts["enter"], SMALL)
            right = min(SIDEBAR + measure(b"<BACK", SMALL), onward)
            on_back = tap.y + FINGER >= FOOT and tap.x + FINGER >= SIDEBAR and tap.x < right
            return LEFT if on_back and not tap.long else turner_key(tap, 0, 1)
