"""The end of a game of Cube: the whole cube with its atoms, the verdict, and par."""

from bbox import const
from bbox.engine.beams import follow
from bbox.engine.game import GUESS
from bbox.play.cube import COUNTS, MESSAGE, SMALL_VIEWS, VIEWS
from bbox.play.field import draw_row
from bbox.play.result import Result
from bbox.ui.canvas import DARK, HEIGHT, SCREEN, Canvas
from bbox.ui.glyphs import BALL, RING, SMALL
from bbox.ui.view import duration
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.cube import CubeField
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Row, Task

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


class CubeResult(Result):
    """It shows the whole cube, until a move of the cursor chooses a beam."""

    par: "int | None" = None
    _is_new = True

    def __init__(self, play: "PlayScreen", field: "CubeField") -> None:
        super().__init__(play)
        self.field, self.game = field, field.game
        self._path: list[int] = []  # A puzzle ends with the beam that the player was explaining.
        if not self.game.ANSWERS:
            self._path.append(field.chosen - 1)
            follow(self.game.atoms, self._path[0], self)

    def reach(self, cell: int) -> None:
        self._path.append(cell)

    def revealed(self) -> None:
        if self._is_new:
            self._is_new = False
            self._show_whole()
        game = self.game
        if self.won and game.ANSWERS and len(game.atoms) <= _MOST_FOR_PAR and self.par is None:
            self.task = self._play_for_par()

    def _play_for_par(self) -> "Task":
        from bbox.engine.cube_coach import self_play

        self.par = (yield from self_play(self.game.atoms)).score()
        self.findings += 1

    def extra_items(self) -> "list[GameItem]":
        return [(t(b"THE WHOLE CUBE"), self._show_whole)]

    def _show_whole(self) -> None:
        """Show the whole cube in place of the layer. After a win it turns once."""
        self.field.shown_ray = 0
        if self.won:
            self.app.motion.start(self._turn, _TURN_MS)

    def _counts(self) -> "Row":
        game = self.game
        if not game.ANSWERS:
            return self.playthrough.heading, b""
        par = b"" if self.par is None else tf(b"PAR {par}", par=self.par)
        # Translators: It shares 62 pixels with PAR {par}.
        return tf(b"SCORE {score}", score=game.score() or 0), par

    def _record(self) -> "Row":
        """The time of a win, and what the game has meant for the player's records."""
        playthrough = self.playthrough
        rank = t(b"PRACTICE") if playthrough.practice else t(b"NEW BEST!") * playthrough.new_best
        if self.game.hinted() and not self.game.ANSWERS:
            rank = rank or t(b"HINT")
        return duration(playthrough.seconds()) if self.won else b"", rank

    def draw(self, canvas: Canvas) -> None:
        field = self.field
        if not canvas.renew(SCREEN, field.state(self.findings), False):
            return
        if field.shown_ray:
            field.draw(canvas)
            field.draw_shown_ray(canvas)
        else:
            self._draw_whole(canvas)
        if canvas.renew(COUNTS, self.findings):
            draw_row(canvas, COUNTS.y, self._counts())
        self.draw_footer(canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.field.shown_ray:
            self.field.draw_cursor(canvas)

    def _draw_whole(self, canvas: Canvas) -> None:
        if canvas.renew(MESSAGE, -1):
            self.draw_verdict(canvas, MESSAGE.y, 9 if self.won else 11)
            draw_row(canvas, MESSAGE.y + (9 if self.won else 10), self._record())
        canvas.renew(SMALL_VIEWS, -1, False)
        if canvas.renew(VIEWS, -1, False):
            self.field.draw_cube(canvas, 0)
            if self._path:
                self.field.draw_beam(self._path[0])
            self._turn(canvas, 0)

    def _turn(self, canvas: Canvas, ms: int) -> None:
        """Draw the cube part of the way through one turn. Each atom stands on a dotted pole."""
        angle = _AT_REST + _TURN * ms // _TURN_MS
        sine, cosine = _sine(angle), _sine(angle + _TURN // 4)
        canvas.fill(0, 0, SMALL_VIEWS.x, HEIGHT, DARK)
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

    if __debug__:

        def describe(self) -> bytes:
            field, verdict = self.field, t(b"You win.") if self.won else t(b"You lose.")
            if field.shown_ray:
                return field.describe(verdict, [])
            counts = b", ".join([words for words in self._record() + self._counts() if words])
            atoms = field.naming(t(b"The atoms: {cell}"), self.game.atoms)
            return b"%s %s. %s" % (verdict, counts, atoms)

        def details(self) -> "list[bytes]":
            return list(self._counts()) + super().details()
