"""The paths of rays in the flat box. A game needs this only while it has an idea, or is over."""

from bbox import const
from bbox.engine.game import EMPTY
from bbox.engine.rays import trace
from bbox.ui.canvas import Canvas, kernel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.flat import Grid

_SPAN = const(10)  # There are this many cells in a row, and in a column.
_CLEAR = const(2)  # A path keeps this far from the middle of a dash, and further from other marks.


class Paths:
    """Draws on a grid, over whatever that drew last. It is a Pen, as in seams.pyi."""

    def __init__(self, grid: "Grid") -> None:
        self.grid = grid
        self._canvas: Any = None  # This and the next two are used while a path is drawn.
        self._pen, self._dotted = 0, False

    def draw_path(self, canvas: Canvas, box: bytearray, port: int, dotted: bool = False) -> int:
        """Trace a ray through a box of atoms, and return its result.

        A true path is solid. One through atoms that are only supposed must be dotted.
        """
        self._canvas, self._pen, self._dotted = canvas, port, dotted
        return trace(box, port, self)

    def reach(self, cell: int) -> None:
        self.join(self._canvas, self._pen, cell, self._dotted)
        self._pen = cell

    def join(self, canvas: Canvas, cell: int, to: int, dotted: bool, aside: int = 0) -> None:
        """Draw a straight stretch of a path. Drawing it again one pixel `aside` makes it bold.

        It leaves the walls and the marks whole. Along a row it runs beside any notes of "empty",
        and otherwise it stops short of each mark and goes on after it.
        """
        if to < cell:
            cell, to = to, cell
        turns, rim, squares = self.grid.turns, self.grid.rim, self.grid.squares
        step, level, passed = _SPAN, turns[cell % _SPAN], 0
        if to - cell < _SPAN:
            step, level, passed = 1, turns[cell // _SPAN], EMPTY
            if squares.find(b"\1", cell, to + 1) >= 0:
                aside += _CLEAR
        level += aside if step == 1 and cell < 2 * _SPAN else -aside  # The top row is by the wall.
        while cell < to:
            mark, start = squares[cell], turns[cell // step % _SPAN]
            start += _CLEAR + (mark > EMPTY) if mark > passed else rim[cell] > 0
            cell += step
            while cell < to and squares[cell] <= passed:
                cell += step
            mark, end = squares[cell], turns[cell // step % _SPAN]
            end -= _CLEAR + (mark > EMPTY) if mark > passed else rim[cell] > 0
            end -= (end ^ turns[1]) & dotted & 1  # All dots are in step, even where paths meet.
            if start <= end and step == 1:
                kernel.line(canvas.pixels, start, level, end, level, dotted)
            elif start <= end:
                kernel.line(canvas.pixels, level, start, level, end, dotted)
