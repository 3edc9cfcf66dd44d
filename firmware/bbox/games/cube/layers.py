"""Drawing the cube: one layer, seen from above, on the left; and all eight, small, on the right."""

from bbox import const
from bbox.engine.beams import inner, shoot
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, INVERT, WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

LAYER = Area(0, 0, 64, 64)
OVERVIEW = Area(64, 0, 64, 32)

_SIDE = const(8)
_CELLS = const(64)  # in a layer
_PITCH = const(6)
_XS = bytes(range(8, 56, _PITCH))  # of the cells' middles
_YS = bytes(range(9, 57, _PITCH))
_RULE_XS = bytes(range(11, 53, _PITCH))  # round the cells that can hold an atom
_RULE_YS = bytes(range(12, 54, _PITCH))
_RULE = const(37)
_SLIDER = const(59)
_PLACE_XS = const(b"\x0b\x1b\x2b")  # of each coordinate's digit, after its axis's name

_SMALL = const(16)  # from one small layer to the next
_SMALL_XS = [bytes(range(64 + _SMALL * n, 79 + _SMALL * n, 2)) for n in range(4)]
_SMALL_YS = [bytes(range(_SMALL * n, 15 + _SMALL * n, 2)) for n in range(2)]


def layers_of(cells: bytearray) -> "list[memoryview]":
    return [memoryview(cells)[at : at + _CELLS] for at in range(0, len(cells), _CELLS)]


def _build_grobs(canvas: Canvas) -> "list[bytearray]":
    """The scales alone; with dots, among which a path stands out; and with rules."""
    canvas.fill(LAYER.x, LAYER.y, LAYER.width, LAYER.height, DARK)
    for n in range(_SIDE):
        canvas.glyph(_XS[n] - 1, -1, ord("1") + n, SMALL)
        canvas.glyph(0, _YS[n] - 3, ord("1") + n, SMALL)
        canvas.glyph(_SLIDER - 1, _YS[n] - 3, ord("-"), SMALL)
    canvas.glyph(_SLIDER - 2, -1, ord("Z"), SMALL)
    for axis in range(3):
        canvas.glyph(_PLACE_XS[axis] - (4 if axis == 1 else 6), FOOT, ord("X") + axis, SMALL)
    grobs = [canvas.cut_grob()]
    canvas.frame(_RULE_XS[0], _RULE_YS[0], _RULE, _RULE)
    canvas.stamp(bytearray([glyphs.DOT] * len(_RULE_XS) ** 2), _RULE_XS, _RULE_YS, SMALL)
    grobs.append(canvas.cut_grob())
    for x, y in zip(_RULE_XS, _RULE_YS):
        canvas.fill(_RULE_XS[0], y, _RULE, 1)
        canvas.fill(x, _RULE_YS[0], 1, _RULE)
    return grobs + [canvas.cut_grob()]


def draw_scales(canvas: Canvas, grobs: "list[bytearray]", z: int, ruled: bool) -> None:
    """All of LAYER. An empty list of grobs is filled, for the next time."""
    if not grobs:
        grobs += _build_grobs(canvas)
    canvas.paste_grob(grobs[1 + ruled if 0 < z < _SIDE - 1 else 0])
    canvas.fill(_SLIDER - 1, _YS[7 - z], 3, 1, DARK)
    canvas.glyph(_SLIDER - 1, _YS[7 - z] - 3, ord("1") + z, SMALL)


def draw_tiles(canvas: Canvas, tiles: memoryview, key: bytes) -> None:
    canvas.stamp(tiles, _XS, _YS, SMALL, key)


def draw_over_path(canvas: Canvas, cell: int, code: int) -> None:
    x, y = _XS[cell & 7], _YS[cell >> 3 & 7]
    canvas.fill(x - 3, y - 3, 7, 7, DARK)
    canvas.glyph(x - 2, y - 3, code, SMALL)


def draw_cursor(canvas: Canvas, cell: int, on_slider: bool, inverts: bool) -> None:
    """The cursor, its coordinates, and its layer among the small ones."""
    x, y, z = _XS[cell & 7], _YS[cell >> 3 & 7], cell >> 6
    if on_slider:
        canvas.fill(_SLIDER - 3, _YS[7 - z] - 3, 7, 7, INVERT)
    elif not inverts:
        canvas.frame(x - 4, y - 4, 9, 9)
    elif inner(cell):
        canvas.fill(x - 2, y - 2, 5, 5, INVERT)
    else:
        canvas.fill(x - 3, y - 3, 7, 7, INVERT)
    for axis in range(3):
        canvas.glyph(_PLACE_XS[axis], FOOT, ord("1") + (cell >> 3 * axis & 7), SMALL)


def draw_overview(canvas: Canvas, z: int) -> None:
    """Dotted lines part the small layers, and a frame marks the one on the left."""
    for x in range(OVERVIEW.x + _SMALL - 1, WIDTH, _SMALL):
        canvas.line(x, 0, x, OVERVIEW.height - 2, True)
    for y in range(_SMALL - 1, OVERVIEW.height, _SMALL):
        canvas.line(OVERVIEW.x + 1, y, WIDTH - 1, y, True)
    left, top = _SMALL_XS[z & 3][0], _SMALL_YS[z >> 2][0]
    x, y = max(OVERVIEW.x, left - 1), max(0, top - 1)
    canvas.frame(x, y, left + _SMALL - x, top + _SMALL - y)
    canvas.glyph(_SMALL_XS[0][3], _SMALL_YS[0][2], ord("1"), SMALL)
    canvas.glyph(_SMALL_XS[3][3], _SMALL_YS[1][2], ord("8"), SMALL)


def draw_small_tiles(canvas: Canvas, layers: "list[memoryview]", key: bytes) -> None:
    for z in range(_SIDE):
        canvas.stamp(layers[z], _SMALL_XS[z & 3], _SMALL_YS[z >> 2], SMALL, key)


def _small_x(cell: int) -> int:
    return _SMALL_XS[cell >> 6 & 3][cell & 7]


def _small_y(cell: int) -> int:
    return _SMALL_YS[cell >> 8][cell >> 3 & 7]


def draw_small_end(canvas: Canvas, cell: int, solid: bool) -> None:
    x, y = _small_x(cell), _small_y(cell)
    canvas.fill(x - 1, y - 1, 3, 3)
    if not solid:
        canvas.fill(x, y, 1, 1, DARK)


class Tracer:
    """Draws a beam's path: solid on the layer shown, dotted above and below it, and in the
    small layers."""

    def __init__(self) -> None:
        self._canvas: Any = None
        self._pen = self._z = 0

    def draw(self, canvas: Canvas, atoms: "list[int]", entry: int, z: int) -> int:
        """Returns the beam's result."""
        self._canvas, self._pen, self._z = canvas, entry, z
        return shoot(atoms, entry, self)

    def reach(self, cell: int) -> None:
        canvas, pen = self._canvas, self._pen
        self._pen = cell
        dotted = pen >> 6 != self._z or cell >> 6 != self._z
        canvas.line(_XS[pen & 7], _YS[pen >> 3 & 7], _XS[cell & 7], _YS[cell >> 3 & 7], dotted)
        if dotted and cell >> 6 == self._z:  # where it comes through this layer
            canvas.glyph(_XS[cell & 7] - 1, _YS[cell >> 3 & 7] - 3, glyphs.SPARK, SMALL)
        above = pen & 63 | cell & ~63  # the last cell, moved to this one's layer
        canvas.line(_small_x(above), _small_y(above), _small_x(cell), _small_y(cell))
