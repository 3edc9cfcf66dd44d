"""The self-test: a border, each button, and the choice of controller and rotation."""

from bbox import const
from bbox.engine.profile import PANEL
from bbox.keys import DOWN, ENTER, UP
from bbox.ui.view import View
from bbox.wiring import NAMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_CONTROLLERS = (b"SSD1306", b"SSD1309", b"SH1106")


class SelfTest(View):
    """Only DONE leaves, so that every other button can be tried."""

    def __init__(self, app: "Shell") -> None:
        super().__init__(app)
        self.names = NAMES
        self.panel = app.profile.settings[PANEL]
        self.row = 2
        self.pressed = 0  # a bit for each button

    def draw(self) -> None:
        screen = self.screen
        screen.clear()
        screen.frame.rect(0, 0, 128, 64, 1)
        screen.text(4, 3, b"ALL FOUR EDGES SHOULD SHOW.\nPRESS EACH BUTTON:")
        for n, name in enumerate(self.names):
            x, y = 4 + n % 5 * 24, 16 + n // 5 * 8
            end = screen.text(x + 1, y + 1, name)
            if self.pressed >> n & 1:
                screen.invert(x, y, b"\x7f" * (end - x))
        rotation = b"180" if self.panel & 1 else b"0"
        rows = (b"CONTROLLER " + _CONTROLLERS[self.panel >> 1], b"ROTATION " + rotation, b"DONE")
        for row, text in enumerate(rows):
            screen.text(4, 42 + 7 * row, (b"> " if row == self.row else b"  ") + text)

    def key(self, key: int) -> None:
        app = self.app
        self.pressed |= 1 << app.button()
        if key == UP or key == DOWN:
            self.row = (self.row + (1 if key == DOWN else -1)) % 3
        elif key == ENTER and self.row == 2:
            app.profile.settings[PANEL] = self.panel
            app.save()
            app.close()
            return
        elif key == ENTER:
            self.panel = self.panel ^ 1 if self.row else (self.panel + 2) % 6
            app.configure(self.panel)
        self.draw()
