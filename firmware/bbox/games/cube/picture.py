"""Drawing the cube from three sides.

On the left is the cursor's layer, seen from above. At the top right, the whole cube is seen from
the front, with x running across, and from the side, with y running across. In both, z runs up.
"""

from bbox import const
from bbox.engine.beams import TRAPPED, inner, shoot
from bbox.engine.game import WRONG
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, HEIGHT, INVERT, WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

VIEWS = Area(0, 0, WIDTH, HEIGHT)  # All but the bottom right quarter of this is the three views.
LAYER_WIDTH = const(64)

# A cell's tile is the player's mark, a beam's label, or one of these.
PORT = const(5)
OPEN = const(6)
SHADED = const(7)  # It is probably empty.
MISSED = const(8)  # An atom that was never found.

# For each tile below 32, its glyph: during a game, and after it.
_DOT = glyphs.DOT
_PLAYING = bytes(
    (0, glyphs.EMPTY, glyphs.MAYBE, glyphs.BALL, glyphs.WRONG, _DOT, _DOT, glyphs.SHADE)
)
_OVER = bytes((0, _DOT, _DOT, glyphs.BALL, glyphs.WRONG, _DOT, _DOT, _DOT, glyphs.RING))

# The middles of the layer's cells, across and down. The surface cells stand clear of the wall.
MIDDLES = const(b"\x04\x0c\x13\x1a\x21\x28\x2f\x37")
FRONT = const(67)  # The x of the front view's first cells.
SIDE = const(98)  # The same, for the side view.
FLOOR = const(29)  # The y of the lowest layer in both.
PITCH = const(4)  # From one cell to the next in both.
SLIDER = const(60)  # The x of the layer's number, which stands beside the front view.

_READOUT = const(58)


def _x(cell: int, side: int) -> int:
    """Sides are 0 for the layer, 1 for the front view and 2 for the side view."""
    if side == 2:
        return SIDE + PITCH * (cell >> 3 & 7)
    return FRONT + PITCH * (cell & 7) if side else MIDDLES[cell & 7]


def _y(cell: int, side: int) -> int:
    return FLOOR - PITCH * (cell >> 6) if side else MIDDLES[cell >> 3 & 7]


def draw_cursor(canvas: Canvas, cell: int, on_slider: bool) -> None:
    """The cursor, in all three views, and the layer's number on the Z slider."""
    y = _y(cell, 1)
    canvas.glyph(SLIDER, max(y, 2) - 3, ord("1") + (cell >> 6), SMALL)
    canvas.glyph(_x(cell, 1) - 3, y - 3, glyphs.CORNERS, SMALL)
    canvas.glyph(_x(cell, 2) - 3, y - 3, glyphs.CORNERS, SMALL)
    if on_slider:
        canvas.fill(SLIDER - 1, max(y, 2) - 3, 5, 7, INVERT)
        return
    x, y = _x(cell, 0), _y(cell, 0)
    if inner(cell):
        canvas.frame(x - 4, y - 4, 9, 9)
        return
    for corner in range(4):  # A whole frame would run into the letters on either side.
        right, low = corner & 1, corner >> 1
        canvas.fill(x - 4 + 6 * right, y - 4 + 8 * low, 3, 1)
        canvas.fill(x - 4 + 8 * right, y - 4 + 6 * low, 1, 3)


def draw_readout(canvas: Canvas, cell: int) -> None:
    """The cursor's coordinates, below the layer."""
    canvas.fill(0, _READOUT, LAYER_WIDTH, 2, DARK)  # The cursor may reach down this far.
    for axis in range(3):
        x = canvas.glyph(10 + 15 * axis, _READOUT, ord("X") + axis, SMALL)
        canvas.glyph(x + 1, _READOUT, ord("1") + (cell >> 3 * axis & 7), SMALL)


def draw_words(canvas: Canvas, words: bytes, prompt: bytes) -> None:
    """Four lines of a hint or a lesson, and what to press, in place of the sidebar and readout."""
    canvas.fill(LAYER_WIDTH, FLOOR + 2, WIDTH, 2, DARK)  # The cursor may reach down this far.
    canvas.fill(0, _READOUT, LAYER_WIDTH, 2, DARK)
    canvas.paragraph(SIDEBAR, FLOOR + 3, words)
    canvas.text(2, _READOUT, prompt, SMALL)


