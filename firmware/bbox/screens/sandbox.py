"""The sandbox: place atoms in the open and watch the paths, or set a puzzle for a friend."""

from bbox import const
from bbox.engine.game import MOST_HIDDEN
from bbox.games import GAMES, about, title, view_for
from bbox.keys import ENTER, MENU, PLANE, QUIT, REDO, UNDO
from bbox.loader import load
from bbox.play.field import draw_menu_prompt
from bbox.ui.canvas import WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT, SIDEBAR, View, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.field import Field
    from bbox.seams import Item, Record, Shell

_PART = "sandbox"  # Its part of the profile.
_KEPT_CHANGES = const(100)  # This many can be undone.
_TIP = Area(SIDEBAR - 1, 49, WIDTH, 7)
_FOOTER = Area(SIDEBAR - 1, FOOT, WIDTH, 7)


def _switched(cells: "list[int]", change: str) -> "list[int]":
    """The cells after a change such as "13,42", which switches each of those on or off."""
    return sorted(set(cells) ^ {int(cell) for cell in change.split(",")})


class Editor(View):
    """A field on which ENTER switches cells on and off. Each change is saved, and can be undone.

    Making a change a second time takes it back. The changes are kept as text, with spaces between
    them, because the profile stays in memory during every game and lists would take far more room.
    """

    wants = PLANE
    TITLE: bytes

    def __init__(self, app: "Shell", field: "Field", saved_as: str) -> None:
        super().__init__(app)
        self.field = field
        self.saved_as = saved_as
        self.cells: list[int] = []  # Those that are switched on.
        self.remark = b""  # It takes the place of the tip until the next key.
        self.to_undo = self.to_redo = ""
        field.sandbox = True
        field.game.give_up()  # A game that is over hides nothing.
        field.go(field.cursor)

    if TYPE_CHECKING:  # Each editor supplies these.

        def allows(self, cells: "list[int]") -> bool: ...

        def changed(self) -> None:
            """Bring the field up to date with `cells`."""
            ...

        def enter(self) -> None: ...

        def tip(self) -> bytes:
            """A few words for the sidebar, which say what ENTER does."""
            ...

        def own_items(self) -> "list[Item]": ...

    def saved(self) -> "Record":
        part: Any = self.app.profile.parts.get(_PART)
        record: Any = part.get(self.saved_as) if type(part) is dict else None
        return record if type(record) is dict else {}

    def restore(self, record: "Record") -> bool:
        """Go on from a saved record. Returns False, and changes nothing, if it is not possible."""
        game = self.field.game
        try:
            cells, cursor = sorted(set(record["cells"])), record["cursor"]
            possible = all(type(cell) is int for cell in cells + [cursor]) and self.allows(cells)
            for changes in (record["undo"], record["redo"]):
                then = cells
                for change in changes.split()[::-1]:
                    then = _switched(then, change)
                    possible = possible and self.allows(then)
        except (KeyError, TypeError, ValueError, AttributeError):
            return False
        if not (possible and (game.inside(cursor) or game.is_port(cursor))):
            return False
        self.cells, self.to_undo, self.to_redo = cells, record["undo"], record["redo"]
        self.field.go(cursor)
        return True

    def record(self) -> "Record":
        cursor = self.field.cursor
        return {"cells": self.cells, "cursor": cursor, "undo": self.to_undo, "redo": self.to_redo}

    def update_profile(self) -> None:
        parts = self.app.profile.parts
        if self.cells or self.to_undo or self.to_redo:
            if type(parts.get(_PART)) is not dict:
                parts[_PART] = {}
            parts[_PART][self.saved_as] = self.record()

    def set_cells(self, cells: "list[int]") -> None:
        """Switch these cells on and all others off, as one change."""
        change = ",".join([str(cell) for cell in sorted(set(cells) ^ set(self.cells))])
        if change:
            self.to_undo = " ".join((self.to_undo.split() + [change])[-_KEPT_CHANGES:])
            self.to_redo = ""
            self._make(change)

    def switch(self, cell: int) -> None:
        self.set_cells(_switched(self.cells, str(cell)))

    def _make(self, change: str) -> None:
        self.cells = _switched(self.cells, change)
        self.changed()
        self.app.save_when_settled()

    def undo(self) -> None:
        self.to_undo, self.to_redo = self._step(self.to_undo, self.to_redo, b"NO MORE UNDO")

    def redo(self) -> None:
        self.to_redo, self.to_undo = self._step(self.to_redo, self.to_undo, b"NO MORE REDO")

    def _step(self, source: str, target: str, lack: bytes) -> "tuple[str, str]":
        """Make the last change of one history, and return both with it moved to the other."""
        if not source:
            self.remark = lack
            return source, target
        change = source[source.rfind(" ") + 1 :]
        self._make(change)
        if "," not in change:
            self.field.leave_margin()
            self.field.go(int(change))
        return source[: -len(change)].strip(), (target + " " + change).strip()

    def key(self, key: int) -> None:
        app = self.app
        self.remark = b""
        if key < ENTER:
            if not self.field.move(key, app.modifiers):
                app.input.stop_repeating()
        elif key == MENU or key == QUIT:
            menu = load("ui.menu")
            items: list[Item] = [(b"BACK", menu.nothing)]
            items += self.own_items() + [(b"MAIN MENU", app.home)]
            app.open(menu.Dialog(app, self.TITLE, items))
        elif key == UNDO:
            self.undo()
        elif key == REDO:
            self.redo()
        elif key == ENTER and not (app.doubled or self.field.leave_margin()):
            self.enter()

    def tell(self, text: bytes) -> None:
        load("ui.menu").tell(self.app, self.TITLE, text)

    def draw(self, canvas: Canvas) -> None:
        warning = self.app.warning
        self.field.draw(canvas)
        self.field.draw_shown_ray(canvas)
        tip = self.remark or self.tip()
        if canvas.renew(_TIP, tip):
            canvas.text(SIDEBAR, _TIP.y, tip, SMALL)
        if canvas.renew(_FOOTER, warning):
            if warning:
                draw_warning(canvas, FOOT, warning)
            else:
                draw_menu_prompt(canvas, self.app.prompts["back"])

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)


