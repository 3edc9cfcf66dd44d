"""What a drawn box means: the atoms on its squares, and the mark at each of its ports."""

import re
from collections import Counter
from itertools import pairwise, product
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation import prose
from bbox_host.notation.boxes import Box, edge_cells, has_corners
from bbox_host.notation.cells import BLANKS, Cell, Line
from bbox_host.notation.marks import Pair, is_letter
from bbox_host.notation.names import RESULT, is_a, square_cell
from bbox_host.notation.rows import Row

_WALLS = frozenset("-+=#:")
_LONE_ENTRY = r"\s+\w\s[\s(-]*\w.*"  # "H (absorbed)" is a legend, or a mark with a remark
_SET_APART = rf"(?:^|\s)\s({RESULT}|\d\d?|[B-HJ-Z])\b"  # but "A" and "I" are words
# A sign that is no part of a sentence: it follows no word and is not explained, or it comes last.
_LOOSE = (
    r"(?<![^\s|│:])(?<!\w\w )(?:[HR]\b|(?:\d\d?|[A-Z](?! \w\w))(?![^\s|│]))"
    r"(?! ?[=:]| (?:and|is|means|for|stands)\b)"
    rf"|(?<=\s)[HR](?=\s*$)|(?<=: ){RESULT}(?=\s*$)"
)


class Drawing(NamedTuple):
    box: Box
    sentences: list[Row]

    def atoms(self) -> list[int]:
        """Any sign will do for the atoms, if it is the only one in the box and not on the rim."""
        drawn = {
            square_cell(y, x, self.box.size): square.text
            for y, row in enumerate(self.box.rows, 1)
            for x, square in enumerate(row.squares, 1)
        }
        signs, rim = set(drawn.values()), {cell.text for cell in self.box.rim}
        # Beside its own balls, Emacs draws a wrong guess as x, and a ray's path as * or +.
        balls = signs & {"O", "o"} if rim and "-" in signs else None
        for number, sign in self.box.strange_squares:
            if (len(signs - BLANKS) > 1 or sign in rim) and not (balls and sign == "+"):
                raise UserError(
                    f"line {number}: cannot read {sign[:20]!r} in the box; "
                    "draw an empty square as . or -, and every atom with one sign, such as O"
                )
        return [cell for cell, sign in drawn.items() if sign in (balls or signs - BLANKS)]

    def marks(self) -> list[Pair]:
        """The name of each port that was fired, and what is written there."""
        box = self.box
        self._check_sentences()
        pairs = self._edge("T", box.above) + self._edge("B", box.below)
        for side, (n, row) in product("LR", enumerate(box.rows, 1)):
            mark = " ".join(cell.text for cell in (row.left if side == "L" else row.right))
            pairs.append(Pair(f"{side}{n}", mark, f"line {row.number}: "))
        # A sign such as # is a wall only if there is a wall's worth of it. If not, it is a mark.
        used = Counter(cell.text for cell in box.rim)
        unfired = BLANKS | {sign for sign in _WALLS if used[sign] > box.size}
        pairs = [pair for pair in pairs if pair.mark not in unfired]
        # Classic shows its own number at each port that was not fired, so none is blank.
        numbers = [pair for pair in pairs if pair.mark.isdigit()]
        is_full = set(Counter(pair.port[0] for pair in pairs).values()) == {box.size}
        is_classic = is_full and (len(numbers) > 2 * box.size or any(map(is_letter, used)))
        if is_classic and all(pair.mark == pair.port[1:] for pair in numbers):
            return [pair for pair in pairs if pair not in numbers]
        return pairs

    def _check_sentences(self) -> None:
        """On a side with no marks, refuse the prose beside it that may have one."""
        box, first, last = self.box, self.box.rows[0].number, self.box.rows[-1].number
        has_legend = len(prose.legend("\n".join(each.text for each in self.sentences))) > 1
        used = Counter(cell.text for cell in box.rim)
        for number, written, *_ in self.sentences:
            rim = box.above if number < first else box.below if number > last else []
            if any(cell.text for line in rim for cell in line.cells):
                continue
            is_kept = not has_legend and is_a(_LONE_ENTRY, written)
            text = (written if is_kept else prose.without_remarks(written)).expandtabs()
            used.update(signs := re.findall(_LOOSE, text, re.IGNORECASE))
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
        shared = [set(cell.columns).intersection(*(c.columns for c in each)) for each in columns]
        return [n for n, places in enumerate(shared) if places]

    def _edge(self, side: str, lines: list[Line]) -> list[Pair]:
        """The marks along the top or the bottom, one for each column."""
        if not lines:
            return []
        size, where = self.box.size, f"line {lines[0].number}: "
        if len(lines) > 1:
            raise UserError(f"{where}this and line {lines[1].number} cannot both be the rim")
        cells = edge_cells(lines[0], self.box.rows)
        cells = cells[1:-1] if has_corners(cells, size) else cells
        marks = [cell.text for cell in cells] if len(cells) == size else [""] * size
        # On a bare rim, a mark belongs to the column that it stands in.
        for cell in cells if len(cells) != size else []:
            columns, mark = self._columns(cell), cell.text
            if len(columns) > 1 and not mark.isalpha():  # Emacs writes 9, 10 and 11 as "91011".
                squares = self.box.rows[0].squares
                cuts = [squares[n].columns.stop - cell.columns.start for n in columns[:-1]]
                for n, (start, stop) in zip(columns, pairwise([0, *cuts, None]), strict=True):
                    marks[n] = mark[start:stop]
            elif len(columns) == 1 and marks[columns[0]] in _WALLS | {""}:
                marks[columns[0]] = mark
            elif mark and mark not in _WALLS:
                raise UserError(
                    f"{where}{mark[:20]!r} does not line up with a column; "
                    f"give {size} marks, with . for a port not fired"
                )
        return [Pair(f"{side}{n}", mark, where) for n, mark in enumerate(marks, 1)]
