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

_READOUT = const(58)  # The y of the line below the layer.


def draw_cursor(canvas: Canvas, cell: int, on_slider: bool) -> None:
    """The cursor in all three views, and the layer's number on the Z slider."""
    x, y, top = cell & 7, cell >> 3 & 7, FLOOR - 3 - PITCH * (cell >> 6)
    canvas.glyph(FRONT - 3 + PITCH * x, top, glyphs.CORNERS, SMALL)
    canvas.glyph(SIDE - 3 + PITCH * y, top, glyphs.CORNERS, SMALL)
    top += top < -1  # The highest number would not fit.
    canvas.glyph(SLIDER, top, ord("1") + (cell >> 6), SMALL)
    if on_slider:
        canvas.fill(SLIDER - 1, top, 5, 7, INVERT)
        return
    x, y = MIDDLES[x], MIDDLES[y]
    bottom = min(y + 4, _READOUT)
    canvas.frame(x - 4, y - 4, 9, bottom - y + 5)
    if not inner(cell):  # Open its sides, or it would run into the letters next to it.
        canvas.fill(x - 4, y - 1, 1, 3, DARK)
        canvas.fill(x + 4, y - 1, 1, 3, DARK)
        canvas.fill(x - 1, y - 4, 3, 1, DARK)
        gap = 4 if bottom == _READOUT else 1
        canvas.fill(x - gap, bottom, 2 * gap + 1, 1, DARK)


def name_axes(canvas: Canvas) -> None:
    canvas.text(10, _READOUT, b"X     Y     Z", SMALL)


def draw_readout(canvas: Canvas, cell: int) -> None:
    """The cursor's coordinates, after the names of the axes."""
    canvas.glyph(16, _READOUT, ord("1") + (cell & 7), SMALL)
    canvas.glyph(30, _READOUT, ord("1") + (cell >> 3 & 7), SMALL)
    canvas.glyph(46, _READOUT, ord("1") + (cell >> 6), SMALL)


def draw_words(canvas: Canvas, words: bytes, prompt: bytes) -> None:
    """Four lines of a hint or a lesson, and what to press, in place of the sidebar and readout."""
    canvas.fill(LAYER_WIDTH, FLOOR + 2, WIDTH, 2, DARK)  # The cursor may reach down this far.
    canvas.paragraph(SIDEBAR, FLOOR + 3, words)
    canvas.text(2, _READOUT, prompt, SMALL)


def draw_ripple(canvas: Canvas, cell: int, size: int) -> None:
    """A square round a cell in each view, which reaches so many pixels from its middle."""
    x, y = cell & 7, cell >> 3 & 7
    top, side = FLOOR - PITCH * (cell >> 6) - size, 2 * size + 1
    canvas.frame(MIDDLES[x] - size, MIDDLES[y] - size, side, side)
    canvas.frame(FRONT + PITCH * x - size, top, side, side)
    canvas.frame(SIDE + PITCH * y - size, top, side, side)


