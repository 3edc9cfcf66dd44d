"""The cube, drawn from three sides. It knows nothing of the game that is played in it.

On the left is one layer, seen from above. At the top right, the whole cube is seen from the front,
with x running across, and from the side, with y running across. In both, z runs up.

A beam takes dozens of strokes, so these go straight to the drawing kernel. A call through a method
of Canvas would cost more than most of the strokes do.
"""

from bbox import const
from bbox.engine.beams import TRAPPED, follow, inner
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, HEIGHT, INVERT, LIGHT, WIDTH, Canvas, kernel, measure
from bbox.ui.glyphs import SMALL
from bbox.words import t

if __debug__:
    from bbox.ui.view import FINGER, nearest

# A cell's tile is the code of a glyph, or else a mark. These are the glyphs of the marks, from 1.
_MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.BALL, glyphs.WRONG, glyphs.RING))
UNFOUND = const(5)  # The mark of an atom that was missed, or is only supposed.

# The middles of the layer's cells, across and down. The surface cells stand clear of the wall.
_MIDDLES = const(b"\x04\x0c\x13\x1a\x21\x28\x2f\x37")
_LAYER_WIDTH = const(64)
_BELOW_LAYER = const(58)  # The y of the line of text there.
_FRONT = const(67)  # The x of the front view's first cells.
_SIDE = const(98)  # The same, for the side view.
_FLOOR = const(29)  # The y of the lowest layer in both.
_PITCH = const(4)  # From one cell to the next in both.
_SLIDER = const(60)  # The x of the layer's number, which stands beside the front view.
_ONE = const(49)  # The code of the digit 1.

# The patterns of kernel.line()
_SOLID = const(0)
_DOTTED = const(1)
_DASHED = const(4)


