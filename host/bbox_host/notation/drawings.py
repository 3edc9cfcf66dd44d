"""What a drawn box means: the atoms on its squares, and the mark at each of its ports."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation.boxes import Box, edge_cells, find_box, has_corners
from bbox_host.notation.cells import BLANKS, Cell, Line
from bbox_host.notation.names import square_cell

_WALLS = frozenset("-+=#:")


class Drawing(NamedTuple):
    box: Box
    prose: list[Line]  # Of each line of words, the cells that might be marks.

    @property
    def size(self) -> int:
        return self.box.size

    def atoms(self) -> list[int]:
        """Any sign will do for the atoms, if it is the only one in the box and not on the rim."""
        drawn = {
            square_cell(y, x, self.size): square.text
            for y, row in enumerate(self.box.rows, 1)
            for x, square in enumerate(row.squares, 1)
        }
        signs, rim = set(drawn.values()), {cell.text for cell in self.box.rim}
        for number, sign in self.box.strange_squares:
            if len(signs - BLANKS) > 1 or sign in rim:
                raise UserError(
                    f"line {number}: cannot read {sign[:20]!r} in the box; "
                    "draw an empty square as . or -, and every atom with one sign, such as O"
                )
        # Beside its own balls, Emacs draws a wrong guess as x and a ray's path as *.
        balls = signs & {"O", "o"} if rim and "-" in signs else None
        return [cell for cell, sign in drawn.items() if sign in (balls or signs - BLANKS)]

    def marks(self) -> list[tuple[str, str]]:
        """The name of each port that was fired, and what is written there."""
        box = self.box
        self._check_prose()
        sides = {
            "T": self._edge(box.above),
            "B": self._edge(box.below),
            "L": [_mark(row.number, row.left) for row in box.rows],
            "R": [_mark(row.number, row.right) for row in box.rows],
        }
        # A sign such as # is a wall only if there is a wall's worth of it. If not, it is a mark.
        used = Counter(cell.text for cell in box.rim)
        unfired = BLANKS | {sign for sign in _WALLS if used[sign] > box.size}
        return [
            (f"{side}{n}", mark)
            for side, marks in sides.items()
            for n, mark in enumerate(marks, 1)
            if mark not in unfired
        ]

    def _check_prose(self) -> None:
        """Refuse a line of words that may be a rim too, as a mark in it stands over a column."""
        box = self.box
        for number, cells in self.prose:
            has_rim = box.above if number < box.rows[0].number else box.below
            for cell in cells:
                if not has_rim and self._columns(cell):
                    raise UserError(
                        f"line {number}: cannot tell whether {cell.text!r} is a mark on the rim; "
                        "remove the words beside it, or put them in brackets"
                    )

    def _columns(self, cell: Cell) -> list[int]:
        """The columns of the box, from 0, whose squares all stand in line with this cell."""
        columns = zip(*(row.squares for row in self.box.rows), strict=True)
        return [
            n
            for n, squares in enumerate(columns)
            if set(cell.columns).intersection(*(square.columns for square in squares))
        ]

    def _edge(self, lines: list[Line]) -> list[str]:
        """The marks along the top or the bottom, one for each column."""
        if not lines:
            return []
        number = lines[0].number
        if len(lines) > 1:
            numbers = f"{number} and {lines[1].number}"
            raise UserError(f"lines {numbers} cannot both be the rim of the box; remove one")
        cells = edge_cells(lines[0], self.box.rows)
        if has_corners(cells, self.size):
            cells = cells[1:-1]
        if len(cells) == self.size:
            return [_mark(number, [cell]) for cell in cells]
        # On a bare rim, a mark belongs to the column that it stands in.
        marks = [""] * self.size
        for cell in cells:
            columns, mark = self._columns(cell), _mark(number, [cell])
            if len(columns) > 1 and not mark.isalpha():  # Emacs writes 9, 10 and 11 as "91011".
                squares = self.box.rows[0].squares
                cuts = [squares[n].columns.stop - cell.columns.start for n in columns[:-1]]
                for n, (start, stop) in zip(columns, pairwise([0, *cuts, None]), strict=True):
                    marks[n] = mark[start:stop]
            elif len(columns) == 1 and marks[columns[0]] in _WALLS | {""}:
                marks[columns[0]] = mark
            elif mark and mark not in _WALLS:
                raise UserError(
                    f"line {number}: {mark[:20]!r} does not line up with a column; "
                    f"give {self.size} marks, with . for a port not fired"
                )
        return marks


def _mark(number: int, cells: list[Cell]) -> str:
    """What is written at one port. Several things, or an unknown word, are refused."""
    text = " ".join(cell.text for cell in cells)
    if len(cells) > 1 or (len(text) > 1 and text.isalpha() and not cells[0].is_result):
        raise UserError(
            f"line {number}: cannot read {text[:30]!r} on the rim; "
            "write one mark for each port, and put any remark in brackets"
        )
    return text


def parse_drawing(text: str, letters: bool = False) -> Drawing | None:
    """The drawing in the text, or None. With `letters`, a letter at its edge is a mark."""
    found = find_box(text, letters)
    return found and Drawing(*found)
