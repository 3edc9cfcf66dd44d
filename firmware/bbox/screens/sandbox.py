"""The sandbox: place atoms in the open and watch the paths, or set a puzzle for a friend."""

from bbox import const
from bbox.engine.game import MOST_HIDDEN
from bbox.play.editor import Editor
from bbox.records.draft import Draft
from bbox.ui.canvas import WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import LARGE, SMALL
from bbox.ui.view import MAKER, RESTART, SANDBOX, SIDEBAR, Back, Go, draw_warning
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.app.loop import App
    from bbox.games.table import GameSpec
    from bbox.seams import Item, Request, Task

_HEADING = Area(SIDEBAR, 0, WIDTH - SIDEBAR, 15)
_CAUTION = Area(SIDEBAR - 1, 41, WIDTH, 7)

# With many atoms a search for a twin can take minutes, and the handheld cannot sleep meanwhile.
# So it stops after this many pauses, until the player asks for a code or a game.
_BRIEF_SEARCH = const(250)
# Translators: No ray can tell a twin from this layout. Each has room for 15 letters.
_HAS_A_TWIN = later(b"IT HAS A TWIN")
_MAYBE_A_TWIN = later(b"MAYBE A TWIN")


class Sandbox(Editor):
    """An editor whose cells are the atoms. After each change, a task may look for a twin."""

    TITLE = later(b"SANDBOX")
    caution = b""  # What the sidebar says about a twin.
    _search: "Task | None" = None  # The search for a twin, until it has ended.

    def __init__(self, app: "App", spec: "GameSpec") -> None:
        assert spec.rules and spec.sandbox is not None and spec.kind is not None
        self.name, self.kind, self.in_cube = spec.name, spec.kind, spec.in_cube(None)
        self._tip = tf(b"{enter}: AN ATOM", enter=app.prompts["enter"])
        self.game = spec.rules()(spec.sandbox, None)
        field = spec.parts(self.in_cube)[0](self.game, False)
        super().__init__(app, field, Draft(app.profile, self.name, self.allows))
        self.changed()

    def allows(self, cells: "list[int]") -> bool:
        return len(cells) <= MOST_HIDDEN and all(self.game.inside(cell) for cell in cells)

    def changed(self) -> None:
        game = self.game
        game.hide(self.draft.cells)
        game.revision += 1
        # A twin matters only in a game like Classic. Crystal accepts one, and Cube forgives a miss.
        matters = game.atoms and game.ANSWERS and not self.in_cube
        self.caution, self._search = b"", self._look_for_twin() if matters else None
        self.task = self._search and self._look_briefly(self._search)

    def _look_for_twin(self) -> "Task":
        from bbox.engine.solver import has_twin

        game: Any = self.game
        found = yield from has_twin(game.size, game.atoms, *game.counts())
        self.caution, self._search = t(_HAS_A_TWIN) if found else b"", None

    def _look_briefly(self, search: "Task") -> "Task":
        for _ in zip(range(_BRIEF_SEARCH), search):
            yield 0
        if self._search:
            self.caution = t(_MAYBE_A_TWIN)

    def _look_to_the_end(self, search: "Task", request: "Request") -> "Task":
        for _ in search:
            yield 0
        return Back(lambda: self._when_fair(request))

    def _when_fair(self, request: "Request") -> "Request":
        """Follow a request that hands the layout to a player, but ask first if it has a twin."""
        from bbox.ui.menu import Dialog

        if self._search:
            text = t(b"Looking for a twin: another layout that no ray can tell from this one.")
            items = ((t(b"GO BACK"), None), (t(b"GO ON, UNCHECKED"), request))
            waiting = Dialog(self.app, t(b"ONE MOMENT"), items, text)
            waiting.task = self._look_to_the_end(self._search, request)
            return waiting
        if not self.caution:
            return request
        text = t(b"No ray can tell this layout from another. A player must gamble, and may lose.")
        items = ((t(b"MOVE AN ATOM"), None), (t(b"USE IT ANYWAY"), request))
        return Dialog(self.app, t(_HAS_A_TWIN), items, text)

    def enter(self) -> "Request":
        cell, atoms = self.field.cursor, self.game.atoms
        if not self.game.inside(cell):
            self.remark = t(b"GO TO A SQUARE")
        elif cell in atoms or len(atoms) < MOST_HIDDEN:
            self.draft.switch(cell)
            self.changed()
        else:
            return self.notice(tf(b"A box holds {number} atoms at most.", number=MOST_HIDDEN))
        return None

    def tip(self) -> bytes:
        return self._tip

    def own_items(self) -> "list[Item]":
        game = self.game
        play = Go(RESTART, self.name, (game.option, game.atoms), practice=True)
        items: list[Item] = [
            (t(b"PLAY THIS"), lambda: self._when_fair(play)),
            (t(b"CODE"), lambda: self._when_fair(self.show_code)),
        ]
        if not self.in_cube:  # A puzzle in the cube has no code.
            items.append((t(b"MAKE A PUZZLE"), self.make_puzzle))
        if not game.atoms:
            items = [(label, lambda: self.notice(t(b"Place an atom first."))) for label, _ in items]
        return items + self.history_items() + [(t(b"CLEAR"), lambda: self.set_cells([]))]

    def make_puzzle(self) -> "Request":
        from bbox.engine.puzzles.clue_codes import MOST_ATOMS

        if len(self.game.atoms) > MOST_ATOMS:
            text = tf(b"A puzzle has {number} atoms at most. Take some off.", number=MOST_ATOMS)
            return self.notice(text)
        return Go(MAKER, self.name, (self.game.option, self.game.atoms))

    def link(self) -> bytes:
        """This layout's code. It is empty until there is an atom."""
        from bbox.engine.codes import encode

        return encode(self.kind, self.game.option, self.game.atoms) if self.game.atoms else b""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.in_cube and canvas.renew(_HEADING, 0):  # The cube's small views are there.
            title = t(self.TITLE)
            canvas.text(SIDEBAR, 3, title, LARGE if measure(title) <= _HEADING.width else SMALL)
            canvas.fill(SIDEBAR, _HEADING.height - 1, WIDTH, 1)
        if not self.in_cube and canvas.renew(_CAUTION, self.caution):
            draw_warning(canvas, _CAUTION.y, self.caution)

    if __debug__:

        def reopen(self) -> Go:
            return Go(SANDBOX, self.name)

        def describe(self) -> bytes:
            cursor = self.field.describe_cursor()
            if self.field.cursor in self.game.atoms:
                cursor += b", " + t(b"atom")
            words = [cursor, self.remark or self.field.describe_shown_ray()]
            if self.caution:
                words.append(self.caution)
                words.append(t(b"A twin is a layout that no ray can tell from this one."))
            return b". ".join(words)