class Picture:
    """Call draw() first, as the other methods add to that."""

    def draw(self, canvas: Canvas, tiles: bytearray, z: int, small: bool) -> None:
        """The 64 tiles and the number of layer z. If `small`, the other two views, still empty."""
        self._pixels = pixels = canvas.pixels
        self._tiles, self._z, self._small = tiles, z, small
        kernel.fill(pixels, 0, 0, _LAYER_WIDTH, HEIGHT, DARK)
        if 0 < z < 7:
            canvas.frame(8, 8, 44, 44)
        kernel.stamp(pixels, SMALL, tiles, 8, _MIDDLES, _MIDDLES, _MARKS)
        kernel.glyph(pixels, SMALL, _ONE + z, _SLIDER, max(_FLOOR - 3 - _PITCH * z, -1))
        if small:
            kernel.fill(pixels, _LAYER_WIDTH, 0, WIDTH, _FLOOR + 3, DARK)
            canvas.frame(_FRONT, 1, _FLOOR, _FLOOR)
            canvas.frame(_SIDE, 1, _FLOOR, _FLOOR)

    def name_views(self, canvas: Canvas) -> None:
        # Translators: These name two views of the cube, in 27 pixels each.
        for x, name in ((_FRONT, t(b"FRONT")), (_SIDE, t(b"SIDE"))):
            canvas.text(x + (_FLOOR - measure(name, SMALL)) // 2, 2, name, SMALL)

    def draw_small(self, cell: int, code: int, clear: int = 0) -> None:
        """Draw a glyph in both small views, in the middle of a cleared square of this size."""
        if self._small:
            pixels, y = self._pixels, _FLOOR - _PITCH * (cell >> 6)
            front, side = _FRONT + _PITCH * (cell & 7), _SIDE + _PITCH * (cell >> 3 & 7)
            if clear:
                kernel.fill(pixels, front - clear // 2, y - clear // 2, clear, clear, DARK)
                kernel.fill(pixels, side - clear // 2, y - clear // 2, clear, clear, DARK)
            half = SMALL[8 * (code - 32)] // 2
            kernel.glyph(pixels, SMALL, code, front - half, y - 3)
            kernel.glyph(pixels, SMALL, code, side - half, y - 3)

    def _cover(self, cell: int, code: int) -> None:
        """Draw a glyph in the layer, in place of whatever is there, unless that is a mark."""
        if self._tiles[cell & 63] <= UNFOUND:
            code = _MARKS[self._tiles[cell & 63]]
        if code:
            x, y = _MIDDLES[cell & 7], _MIDDLES[cell >> 3 & 7]
            kernel.fill(self._pixels, x - 3, y - 3, 7, 7, DARK)
            kernel.glyph(self._pixels, SMALL, code, x - SMALL[8 * (code - 32)] // 2, y - 3)

    def draw_path(self, atoms: "list[int]", entry: int, is_true: bool) -> int:
        """Returns the beam's result. A true path is a line, and that of an idea is dotted.

        Off the layer, the line is dashed and the dots are finer. A path is drawn one straight run
        at a time, from its start to the pen, by equal steps.
        """
        self._start = self._pen = entry
        self._step, self._is_true = 0, is_true
        result = follow(atoms, entry, self)
        self._draw_run()
        return result

    def reach(self, cell: int) -> None:
        """A run also ends at a mark, so that the mark can be drawn again over it."""
        if cell - self._pen != self._step or self._tiles[self._pen & 63] <= UNFOUND:
            self._draw_run()
            self._start, self._step = self._pen, cell - self._pen
        self._pen = cell
        if self._tiles[cell & 63] == glyphs.SHADE and self._step & 63:  # It would hide a path.
            x, y = _MIDDLES[cell & 7], _MIDDLES[cell >> 3 & 7]
            kernel.fill(self._pixels, x - 2, y - 2, 5, 5, DARK)

    def _draw_run(self) -> None:
        start, end = self._start, self._pen
        if start == end:
            return
        pixels = self._pixels
        x, y = start & 7, start >> 3 & 7
        to_x, to_y = end & 7, end >> 3 & 7
        on_layer = start >> 6 == end >> 6 == self._z
        plain = _SOLID if self._is_true else _DOTTED
        pattern = _DASHED if self._is_true and not on_layer else plain
        for bold in range(2 if on_layer and not self._is_true else 1):
            across, down = bold * (y != to_y), bold * (y == to_y)
            left, top = _MIDDLES[x] + across, _MIDDLES[y] + down
            kernel.line(pixels, left, top, _MIDDLES[to_x] + across, _MIDDLES[to_y] + down, pattern)
        self._cover(start, 0)
        if self._small:
            start, end = _FLOOR - _PITCH * (start >> 6), _FLOOR - _PITCH * (end >> 6)
            kernel.line(pixels, _FRONT + _PITCH * x, start, _FRONT + _PITCH * to_x, end, plain)
            kernel.line(pixels, _SIDE + _PITCH * y, start, _SIDE + _PITCH * to_y, end, plain)

    def draw_ends(self, entry: int, result: int) -> None:
        """Where a beam went in and came out, on whichever layers. An unknown result is -1."""
        icon = glyphs.U_TURN if result == entry else glyphs.SPIRAL if result == TRAPPED else 0
        self.draw_small(entry, glyphs.ENTRY, 5)
        self._cover(entry, icon or glyphs.ENTRY)
        if result >= 0 and not icon:
            self.draw_small(result, glyphs.EXIT, 5)
            if entry >> 6 != self._z or (entry ^ result) & 63:  # It would not hide the entry.
                self._cover(result, glyphs.EXIT)

    def draw_cursor(self, canvas: Canvas, cell: int, on_slider: bool) -> None:
        """The cursor in all three views. On the Z slider, it leaves the layer."""
        pixels, x, y = canvas.pixels, cell & 7, cell >> 3 & 7
        top = _FLOOR - 3 - _PITCH * (cell >> 6)
        kernel.glyph(pixels, SMALL, glyphs.CORNERS, _FRONT - 3 + _PITCH * x, top)
        kernel.glyph(pixels, SMALL, glyphs.CORNERS, _SIDE - 3 + _PITCH * y, top)
        if on_slider:
            kernel.fill(pixels, _SLIDER - 1, max(top, -1), 5, 7, INVERT)
            return
        left, top = _MIDDLES[x] - 4, _MIDDLES[y] - 4
        bottom = top + 8 if y < 7 else _BELOW_LAYER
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

    def surround(self, canvas: Canvas, cell: int, size: int) -> None:
        """A square round a cell in each view, which reaches so many pixels from its middle."""
        x, y = cell & 7, cell >> 3 & 7
        top, side = _FLOOR - _PITCH * (cell >> 6) - size, 2 * size + 1
        canvas.frame(_MIDDLES[x] - size, _MIDDLES[y] - size, side, side)
        canvas.frame(_FRONT + _PITCH * x - size, top, side, side)
        canvas.frame(_SIDE + _PITCH * y - size, top, side, side)

    if __debug__:

        def is_on_layer(self, x: int) -> bool:
            return x < _SLIDER

        def cell_at(self, x: int, y: int, cursor: int) -> int:
            """The cell at a point, or -1. A view gives two coordinates, and the cursor a third."""
            if self.is_on_layer(x):
                return cursor & ~63 | nearest(_MIDDLES, y) << 3 | nearest(_MIDDLES, x)
            if y > _FLOOR + FINGER:
                return -1
            steps = range(0, 8 * _PITCH, _PITCH)
            cell = nearest(steps, _FLOOR - y) << 6 | cursor & 63
            if x >= _SIDE - _PITCH // 2:
                return cell & ~56 | nearest(steps, x - _SIDE) << 3
            return cell & ~7 | nearest(steps, x - _FRONT) if x >= _FRONT - _PITCH // 2 else cell
