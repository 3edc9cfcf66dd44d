"""Finds the box among lines of cells: its grid of squares, and the marks round its rim."""

import re
from itertools import pairwise, product
from statistics import mode, multimode
from typing import NamedTuple, NoReturn

from bbox_host.errors import UserError
from bbox_host.notation.cells import BLANKS, Cell, Line, read_lines, table_cell
from bbox_host.notation.names import PORT, RESULT, is_a, square_cell, square_size

_WALL = frozenset("-+=#:")  # on the rim, as much a port that was not fired as a blank is
# Two words side by side and no squares, as in "T1 -- L3" or "1,3,,": a line of a list.
_LISTED = rf"\W*(?:{PORT}|\d+)(?: *-+ *|[ |]*[\t,;|=:→ ][ \"]*)\w[^.]*"


class Row(NamedTuple):
    number: int  # of its line
    left: list[Cell]
    squares: list[Cell]
    right: list[Cell]


class Drawing(NamedTuple):
    above: list[Line]
    rows: list[Row]
    below: list[Line]
    prose: list[Line]  # the lines of words round it
    framed: bool = True  # whether the squares have been told from the rim

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def is_whole(self) -> bool:
        """Whether it is a square, made mostly of dots and atoms, with no ray's result inside."""
        strange = [sign for _, sign in self.strange_squares()]
        if 2 * len(strange) >= self.size**2 or any(is_a(RESULT, sign) for sign in strange):
            return False
        return self.framed and all(len(row.squares) == self.size for row in self.rows)

    @property
    def rim(self) -> list[Cell]:
        beside = [cell for row in self.rows for cell in row.left + row.right]
        return beside + [cell for line in self.above + self.below for cell in line.cells]

    def strange_squares(self) -> list[tuple[int, str]]:
        """The line and the sign of each square that is neither blank nor a usual atom."""
        return [(row.number, c.text) for row in self.rows for c in row.squares if not c.is_square]

    def atoms(self) -> list[int]:
        """Any sign will do for the atoms, if it is the only one in the box and not on the rim."""
        drawn = {
            square_cell(y, x, self.size): square.text
            for y, row in enumerate(self.rows, 1)
            for x, square in enumerate(row.squares, 1)
        }
        signs = set(drawn.values())
        for number, sign in self.strange_squares():
            if len(signs - BLANKS) > 1 or sign in [cell.text for cell in self.rim]:
                raise UserError(
                    f"line {number}: cannot read {sign[:20]!r} in the box; "
                    "draw an empty square as . or -, and every atom with one sign, such as O"
                )
        # Beside its own balls, Emacs draws a wrong guess as x and a ray's path as *.
        balls = signs & {"O", "o"} if self.rim and "-" in signs else None
        return [cell for cell, sign in drawn.items() if sign in (balls or signs - BLANKS)]

    def marks(self) -> list[tuple[str, str]]:
        """The name of each port that was fired, and what is written there."""
        for line in self.prose:
            if not (self.above if line.number < self.rows[0].number else self.below):
                self._check_prose(line)
        sides = {
            "T": self._edge(self.above),
            "B": self._edge(self.below),
            "L": [_mark(row.number, row.left) for row in self.rows],
            "R": [_mark(row.number, row.right) for row in self.rows],
        }
        return [
            (f"{side}{n}", mark)
            for side, marks in sides.items()
            for n, mark in enumerate(marks, 1)
            if mark not in BLANKS
        ]

    def _columns_under(self, cell: Cell) -> list[int]:
        """The columns of the box, from 0, whose squares all stand in line with this cell."""
        spanned = set(cell.columns)
        return [
            n
            for n, squares in enumerate(zip(*(row.squares for row in self.rows), strict=True))
            if spanned.intersection(*(square.columns for square in squares))
        ]

    def _edge(self, lines: list[Line]) -> list[str]:
        """The marks along the top or the bottom, one for each column."""
        if not lines:
            return []
        if len(lines) > 1:
            numbers = f"{lines[0].number} and {lines[1].number}"
            raise UserError(f"lines {numbers} cannot both be the rim of the box; remove one")
        line = _separated(lines[0], self.rows)
        number, cells = (
            line.number,
            line.cells[1:-1] if _has_corners(line, self.size) else line.cells,
        )
        if len(cells) == self.size:
            return [_mark(number, [cell]) for cell in cells]
        # Where a port that was not fired is left out, a mark belongs to the column that it is in.
        marks = [""] * self.size
        for cell in cells:
            columns = self._columns_under(cell)
            if len(columns) > 1 and not cell.text.isalpha():  # Emacs writes 9, 10, 11 as "91011"
                ends = [self.rows[0].squares[n].columns.stop - cell.columns.start for n in columns]
                for n, (start, stop) in zip(columns, pairwise([0, *ends[:-1], None]), strict=True):
                    marks[n] = cell.text[start:stop]
            elif cell.text not in _WALL and (mark := _mark(number, [cell])):
                if len(columns) != 1 or marks[columns[0]]:
                    raise UserError(
                        f"line {number}: {mark[:20]!r} does not line up with a column; "
                        f"give {self.size} marks, with . for a port not fired"
                    )
                marks[columns[0]] = mark
        return marks

    def _check_prose(self, line: Line) -> None:
        """Refuse a line of words in which something stands over a column as a mark would."""
        for before, cell, after in zip(
            [None, *line.cells], line.cells, [*line.cells[1:], None], strict=False
        ):
            follows = before and cell.columns.start - before.columns.stop < 2
            opens = cell.columns.start == 0 and after is not None
            if is_a("[HR]", cell.text):
                in_sentence = follows and before and len(before.text) > 1 and after
                is_mark = not in_sentence and not (opens and after and after.text == "=")
            else:  # a label that is missed leaves its other end alone, which is refused
                is_mark = (
                    (cell.is_result or is_a("[B-HJ-Z]", cell.text)) and not follows and not opens
                )
            if is_mark and self._columns_under(cell):
                raise UserError(
                    f"line {line.number}: cannot tell whether {cell.text!r} is a mark on the rim; "
                    "remove the words beside it, or put them in brackets"
                )


