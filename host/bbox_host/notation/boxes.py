"""Fits a box to lines of cells: which cells are its squares, and which its rim.

A rim is drawn in one of two ways. A full rim has a cell for every port, with a dot if it was not
fired. A bare rim has only the marks.
"""

from itertools import pairwise, product
from statistics import mode
from typing import NamedTuple

from bbox_host.notation.cells import BLANKS, Cell, Line, is_heading, table_cell
from bbox_host.notation.names import PORT, RESULT, SIZES, is_a


class Row(NamedTuple):
    number: int  # of its line
    left: list[Cell]
    squares: list[Cell]
    right: list[Cell]


class Box(NamedTuple):
    above: list[Line]
    rows: list[Row]
    below: list[Line]

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def rim(self) -> list[Cell]:
        beside = [cell for row in self.rows for cell in row.left + row.right]
        return beside + [cell for line in self.above + self.below for cell in line.cells]

    @property
    def strange_squares(self) -> list[tuple[int, str]]:
        """The line and the sign of each square that is neither blank nor a usual atom."""
        return [(row.number, c.text) for row in self.rows for c in row.squares if not c.is_square]

    @property
    def is_whole(self) -> bool:
        """Whether it is a square, made mostly of dots and atoms, with no ray's result inside."""
        strange = [sign for _, sign in self.strange_squares]
        if 2 * len(strange) >= self.size**2 or any(is_a(RESULT, sign) for sign in strange):
            return False
        return all(len(row.squares) == self.size for row in self.rows)


def edge_cells(line: Line, rows: list[Row]) -> list[Cell]:
    """The cells of the top or bottom rim. If the rows have no spaces, each character is one."""
    width = line.cells[-1].columns.stop - line.cells[0].columns.start
    spaced = any(a.columns.stop < b.columns.start for a, b in pairwise(rows[0].squares))
    if spaced or width > len(rows[0].squares) + 2:
        return line.cells
    signs = [each for text, columns in line.cells for each in zip(text, columns, strict=False)]
    return [Cell(sign, range(at, at + 1)) for sign, at in signs]


def has_corners(cells: list[Cell], size: int) -> bool:
    return len(cells) == size + 2 and {cells[0].text, cells[-1].text} <= BLANKS | {"+", "#"}


def with_full_rim(lines: list[Line], letters: bool) -> Box | None:
    rows = [Row(number, cells[:1], cells[1:-1], cells[-1:]) for number, cells in lines[1:-1]]
    if len(rows) < 3:
        return None
    box = Box(lines[:1], rows, lines[-1:])
    size = mode(len(row.squares) for row in rows)
    edges = [edge_cells(line, rows) for line in (lines[0], lines[-1])]
    cornerless = [len(edge) == size for edge in edges]
    # A rim with corners looks like the outer squares of a larger box, unless it has a mark.
    fits = any(cornerless) or all(has_corners(edge, size) for edge in edges)
    marked = any(cell.is_result or (letters and cell.is_letter) for cell in box.rim)
    return box if all(cornerless) or (fits and marked) else None


def _splits(line: Line, size: int) -> list[Row]:
    """Each way to take `size` of a line's cells as its squares, leaving only marks beside them."""
    number, cells = line
    starts = range(len(cells) - size + 1)
    rows = [Row(number, cells[:n], cells[n : n + size], cells[n + size :]) for n in starts]
    return [
        row
        for row in rows
        if any(cell.is_square for cell in row.squares)
        and not any(cell.is_square for cell in row.left + row.right)
        and not (row.squares[0].is_result or row.squares[-1].is_result)
    ]


def _with_bare_rim(lines: list[Line], first: int, end: int) -> Box | None:
    """The box whose rows are lines[first:end], if they can be that."""
    ways = [_splits(line, end - first) for line in lines[first:end]]
    # Of "A - - - b", either letter may be the atom. The other rows show where the box begins.
    margins = {rows[0].squares[0].columns.start for rows in ways if len(rows) == 1}
    ways = [[r for r in w if len(w) == 1 or r.squares[0].columns.start in margins] for w in ways]
    if len(ways) < 3 or any(len(rows) != 1 for rows in ways):
        return None
    box = Box(lines[:first], [rows[0] for rows in ways], lines[end:])
    if any(cell.is_result for cell in box.rows[0].squares + box.rows[-1].squares):
        return None
    # A line of dots or dashes could be one row too many, unless it or its opposite has a mark.
    doubtful = [line.cells for line in box.above + box.below if line.has_squares]
    marked = [any(cell.is_result or cell.is_letter for cell in cells) for cells in doubtful]
    return box if all(marked) or (len(marked) == 2 and any(marked)) else None


def fit(lines: list[Line], letters: bool) -> Box | None:
    """The largest whole box that these lines can be read as."""
    drawn = [n for n, line in enumerate(lines) if line.has_squares]
    if not drawn:
        return None
    if is_heading(lines[0]) and (box := fit(lines[1:], letters)) and box.above:
        return box
    # The outermost line with squares may be the rim. Or a row of odd signs may lie beyond it.
    firsts = [n for n in range(len(lines)) if abs(n - drawn[0]) <= 1]
    lasts = [n for n in range(len(lines)) if abs(n - drawn[-1]) <= 1]
    bare = [_with_bare_rim(lines, first, last + 1) for first, last in product(firsts, lasts)]
    whole = [box for box in bare if box and box.is_whole]
    best = max(whole, key=lambda box: (box.size, -len(box.strange_squares)), default=None)
    full = with_full_rim(lines, letters)
    is_larger = best and full and best.size > full.size and not best.strange_squares
    return full if full and full.is_whole and not is_larger else best


def fit_sheet(table: list[Line], size: int | None, letters: bool) -> Box | None:
    """The box in a spreadsheet, which may have a margin, and omits its empty last rows and columns.

    If the size is given, the box may begin in the sheet's corner. If not, its marks must show
    where it begins, and they or the sheet's width must show where it ends.
    """
    box = fit(table, letters)
    if box and box.rim and not box.rows[0].left:
        box = None  # A rim on some sides only is a sign of missing columns.
    filled = {(n, x): cell for n, cells in table for x, cell in enumerate(cells) if cell.text}
    if len({n for n, _ in filled}) < 2 and any(is_a(PORT, cell.text) for cell in filled.values()):
        return None  # This is a list of one ray.
    if not filled or (box and size in (None, box.size)):
        return box
    (top, bottom), (left, right) = ((min(each), max(each)) for each in zip(*filled, strict=True))
    has_rim = letters or any(cell.is_result for cell in filled.values())
    width = len(table[0].cells)
    # Each frame is a line and a column at which the drawing may begin, and how wide it is then.
    frames = [(top, left, max(bottom - top, right - left) + 1)] if has_rim else []
    if size:
        frames.append((1, 0, size + 2 * has_rim))
    elif width > right + 1 and (not has_rim or (top, left) == (1, 0)):
        frames.append((1, 0, width))
    for y, x, side in frames:
        # A line that is missing might have been a row, or might not.
        is_complete = set(range(y, bottom)) <= {line.number for line in table}
        if is_complete and max(bottom - y, right - x) < side <= SIZES[-1] + 2:
            rows = [
                Line(n, [filled.get((n, m), table_cell("", m)) for m in range(x, x + side)])
                for n in range(y, y + side)
            ]
            whole = with_full_rim(rows, letters) if has_rim else fit(rows, letters)
            if whole and whole.is_whole and not any(s.isdigit() for _, s in whole.strange_squares):
                return whole
    return box