class Picture:
    """`tiles` has a byte for each cell. Call draw() first, as the other methods add to that."""

    def __init__(self, tiles: bytearray) -> None:
        self._layers = [memoryview(tiles)[at : at + 64] for at in range(0, len(tiles), 64)]
        self._canvas: Any = None
        self._z = 0
        # A path is drawn one straight run at a time, from its start to the pen, by equal steps.
        self._start = self._pen = self._step = 0
        self._faint = False

    def draw(self, canvas: Canvas, z: int, over: bool) -> None:
        """The tiles of layer z, and the two other views with nothing in them."""
        self._canvas, self._z = canvas, z
        canvas.fill(0, 0, LAYER_WIDTH, HEIGHT, DARK)
        canvas.fill(LAYER_WIDTH, 0, WIDTH, FLOOR + 3, DARK)
        if 0 < z < 7:
            canvas.frame(8, 8, 44, 44)
        canvas.stamp(self._layers[z], MIDDLES, MIDDLES, SMALL, _OVER if over else _PLAYING)
        canvas.frame(FRONT, 1, FLOOR, FLOOR)
        canvas.frame(SIDE, 1, FLOOR, FLOOR)

    def name_views(self) -> None:
        self._canvas.text(FRONT + 3, 2, b"FRONT", SMALL)
        self._canvas.text(SIDE + 6, 2, b"SIDE", SMALL)

    def draw_small(self, cells: "list[int]", code: int) -> None:
        """A glyph that is 3 pixels wide for each cell, in the front view and the side view."""
        for cell in cells:
            top = FLOOR - 3 - PITCH * (cell >> 6)
            self._canvas.glyph(FRONT - 1 + PITCH * (cell & 7), top, code, SMALL)
            self._canvas.glyph(SIDE - 1 + PITCH * (cell >> 3 & 7), top, code, SMALL)

    def cover(self, cell: int, code: int, width: int) -> None:
        """Draw a glyph of this width in the layer, in place of whatever is there."""
        x, y = MIDDLES[cell & 7], MIDDLES[cell >> 3 & 7]
        self._canvas.fill(x - 3, y - 3, 7, 7, DARK)
        self._canvas.glyph(x - width // 2, y - 3, code, SMALL)

    def draw_path(self, atoms: "list[int]", entry: int, faint: bool = False) -> None:
        """A faint path is dotted. So is any path where it runs above or below the layer."""
        self._start = self._pen = entry
        self._step, self._faint = 0, faint
        shoot(atoms, entry, self)
        self._draw_run()

    def reach(self, cell: int) -> None:
        step = cell - self._pen
        if step != self._step:
            self._draw_run()
            self._start, self._step = self._pen, step
        self._pen = cell
        if step & 63 and self._layers[self._z][cell & 63] == SHADED:  # Shade would hide the line.
            self._canvas.fill(MIDDLES[cell & 7] - 2, MIDDLES[cell >> 3 & 7] - 2, 5, 5, DARK)

    def _draw_run(self) -> None:
        start, end = self._start, self._pen
        if start == end:
            return
        canvas, faint = self._canvas, self._faint
        x, y = start & 7, start >> 3 & 7
        to_x, to_y = end & 7, end >> 3 & 7
        dotted = faint or start >> 6 != self._z or end >> 6 != self._z
        canvas.line(MIDDLES[x], MIDDLES[y], MIDDLES[to_x], MIDDLES[to_y], dotted)
        start, end = FLOOR - PITCH * (start >> 6), FLOOR - PITCH * (end >> 6)
        canvas.line(FRONT + PITCH * x, start, FRONT + PITCH * to_x, end, faint)
        canvas.line(SIDE + PITCH * y, start, SIDE + PITCH * to_y, end, faint)

    def draw_ends(self, entry: int, result: int) -> None:
        """Where a beam went in and came out, on whichever layers. An unknown result is -1."""
        if result == entry or result == TRAPPED:
            self._draw_end(entry, glyphs.ENTRY, glyphs.U_TURN if result == entry else glyphs.SPIRAL)
            return
        self._draw_end(entry, glyphs.ENTRY, 0)
        if result >= 0:
            self._draw_end(result, glyphs.EXIT, 0)
            if entry >> 6 == self._z and not (entry ^ result) & 63:  # The exit is above or below.
                self.cover(entry, glyphs.ENTRY, 3)

    def _draw_end(self, cell: int, code: int, icon: int) -> None:
        """The layer shows the icon instead, if there is one. Neither hides a player's mark."""
        y = FLOOR - PITCH * (cell >> 6)
        self._draw_small_end(FRONT + PITCH * (cell & 7), y, code)
        self._draw_small_end(SIDE + PITCH * (cell >> 3 & 7), y, code)
        if self._layers[self._z][cell & 63] > WRONG:
            self.cover(cell, icon or code, 5 if icon else 3)

    def _draw_small_end(self, x: int, y: int, code: int) -> None:
        self._canvas.fill(x - 2, y - 2, 5, 5, DARK)
        self._canvas.glyph(x - 1, y - 3, code, SMALL)
