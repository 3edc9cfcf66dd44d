"""MAKE A PUZZLE: choose which rays of a sandbox's layout to show, until only that layout fits."""

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.puzzles import clue_codes, making
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.solver import Search
from bbox.flat.field import MESSAGE, FlatField
from bbox.keys import ENTER
from bbox.loader import load
from bbox.play.menu import show_code
from bbox.screens.launch import offer
from bbox.screens.sandbox import Editor
from bbox.ui.canvas import LINE, WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.menu import tell
from bbox.ui.view import SIDEBAR, plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator

    from bbox.records.profile import Profile
    from bbox.seams import Action, Item, Record, Shell, Task, Value

_VERDICT = Area(SIDEBAR, 0, WIDTH - SIDEBAR, MESSAGE.y - 1)
_TALLY = Area(SIDEBAR, 41, WIDTH - SIDEBAR, 8)
_PAUSES_PER_DOT = const(64)  # Work of unknown length shows dots that come and go.


def _with_dots(work: "Generator[None, None, Value]") -> "Generator[int, None, Value]":
    """Do some work as a task, whose progress is the number of dots to show."""
    pauses = 0
    try:
        while True:
            next(work)
            pauses += 1
            yield pauses // _PAUSES_PER_DOT % 4
    except StopIteration as done:
        return done.value


class MakerField(FlatField):
    """Every ray is fired, so that each keeps its own icon, but only some are shown on the rim."""

    def __init__(self, atoms: "list[int]", profile: "Profile") -> None:
        game = Flat(0, atoms)
        self.ports = first_ports(game.size, atoms)  # A ray is known by the first of its two ports.
        for port in self.ports:
            game.fire(port)
        super().__init__(game, profile)
        self._numbers = bytes(self.grid.rim)

    def ray_at(self, cell: int) -> int:
        """The first port of the ray that starts or ends at a cell, or 0 for a square."""
        ray = self.game.ray[cell]
        return ray and self.game.shots[ray - 1]

    def show_only(self, ports: "list[int]") -> None:
        game, rim = self.game, self.grid.rim
        game.revision += 1
        self.refresh()
        for ray, port in enumerate(game.shots):
            for end in (port, game.results[ray] or port):
                rim[end] = self.label(ray + 1) if port in ports else self._numbers[end]

    def inverts(self, cell: int) -> bool:
        return self.grid.rim[cell] == self._numbers[cell] and cell not in self.game.atoms


