"""Showing a puzzle's code, and entering one."""

from bbox import const
from bbox.engine.codes import ALPHABET, LONGEST, decode, encode
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, RIGHT, UP
from bbox.ui.banner import large
from bbox.ui.pages import Pages
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.seams import Shell

_ACROSS = const(9)
_PAD = [bytes((letter,)) for letter in ALPHABET] + [b"DEL", b"PLAY", b"BACK"]
_MOVES = {UP: -_ACROSS, DOWN: _ACROSS, LEFT: -1, RIGHT: 1}


class ShowCode(Pages):
    def __init__(self, app: "Shell", game: "Game") -> None:
        super().__init__(app)
        self.code = encode(game.KIND, game.option, game.atoms)

    def count(self) -> int:
        return 1

    def draw_page(self) -> None:
        self.screen.text(0, 0, b"THIS PUZZLE'S CODE")
        large(self.screen, 65 - 4 * len(self.code), 17, self.code)
        self.screen.text(0, 39, b"ON ANY BBOX, CHOOSE ENTER A CODE\nTO PLAY THE SAME PUZZLE.")


class CodeEntry(View):
    """A pad of the code's characters. Its last row ends with three commands."""

    code = b""
    place = 0
    mistyped = False

    def draw(self) -> None:
        screen = self.screen
        screen.clear()
        screen.text(0, 0, b"NO SUCH PUZZLE: CHECK THE CODE" if self.mistyped else b"ENTER A CODE")
        large(screen, 0, 10, self.code)
        if len(self.code) < LONGEST:
            screen.frame.hline(8 * len(self.code), 20, 6, 1)
        for place, name in enumerate(_PAD):
            screen.text(self.x(place) + 2, self.y(place) + 1, name)
        self.flip()

    def x(self, place: int) -> int:
        return 4 + 12 * (place % _ACROSS) + 9 * max(0, place - len(ALPHABET))

    def y(self, place: int) -> int:
        return 29 + 11 * (place // _ACROSS)

    def flip(self) -> None:
        for n in range(4 * len(_PAD[self.place]) + 3):
            self.screen.invert(self.x(self.place) + n, self.y(self.place), b"\x7f")

    def key(self, key: int) -> None:
        name = _PAD[self.place]
        if key in _MOVES:
            self.flip()
            self.place = min((self.place + _MOVES[key]) % (3 * _ACROSS), len(_PAD) - 1)
            if key == RIGHT and name == b"BACK":
                self.place = 0
            self.flip()
        elif key == MENU or (key == ENTER and name == b"BACK"):
            self.app.close()
        elif key == QUIT or (key == ENTER and name == b"DEL"):
            self.edit(self.code[:-1])
        elif key == ENTER and name == b"PLAY":
            self.play()
        elif key == ENTER:
            self.edit((self.code + name)[:LONGEST])

    def edit(self, code: bytes, mistyped: bool = False) -> None:
        self.code, self.mistyped = code, mistyped
        self.draw()

    def play(self) -> None:
        from bbox.ui.games import set_puzzle

        try:
            kind, option, atoms = decode(self.code)
        except ValueError:
            self.edit(self.code, True)
            return
        set_puzzle(self.app, kind, option, atoms)
