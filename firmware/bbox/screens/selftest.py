"""The self-test: a border, each button, and the choices that put a wrong picture right."""

from bbox import const
from bbox.keys import DOWN, ENTER, UP
from bbox.records.settings import choose_model, chosen_model
from bbox.ui.buttons import translated
from bbox.ui.canvas import HEIGHT, INVERT, SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL, TO
from bbox.ui.view import BACK, View
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Request

_OLEDS = (b"SSD1306", b"SSD1309", b"SH1106")  # One of these is easily taken for another.
# The bits of Display.model; see platform.pyi.
_UPSIDE_DOWN = const(1)
_QUARTER_TURN = const(16)
_INVERTED = const(32)
_MARGIN = const(3)
_ROW = const(7)


class SelfTest(View):
    """Only DONE leaves, so that every other button can be tried."""

    pressed = 0  # It has a bit for each button that has been tried.

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.model = chosen_model(app.profile, app.display)
        self.row = len(self.rows()) - 1

    def key(self, key: int) -> "Request":
        app, rows = self.app, self.rows()
        self.pressed |= 1 << app.input.last
        if key == UP or key == DOWN:
            self.row = (self.row + (1 if key == DOWN else -1)) % len(rows)
        elif key == ENTER and self.row == len(rows) - 1:
            choose_model(app.profile, app.display, self.model)
            return BACK
        elif key == ENTER:
            self.model = rows[self.row][1]
            app.display.configure(self.model)
        return None

    def rows(self) -> "list[tuple[bytes, int]]":
        """The text of each row, and the model to which it changes the display."""
        model, models = self.model, self.app.display.models
        rows: list[tuple[bytes, int]] = []
        if model >> 1 < len(_OLEDS):
            # Translators: The display's chip, such as SSD1306.
            text = tf(b"CONTROLLER {name}", name=_OLEDS[model >> 1])
            rows.append((text, (model + 2) % len(models)))
        if model ^ _INVERTED in models:
            rows.append((t(b"INVERT COLOURS"), model ^ _INVERTED))
        turned = model ^ _UPSIDE_DOWN
        if model ^ _QUARTER_TURN in models:  # Only a square panel can be put on its side.
            turned = (turned if model & _QUARTER_TURN else model) ^ _QUARTER_TURN
        degrees = 180 * (model & _UPSIDE_DOWN) + (90 if model & _QUARTER_TURN else 0)
        return rows + [(tf(b"ROTATION {number}", number=degrees), turned), (t(b"DONE"), model)]

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, (self.pressed, self.model, self.row)):
            return
        canvas.frame(0, 0, WIDTH, HEIGHT)
        # Translators: One line of the small font, 122 px. A frame runs round the screen's edge.
        canvas.text(_MARGIN, 2, t(b"SEE 4 EDGES? TRY EACH KEY:"), SMALL)
        x, y = _MARGIN, 10
        for n, name in enumerate(map(translated, self.app.input.names)):
            width = measure(name, SMALL) + 2
            if x + width > WIDTH - _MARGIN:
                x, y = _MARGIN, y + _ROW
            canvas.text(x + 1, y, name, SMALL)
            if self.pressed >> n & 1:
                canvas.fill(x, y, width, _ROW, INVERT)
            x += width + 2
        rows = self.rows()
        for row, (text, _) in enumerate(rows):
            y = HEIGHT - 2 - _ROW * (len(rows) - row)
            canvas.text(_MARGIN + 8, y, text, SMALL)
            if row == self.row:
                canvas.glyph(_MARGIN, y, TO, SMALL)
        canvas.right(
            WIDTH - _MARGIN, y, tf(b"{enter} PICKS", enter=self.app.prompts["enter"]), SMALL
        )

    if __debug__:

        def describe(self) -> bytes:
            return self.rows()[self.row][0]
