"""The hider's step of a match: a sandbox that takes so many atoms, and keeps none of them."""

from bbox import const
from bbox.keys import G
from bbox.play.editor import Editor
from bbox.play.flat import MESSAGE
from bbox.records.draft import Draft
from bbox.records.profile import Profile
from bbox.ui.canvas import WIDTH, Area, Canvas
from bbox.ui.glyphs import BALL, RING, SMALL
from bbox.ui.menu import Dialog
from bbox.ui.view import CONTINUE, SIDEBAR, Go
from bbox.words import later, t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.games.table import GameSpec
    from bbox.play.flat import FlatField
    from bbox.records.match import Match
    from bbox.seams import Item, Request

_HEADING = Area(SIDEBAR, 0, WIDTH - SIDEBAR, 15)
_MIDDLE = const(44)  # The cursor starts on this square.


class Hiding(Editor):
    TITLE = later(b"HIDE THE ATOMS")
    field: "FlatField"

    def __init__(self, app: "App", spec: "GameSpec", match: "Match") -> None:
        assert spec.rules
        self.match, self.name, self.game = match, spec.name, spec.rules()(8, None)
        # The draft has a profile of its own, which is never saved. So a restart shows no atom.
        draft = Draft(Profile(app.profile.files), spec.name, bool)
        draft.cursor = _MIDDLE
        super().__init__(app, spec.parts(False)[0](self.game, False), draft)
        self.field.shown_ray = 0  # Until the cursor has been on a port, no ray is shown.
        enter = app.prompts["enter"]
        self._to_place = tf(b"{enter}: AN ATOM", enter=enter)
        self._to_hide = tf(b"{enter}: HIDE", enter=enter)
        # Translators: It takes an atom away. With the button, there is room for 15 letters.
        self._to_take_off = tf(b"{enter}: TAKE OFF", enter=enter)
        self.changed()

    def changed(self) -> None:
        self.game.hide(self.draft.cells)
        self.game.revision += 1

    def missing(self) -> int:
        return self.match.count - len(self.game.atoms)

    def key(self, key: int) -> "Request":
        return self._ask() if key == G else super().key(key)

    def enter(self) -> "Request":
        """The last atom leads to the question, and so does any press that could place no more."""
        cell = self.field.cursor
        if cell in self.game.atoms or (self.missing() and self.game.inside(cell)):
            self.draft.switch(cell)
            self.changed()
        elif self.missing():
            self.remark = t(b"GO TO A SQUARE")
        return self._ask()

    def _ask(self) -> "Request":
        if self.missing():
            return None
        items = ((t(b"HIDE THEM"), self._hide), (t(b"MOVE AN ATOM"), None))
        text = tn(b"The atom is placed.", b"All {count} atoms are placed.", self.match.count)
        question = Dialog(self.app, t(b"READY?"), items, text)
        question.ignores_double_enter = True
        return question

    def _hide(self) -> "Request":
        self.match.hide(self.game.atoms)
        return Go(CONTINUE, self.name)

    def tip(self) -> bytes:
        if self.field.cursor in self.game.atoms:
            return self._to_take_off
        return self._to_place if self.missing() else self._to_hide

    def own_items(self) -> "list[Item]":
        hide: list[Item] = [] if self.missing() else [(t(b"HIDE THEM"), self._hide)]
        return hide + self.history_items() + [(t(b"CLEAR"), lambda: self.set_cells([]))]

    def _heading(self) -> bytes:
        if self.match.is_coach(1):
            return t(b"YOU HIDE")
        # Translators: This heads the sidebar, which has room for 15 letters.
        return tf(b"PLAYER {number} HIDES", number=self.match.hider + 1)

    def _message(self) -> bytes:
        """On a board with few buttons, nobody would guess how to move."""
        task = tn(b"Hide an atom.", b"Hide {count} atoms.", self.match.count)
        return self.app.prompts.get("help") or task

    def draw_message(self, canvas: Canvas) -> None:
        if self.field.shown_ray:
            super().draw_message(canvas)
        elif canvas.renew(MESSAGE, -1):
            canvas.paragraph(SIDEBAR, MESSAGE.y, self._message())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.renew(_HEADING, self.missing()):
            canvas.text(SIDEBAR, 0, self._heading(), SMALL)
            for atom in range(self.match.count):
                canvas.glyph(SIDEBAR + 8 * atom, 6, BALL if atom < len(self.game.atoms) else RING)
            canvas.fill(SIDEBAR, _HEADING.height - 1, WIDTH, 1)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.field.shown_ray:
            super().draw_cursor(canvas)
        else:
            self.field.highlight(canvas, self.field.cursor)

    if __debug__:
        shows_records = True

        def describe(self) -> bytes:
            field, atoms = self.field, self.game.atoms
            cursor = field.describe_cursor() + (b", " + t(b"atom")) * (field.cursor in atoms)
            placed = tf(
                b"{number} of {total} atoms placed", number=len(atoms), total=self.match.count
            )
            places = field.naming(b"{cell}", atoms)
            ray = field.describe_shown_ray() if field.shown_ray else self._message()
            return b"\n".join(
                [cursor, self._heading(), placed, places, ray, self.remark or self.tip()]
            )
