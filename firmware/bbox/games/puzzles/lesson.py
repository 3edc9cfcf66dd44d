"""A lesson: a puzzle that begins with some pages, which the player works through on the box itself.

engine/puzzles/lessons.py has the pages, and explains their directions.
"""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE, WON
from bbox.engine.puzzles.puzzle import Puzzle
from bbox.engine.rays import heading, new_box, trace
from bbox.flat.field import FlatField
from bbox.games.puzzles.view import PuzzlePlay
from bbox.keys import ENTER, HINT, LEFT, MENU, NOTE, QUIT, RIGHT
from bbox.loader import load
from bbox.play.field import draw_menu_prompt
from bbox.ui.aside import draw_aside
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import BALL, BURST, DOUBTS, RING, SMALL, SPOT, U_TURN
from bbox.ui.view import FOOT, SIDEBAR, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.engine.puzzles.clues import Clues
    from bbox.seams import Item, Record, Row, Shell

_SIZE = const(5)
_LAST = const(12)
_MARKING = ((b"place", GUESS), (b"dash", EMPTY), (b"try", MAYBE))  # What these verbs ask for.
_ICONS = (
    (b"{atom}", BALL),
    (b"{ring}", RING),
    (b"{spot}", SPOT),
    (b"{absorbed}", BURST),
    (b"{reflected}", U_TURN),
)
_BLANK = (b"", b"")


def cell_named(name: bytes) -> int:
    """The cell of a port such as T3, or of a square such as 2,4."""
    side, number, far = name[:1], int(name[-1:]), _SIZE + 1
    rim = {b"T": (0, number), b"B": (far, number), b"L": (number, 0), b"R": (number, far)}
    row, column = rim.get(side) or (int(side), number)
    return 10 * row + column


def read_directions(script: bytes) -> "dict[bytes, list[int]]":
    """Each verb of a page, with its cells."""
    clauses = [clause.split() for clause in script.split(b";") if clause]
    return {words[0]: [cell_named(name) for name in words[1:]] for words in clauses}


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

    def set_out(self) -> None:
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


class LessonField(FlatField):
    def idea(self) -> "list[int]":
        """Tracing the atoms of a question would answer it."""
        return [] if isinstance(self.game, Question) else super().idea()

    def draw_cursor(self, canvas: Canvas) -> None:
        game = self.game
        if isinstance(game, Question):
            self.grid.draw_arrow(canvas, game.port)
            if game.status or game.hinted():
                self.grid.draw_path(canvas, game.box, game.port)
        super().draw_cursor(canvas)


