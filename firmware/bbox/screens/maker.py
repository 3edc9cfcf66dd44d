"""MAKE A PUZZLE: choose which rays of a sandbox's layout to show, until only that layout fits."""

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.puzzles import clue_codes, making
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.solver import Search
from bbox.keys import ENTER
from bbox.play.editor import Editor
from bbox.play.flat import MESSAGE, FlatField
from bbox.records.draft import Draft
from bbox.ui.canvas import LINE, WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import MAKER, RESTART, SANDBOX, SIDEBAR, Go
from bbox.words import later, t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Generator

    from bbox.app.loop import App
    from bbox.seams import Item, Request, Task, Value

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

    def __init__(self, atoms: "list[int]") -> None:
        game = Flat(8, atoms)
        self.ports = first_ports(game.size, atoms)  # A ray is known by the first of its two ports.
        for port in self.ports:
            game.fire(port)
        super().__init__(game, False)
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

    TITLE = later(b"MAKE A PUZZLE")
    field: MakerField
    layouts = 0  # How many fit, or 0 until they have been counted.
    grade = 0  # It is 0 until it has been found.
    choosing = False  # The task is choosing a few rays.
    _news = 0  # It goes up whenever the verdict changes.

    def __init__(self, app: "App", request: Go) -> None:
        """The request names the game whose sandbox it came from, and has the layout."""
        layout: Any = request.puzzle
        self.sandbox, self.atoms = request.game, layout[1]
        self.field = MakerField(self.atoms)
        draft = Draft(app.profile, self.sandbox + "-puzzle", self.allows, self.atoms)
        super().__init__(app, self.field, draft)
        self._waiting: Request = None  # What the player asked for before the count had ended.
        enter = app.prompts["enter"]
        # Translators: "It" is a ray. With the button, each has room for 15 letters.
        self._tips = tf(b"{enter} SHOWS IT", enter=enter), tf(b"{enter} HIDES IT", enter=enter)
        self.changed()
        if draft.is_blank():
            self.choose_rays()

    def allows(self, cells: "list[int]") -> bool:
        return all(cell in self.field.ports for cell in cells)

    def puzzle(self, ports: "list[int]") -> Clues:
        return Clues(self.field.game.size, self.atoms, ports)

    def changed(self) -> None:
        self.field.show_only(self.draft.cells)
        self._start(self._judge(), False)

    def choose_rays(self) -> None:
        self._start(self._choose(), True)

    def _start(self, task: "Task", choosing: bool) -> None:
        self.task, self.choosing = task, choosing
        self.layouts = self.grade = self.progress = 0
        self._news += 1

    def _choose(self) -> "Task":
        yield 0
        rays = yield from _with_dots(making.few_rays(self.puzzle(self.field.ports)))
        self.draft.set_cells([port for port, _ in rays], not self.draft.is_blank())
        self.changed()

    def _judge(self) -> "Task":
        yield 0
        puzzle = self.puzzle(self.draft.cells)
        search = Search(puzzle.size, puzzle.count, puzzle.rays)
        for percent in search.run():
            yield percent // 25
        self.layouts = search.layouts
        self._news += 1
        if self.layouts == 1:
            self.task = self._grade(puzzle)
        return self._waiting and self._when_unique(self._waiting)

    def _grade(self, puzzle: Clues) -> "Task":
        self.grade = yield from _with_dots(making.grade(puzzle))
        self._news += 1

    def key(self, key: int) -> "Request":
        if self._waiting and key == ENTER:
            return None  # One press too many is not a wish to stop waiting.
        self._waiting = None
        return super().key(key)

    def enter(self) -> None:
        ray = self.field.ray_at(self.field.cursor)
        if ray and not self.choosing:
            self.draft.switch(ray)
            self.changed()

    def is_shown(self, port: int) -> bool:
        return self.field.ray_at(port) in self.draft.cells

    def tip(self) -> bytes:
        if self.choosing:
            return t(b"ONE MOMENT")
        if self.field.game.inside(self.field.cursor):
            return t(b"GO TO THE RIM")
        return self._tips[self.is_shown(self.field.cursor)]

    def own_items(self) -> "list[Item]":
        items: list[Item] = [
            (t(b"PLAY THIS"), lambda: self._when_unique(self.play)),
            (t(b"CODE"), lambda: self._when_unique(self.show_code)),
            (t(b"FEW RAYS"), self.choose_rays),
            (t(b"ALL RAYS"), lambda: self.set_cells(self.field.ports)),
        ]
        return items + self.history_items() + [(t(b"MOVE THE ATOMS"), Go(SANDBOX, self.sandbox))]

    def _when_unique(self, request: "Request") -> "Request":
        """Follow a request that needs a puzzle with one answer, as soon as that is known."""
        self._waiting = None if self.layouts else request
        if self.layouts < 2:
            return request if self.layouts else None
        if self.draft.cells == sorted(self.field.ports):
            advice = t(b"No ray tells them apart, so move an atom.")
        else:
            advice = t(b"Show more rays.")
        text = tf(b"{number} layouts fit. A puzzle must have only one.", number=self._count())
        return self.notice(text + b" " + advice)

    def _count(self) -> bytes:
        # Translators: This stands between the thousands of a number, as in 28,000.
        return f"{self.layouts:,}".encode().replace(b",", t(b",", b"thousands"))

    def play(self) -> "Request":
        return Go(RESTART, "puzzles", self.link().decode(), practice=True)

    def link(self) -> bytes:
        """The puzzle's code, which is empty until only one layout is known to fit."""
        return clue_codes.encode(self.puzzle(self.draft.cells)) if self.layouts == 1 else b""

    def verdict(self) -> "tuple[bytes, bytes]":
        """The two lines at the top of the sidebar."""
        dots = b"." * (self.progress % 4)
        if self.choosing:
            # Translators: The first is large, with room for 9 letters, and the second is under it.
            return t(b"CHOOSING") + dots, t(b"A FEW RAYS")
        if self.layouts == 1 and self.grade:
            # Translators: Only one layout fits. There is room for 10 letters.
            return t(b"UNIQUE"), tf(b"GRADE {number}", number=self.grade)
        if self.layouts == 1:
            return t(b"UNIQUE"), t(b"GRADING") + dots
        if self.layouts:
            # Translators: This stands under a number above 1, with room for 15 letters.
            return self._count(), t(b"LAYOUTS FIT")
        # Translators: The first is large, with room for 9 letters, and the second is under it.
        return t(b"COUNTING") + dots, t(b"LAYOUTS")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.renew(_VERDICT, self._news << 2 | self.progress % 4):
            large, small = self.verdict()
            canvas.text(SIDEBAR, 0, large)
            canvas.text(SIDEBAR, LINE - 1, small, SMALL)
            canvas.fill(SIDEBAR, _VERDICT.height - 1, WIDTH, 1)
        if canvas.renew(_TALLY, len(self.draft.cells)):
            canvas.fill(SIDEBAR, _TALLY.y, WIDTH, 1)
            tally = tn(b"{count} RAY SHOWN", b"{count} RAYS SHOWN", len(self.draft.cells))
            canvas.text(SIDEBAR, _TALLY.y + 1, tally, SMALL)

    if __debug__:

        def reopen(self) -> Go:
            """If the other tab has moved the atoms, these rays are of no more use."""
            if Draft(self.app.profile, self.sandbox, lambda _: True).cells != self.atoms:
                return Go(SANDBOX, self.sandbox)
            return Go(MAKER, self.sandbox, (self.field.game.option, self.atoms))

        def describe(self) -> bytes:
            field = self.field
            is_shown = self.is_shown(field.shown_ray)
            state = t(b"This ray is shown") if is_shown else t(b"This ray is hidden")
            ray = self.remark or b"%s. %s" % (field.describe_shown_ray(), state)
            return b"%s. %s. %s %s" % ((field.describe_cursor(), ray) + self.verdict())

        def details(self) -> "list[bytes]":
            shown = self.field.naming(t(b"Their ports: {cell}"), self.draft.cells)
            return super().details() + [
                tf(b"Rays shown: {number}", number=len(self.draft.cells)),
                shown,
            ]
