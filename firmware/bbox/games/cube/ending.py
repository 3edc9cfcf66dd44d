"""The end of a game of Cube: the whole cube with its atoms, the verdict, and par."""

from bbox import const
from bbox.engine.beams import shoot
from bbox.engine.game import GUESS, WON
from bbox.games.cube.field import MESSAGE
from bbox.games.cube.picture import LAYER_WIDTH, SMALL_VIEWS, VIEWS
from bbox.loader import bookmark, load, release
from bbox.play.field import draw_verdict
from bbox.ui.canvas import DARK, HEIGHT, WIDTH, Canvas
from bbox.ui.glyphs import BALL, RING, SMALL
from bbox.ui.view import SIDEBAR, duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.cube.view import CubePlay
    from bbox.seams import Task

# An angle is in 64ths of a turn. These are 100 times the sines of the first quarter.
_SINES = bytes((0, 10, 20, 29, 38, 47, 56, 63, 71, 77, 83, 88, 92, 96, 98, 100, 100))
_TURN = const(64)
_AT_REST = const(4)
_TURN_MS = const(2_000)
_MOST_FOR_PAR = const(5)  # With more atoms, from the sandbox, the coach could play for minutes.
_MIDDLE = const(31)
_CORNERS = (0, 7, 56, 63, 448, 455, 504, 511)


def _sine(angle: int) -> int:
    size = _SINES[16 - abs(angle % 32 - 16)]
    return -size if angle & 32 else size


def _project(cell: int, sine: int, cosine: int) -> "tuple[int, int]":
    """Where a cell is drawn when the cube has turned by an angle. It is seen from just above."""
    x, y, z = 2 * (cell & 7) - 7, 2 * (cell >> 3 & 7) - 7, 2 * (cell >> 6) - 7
    across, nearer = x * cosine - y * sine, x * sine + y * cosine
    return _MIDDLE + (across + 17) // 35, _MIDDLE + (nearer - 250 * z + 45) // 90


class Ending:
    def __init__(self, play: "CubePlay") -> None:
        self.play, self.game = play, play.game
        self.par: int | None = None
        self._path: list[int] = []  # A puzzle ends with the beam that the player was explaining.
        if not self.game.ANSWERS:
            self._path.append(play.field.chosen - 1)
            shoot(self.game.atoms, self._path[0], self)
        self.show_whole()

    def reach(self, cell: int) -> None:
        self._path.append(cell)

    def show_whole(self) -> None:
        """Show the whole cube in place of the layer. After a win it turns once."""
        self.play.field.shown_ray = 0
        if self.game.status == WON:
            self.play.app.animate(self._turn, _TURN_MS)

    def find_par(self) -> "Task | None":
        """The task that does so, if this game is to have a par and has none yet."""
        game = self.game
        wanted = game.status == WON and game.ANSWERS and len(game.atoms) <= _MOST_FOR_PAR
        return self._play_for_par() if wanted and self.par is None else None

    def _play_for_par(self) -> "Task":
        before = bookmark()
        self_play = load("engine.cube_coach").self_play
        release(before)
        self.par = (yield from self_play(self.game.atoms)).score()
        self.play.changes += 1

    def describe(self) -> bytes:
        play = self.play
        verdict = b"You win" if self.game.status == WON else b"You lose"
        atoms = b"The atoms: " + b" and ".join([play.field.name(at) for at in self.game.atoms])
        counts = [words.lower() for words in play.counts() if words[:1].isalpha()]
        return b". ".join([verdict, b", ".join(counts), atoms])

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(MESSAGE, -1):
            won = self.game.status == WON
            draw_verdict(canvas, won, MESSAGE.y, 9 if won else 15)
            if won:
                y = MESSAGE.y + 9
                canvas.text(SIDEBAR, y, duration(self.play.seconds()), SMALL)
                canvas.right(WIDTH, y, b"NEW BEST!" if self.play.new_best else b"", SMALL)
        canvas.renew(SMALL_VIEWS, -1, False)
        if canvas.renew(VIEWS, -1, False):
            self.play.field.draw_cube(canvas, 0)
            if self._path:
                self.play.field.draw_beam(self._path[0])
            self._turn(canvas, 0)

    def _turn(self, canvas: Canvas, ms: int) -> None:
        """Draw the cube part of the way through one turn. Each atom stands on a dotted pole."""
        angle = _AT_REST + _TURN * ms // _TURN_MS
        sine, cosine = _sine(angle), _sine(angle + _TURN // 4)
        canvas.fill(0, 0, LAYER_WIDTH, HEIGHT, DARK)
        corners = {corner: _project(corner, sine, cosine) for corner in _CORNERS}
        farthest = min(_CORNERS[:4], key=lambda corner: corners[corner][1])
        for corner, (x, y) in corners.items():
            for edge in (7, 56, 448):
                if not corner & edge:
                    to_x, to_y = corners[corner + edge]
                    canvas.line(x, y, to_x, to_y, farthest in (corner, corner + edge))
        path = [_project(cell, sine, cosine) for cell in self._path]
        for at in range(1, len(path)):
            (x, y), (to_x, to_y) = path[at - 1 : at + 1]
            canvas.line(x, y, to_x, to_y)
        atoms = [(atom, _project(atom, sine, cosine)) for atom in self.game.atoms]
        for atom, (x, y) in atoms:
            _, floor = _project(atom & 63, sine, cosine)
            canvas.line(x, y, x, floor, True)
            canvas.fill(x - 1, floor, 3, 1)
        for atom, (x, y) in atoms:
            canvas.fill(x - 2, y - 2, 5, 5, DARK)
            canvas.glyph(x - 2, y - 3, BALL if self.game.marks[atom] == GUESS else RING, SMALL)
