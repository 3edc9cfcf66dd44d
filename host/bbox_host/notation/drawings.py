"""What a drawn box means: the atoms on its squares, and the mark at each of its ports."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation import prose
from bbox_host.notation.boxes import Box, edge_cells, has_corners
from bbox_host.notation.cells import BLANKS, Cell, Line, Sentence
from bbox_host.notation.finding import find_box
from bbox_host.notation.names import RESULT, is_a, square_cell

_WALLS = frozenset("-+=#:")
_LONE_ENTRY = r"\s+\w\s[\s(-]*\w.*"  # "H (absorbed)" is a legend, or a mark with a remark
_SET_APART = rf"(?:^|\s)\s({RESULT}|\d\d?|[B-HJ-Z])\b"  # but "A" and "I" are words


class Drawing(NamedTuple):
    box: Box
    sentences: list[Sentence]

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
        self._check_sentences()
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

    def _check_sentences(self) -> None:
        """On a side with no marks, refuse the prose beside it that may have one."""
        box, first, last = self.box, self.box.rows[0].number, self.box.rows[-1].number
        has_legend = len(prose.legend("\n".join(each.text for each in self.sentences))) > 1
        used = Counter(cell.text for cell in box.rim)
        for number, written in self.sentences:
            rim = box.above if number < first else box.below if number > last else []
            if any(cell.text for line in rim for cell in line.cells):
                continue
            is_kept = not has_legend and is_a(_LONE_ENTRY, written)
            text = (written if is_kept else prose.without_remarks(written)).expandtabs()
            used.update(signs := prose.loose_signs(text))
            # A number or a letter may be a mark if it has another end, or stands over a column.
            doubtful = [sign for sign in signs if is_a(RESULT, sign) or used[sign] == 2]
            for found in re.finditer(_SET_APART, text, re.IGNORECASE):
                if self._columns(Cell(found[1], range(*found.span(1)))):
                    doubtful.append(found[1])
            if doubtful:
                raise UserError(
                    f"line {number}: cannot read {doubtful[0]!r} among words, where it may be a "
                    "mark on the rim; remove the words, or put them in brackets"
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


def parse_drawing(text: str, size: int | None = None, letters: bool = False) -> Drawing | None:
    """The drawing in the text, or None. With `letters`, a letter at its edge is a mark."""
    found = find_box(prose.plain(text), size, letters)
    return found and Drawing(*found)
