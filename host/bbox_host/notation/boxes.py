"""Finds the box in a text's lines of cells: which cells are its squares, and which its rim.

A rim is drawn in one of two ways. A full rim has a cell for every port, with a dot if it was not
fired. A bare rim has only the marks.
"""

import re
from itertools import pairwise, product
from statistics import mode, multimode
from typing import NamedTuple, NoReturn

from bbox_host.errors import UserError
from bbox_host.notation.cells import BLANKS, Cell, Line, read_lines, table_cell
from bbox_host.notation.names import PORT, RESULT, is_a, square_size

# Two words side by side and no dots, as in "T1 -- L3" or "1,3,,", are a line of a list.
_LISTED = rf"\W*(?:{PORT}|\d+)(?: *-+ *|[ |]*[\t,;|=:→ ][ \"]*)\w[^.]*"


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


def _with_full_rim(lines: list[Line], letters: bool) -> Box | None:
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


def _fit(lines: list[Line], letters: bool) -> Box | None:
    """The largest whole box that these lines can be read as."""
    drawn = [n for n, line in enumerate(lines) if line.has_squares]
    if not drawn:
        return None
    full = _with_full_rim(lines, letters)
    if full and full.is_whole:
        return full
    # The outermost line with squares may be the rim. Or a row of odd signs may lie beyond it.
    firsts = [n for n in range(len(lines)) if abs(n - drawn[0]) <= 1]
    lasts = [n for n in range(len(lines)) if abs(n - drawn[-1]) <= 1]
    bare = [_with_bare_rim(lines, first, last + 1) for first, last in product(firsts, lasts)]
    whole = [box for box in bare if box and box.is_whole]
    return max(whole, key=lambda box: (box.size, -len(box.strange_squares)), default=None)


def _cropped(lines: list[Line]) -> list[Line]:
    """A table cut to its marks and made square again: a spreadsheet omits its empty last rows."""
    filled = {(n, x): cell for n, cells in lines for x, cell in enumerate(cells) if cell.text}
    if not any(cell.is_result for cell in filled.values()):
        return []
    (top, bottom), (left, right) = ((min(each), max(each)) for each in zip(*filled, strict=True))
    if not set(range(top, bottom)) <= {line.number for line in lines}:
        return []  # A line that is missing might have been a row, or might not.
    span = range(max(bottom - top, right - left) + 1)
    return [
        Line(top + y, [filled.get((top + y, left + x), table_cell("", left + x)) for x in span])
        for y in span
    ]


def _fit_table(table: list[Line], is_ruled: bool, letters: bool) -> Box | None:
    box = _fit(table, letters)
    # If a spreadsheet has a rim on some sides only, rows or columns may be missing too.
    if box and (is_ruled or not box.rim or box.rows[0].left):
        return box
    box = _with_full_rim(_cropped(table), letters)
    return box if box and box.is_whole else None


def _refuse(lines: list[Line], letters: bool) -> NoReturn:
    """Say why lines that look like a drawing make no box."""
    drawn = [n for n, line in enumerate(lines) if line.has_squares]
    rows: list[Row] = []
    for number, cells in lines[drawn[0] : drawn[-1] + 1]:
        found = [n for n, cell in enumerate(cells) if cell.is_square] or [0, -1]
        rows.append(Row(number, [], cells[found[0] : found[-1] + 1], []))
    box = _with_full_rim(lines, letters) or Box([], rows, [])
    width = max(multimode(len(row.squares) for row in box.rows))
    for row in box.rows:
        if len(row.squares) != width:
            fault = f"line {row.number} has {len(row.squares)} squares, but other rows have {width}"
            raise UserError(f"{fault}; check the drawing")
    square_size(width, box.size)
    for number, sign in box.strange_squares:
        raise UserError(f"line {number}: cannot read {sign[:20]!r} in the box; is it on the rim?")
    raise UserError("cannot tell the box from its rim; draw a . for each port that was not fired")


def find_box(text: str, letters: bool) -> tuple[Box, list[Line]] | None:
    """The box and the lines of prose round it, or None if nothing is drawn.

    With `letters`, a letter at the edge is taken for a mark, and otherwise for an atom.
    """
    lines, prose = read_lines(text, as_table=False)
    table, _ = read_lines(text, as_table=True)
    if not any(cell.text == "" for line in table for cell in line.cells):
        table = []
    box = _fit(lines, letters) or _fit_table(table, bool(re.search("[|│]", text)), letters)
    if box:
        square_size(box.size, box.size)
        return box, prose
    written = text.splitlines()
    if 2 * sum(is_a(_LISTED, written[line.number - 1]) for line in lines) > len(lines):
        return None
    for reading in (lines, table):
        rows = [line.number for line in reading if line.has_squares]
        if len(rows) > 1:
            for number in (line.number for line in prose if rows[0] < line.number < rows[-1]):
                word = max(re.findall(r"\w+", written[number - 1]), key=len, default="")
                raise UserError(f"line {number}: cannot read {word[:20]!r} among the box's rows")
            _refuse(reading, letters)
    return None
