"""Drawing the cube from three sides.

On the left is the cursor's layer, seen from above. At the top right, the whole cube is seen from
the front, with x running across, and from the side, with y running across. In both, z runs up.

A beam takes dozens of strokes, so these go straight to the drawing kernel. A call through a method
of Canvas would cost more than most of the strokes do.
"""

from bbox import const
from bbox.engine.beams import TRAPPED, inner, shoot
from bbox.engine.game import WRONG
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, HEIGHT, INVERT, LIGHT, WIDTH, Area, Canvas, kernel
from bbox.ui.glyphs import SMALL
from bbox.ui.view import SIDEBAR

LAYER_WIDTH = const(64)
VIEWS = Area(0, 0, WIDTH, HEIGHT)  # All but the bottom right quarter of this is the three views.
SMALL_VIEWS = Area(LAYER_WIDTH, 0, WIDTH - LAYER_WIDTH, 32)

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
_ONE = const(49)  # The code of the digit 1.
_COMMA = const(44)


def draw_cursor(canvas: Canvas, cell: int, on_slider: bool) -> None:
    """The cursor in all three views. On the Z slider, it leaves the layer."""
    pixels, x, y = canvas.pixels, cell & 7, cell >> 3 & 7
    top = FLOOR - 3 - PITCH * (cell >> 6)
    kernel.glyph(pixels, SMALL, glyphs.CORNERS, FRONT - 3 + PITCH * x, top)
    kernel.glyph(pixels, SMALL, glyphs.CORNERS, SIDE - 3 + PITCH * y, top)
    if on_slider:
        kernel.fill(pixels, SLIDER - 1, max(top, -1), 5, 7, INVERT)
        return
    left, top = MIDDLES[x] - 4, MIDDLES[y] - 4
    bottom = top + 8 if y < 7 else _READOUT
    kernel.fill(pixels, left, top, 9, 1, LIGHT)
    kernel.fill(pixels, left, bottom, 9, 1, LIGHT)
    kernel.fill(pixels, left, top, 1, bottom - top, LIGHT)
    kernel.fill(pixels, left + 8, top, 1, bottom - top, LIGHT)
    if not inner(cell):  # Open its sides, or it would run into the letters next to it.
        kernel.fill(pixels, left, top + 3, 1, 3, DARK)
        kernel.fill(pixels, left + 8, top + 3, 1, 3, DARK)
        kernel.fill(pixels, left + 3, top, 3, 1, DARK)
        gap = 1 if y < 7 else 4
        kernel.fill(pixels, left + 4 - gap, bottom, 2 * gap + 1, 1, DARK)


def name_axes(canvas: Canvas, z: int) -> None:
    """The part of the readout that stays while the cursor is on layer z."""
    canvas.text(10, _READOUT, b"X     Y     Z", SMALL)
    kernel.glyph(canvas.pixels, SMALL, _ONE + z, 46, _READOUT)


def name_views(canvas: Canvas) -> None:
    canvas.text(FRONT + 3, 2, b"FRONT", SMALL)
    canvas.text(SIDE + 6, 2, b"SIDE", SMALL)


def draw_readout(canvas: Canvas, cell: int) -> None:
    """The cursor's x and y, after the names of those axes."""
    kernel.glyph(canvas.pixels, SMALL, _ONE + (cell & 7), 16, _READOUT)
    kernel.glyph(canvas.pixels, SMALL, _ONE + (cell >> 3 & 7), 30, _READOUT)


