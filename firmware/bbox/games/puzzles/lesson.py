"""A lesson: a puzzle that begins with some pages, which the player works through on the box itself.

pages.py has the pages, and explains their directions.
"""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE, WON
from bbox.engine.puzzles.puzzle import Puzzle
from bbox.engine.rays import heading, new_box, trace
from bbox.games.puzzles.view import PuzzlePlay
from bbox.keys import ENTER, HINT, LEFT, MENU, NOTE, QUIT, RIGHT
from bbox.loader import load
from bbox.play.field import draw_menu_prompt
from bbox.ui.aside import draw_aside
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import DOUBTS, RING, SMALL, SPOT, U_TURN
from bbox.ui.view import FOOT, SIDEBAR, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.engine.puzzles.clues import Clues
    from bbox.games.puzzles.pages import Page
    from bbox.seams import Item, Record, Row, Shell

_LAST = const(12)
_PATIENCE = const(3)  # After this many wrong tries on a page, the player is told about hints.


def _fits(prompt: bytes) -> bool:
    return measure(prompt, SMALL) <= WIDTH - SIDEBAR


class Question(Puzzle):
    """The atoms are shown, and the player says where one ray ends: at a port, or on an atom.

    The `examples` are the ports that may be fired first.
    """

    ANSWERS = True

    def __init__(self, clues: "Clues", port: int, examples: "list[int]") -> None:
        self.port, self.examples = port, examples
        super().__init__(clues)

    def set_out(self, clues: "Clues") -> None:
        for atom in self.atoms:
            self.marks[atom] = GUESS
        trace(self.box, self.port, self)

    def reach(self, cell: int) -> None:
        self.answer = cell

    def play(self, cell: int) -> None:
        if cell == self.answer and not self.status:
            self.fire(self.port)
            self.status = WON
        elif cell in self.examples:
            self.fire(cell)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        """There is nothing to note."""


