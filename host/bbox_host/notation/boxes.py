"""Fits a box to lines of cells: which cells are its squares, and which its rim.

A rim is drawn in one of two ways. A full rim has a cell for every port, with a dot if it was not
fired. A bare rim has only the marks.
"""

from itertools import pairwise, product
from statistics import mode
from typing import NamedTuple

from bbox_host.notation.cells import BLANKS, Cell, Line, is_series, sheet_cell
from bbox_host.notation.names import PORT, RESULT, SIZES, is_a


class BoxRow(NamedTuple):
    number: int  # of its line
    left: list[Cell]
    squares: list[Cell]
    right: list[Cell]


class Box(NamedTuple):
    above: list[Line]
    rows: list[BoxRow]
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
        is_plain = 2 * len(strange) < self.size**2 and not any(is_a(RESULT, s) for s in strange)
        return is_plain and all(len(row.squares) == self.size for row in self.rows)


def edge_cells(line: Line, rows: list[BoxRow]) -> list[Cell]:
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
    rows = [BoxRow(number, cells[:1], cells[1:-1], cells[-1:]) for number, cells in lines[1:-1]]
    if len(rows) not in SIZES:
        return None
    box = Box(lines[:1], rows, lines[-1:])
    size = mode(len(row.squares) for row in rows)
    edges = [edge_cells(line, rows) for line in (lines[0], lines[-1])]
    cornerless = [len(edge) == size for edge in edges]
    # A rim with corners looks like the outer squares of a larger box, unless it has a mark.
    fits = any(cornerless) or all(has_corners(edge, size) for edge in edges)
    marked = any(cell.is_result or (letters and cell.is_letter) for cell in box.rim)
    return box if all(cornerless) or (fits and marked) else None


def _splits(line: Line, size: int, letters: bool) -> list[BoxRow]:
    """Each way to take `size` of a line's cells as its squares, leaving only marks beside them."""
    number, cells = line
    starts = range(len(cells) - size + 1)
    rows = [BoxRow(number, cells[:n], cells[n : n + size], cells[n + size :]) for n in starts]
    rows = [row for row in rows if any(cell.is_square for cell in row.squares)]
    rows = [row for row in rows if not (row.squares[0].is_result or row.squares[-1].is_result)]
    plain = [row for row in rows if not any(cell.is_square for cell in row.left + row.right)]
    # An O or an X is a ray's letter if it cannot be an atom.
    return plain or [r for r in rows if letters and all(c.text.isalnum() for c in r.left + r.right)]


def _with_bare_rim(lines: list[Line], first: int, end: int, letters: bool) -> Box | None:
    """The box whose rows are lines[first:end], if they can be that."""
    ways = [_splits(line, end - first, letters) for line in lines[first:end]]
    # Of "A - - - b", either letter may be the atom. The other rows show where the box begins.
    margins = {x for rows in ways if len(rows) == 1 for x in rows[0].squares[0].columns}
    ways = [[r for r in w if len(w) == 1 or r.squares[0].columns.start in margins] for w in ways]
    if len(ways) not in SIZES or any(len(rows) != 1 for rows in ways):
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
    if not (drawn := [n for n, line in enumerate(lines) if line.has_squares]):
        return None
    is_headed = len(lines) <= SIZES[-1] + 4 and is_series(lines[0].cells)
    if is_headed and (box := fit(lines[1:], letters)) and box.above:
        return box
    # The outermost line with squares may be the rim. Or a row of odd signs may lie beyond it.
    firsts = [n for n in range(len(lines)) if abs(n - drawn[0]) <= 1]
    lasts = [n for n in range(len(lines)) if abs(n - drawn[-1]) <= 1]
    bare = [_with_bare_rim(lines, a, b + 1, letters) for a, b in product(firsts, lasts)]
    whole = [box for box in bare if box and box.is_whole]
    best = max(whole, key=lambda box: (box.size, -len(box.strange_squares)), default=None)
    full = with_full_rim(lines, letters)
    is_larger = best and full and best.size > full.size and not best.strange_squares
    return full if full and full.is_whole and not is_larger else best


def fit_sheet(sheet: list[Line], size: int | None, letters: bool, has_title: bool) -> Box | None:
    """The box in a spreadsheet, which may have a margin, and omits its empty last rows and columns.

    The marks may show where the box is. Otherwise it begins in the sheet's corner, and `size` or
    the sheet's width says where it ends. One column too many may be a comma that ends each line.
    """
    filled = {(y, x): c for y, line in enumerate(sheet) for x, c in enumerate(line.cells) if c.text}
    if len({y for y, _ in filled}) < 2 and all(is_a(PORT, c.text) for c in [*filled.values()][:1]):
        return None  # This is nothing, or a list of one ray.
    top, bottom = min(y for y, _ in filled), max(y for y, _ in filled)
    left, right = min(x for _, x in filled), max(x for _, x in filled)
    rim = 2 * any(cell.is_result or (letters and cell.is_letter) for cell in filled.values())
    width = max(len(line.cells) for line in sheet)
    spare = len(sheet) - width
    # Each frame is a row and a column at which the drawing may begin, and how wide it is then.
    frames = [(spare, 0, width)] if 0 <= spare <= has_title else []
    frames += [(top, left, max(bottom - top, right - left) + 1)] if rim else []
    frames += [(0, 0, size + rim)] if size and not has_title else []
    is_wide = spare > 0 or (spare < -1 and width > right + 1 and (not rim or top == left == 0))
    is_cornered = 0 in (top, left) if rim else not has_title
    frames += [(top if rim else 0, 0, width)] if is_wide and is_cornered else []
    for y, x, side in sorted(frames, key=lambda frame: frame[2] - rim != size):
        # A line that is missing might have been a row, or might not.
        is_complete = not spare or sheet[bottom].number - sheet[y].number <= bottom - y
        if is_complete and y <= top and max(bottom - y, right - x) < side <= SIZES[-1] + 2:
            places = [[(n, m) for m in range(x, x + side)] for n in range(y, y + side)]
            rows = [[filled.get(at, sheet_cell("", at[1])) for at in row] for row in places]
            lines = [Line(*each) for each in enumerate(rows, sheet[y].number)]
            box = with_full_rim(lines, letters) if rim else fit(lines, letters)
            if box and box.is_whole and all(is_a(r"\D", sign) for _, sign in box.strange_squares):
                return box
    return None
