"""The flat box on the left of the screen. Its cells are numbered as in engine/rays.py."""

from bbox import const
from bbox.engine.rays import ports, trace
from bbox.ui.canvas import DARK, INVERT, Area, Canvas
from bbox.ui.glyphs import DOT, LARGE, SMALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

BOX = Area(0, 0, 64, 64)

_PITCHES = {3: 12, 4: 10, 5: 8, 6: 8, 7: 6, 8: 6}
_SPAN = const(10)  # There are this many cells in a row, and in a column.
_SIDES = const(b"TBLR")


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
        self._grobs: list[bytearray] = []
        self._canvas: Any = None  # This and `_pen` are used while a path is drawn.
        self._pen = 0

    def side(self, port: int) -> int:
        """0 to 3 for the top, the bottom, the left and the right."""
        if 0 < port // _SPAN <= self.size:
            return 3 if port % _SPAN else 2
        return 1 if port > _SPAN else 0

    def _lane(self, port: int) -> int:
        """The number of a port's column or row."""
        return port % _SPAN if self.side(port) < 2 else port // _SPAN

    def port_name(self, port: int) -> bytes:
        return b"%c%d" % (_SIDES[self.side(port)], self._lane(port))

    def write_port(self, canvas: Canvas, x: int, y: int, port: int) -> None:
        """Draw a port's name, without allocating."""
        canvas.number(canvas.glyph(x, y, _SIDES[self.side(port)]), y, self._lane(port))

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
