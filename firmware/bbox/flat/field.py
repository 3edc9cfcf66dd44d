"""The flat box on the screen. A Grid draws any box, and a FlatField draws a game on one.

Cells are numbered as in engine/rays.py.
"""

from bbox import const
from bbox.engine.game import GUESS
from bbox.engine.rays import ABSORBED, heading, new_box, ports, trace
from bbox.keys import DOWN, LEFT, RIGHT, UP, J
from bbox.play.field import Field
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, INVERT, LINE, WIDTH, Area, Canvas
from bbox.ui.glyphs import DOT, LARGE, SMALL
from bbox.ui.view import SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.engine.flat import Flat
    from bbox.records.profile import Profile


BOX = Area(0, 0, 64, 64)

_PITCHES = {3: 12, 4: 10, 5: 8, 6: 8, 7: 6, 8: 6}
_SPAN = const(10)  # There are this many cells in a row, and in a column.
_ZERO = const(48)  # The character "0".
_SIDES = const(b"TBLR")


MESSAGE = Area(SIDEBAR, 16, WIDTH - SIDEBAR, 3 * LINE)
_HEADING = Area(SIDEBAR, 0, WIDTH - SIDEBAR, MESSAGE.y - 1)

_STEPS = const((0, -10, 10, -1, 1))  # What each arrow key adds to a cell.
_BACKWARDS = (0, DOWN, UP, RIGHT, LEFT)