class LessonPlay(PuzzlePlay):
    """`page` counts from 0. Past the last page is the puzzle, but a Question ends on that page."""

    _notice = b""  # Why the last press did nothing.
    _page_drawn = False

    def __init__(self, app: "Shell", record: "Record | None" = None) -> None:
        super().__init__(app, record)
        record = record or {}
        page, last = record.get("page"), len(self.pages) - isinstance(self.game, Question)
        self._open_page(page if type(page) is int and 0 <= page < last else last)
        if self.on_page and "cursor" not in record:
            self._place_cursor()

    def rules(self, clues: "Clues") -> Puzzle:
        self.number = self.place().number
        self.pages: list[Page]
        self.title, self.pages, self.praise = load("games.puzzles.pages").read(self.number)
        for port in self.pages[-1].answer:
            return Question(clues, port, [fired for page in self.pages for fired in page.fire])
        return Puzzle(clues)

    def update_profile(self) -> None:
        super().update_profile()
        if self.on_page and self.kept:
            self.app.profile.part(self.NAME)["game"]["page"] = self.page

    # The pages

    def introduce(self) -> None:
        self._turn_to(0)

    def _open_page(self, number: int) -> None:
        self.page, self._misses = number, 0
        self.on_page = number < len(self.pages) and not self.game.status
        self._find_what_is_wanted()

    def _place_cursor(self) -> None:
        for cell in self.pages[self.page].cursor:
            self.field.go(cell)

    def _turn_to(self, number: int) -> None:
        self._open_page(number)
        if self.on_page:
            self.game.put(self.pages[number].empty, EMPTY)
            self._place_cursor()
        self.field.shown_ray = 0
        self.app.save_when_settled()

    def _find_what_is_wanted(self) -> None:
        """`wanted` has the cells on which the player has yet to press `wanted_key`."""
        self.wanted: list[int] = []
        self.changes += 1
        if self.on_page:
            game, page = self.game, self.pages[self.page]
            self.wanted += [port for port in page.fire if not game.ray[port]]
            self.wanted += [cell for cell in page.to_mark if game.marks[cell] != page.mark]
            if page.answer and isinstance(game, Question):
                self.wanted.append(game.answer)
            self.wanted_key = NOTE if self.wanted and page.mark != GUESS else ENTER

    def reading(self) -> bool:
        """Whether a page is on show that asks for nothing, so that ENTER only turns it."""
        return self.on_page and not self.wanted

    def _show_notice(self, notice: bytes) -> None:
        if notice != self._notice:
            self._notice = notice
            self.changes += 1

    def key(self, key: int) -> None:
        self._show_notice(b"")
        if not self.kept and key in (NOTE, MENU, QUIT):  # See welcome.py.
            self.app.home()
        elif key >= ENTER or not self.reading():
            super().key(key)
        elif key == RIGHT or (key == LEFT and self.page):
            self._turn_to(self.page + (1 if key == RIGHT else -1))
            self.app.input.stop_repeating()

    def act(self, key: int) -> None:
        """While a page is on show, only what it asks for changes the box."""
        game, cursor = self.game, self.field.cursor
        if not self.on_page or key == QUIT or key == HINT:
            super().act(key)
        elif key != self.wanted_key:
            button = "enter" if self.wanted_key == ENTER else "note"
            self._show_notice(b"USE " + self.app.prompts.get(button, b"THE MENU"))
        elif not self.wanted:
            self._turn_to(self.page + 1)
        elif cursor in self.wanted:
            super().act(key)
            self._find_what_is_wanted()
            if self.reading():
                self._turn_to(self.page + 1)
        elif game.inside(cursor) and game.is_port(self.wanted[0]):
            self._show_notice(b"GO TO A NUMBER")
        else:
            self._misses += 1
            self._show_notice(b"NOT THERE" if self._misses % _PATIENCE else b"NO. TRY A HINT")

    def moved(self) -> None:
        self.on_page = self.on_page and not self.game.status
        super().moved()

    def hint(self) -> None:
        """On a page, a hint leads to the right cell, and another presses there."""
        if not self.on_page:
            super().hint()
        elif not self.wanted or self.field.cursor in self.wanted:
            self.act(self.wanted_key)
        else:
            self.field.go(self.wanted[0])
            if self.wanted_key == ENTER and not self.pages[self.page].fire:
                self.take_hint()

    def page_text(self) -> bytes:
        """The buttons are named as late as this, because on the web page they can change."""
        prompts, text = self.app.prompts, self.pages[self.page].text
        move = b" and ".join([prompts[key] for key in ("move", "vertical") if key in prompts])
        text = text.replace(b"{move}", move).replace(b"{enter}", prompts["enter"])
        text = text.replace(b"{menu}", prompts["menu"])
        return text.replace(b"{note}", prompts.get("note", b"NOTE in the menu"))

    def describe(self) -> bytes:
        if not self.on_page:
            return super().describe()
        cursor = self.field.describe_cursor() + b". " if self.wanted else b""
        words = b"Lesson %d of %d. %s" % (self.number, _LAST, self.page_text())
        return cursor + (self._notice or words)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if self.on_page:
            self._page_drawn = True
            if canvas.renew(SCREEN, self.changes + self.game.revision):
                self._draw_box(canvas, self.pages[self.page])
                draw_aside(canvas, self.title, self.page_text())
                self._draw_prompts(canvas)
            return
        if self._page_drawn:  # The usual sidebar draws only what it thinks has changed.
            self._page_drawn = False
            canvas.clear()
        super().draw(canvas)

    def _draw_box(self, canvas: Canvas, page: "Page") -> None:
        field, grid, game = self.field, self.field.grid, self.game
        squares = bytearray(game.marks)
        for later in self.pages[self.page + 1 :]:  # After turning back, their marks are left out.
            for cell in later.empty + later.to_mark:
                squares[cell] = 0
        for cell in page.ring:
            squares[cell] = RING
        field.refresh()
        field.draw_box(canvas, not page.path, squares)
        for port in page.path + (page.answer if game.hinted() else ()):
            atoms = [cell for cell, mark in enumerate(squares) if mark in (GUESS, MAYBE, RING)]
            box = new_box(game.size, atoms)
            if grid.draw_path(canvas, box, port) == port:  # The line may be too short to see.
                grid.cover(canvas, port + heading(box, port), U_TURN)
            elif not page.point:
                grid.draw_arrow(canvas, port)
        for port in page.fire + page.answer:
            grid.draw_arrow(canvas, port)
        for port in page.wedge:
            wedges = bytearray(game.SPACE)
            wedges[port] = DOUBTS + grid.side(port)
            grid.draw_on_walls(canvas, wedges)
        for cell in page.point + tuple(self.wanted if page.mark == EMPTY else ()):
            if game.inside(cell):
                grid.cover(canvas, cell, SPOT)
            else:
                grid.surround(canvas, cell)

    def _draw_prompts(self, canvas: Canvas) -> None:
        """A page that waits for the player names its button in its text, and the menu's here."""
        prompts, warning = self.app.prompts, self._notice or self.app.warning
        skip = prompts["back"] + b" SKIP"
        if warning:
            draw_warning(canvas, FOOT, warning)
        elif not self.kept and _fits(skip):
            canvas.right(WIDTH, FOOT, skip, SMALL)
        elif self.wanted:
            draw_menu_prompt(canvas, prompts["menu"])
        else:
            onward = prompts["enter"] + (b" MORE" if self.page + 1 < len(self.pages) else b" TRY")
            canvas.right(WIDTH, FOOT, onward, SMALL)
            if self.page:
                canvas.text(SIDEBAR, FOOT, b"<BACK" if _fits(b"<BACK " + onward) else b"<", SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.wanted:
            self.field.highlight(canvas, self.field.cursor)
        elif not self.on_page:
            for port in self.pages[-1].answer:
                self.field.grid.draw_arrow(canvas, port)
                self.field.grid.draw_path(canvas, self.game.box, port)
            super().draw_cursor(canvas)

    # The puzzle, after the pages

    def message(self, on_square: bool) -> bytes:
        return self.praise if self.game.status else super().message(on_square)

    def outcome(self) -> "Row":
        return self.heading, b""

    def own_items(self) -> "list[Item]":
        again: Item = (
            b"RESTART THE LESSON",
            lambda: load("screens.launch").offer(self.app, self.NAME, self.puzzle(), True),
        )
        return super().own_items() + [again]

    def next_puzzle(self) -> None:
        if self.number < _LAST:
            super().next_puzzle()
        else:
            load("games.puzzles.welcome").say_farewell(self.app, self.place())


VIEW = LessonPlay