def _mark(number: int, cells: list[Cell]) -> str:
    """What is written at one port. Several things, or an unknown word, are refused."""
    written = [cell for cell in cells if cell.text not in _WALL]
    words = [cell.text for cell in written if len(cell.text) > 1 and not cell.is_result]
    text = " ".join(cell.text for cell in written)
    if len(written) > 1 or any(word.isalpha() for word in words):
        raise UserError(
            f"line {number}: cannot read {text[:30]!r} on the rim; "
            "write one mark for each port, and put any remark in brackets"
        )
    return text


def _separated(line: Line, rows: list[Row]) -> Line:
    """Above or below rows that are drawn without spaces, each character is a cell of its own."""
    first, last = line.cells[0].columns.start, line.cells[-1].columns.stop
    if last - first > max(len(row.squares) for row in rows) + 2:
        return line
    if any(b.columns.start > a.columns.stop for a, b in pairwise(rows[0].squares)):
        return line
    signs = [each for text, columns in line.cells for each in zip(text, columns, strict=False)]
    return Line(line.number, [Cell(sign, range(at, at + 1)) for sign, at in signs])


def _has_corners(line: Line, size: int) -> bool:
    ends = {cell.text for cell in line.cells[:1] + line.cells[-1:]}
    return len(line.cells) == size + 2 and ends <= BLANKS | _WALL


def _with_full_rim(lines: list[Line], letters: bool) -> Drawing | None:
    """Read the outermost cells as the rim, where a dot stands for each port that was not fired."""
    rows = [Row(number, cells[:1], cells[1:-1], cells[-1:]) for number, cells in lines[1:-1]]
    if len(rows) < 3:
        return None
    size = mode(len(row.squares) for row in rows)
    top, bottom = _separated(lines[0], rows), _separated(lines[-1], rows)
    drawing = Drawing([top], rows, [bottom], [])
    short = [len(line.cells) == size for line in (top, bottom)]
    cornered = _has_corners(top, size) and _has_corners(bottom, size)
    marked = any(
        cell.is_result or (letters and cell.text.isalpha() and not cell.is_square)
        for cell in drawing.rim
    )
    return drawing if all(short) or (marked and (any(short) or cornered)) else None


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


def _with_bare_rim(lines: list[Line], first: int, end: int) -> Drawing | None:
    """Read lines[first:end] as the rows of a box whose rim shows only its marks, if they can be."""
    ways = [_splits(line, end - first) for line in lines[first:end]]
    # Of "A - - - b", either letter may be the atom. The other rows show where the box begins.
    margins = {rows[0].squares[0].columns.start for rows in ways if len(rows) == 1}
    ways = [[r for r in w if len(w) == 1 or r.squares[0].columns.start in margins] for w in ways]
    if not ways or any(len(rows) != 1 for rows in ways):
        return None
    drawing = Drawing(lines[:first], [rows[0] for rows in ways], lines[end:], [])
    if any(cell.is_result for cell in drawing.rows[0].squares + drawing.rows[-1].squares):
        return None
    # A line that could be one row too many is the rim only if something says so.
    doubtful = [line for line in drawing.above + drawing.below if line.has_squares]
    marked = [any(c.text.isalnum() and not c.is_square for c in line.cells) for line in doubtful]
    return drawing if all(marked) or (len(doubtful) == 2 and any(marked)) else None