class Maker(Editor):
    """An editor whose cells are the rays on show. After each change, a task judges the puzzle."""

    TITLE = b"MAKE A PUZZLE"
    field: MakerField
    layouts = 0  # How many fit, or 0 until they have been counted.
    grade = 0  # It is 0 until it has been found.
    choosing = False  # The task is choosing the fewest rays.
    _news = 0  # It goes up whenever the verdict changes.

    def __init__(self, app: "Shell", atoms: "list[int]", sandbox: str) -> None:
        """The atoms are those in the sandbox of the game that is named."""
        super().__init__(app, MakerField(atoms, app.profile), sandbox + "-puzzle")
        self.sandbox = sandbox
        self.atoms = atoms
        self._waiting: Action | None = None  # What the player asked for before the count ended.
        self._tips = [app.prompts["enter"] + deed for deed in (b" SHOWS IT", b" HIDES IT")]
        record = self.saved()
        resumed = record.get("atoms") == atoms and self.restore(record)
        self.changed()
        if not resumed:
            self.choose_rays()

    def record(self) -> "Record":
        return dict(super().record(), atoms=self.atoms)

    def allows(self, cells: "list[int]") -> bool:
        return all(cell in self.field.ports for cell in cells)

    def puzzle(self, ports: "list[int]") -> Clues:
        return Clues(self.field.game.size, self.atoms, ports)

    def changed(self) -> None:
        self.field.show_only(self.cells)
        self._start(self._judge(), False)

    def choose_rays(self) -> None:
        self._start(self._choose(), True)

    def _start(self, task: "Task", choosing: bool) -> None:
        self.task, self.choosing = task, choosing
        self.layouts = self.grade = self.progress = 0
        self._news += 1

    def _choose(self) -> "Task":
        yield 0
        rays = yield from _with_dots(making.fewest_rays(self.puzzle(self.field.ports)))
        is_first = not (self.cells or self.to_undo or self.to_redo)
        self.set_cells([port for port, _ in rays])
        if is_first:  # The first choice cannot be undone.
            self.to_undo = ""
        self.changed()

    def _judge(self) -> "Task":
        yield 0
        puzzle = self.puzzle(self.cells)
        search = Search(puzzle.size, puzzle.count, puzzle.rays)
        for percent in search.run():
            yield percent // 25
        self.layouts = search.layouts
        self._news += 1
        yield 4  # The dots only reach 3, so this value always makes the app redraw.
        if self._waiting:
            self._when_unique(self._waiting)
        if self.layouts == 1:
            self.grade = yield from _with_dots(making.grade(puzzle))
            self._news += 1

    def key(self, key: int) -> None:
        if self._waiting and key == ENTER:
            return  # That is one press too many, and not a wish to stop waiting.
        self._waiting = None
        super().key(key)

    def enter(self) -> None:
        ray = self.field.ray_at(self.field.cursor)
        if ray and not self.choosing:
            self.switch(ray)

    def is_shown(self, port: int) -> bool:
        return self.field.ray_at(port) in self.cells

    def tip(self) -> bytes:
        if self.choosing:
            return b"ONE MOMENT"
        if self.field.game.inside(self.field.cursor):
            return b"GO TO THE RIM"
        return self._tips[self.is_shown(self.field.cursor)]

    def own_items(self) -> "list[Item]":
        return [
            (b"PLAY THIS", lambda: self._when_unique(self.play)),
            (b"CODE", lambda: self._when_unique(lambda: show_code(self.app, self.link()))),
            (b"FEWEST RAYS", self.choose_rays),
            (b"ALL RAYS", lambda: self.set_cells(self.field.ports)),
            (b"UNDO", self.undo),
            (b"REDO", self.redo),
            (b"MOVE THE ATOMS", self.leave),
        ]

    def _when_unique(self, action: "Action") -> None:
        """Do something that needs a puzzle with one answer, as soon as that is known."""
        self._waiting = None if self.layouts else action
        if self.layouts == 1:
            action()
        elif self.layouts:
            twins = self.cells == sorted(self.field.ports)
            advice = b"No ray tells them apart, so move an atom." if twins else b"Show more rays."
            text = b"%s layouts fit. A puzzle must have only one. " % f"{self.layouts:,}".encode()
            tell(self.app, self.TITLE, text + advice)

    def play(self) -> None:
        offer(self.app, "puzzles", {"puzzle": self.link().decode()})

    def leave(self) -> None:
        load("screens.sandbox").open_sandbox(self.app, self.sandbox)

    def link(self) -> bytes:
        """The puzzle's code, which is empty until only one layout is known to fit."""
        return clue_codes.encode(self.puzzle(self.cells)) if self.layouts == 1 else b""

    def verdict(self) -> "tuple[bytes, bytes]":
        """The two lines at the top of the sidebar."""
        dots = b"." * (self.progress % 4)
        if self.choosing:
            return b"CHOOSING" + dots, b"FEWEST RAYS"
        if self.layouts == 1:
            return b"UNIQUE", b"GRADE %d" % self.grade if self.grade else b"GRADING" + dots
        if self.layouts:
            return f"{self.layouts:,}".encode(), b"LAYOUTS FIT"
        return b"COUNTING" + dots, b"LAYOUTS"

    def describe(self) -> bytes:
        field = self.field
        state = b"shown" if self.is_shown(field.shown_ray) else b"hidden"
        ray = self.remark or b"%s, %s" % (field.describe_shown_ray(), state)
        return b"%s. %s. %s %s" % ((field.describe_cursor(), ray) + self.verdict())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.renew(_VERDICT, self._news << 2 | self.progress % 4):
            large, small = self.verdict()
            canvas.text(SIDEBAR, 0, large)
            canvas.text(SIDEBAR, LINE - 1, small, SMALL)
            canvas.fill(SIDEBAR, _VERDICT.height - 1, WIDTH, 1)
        if canvas.renew(_TALLY, len(self.cells)):
            canvas.fill(SIDEBAR, _TALLY.y, WIDTH, 1)
            tally = plural(len(self.cells), b"ray").upper() + b" SHOWN"
            canvas.text(SIDEBAR, _TALLY.y + 1, tally, SMALL)