def draw_ripple(canvas: Canvas, cell: int, size: int) -> None:
    for side in range(3):
        canvas.frame(_x(cell, side) - size, _y(cell, side) - size, 2 * size + 1, 2 * size + 1)


class Picture:
    """`tiles` has a byte for each cell. Call draw() first, as the other methods add to that."""

    def __init__(self, tiles: bytearray) -> None:
        self._layers = [memoryview(tiles)[at : at + 64] for at in range(0, len(tiles), 64)]
        self._canvas: Any = None
        self._z = self._pen = 0
        self._faint = False

    def draw(self, canvas: Canvas, z: int, over: bool) -> None:
        """The tiles of layer z, and the two other views with nothing in them."""
        self._canvas, self._z = canvas, z
        canvas.fill(0, 0, LAYER_WIDTH, HEIGHT, DARK)
        canvas.fill(LAYER_WIDTH, 0, WIDTH, FLOOR + 4, DARK)
        if 0 < z < 7:
            canvas.frame(8, 8, 44, 44)
        canvas.stamp(self._layers[z], MIDDLES, MIDDLES, SMALL, _OVER if over else _PLAYING)
        canvas.frame(FRONT, 1, FLOOR, FLOOR)
        canvas.frame(SIDE, 1, FLOOR, FLOOR)

    def name_views(self) -> None:
        self._canvas.text(FRONT + 3, 2, b"FRONT", SMALL)
        self._canvas.text(SIDE + 6, 2, b"SIDE", SMALL)

    def draw_small(self, cells: "list[int]", code: int) -> None:
        """A glyph of three pixels for each cell, in the front view and the side view."""
        for cell in cells:
            for side in range(1, 3):
                self._canvas.glyph(_x(cell, side) - 1, _y(cell, side) - 3, code, SMALL)

    def cover(self, cell: int, side: int, code: int, width: int) -> None:
        """Draw a glyph of this width in place of whatever is there."""
        x, y, half = _x(cell, side), _y(cell, side), 2 if side else 3
        self._canvas.fill(x - half, y - half, 2 * half + 1, 2 * half + 1, DARK)
        self._canvas.glyph(x - width // 2, y - 3, code, SMALL)

    def draw_path(self, atoms: "list[int]", entry: int, faint: bool = False) -> None:
        """A faint path is dotted. So is any path where it runs above or below the layer."""
        self._pen, self._faint = entry, faint
        shoot(atoms, entry, self)

    def reach(self, cell: int) -> None:
        canvas, pen, z = self._canvas, self._pen, self._z
        self._pen = cell
        if self._layers[z][cell & 63] == SHADED and (cell ^ pen) & 63:
            canvas.fill(_x(cell, 0) - 2, _y(cell, 0) - 2, 5, 5, DARK)
        dotted = self._faint or pen >> 6 != z or cell >> 6 != z
        canvas.line(_x(pen, 0), _y(pen, 0), _x(cell, 0), _y(cell, 0), dotted)
        y, to_y = _y(pen, 1), _y(cell, 1)
        canvas.line(_x(pen, 1), y, _x(cell, 1), to_y, self._faint)
        canvas.line(_x(pen, 2), y, _x(cell, 2), to_y, self._faint)

    def draw_ends(self, entry: int, result: int) -> None:
        """Where a beam went in and came out, on whichever layers. An unknown result is -1."""
        if result == entry or result == TRAPPED:
            self._draw_end(entry, glyphs.ENTRY, glyphs.U_TURN if result == entry else glyphs.SPIRAL)
            return
        self._draw_end(entry, glyphs.ENTRY, 0)
        if result >= 0:
            self._draw_end(result, glyphs.EXIT, 0)

    def _draw_end(self, cell: int, code: int, icon: int) -> None:
        """The layer shows the icon instead, if there is one. Neither hides a player's mark."""
        self.cover(cell, 1, code, 3)
        self.cover(cell, 2, code, 3)
        if self._layers[self._z][cell & 63] > WRONG:
            self.cover(cell, 0, icon or code, 5 if icon else 3)