def _unframed(lines: list[Line]) -> Drawing:
    """The squares of lines that make no box, so that the fault can be pointed out."""
    rows: list[Row] = []
    for number, cells in lines:
        found = [n for n, cell in enumerate(cells) if cell.is_square] or [0, -1]
        rows.append(Row(number, [], cells[found[0] : found[-1] + 1], []))
    return Drawing([], rows, [], [], framed=False)


def _find_box(lines: list[Line], letters: bool) -> Drawing | None:
    """The box, which is square if any reading of the lines makes it so."""
    drawn = [n for n, line in enumerate(lines) if line.has_squares]
    if not drawn:
        return None
    full = _with_full_rim(lines, letters)
    if full and full.is_whole:
        return full
    first, end = drawn[0], drawn[-1] + 1
    spans = product(
        range(max(first - 1, 0), first + 2), range(end - 1, min(end + 1, len(lines)) + 1)
    )
    bare = filter(None, (_with_bare_rim(lines, *span) for span in spans if span[1] - span[0] > 2))
    best = min(bare, key=lambda box: (-box.size, len(box.strange_squares())), default=None)
    return best or ((full or _unframed(lines[first:end])) if len(drawn) > 1 else None)


def _cropped(lines: list[Line]) -> list[Line]:
    """A table cut to its marks and made square again: a spreadsheet omits its empty last rows."""
    filled = {(n, x): c for n, cells in lines for x, c in enumerate(cells) if c.text}
    if not any(cell.is_result for cell in filled.values()):
        return []
    (top, bottom), (left, right) = ((min(each), max(each)) for each in zip(*filled, strict=True))
    if not set(range(top, bottom)) <= {line.number for line in lines}:
        return []  # a line that is missing might be a row, or might not
    span = range(max(bottom - top, right - left) + 1)
    return [
        Line(top + y, [filled.get((top + y, left + x), table_cell("", left + x)) for x in span])
        for y in span
    ]


def _refuse(drawing: Drawing, prose: list[Line]) -> NoReturn:
    """Say why a drawing is not that of a square box."""
    for number, cells in prose:
        if drawing.rows[0].number < number < drawing.rows[-1].number:
            word = max((cell.text for cell in cells), key=len, default="")
            raise UserError(f"line {number}: cannot read {word[:20]!r} among the rows of the box")
    width = max(multimode(len(row.squares) for row in drawing.rows))
    for row in drawing.rows:
        if len(row.squares) != width:
            fault = f"line {row.number} has {len(row.squares)} squares, but other rows have {width}"
            raise UserError(f"{fault}; check the drawing")
    square_size(width, drawing.size)
    for number, sign in drawing.strange_squares():
        raise UserError(f"line {number}: cannot read {sign[:20]!r} in the box; is it on the rim?")
    raise UserError("cannot tell the box from its rim; draw a . for each port that was not fired")


def parse_drawing(text: str, letters: bool = False) -> Drawing | None:
    """The box that is drawn in the text, or None. With `letters`, a letter is likely a mark."""
    lines, prose = read_lines(text, as_table=False)
    readings = [_find_box(lines, letters)]
    table, _ = read_lines(text, as_table=True)
    if any(not cell.text for line in table for cell in line.cells):
        whole = _find_box(table, letters)
        # Where a spreadsheet's rim is missing on one side, its last row or column may be too.
        lopsided = whole and whole.rim and not whole.rows[0].left and not re.search("[|│]", text)
        readings += [None if lopsided else whole, _with_full_rim(_cropped(table), letters)]
    found = [reading for reading in readings if reading]
    for drawing in found:
        if drawing.is_whole:
            square_size(drawing.size, drawing.size)
            return drawing._replace(prose=prose)
    written = text.splitlines()
    listed = [is_a(_LISTED, written[line.number - 1]) for line in lines]
    if found and 2 * sum(listed) <= len(listed):
        _refuse(found[0], prose)
    return None