def _middles(wall: int, size: int, pitch: int, rim: int) -> bytes:
    """The middle of each row or column of cells. The rim's are `rim` outside the walls."""
    squares = [wall + pitch * n + pitch // 2 for n in range(size)]
    return bytes([wall - rim] + squares + [wall + pitch * size + rim] * (_SPAN - 1 - size))


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.pitch = pitch = _PITCHES[size]
        self.wall = (62 - size * pitch) // 2  # The y of the top wall, and the x of the left one.
        self.font = LARGE if pitch > 6 else SMALL
        self.rim_font = LARGE if size < 6 else SMALL
        self._reach = 4 if size < 6 else 3  # From the middle of a port to the cursor's edge.
        self.middles = _middles(self.wall, size, pitch, self._reach + 2)
        self.turns = _middles(self.wall, size, pitch, 0)  # Where paths turn. They end on the walls.
        self.rim = bytearray(_SPAN * _SPAN)  # What each port shows, at first its number.
        for n, port in enumerate(ports(size)):
            self.rim[port] = ord("1") + n % size
        self._name: Any = bytearray(2)
        self._grobs: list[bytearray] = []
        self._canvas: Any = None  # This and `_pen` are used while a path is drawn.
        self._pen = 0

    def side(self, port: int) -> int:
        """0 to 3 for the top, the bottom, the left and the right."""
        if 0 < port // _SPAN <= self.size:
            return 3 if port % _SPAN else 2
        return 1 if port > _SPAN else 0

    def spell_port(self, port: int) -> bytes:
        """A port's name, in a buffer that the next call uses again, so as not to allocate."""
        side, name = self.side(port), self._name
        name[0], name[1] = _SIDES[side], _ZERO + (port % _SPAN if side < 2 else port // _SPAN)
        return name

    def _build_grobs(self, canvas: Canvas) -> None:
        """The empty box: with dots, among which a path stands out, and with rules."""
        wall, length = self.wall, self.size * self.pitch + 1
        canvas.fill(BOX.x, BOX.y, BOX.width, BOX.height, DARK)
        inner = self.middles[1 : self.size + 1]
        canvas.stamp(bytearray([DOT] * self.size**2), inner, inner, SMALL)
        canvas.frame(wall, wall, length, length)
        self._grobs.append(canvas.cut_grob())
        canvas.fill(wall, wall, length, length, DARK)
        for at in range(wall, wall + length, self.pitch):
            canvas.fill(wall, at, length, 1)
            canvas.fill(at, wall, 1, length)
        self._grobs.append(canvas.cut_grob())

    def draw(self, canvas: Canvas, ruled: bool, squares: bytearray, key: bytes = b"") -> None:
        """Draw all of BOX. The squares and the key are as for Canvas.stamp()."""
        if not self._grobs:
            self._build_grobs(canvas)
        canvas.paste_grob(self._grobs[ruled])
        for cell in range(0 if ruled or key else len(squares)):
            if squares[cell]:  # A dot would show through some icons.
                canvas.fill(self.middles[cell % _SPAN], self.middles[cell // _SPAN], 1, 1, DARK)
        canvas.stamp(self.rim, self.middles, self.middles, self.rim_font)
        canvas.stamp(squares, self.middles, self.middles, self.font, key)

    def draw_on_walls(self, canvas: Canvas, tiles: bytearray) -> None:
        canvas.stamp(tiles, self.turns, self.turns, SMALL)

    def draw_path(self, canvas: Canvas, box: bytearray, port: int) -> int:
        """Trace a ray through a box of atoms, and return its result."""
        self._canvas, self._pen = canvas, port
        return trace(box, port, self)

    def reach(self, cell: int) -> None:
        self.join(self._canvas, self._pen, cell)
        self._pen = cell

    def join(self, canvas: Canvas, cell: int, to: int, dotted: bool = False) -> None:
        at = self.turns
        canvas.line(at[cell % _SPAN], at[cell // _SPAN], at[to % _SPAN], at[to // _SPAN], dotted)

    def draw_arrow(self, canvas: Canvas, port: int, inside: int = 0) -> None:
        """Show a ray going in. The arrow starts this many pixels inside the wall."""
        x, y = self.turns[port % _SPAN], self.turns[port // _SPAN]
        side = self.side(port)
        inward = -1 if side & 1 else 1
        for half in range(3):
            depth = inside + 3 - half
            if side < 2:
                canvas.fill(x - half, y + inward * depth, 2 * half + 1, 1)
            else:
                canvas.fill(x + inward * depth, y - half, 1, 2 * half + 1)

    def cover(self, canvas: Canvas, cell: int, icon: int) -> None:
        """An icon in place of whatever is on a square, even a path."""
        x, y, radius = self.middles[cell % _SPAN], self.middles[cell // _SPAN], self.pitch // 2 - 1
        canvas.fill(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, DARK)
        canvas.stamp(bytearray((icon,)), bytes((x,)), bytes((y,)), self.font)

    def invert(self, canvas: Canvas, cell: int) -> None:
        """The cursor mask, which inverts whatever is on the cell."""
        radius = self._reach if self.rim[cell] else self.pitch // 2 - 1
        x, y = self.middles[cell % _SPAN] - radius, self.middles[cell // _SPAN] - radius
        canvas.fill(x, y, 2 * radius + 1, 2 * radius + 1, INVERT)

    def surround(self, canvas: Canvas, cell: int, wider: int = 0) -> None:
        """A frame that leaves what is on the cell as it is."""
        radius = wider + 1 + (self._reach if self.rim[cell] else self.pitch // 2)
        x, y = self.middles[cell % _SPAN] - radius, self.middles[cell // _SPAN] - radius
        canvas.frame(x, y, 2 * radius + 1, 2 * radius + 1)


class FlatField(Field):
    """Here `shown_ray` is a port. Rays leave icons on the rim, and guesses are pegs."""

    RAY = b"Ray"
    LOST_RAY = b"absorbed"
    MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.PEG, glyphs.WRONG))
    game: "Flat"
    warned_by = 0  # After a loss, the port of a ray that should have warned the player.

    def __init__(self, game: "Flat", profile: "Profile") -> None:
        super().__init__(game, profile)
        self.grid = Grid(game.size)
        self.cursor = 10 * (game.size + 1) + min(4, game.size)  # It starts on B4.
        self._port = self.cursor  # The port that the cursor visited last.
        self._on_path = False  # That port's path is on show.
        self._labels = bytearray()  # The letter or icon of each ray.
        self._walls = bytearray(game.SPACE)
        self._revision = -1  # The game's revision when refresh() last looked.

    def refresh(self) -> None:
        """Work out what the screen shows besides the marks, if the game has changed."""
        game, grid = self.game, self.grid
        if self._revision == game.revision:
            return
        self._revision = game.revision
        for ray in range(len(self._labels), len(game.shots)):
            port, result = game.shots[ray], game.results[ray]
            self._labels.append(self.new_label(port, result))
            grid.rim[port] = grid.rim[result or port] = self._labels[ray]
            self._walls[port] = self.wall(port, result)
        idea = self.idea()
        self.traced = game.box if game.status else new_box(game.size, idea) if idea else None
        self._doubts = bytearray(game.SPACE)
        for port in game.unexplained(self.traced) if self.traced and idea else ():
            for end in (port, game.other_end(port) or port):
                self._doubts[end] = glyphs.DOUBTS + grid.side(end)
        self._squares = self.answers() if game.status else game.marks
        self._on_path = bool(self.traced) and (self.sandbox or self.cursor == self._port)

    def new_label(self, port: int, result: int) -> int:
        if result == ABSORBED or result == port:
            return glyphs.U_TURN if result else glyphs.BURST
        return max(glyphs.PAIRS - 1, max(self._labels or b"\0")) + 1

    def wall(self, port: int, result: int) -> int:
        """What a ray leaves on the wall at its port."""
        return 0

    def answers(self) -> bytearray:
        """What the squares show once the game is over."""
        game = self.game
        squares = bytearray(game.SPACE)
        for cell in game.guesses(GUESS):
            squares[cell] = glyphs.WRONG
        for cell in game.atoms:
            squares[cell] = glyphs.BALL if self.sandbox or squares[cell] else glyphs.RING
        return squares

    def label(self, ray: int) -> int:
        self.refresh()
        return self._labels[ray - 1]

    def comes_out(self, result: int) -> bool:
        return result != ABSORBED

    def place(self, cell: int) -> "list[int]":
        return list(divmod(cell, 10))

    def name(self, cell: int) -> bytes:
        return bytes(self.grid.spell_port(cell)) if self.game.is_port(cell) else super().name(cell)

    def go(self, cell: int) -> None:
        if self._revision != self.game.revision:
            self.refresh()
        self.cursor = cell
        if self.grid.rim[cell]:
            self._port = cell
            self._on_path = bool(self.traced)
            if self._on_path or self.game.ray[cell]:
                self.shown_ray = cell
        elif not self.sandbox:
            self._on_path = False
            if self.game.status:
                self.shown_ray = 0

    def step(self, key: int) -> bool:
        if key >= J:
            inward = heading(self.game.box, self._port)
            along = 10 * inward if inward & 1 else -inward // 10  # anticlockwise
            port = self._port + (along if key == J else -along)
            self.go(port if self.game.is_port(port) else port + inward)
            return True
        cell, rim = self.cursor + _STEPS[key], self.grid.rim
        if rim[self.cursor]:  # From the rim it could leave the grid, or wrap to the next row.
            wrapped = abs(cell % 10 - self.cursor % 10) > 1
            if wrapped or not (0 < cell < len(rim) and (rim[cell] or self.game.inside(cell))):
                return False
        self.go(cell)
        return True

    def leap(self, key: int) -> None:
        """Go to the nearest port on that side."""
        size = self.game.size
        row, column = min(max(self.cursor // 10, 1), size), min(max(self.cursor % 10, 1), size)
        far = size + 1 if key == DOWN or key == RIGHT else 0
        self.go(10 * far + column if key <= DOWN else 10 * row + far)

    def pass_edge(self, key: int) -> None:
        outward = _STEPS[key] == -heading(self.game.box, self.cursor)
        self.leap(_BACKWARDS[key] if outward else key)

    def state(self, changes: int) -> int:
        return (self.game.revision + changes) << 8 | self.shown_ray << 1 | self._on_path

    def draw(self, canvas: Canvas) -> None:
        self.refresh()
        ruled = not (self.game.status or self._on_path)
        if canvas.renew(BOX, 2 * self._revision + ruled, False):
            self.draw_box(canvas, ruled, self._squares)
            self.grid.draw_on_walls(canvas, self._doubts)

    def draw_heading(self, canvas: Canvas, heading: bytes) -> None:
        if canvas.renew(_HEADING, heading):
            canvas.text(SIDEBAR, 3, heading)
            canvas.fill(SIDEBAR, _HEADING.height - 1, WIDTH, 1)

    def draw_box(self, canvas: Canvas, ruled: bool, squares: bytearray) -> None:
        """Draw the box. Each of the squares is a mark, or else the code of an icon."""
        if squares is self.game.marks:
            self.grid.draw(canvas, ruled, squares, self.MARKS)
        else:
            self.grid.draw(canvas, ruled, self._icons(squares))
        self.grid.draw_on_walls(canvas, self._walls)

    def _icons(self, squares: bytearray) -> bytearray:
        key = self.MARKS
        return bytearray([key[square] if square < len(key) else square for square in squares])

    def inverts(self, cell: int) -> bool:
        """An icon would look like another if it were inverted, so the cursor goes round those."""
        return not (self.game.ray[cell] or self._squares[cell] >= GUESS)

    def highlight(self, canvas: Canvas, cell: int) -> None:
        """Point a cell out, as the cursor does."""
        if self.inverts(cell):
            self.grid.invert(canvas, cell)
        else:
            self.grid.surround(canvas, cell)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self._on_path and self.traced:
            self.grid.draw_path(canvas, self.traced, self._port)
        elif self.warned_by:
            self.grid.draw_path(canvas, self.game.box, self.warned_by)
        self.highlight(canvas, self.cursor)

    def _result(self) -> int:
        """The shown ray's result, or -1 if it is not known."""
        game, port = self.game, self.shown_ray
        if game.ray[port]:
            return game.other_end(port)
        return trace(game.box, port) if game.status else -1

    def ray_results(self) -> "tuple[int, int, int]":
        idea = None if self.game.status else self.traced
        return self.shown_ray, self._result(), trace(idea, self.shown_ray) if idea else -1

    def draw_shown_ray(self, canvas: Canvas) -> None:
        game, grid, port = self.game, self.grid, self.shown_ray
        if not canvas.renew(MESSAGE, self._revision << 7 | port):
            return
        x, y, result = SIDEBAR, MESSAGE.y, self._result()
        canvas.text(canvas.text(x, y, b"Ray "), y, grid.spell_port(port))
        if game.ray[port]:
            canvas.glyph(WIDTH - 6, y, self._labels[game.ray[port] - 1], glyphs.SMALL)
        y += LINE
        if result > 0 and result != port:
            canvas.text(canvas.text(x, y, b"Out at "), y, grid.spell_port(result))
        else:
            word = b"Not fired" if result < 0 else b"Reflected" if result else b"Absorbed"
            canvas.text(x, y, word)
        if self.traced and not game.status:
            y += LINE
            x, mine = canvas.text(x, y, b"Idea: "), trace(self.traced, port)
            if mine == result:
                canvas.text(x, y, b"fits")
            elif mine and mine != port:
                canvas.text(x, y, grid.spell_port(mine))
            else:
                canvas.text(x, y, b"reflect" if mine else b"absorb")
