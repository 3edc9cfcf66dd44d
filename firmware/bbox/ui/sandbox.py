"""The sandbox: place atoms in the open, fire, and see the path."""

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.game import LOST
from bbox.engine.rays import ATOM
from bbox.keys import ENTER, MENU, QUIT
from bbox.ui.banner import large
from bbox.ui.flat import FlatPlay
from bbox.ui.grobs import BALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game


class Sandbox(FlatPlay):
    def begin(self, game: "Game | None" = None) -> None:
        super().begin(Flat(0, ()))
        self.game.status = LOST  # a game that is over hides nothing
        self.message = b"NOTHING IS\nHIDDEN HERE"

    def key(self, key: int) -> None:
        if key < ENTER:
            self.move(key)
        elif key in (MENU, QUIT):
            self.app.home()
        elif key == ENTER:
            if self.game.inside(self.cursor):
                self.game.box[self.cursor] ^= ATOM
            else:
                self.told = self.cursor
            self.draw_box()
            self.draw_message()

    def go(self, to: int) -> None:
        """The last ray stays while the cursor moves, so that new atoms can be seen to bend it."""
        self.flip()
        self.cursor = to
        self.flip()

    def square_code(self, cell: int) -> int:
        return BALL if self.game.box[cell] else 0

    def draw_header(self) -> None:
        large(self.screen, 64, 1, b"SANDBOX")

    def draw_body(self) -> None:
        press = self.app.labels[0]
        self.screen.text(64, 32, press + b" ON THE RIM\nFIRES; INSIDE IT\nADDS OR REMOVES\nAN ATOM")

    def draw_footer(self, warning: bytes = b"") -> None:
        self.screen.text(64, 58, b"BACK: " + self.app.labels[2])
