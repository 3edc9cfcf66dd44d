"""What the sandbox, MAKE A PUZZLE and the hiding in a match share."""

from bbox import const
from bbox.keys import ENTER, MENU, PLANE, QUIT, REDO, UNDO
from bbox.play.field import footer
from bbox.ui.canvas import WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT, HOME, SIDEBAR, View, draw_warning
from bbox.words import t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.play.field import Field
    from bbox.records.draft import Draft
    from bbox.seams import Item, Request, Tap
    from bbox.ui.view import Go

if __debug__:
    from bbox.ui.view import FINGER

_TIP = Area(SIDEBAR - 1, 49, WIDTH, 7)
_FOOTER = Area(SIDEBAR - 1, FOOT, WIDTH, 7)


class Editor(View):
    """A field on which ENTER switches the cells of a draft on and off."""

    wants = PLANE
    ignores_double_enter = True
    TITLE: bytes  # In English, marked with later().
    remark = b""  # It takes the place of the tip until the next key.

    def __init__(self, app: "App", field: "Field", draft: "Draft") -> None:
        super().__init__(app)
        self.field, self.draft = field, draft
        draft.profile.work, draft.pointer = draft, field
        game, field.sandbox = field.game, True
        game.give_up()  # A game that is over hides nothing.
        field.go(field.cursor)
        if game.inside(draft.cursor) or game.is_port(draft.cursor):
            field.go(draft.cursor)

    if TYPE_CHECKING:  # Each editor supplies these.

        def changed(self) -> None:
            """Bring the field up to date with the draft."""
            ...

        def enter(self) -> "Request": ...

        def tip(self) -> bytes:
            """A few words for the sidebar, which say what ENTER does."""
            ...

        def own_items(self) -> "list[Item]": ...

        def reopen(self) -> "Go":
            """The request that opens it again from the save, which another tab has changed."""
            ...

    def set_cells(self, cells: "list[int]") -> None:
        self.draft.set_cells(cells)
        self.changed()

    def rewind(self, back: bool) -> None:
        cells = self.draft.rewind(back)
        if cells:
            self.changed()
        else:
            # Translators: Each has 62 pixels.
            self.remark = t(b"NO MORE UNDO") if back else t(b"NO MORE REDO")
        if len(cells) == 1:
            self.field.jump(cells[0])

    def history_items(self) -> "list[Item]":
        return [(t(b"UNDO"), lambda: self._again(True)), (t(b"REDO"), lambda: self._again(False))]

    def _again(self, back: bool) -> View:
        from bbox.play.undo import Again

        return Again(self, lambda: self.rewind(back))

    def key(self, key: int) -> "Request":
        app = self.app
        self.remark = b""
        if key < ENTER:
            if not self.field.move(key, app.modifiers):
                app.input.stop_repeating()
        elif key == MENU or key == QUIT:
            from bbox.ui.menu import Dialog

            back: list[Item] = [(t(b"BACK"), None)]
            return Dialog(app, t(self.TITLE), back + self.own_items() + [(t(b"MAIN MENU"), HOME)])
        elif key == UNDO or key == REDO:
            self.rewind(key == UNDO)
        elif key == ENTER and not self.field.leave_margin():
            return self.enter()
        return None

    def notice(self, text: bytes) -> "Request":
        from bbox.ui.menu import notice

        return notice(self.app, t(self.TITLE), text)

    def show_code(self) -> "Request":
        from bbox.play.menu import show_code

        return show_code(self.app, self.link() or b"")

    def draw(self, canvas: Canvas) -> None:
        warning = self.app.warning
        self.field.draw(canvas)
        self.draw_message(canvas)
        tip = self.remark or self.tip()
        if canvas.renew(_TIP, tip):
            canvas.text(SIDEBAR, _TIP.y, tip, SMALL)
        if canvas.renew(_FOOTER, warning):
            if warning:
                draw_warning(canvas, FOOT, warning)
            else:
                canvas.text(SIDEBAR, FOOT, footer(self.app.prompts["back"]), SMALL)

    def draw_message(self, canvas: Canvas) -> None:
        self.field.draw_shown_ray(canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)

    if __debug__:

        def details(self) -> "list[bytes]":
            return [t(self.TITLE), self.tip()] + self.field.details()

        def tap(self, tap: "Tap") -> int:
            """The tip says what ENTER does, so a tap on it does that."""
            on_tip = tap.x >= SIDEBAR and _TIP.y - FINGER <= tap.y < FOOT
            return ENTER if on_tip and not (tap.long or self.remark) else self.field.tap(tap)
