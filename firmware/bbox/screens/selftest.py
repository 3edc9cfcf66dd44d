"""The self-test: a border, each button, and the choice of controller and rotation."""

from bbox import const
from bbox.keys import DOWN, ENTER, UP
from bbox.records.settings import choose_model, chosen_model
from bbox.ui.canvas import HEIGHT, INVERT, SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL, TO
from bbox.ui.view import BACK, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Request

_CONTROLLERS = (b"SSD1306", b"SSD1309", b"SH1106")
_ROTATION = const(1)  # The rows are the controller, the rotation, and DONE.
_DONE = const(2)
_MARGIN = const(3)
_ROW = const(7)


class SelfTest(View):
    """Only DONE leaves, so that every other button can be tried."""

    row = _DONE
    pressed = 0  # It has a bit for each button that has been tried.

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.model = chosen_model(app.profile, app.display.model)

    def key(self, key: int) -> "Request":
        app = self.app
        self.pressed |= 1 << app.input.last
        if key == UP or key == DOWN:
            self.row = (self.row + (1 if key == DOWN else -1)) % 3
        elif key == ENTER and self.row == _DONE:
            choose_model(app.profile, app.display.model, self.model)
            return BACK
        elif key == ENTER:
            models = 2 * len(_CONTROLLERS)
            self.model = self.model ^ 1 if self.row == _ROTATION else (self.model + 2) % models
            app.display.configure(self.model)
        return None

    def rows(self) -> "tuple[bytes, ...]":
        controller = b"CONTROLLER " + _CONTROLLERS[self.model >> 1]
        return controller, b"ROTATION %d" % (180 * (self.model & 1)), b"DONE"

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, (self.pressed, self.model, self.row)):
            return
        canvas.frame(0, 0, WIDTH, HEIGHT)
        canvas.text(_MARGIN, 2, b"SEE 4 EDGES? TRY EACH KEY:", SMALL)
        x, y = _MARGIN, 10
        for n, name in enumerate(self.app.input.names):
            width = measure(name, SMALL) + 2
            if x + width > WIDTH - _MARGIN:
                x, y = _MARGIN, y + _ROW
            canvas.text(x + 1, y, name, SMALL)
            if self.pressed >> n & 1:
                canvas.fill(x, y, width, _ROW, INVERT)
            x += width + 2
        for row, text in enumerate(self.rows()):
            y = HEIGHT - 2 - _ROW * (3 - row)
            canvas.text(_MARGIN + 8, y, text, SMALL)
            if row == self.row:
                canvas.glyph(_MARGIN, y, TO, SMALL)

    if __debug__:

        def describe(self) -> bytes:
            return self.rows()[self.row]
