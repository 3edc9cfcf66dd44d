"""A drawn box: its size, its atoms, and the marks round its rim."""

from dataclasses import dataclass
from statistics import mode
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation.names import square_cell, square_size
from bbox_host.notation.sketch import ATOMS, BLANKS, Line, Token, drawn_lines


class Row(NamedTuple):
    number: int  # of its line
    left: list[Token]
    squares: list[Token]
    right: list[Token]


@dataclass
class Drawing:
    above: list[Line]
    rows: list[Row]
    below: list[Line]

    @property
    def size(self) -> int:
        return len(self.rows)

    def atoms(self) -> list[int]:
        drawn = {
            square_cell(y, x, self.size): square.text
            for y, row in enumerate(self.rows, 1)
            for x, square in enumerate(row.squares, 1)
        }
        rim = self.above or self.below or any(row.left or row.right for row in self.rows)
        signs = set(drawn.values())
        # Beside its own balls, Emacs draws a wrong guess as x and a ray's path as *.
        emacs = rim and "-" in signs and signs & {"O", "o"}
        return [cell for cell, sign in drawn.items() if sign in (emacs or ATOMS)]

    def marks(self) -> list[tuple[str, str]]:
        """The name of each port that was fired, and what is written there."""
        sides = {
            "T": self._edge(self.above),
            "B": self._edge(self.below),
            "L": [" ".join(token.text for token in row.left) for row in self.rows],
            "R": [" ".join(token.text for token in row.right) for row in self.rows],
        }
        return [
            (f"{side}{n}", mark)
            for side, marks in sides.items()
            for n, mark in enumerate(marks, 1)
            if mark and mark not in BLANKS
        ]

    def _edge(self, lines: list[Line]) -> list[str]:
        """The marks along the top or the bottom, one for each column."""
        if not lines:
            return []
        if len(lines) > 1:
            numbers = f"{lines[0].number} and {lines[1].number}"
            raise UserError(f"lines {numbers} cannot both be the rim of the box; remove one")
        marks = [token.text for token in lines[0].tokens]
        if len(marks) == self.size + 2 and {marks[0], marks[-1]} <= BLANKS | {"+"}:
            return marks[1:-1]  # without the corners
        return marks if len(marks) == self.size else self._by_column(lines[0])

    def _by_column(self, line: Line) -> list[str]:
        """Where a port not fired is left blank, a mark belongs to the column that it is in."""
        columns, *others = {tuple(square.column for square in row.squares) for row in self.rows}
        marks = [""] * self.size
        for text, start in line.tokens:
            under = [n for n, column in enumerate(columns) if start <= column < start + len(text)]
            if others or not under:
                raise UserError(
                    f"line {line.number}: {text[:20]!r} does not line up with a column; "
                    f"give {self.size} marks, with . for a port not fired"
                )
            # Emacs leaves no space before a number of two digits: 9, 10 and 11 are "91011".
            cuts = [0, *(columns[n] + 1 - start for n in under[:-1]), len(text)]
            for n, begin, end in zip(under, cuts, cuts[1:], strict=False):
                marks[n] = text[begin:end]
        return marks


def _with_blank_rim(lines: list[Line]) -> Drawing:
    """Read every dot in a row as a square: a bare grid, or a rim that shows only its marks."""
    drawn = [n for n, line in enumerate(lines) if "ss" in line.shape]
    first, end = drawn[0], drawn[-1] + 1
    rows: list[Row] = []
    for line in lines[first:end]:
        start, stop = max(line.shape.find("s"), 0), line.shape.rfind("s") + 1
        tokens = line.tokens
        rows.append(Row(line.number, tokens[:start], tokens[start:stop], tokens[stop:]))
    return Drawing(lines[:first], rows, lines[end:])


def _with_dotted_rim(lines: list[Line]) -> Drawing | None:
    """Read the outermost dots as ports not fired, if the first and last lines allow it."""
    top, *middle, bottom = lines
    if not middle:
        return None
    width = mode(len(line.tokens) for line in middle)
    ends = {len(top.tokens), len(bottom.tokens)}
    marked = any(token.is_result for line in lines for token in line.tokens)
    if ends != {width - 2} and not (marked and (width - 2 in ends or ends == {width})):
        return None
    rows = [Row(number, tokens[:1], tokens[1:-1], tokens[-1:]) for number, tokens in middle]
    return Drawing([top], rows, [bottom])


def _is_whole(drawing: Drawing) -> bool:
    return all(
        len(row.squares) == drawing.size and all(square.is_square for square in row.squares)
        for row in drawing.rows
    )


def _check(drawing: Drawing) -> None:
    width = mode(len(row.squares) for row in drawing.rows)
    for row in drawing.rows:
        for square in row.squares:
            if not square.is_square:
                raise UserError(
                    f"line {row.number}: cannot read {square.text[:20]!r} in the box; "
                    "draw an empty square as . or -, and an atom as O, X or *"
                )
        if len(row.squares) != width:
            found = f"line {row.number} has {len(row.squares)} squares"
            raise UserError(f"{found}, but other rows have {width}; check the drawing")
    square_size(width, drawing.size)


def parse_drawing(text: str) -> Drawing | None:
    """None if nothing is drawn in the text."""
    lines = drawn_lines(text)
    if not lines:
        return None
    drawing = _with_blank_rim(lines)
    if not _is_whole(drawing):
        drawing = _with_dotted_rim(lines) or drawing
    _check(drawing)
    return drawing