class Sandbox(Editor):
    """An editor whose cells are the atoms."""

    TITLE = b"SANDBOX"

    def __init__(self, app: "Shell", name: str) -> None:
        view = view_for(name, app.profile, None)
        self.name = name
        self._tip = app.prompts["enter"] + b": AN ATOM"
        self.game = view.RULES(about(name).SANDBOX, ())
        super().__init__(app, view.FIELD(self.game, app.profile), name)
        self.restore(self.saved())
        self.changed()

    def allows(self, cells: "list[int]") -> bool:
        return len(cells) <= MOST_HIDDEN and all(self.game.inside(cell) for cell in cells)

    def changed(self) -> None:
        self.game.hide(self.cells)
        self.game.revision += 1

    def enter(self) -> None:
        cell = self.field.cursor
        if not self.game.inside(cell):
            self.remark = b"GO TO A SQUARE"
        elif cell in self.cells or len(self.cells) < MOST_HIDDEN:
            self.switch(cell)
        else:
            self.tell(b"A box holds %d atoms at most." % MOST_HIDDEN)

    def tip(self) -> bytes:
        return self._tip

    def own_items(self) -> "list[Item]":
        items: list[Item] = [(b"PLAY THIS", self.play), (b"CODE", self.show_code)]
        if not hasattr(about(self.name), "AXES"):  # A puzzle in the cube has no code.
            items.append((b"MAKE A PUZZLE", self.make_puzzle))
        clear: Item = (b"CLEAR", lambda: self.set_cells([]))
        return items + [(b"UNDO", self.undo), (b"REDO", self.redo), clear]

    def has_atoms(self) -> bool:
        """Returns whether any atom is placed, and tells the player if none is."""
        if not self.cells:
            self.tell(b"Place an atom first.")
        return bool(self.cells)

    def play(self) -> None:
        if self.has_atoms():
            puzzle = {"option": self.game.option, "atoms": self.game.atoms}
            load("screens.launch").offer(self.app, self.name, puzzle)

    def show_code(self) -> None:
        if self.has_atoms():
            load("play.menu").show_code(self.app, self.link())

    def make_puzzle(self) -> None:
        app, most = self.app, load("engine.puzzles.clue_codes").MOST_ATOMS
        if len(self.cells) > most:
            self.tell(b"A puzzle has %d atoms at most. Take some off." % most)
        elif self.has_atoms():
            app.close_all()  # This releases the game's code, to leave room for the reasoning.
            atoms, name = self.cells, self.name
            app.afterwards(lambda: app.open(load("screens.maker").Maker(app, atoms, name)))

    def link(self) -> bytes:
        """What stands for this layout in a web address. It is empty until there is an atom."""
        game = self.game
        return (
            load("engine.codes").encode(game.KIND, game.option, game.atoms) if game.atoms else b""
        )

    def describe(self) -> bytes:
        atom = b", atom. " if self.field.cursor in self.cells else b". "
        ray = self.remark or self.field.describe_shown_ray()
        return self.field.describe_cursor() + atom + ray

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.field.draw_heading(canvas, self.TITLE)


def open_sandbox(app: "Shell", name: str) -> None:
    """Open a sandbox in place of the menus.

    Closing them releases this module, so it is loaded again.
    """
    app.close_all()
    app.afterwards(lambda: app.open(load("screens.sandbox").Sandbox(app, name)))


def show(app: "Shell") -> None:
    names = [name for name in GAMES if hasattr(about(name), "SANDBOX")]
    items = [(title(name), lambda name=name: open_sandbox(app, name)) for name in names]
    app.open(load("ui.menu").Menu(app, b"A SANDBOX FOR", items + [(b"BACK", app.close)]))