class LessonPlay(PuzzlePlay):
    FIELD = LessonField

    on_page = False  # A page is on show, in place of the puzzle's usual sidebar.
    _notice = b""  # Why the last press did nothing.
    _page_drawn = False

    def __init__(self, app: "Shell", record: "Record | None" = None) -> None:
        super().__init__(app, record)
        record = record or {}
        if isinstance(self.game, Question) and "cursor" not in record:
            self.field.go(self.game.examples[0])
        page = record.get("page")
        self._open_page(page if type(page) is int and page >= 0 else len(self.pages))

    def build(self, record: "Record") -> Puzzle:
        puzzle = super().build(record)
        self.number = self.place().number
        self.topic, self.pages, self.praise = load("engine.puzzles.lessons").LESSONS[
            self.number - 1
        ]
        asked = self._cells(b"answer")
        return Question(puzzle.clues, asked[0], self._cells(b"fire")) if asked else puzzle

    def _cells(self, verb: bytes, first_page: int = 0) -> "list[int]":
        """All the cells that a verb has, from a page on."""
        scripts = [script for _, script in self.pages[first_page:] if verb in script]
        return [cell for script in scripts for cell in read_directions(script).get(verb, [])]

    def update_profile(self) -> None:
        super().update_profile()
        if self.on_page and self.kept:
            self.app.profile.part(self.NAME)["game"]["page"] = self.page

    # The pages

    def introduce(self) -> None:
        self._turn_to(0)

    def welcome(self) -> None:
        """Nobody chose this lesson. Until a ray is fired it is unsaved, and a press skips it."""
        self.kept = False

    def _open_page(self, page: int) -> None:
        self.page = page
        self.on_page = page < len(self.pages)
        self.directions = read_directions(self.pages[page][1] if self.on_page else b"")
        self._find_what_is_wanted()

    def _turn_to(self, page: int) -> None:
        self._open_page(page)
        self.game.put(self.directions.get(b"empty", ()), EMPTY)
        for cell in self.directions.get(b"cursor", ()):
            self.field.go(cell)
        self.field.shown_ray = 0
        self.app.save_when_settled()

    def _find_what_is_wanted(self) -> None:
        """`wanted` has the cells on which the player has yet to press `wanted_key`."""
        game, directions = self.game, self.directions
        self.wanted = [port for port in directions.get(b"fire", ()) if not game.ray[port]]
        if isinstance(game, Question) and b"answer" in directions:
            self.wanted.append(game.answer)
        for verb, mark in _MARKING:
            self.wanted += [cell for cell in directions.get(verb, ()) if game.marks[cell] != mark]
        self.wanted_key = NOTE if b"dash" in directions or b"try" in directions else ENTER
        self.changes += 1

    def reading(self) -> bool:
        """Whether a page is on show that asks for nothing, so that ENTER only turns it."""
        return self.on_page and not self.wanted

    def _show_notice(self, notice: bytes) -> None:
        if notice != self._notice:
            self._notice = notice
            self.changes += 1

    def key(self, key: int) -> None:
        self._show_notice(b"")
        if not self.kept and key in (NOTE, MENU, QUIT):
            self.app.home()
        elif key >= ENTER or not self.reading():
            super().key(key)
        elif key == RIGHT or (key == LEFT and self.page):
            self._turn_to(self.page + (1 if key == RIGHT else -1))
            self.app.input.stop_repeating()

    def act(self, key: int) -> None:
        """While a page is on show, only what it asks for changes the box."""
        if not self.on_page or key == QUIT or key == HINT:
            super().act(key)
        elif not self.wanted and key == ENTER:
            self._turn_to(self.page + 1)
        elif self.wanted and key == self.wanted_key:
            self._try_at_cursor()
        elif self.wanted_key == ENTER or not self.wanted:
            self._show_notice(b"USE " + self.app.prompts["enter"])
        else:
            self._show_notice(b"USE " + self.app.prompts.get("note", b"THE MENU"))

    def _try_at_cursor(self) -> None:
        game, cursor = self.game, self.field.cursor
        if cursor not in self.wanted:
            stopped_short = game.inside(cursor) and game.is_port(self.wanted[0])
            self._show_notice(b"GO TO A NUMBER" if stopped_short else b"NOT THERE")
            return
        super().act(self.wanted_key)
        self._find_what_is_wanted()
        if game.status:
            self._open_page(len(self.pages))
        elif not self.wanted:
            self._turn_to(self.page + 1)

    def moved(self) -> None:
        self.on_page = self.on_page and not self.game.status
        super().moved()

    def hint(self) -> None:
        """On a page or in a question, a hint leads to the right cell, and another presses there."""
        game = self.game
        wanted = [game.answer] if isinstance(game, Question) and not self.on_page else self.wanted
        if not (wanted or self.on_page):
            super().hint()
        elif not wanted or self.field.cursor in wanted:
            self.act(self.wanted_key if wanted else ENTER)
        else:
            self.field.go(wanted[0])
            if self.wanted_key == ENTER and b"fire" not in self.directions:
                self.take_hint()

    def page_text(self) -> bytes:
        prompts, text = self.app.prompts, self.pages[self.page][0]
        move = b" and ".join([prompts[key] for key in ("move", "vertical") if key in prompts])
        text = text.replace(b"{move}", move).replace(b"{enter}", prompts["enter"])
        text = text.replace(b"{menu}", prompts["menu"])
        text = text.replace(b"{note}", prompts.get("note", b"NOTE in the menu"))
        for name, icon in _ICONS:
            text = text.replace(name, bytes((icon,)))
        return text

    def describe(self) -> bytes:
        if not self.on_page:
            return super().describe()
        cursor = self.field.describe_cursor() + b". " if self.wanted else b""
        words = b"Lesson %d of %d. %s" % (self.number, _LAST, self.page_text())
        return cursor + (self._notice or words)

    # Drawing a page

    def draw(self, canvas: Canvas) -> None:
        if self.on_page:
            self._page_drawn = True
            if canvas.renew(SCREEN, self.changes + self.game.revision):
                self._draw_box(canvas)
                title = b"%d/%d %s" % (self.number, _LAST, self.topic.upper())
                draw_aside(canvas, title, self.page_text())
                self._draw_prompts(canvas)
            return
        if self._page_drawn:  # The usual sidebar draws only what it thinks has changed.
            self._page_drawn = False
            canvas.clear()
        super().draw(canvas)

    def _squares(self) -> bytearray:
        """What each square shows. The marks that later pages have made are left out."""
        squares = bytearray(self.game.marks)
        for verb in (b"empty", b"dash", b"try", b"place"):
            for cell in self._cells(verb, self.page + 1):
                squares[cell] = 0
        for cell in self.directions.get(b"ring", ()):
            squares[cell] = RING
        return squares

    def _draw_box(self, canvas: Canvas) -> None:
        field, grid, game = self.field, self.field.grid, self.game
        squares, directions = self._squares(), self.directions
        field.refresh()
        field.draw_box(canvas, b"path" not in directions, squares)
        atoms = [cell for cell, mark in enumerate(squares) if mark in (GUESS, MAYBE, RING)]
        box = new_box(_SIZE, atoms)
        for port in directions.get(b"path", ()):
            if grid.draw_path(canvas, box, port) == port:
                grid.cover(
                    canvas, port + heading(box, port), U_TURN
                )  # Its line is too short to see.
            elif b"point" not in directions:
                grid.draw_arrow(canvas, port)
        for port in directions.get(b"fire", []) + directions.get(b"answer", []):
            grid.draw_arrow(canvas, port)
        for port in directions.get(b"wedge", ()):
            wedges = bytearray(game.SPACE)
            wedges[port] = DOUBTS + grid.side(port)
            grid.draw_on_walls(canvas, wedges)
        for cell in directions.get(b"point", []) + (self.wanted if b"dash" in directions else []):
            if game.inside(cell):
                grid.cover(canvas, cell, SPOT)
            else:
                grid.surround(canvas, cell)
        if isinstance(game, Question) and game.hinted() and b"answer" in directions:
            grid.draw_path(canvas, box, game.port)

    def _draw_prompts(self, canvas: Canvas) -> None:
        """A page that waits for the player names its button in its text, and the menu's here."""
        prompts, warning = self.app.prompts, self._notice or self.app.warning
        if warning:
            draw_warning(canvas, FOOT, warning)
        elif not self.kept and _fits(prompts["back"] + b" SKIP"):
            canvas.right(WIDTH, FOOT, prompts["back"] + b" SKIP", SMALL)
        elif self.wanted:
            draw_menu_prompt(canvas, prompts["menu"])
        else:
            onward = prompts["enter"] + (b" MORE" if self.page + 1 < len(self.pages) else b" TRY")
            canvas.right(WIDTH, FOOT, onward, SMALL)
            back = b"<BACK" if _fits(b"<BACK " + onward) else b"<"
            canvas.text(SIDEBAR, FOOT, back if self.page else b"", SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        if not self.on_page:
            super().draw_cursor(canvas)
        elif self.wanted:
            self.field.highlight(canvas, self.field.cursor)

    # The puzzle, after the pages

    def message(self, on_square: bool) -> bytes:
        game = self.game
        if game.status:
            return self.praise
        if not isinstance(game, Question):
            return super().message(on_square)
        words = self.field.name(game.port), self.app.prompts["enter"]
        return b"Go where %s ends. Press %s" % words

    def enter(self) -> None:
        game, revision = self.game, self.game.revision
        super().enter()
        if isinstance(game, Question) and game.revision == revision:
            self.say(b"Not there. Try again, or take a hint.")

    def header(self) -> "list[Row]":
        return (
            [(self.heading, b""), _BLANK] if isinstance(self.game, Question) else super().header()
        )

    def body(self) -> "list[Row]":
        return [_BLANK, _BLANK] if isinstance(self.game, Question) else super().body()

    def outcome(self) -> "Row":
        return self.heading, b""

    def own_items(self) -> "list[Item]":
        app = self.app
        again: Item = (
            b"RESTART THE LESSON",
            lambda: load("screens.launch").offer(app, self.NAME, self.puzzle(), True),
        )
        return super().own_items() + [again]

    def next_puzzle(self) -> None:
        if self.number < _LAST:
            super().next_puzzle()
            return
        app = self.app
        app.home()
        items = (
            (b"MORE PUZZLES", lambda: self.place().open_next(app)),
            (b"PLAY CLASSIC", lambda: load("screens.launch").choose(app, "classic")),
        )
        text = (
            b"The lessons are over. In CLASSIC you fire the rays yourself, and a wrong guess loses."
        )
        app.open(load("ui.menu").Dialog(app, b"WELL DONE!", items, text))


VIEW = LessonPlay