def write_end(canvas: Canvas, y: int, label: bytes, entry: int, end: int) -> None:
    """A line of the sidebar that names a beam's end. It allocates nothing."""
    x = canvas.text(SIDEBAR, y, label)
    if end == TRAPPED or end == entry:
        canvas.text(x, y, b"back" if end == entry else b"never")
        return
    for axis in range(3):
        if axis:
            x = kernel.glyph(canvas.pixels, glyphs.LARGE, _COMMA, x, y)
        x = kernel.glyph(canvas.pixels, glyphs.LARGE, _ONE + (end >> 3 * axis & 7), x, y)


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
        self._pixels = bytearray()
        self._z = 0
        self._small = True  # The small views are being drawn too.
        # A path is drawn one straight run at a time, from its start to the pen, by equal steps.
        self._start = self._pen = self._step = 0
        self._faint = False

    def draw(self, canvas: Canvas, z: int, over: bool, small: bool) -> None:
        """The tiles and the number of layer z. If `small`, the other two views, still empty."""
        self._pixels = pixels = canvas.pixels
        self._z, self._small = z, small
        kernel.fill(pixels, 0, 0, LAYER_WIDTH, HEIGHT, DARK)
        if 0 < z < 7:
            canvas.frame(8, 8, 44, 44)
        key = _OVER if over else _PLAYING
        kernel.stamp(pixels, SMALL, self._layers[z], len(MIDDLES), MIDDLES, MIDDLES, key)
        kernel.glyph(pixels, SMALL, _ONE + z, SLIDER, max(FLOOR - 3 - PITCH * z, -1))
        if small:
            kernel.fill(pixels, LAYER_WIDTH, 0, WIDTH, SMALL_VIEWS.height, DARK)
            canvas.frame(FRONT, 1, FLOOR, FLOOR)
            canvas.frame(SIDE, 1, FLOOR, FLOOR)

    def draw_small(self, cells: "list[int]", code: int) -> None:
        """A glyph that is 3 pixels wide for each cell, in the front view and the side view."""
        for cell in cells:
            top = FLOOR - 3 - PITCH * (cell >> 6)
            kernel.glyph(self._pixels, SMALL, code, FRONT - 1 + PITCH * (cell & 7), top)
            kernel.glyph(self._pixels, SMALL, code, SIDE - 1 + PITCH * (cell >> 3 & 7), top)

    def cover(self, cell: int, code: int, width: int) -> None:
        """Draw a glyph of this width in the layer, in place of whatever is there."""
        x, y = MIDDLES[cell & 7], MIDDLES[cell >> 3 & 7]
        kernel.fill(self._pixels, x - 3, y - 3, 7, 7, DARK)
        kernel.glyph(self._pixels, SMALL, code, x - width // 2, y - 3)

    def draw_path(self, atoms: "list[int]", entry: int, faint: bool = False) -> int:
        """Returns the beam's result. A faint path is dotted, and so is any off this layer."""
        self._start = self._pen = entry
        self._step, self._faint = 0, faint
        result = shoot(atoms, entry, self)
        self._draw_run()
        return result

    def reach(self, cell: int) -> None:
        if cell - self._pen != self._step:
            if self._step:
                self._draw_run()
            self._start, self._step = self._pen, cell - self._pen
        self._pen = cell
        if self._layers[self._z][cell & 63] == SHADED and self._step & 63:
            self._clear_shade(cell)

    def _clear_shade(self, cell: int) -> None:
        """It would hide a path that crosses the cell."""
        kernel.fill(self._pixels, MIDDLES[cell & 7] - 2, MIDDLES[cell >> 3 & 7] - 2, 5, 5, DARK)

    def _draw_run(self) -> None:
        start, end = self._start, self._pen
        if start == end:
            return
        pixels, faint = self._pixels, self._faint
        x, y = start & 7, start >> 3 & 7
        to_x, to_y = end & 7, end >> 3 & 7
        dotted = faint or start >> 6 != self._z or end >> 6 != self._z
        kernel.line(pixels, MIDDLES[x], MIDDLES[y], MIDDLES[to_x], MIDDLES[to_y], dotted)
        if self._small:
            start, end = FLOOR - PITCH * (start >> 6), FLOOR - PITCH * (end >> 6)
            kernel.line(pixels, FRONT + PITCH * x, start, FRONT + PITCH * to_x, end, faint)
            kernel.line(pixels, SIDE + PITCH * y, start, SIDE + PITCH * to_y, end, faint)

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
        if self._small:
            pixels, y = self._pixels, FLOOR - PITCH * (cell >> 6)
            front, side = FRONT + PITCH * (cell & 7), SIDE + PITCH * (cell >> 3 & 7)
            kernel.fill(pixels, front - 2, y - 2, 5, 5, DARK)
            kernel.glyph(pixels, SMALL, code, front - 1, y - 3)
            kernel.fill(pixels, side - 2, y - 2, 5, 5, DARK)
            kernel.glyph(pixels, SMALL, code, side - 1, y - 3)
        if self._layers[self._z][cell & 63] > WRONG:
            self.cover(cell, icon or code, 5 if icon else 3)
