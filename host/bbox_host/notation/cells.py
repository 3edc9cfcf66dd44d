"""Cuts a text into lines of cells, and sets aside the lines that are prose.

A cell is one square of the box or one place on its rim. Nothing here knows which of the two.
Any line with a word in it is prose. `drawings` checks that no mark is lost with it.
"""

import re
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from bbox_host.notation import prose
from bbox_host.notation.names import RESULT, is_a

# An empty square, or a port that was not fired. A table's cell may have nothing in it at all.
BLANKS = frozenset(["", *".-_?·□⬜\N{EN DASH}\N{EM DASH}"])
ATOMS = frozenset("OoXx*●○")  # another sign may be an atom too, but these always are

WIDEST = 300  # characters of a line that are looked at; no drawing is half as wide
BAR = r"[|│┃║]"
_WALL = r'[|"`\[\]\u2500-\u257f]'
_RULE = r"\s*+(?=[-: ]*[+=])(?:[-+=: ]{2,}+|=)\s*|[ #]+|-- ?"  # such as +---+ or =====
_DASHES = r"\s*+[ |:]*[-|:]-[- |:]*+\s*"  # such as ----- or |---|---|
# A port, a number, a result's word, any other word that stands alone, or else one character.
_CELL = rf"[TBLRNSWE]\d+|0*[1-9]\d*|(?=\w\w){RESULT}(?![A-Z])|(?<!\S)(?![HROX]+\b)[A-Z]+(?!\S)|\S"


class Cell(NamedTuple):
    text: str
    columns: range  # where it stands in its line

    @property
    def is_square(self) -> bool:
        return self.text in BLANKS or self.text in ATOMS

    @property
    def is_result(self) -> bool:
        return is_a(rf"{RESULT}|[1-9][0-9]*", self.text)

    @property
    def is_letter(self) -> bool:
        return self.text.isalpha() and not self.is_square


class Line(NamedTuple):
    number: int
    cells: list[Cell]

    @property
    def has_squares(self) -> bool:
        """Whether two squares stand side by side, as they do in a row of the box."""
        return any(a.is_square and b.is_square for a, b in pairwise(self.cells))


class Sentence(NamedTuple):
    """A line of prose."""

    number: int
    text: str

    @property
    def cells(self) -> list[Cell]:
        return _cut(self.text)


def table_cell(text: str, place: int) -> Cell:
    """A spreadsheet's cell, which stands where tabs would put it."""
    return Cell(text, range(8 * place, 8 * place + 7))


def _cut(line: str, start: int = 0) -> list[Cell]:
    found = re.finditer(_CELL, re.sub(_WALL, " ", line.expandtabs()), re.IGNORECASE | re.ASCII)
    return [Cell(cell[0], range(start + cell.start(), start + cell.end())) for cell in found]


def _cut_table(line: str, width: int) -> list[Cell]:
    """Every cell between bars, or all `width` cells between tabs, even the empty ones."""
    if ruled := list(re.finditer(rf"(?<={BAR}).*?(?={BAR})", line)):
        start, stop = ruled[0].start(), ruled[-1].end()
        cells = [Cell(cell[0].strip(), range(*cell.span())) for cell in ruled if cell[0]]
        return _cut(line[:start]) + cells + _cut(line[stop:], stop)
    if width == 1 or not ("\t" in line or _cut(line)):
        return _cut(line)
    fields = (line.split("\t") + [""] * width)[:width]
    return [table_cell(text.strip(' "'), n) for n, text in enumerate(fields)]


def _filled_in(lines: list[str]) -> list[str]:
    """With a dot on each square, if the box is a wall with nothing but spaces inside it."""
    inside = rf"\s*(?=.*{BAR})\S{{1,2}}( {{3,}})\S{{1,2}}\s*"
    if not (hollow := next(filter(None, (re.fullmatch(inside, line) for line in lines)), None)):
        return lines
    left, right = hollow.start(1) - 1, len(hollow[0].rstrip()) - 1
    walled = rf".{{{left}}}\S[^-─═.·]{{{right - left - 1}}}\S\s*"
    rows = [n for n, s in enumerate(lines) if re.fullmatch(walled, s) and not prose.words(s)]
    pitch, uneven = divmod(right - left, len(rows) + 1)
    squares = range(0) if uneven or len(rows) < 3 else range(left + pitch, right, pitch)
    return [
        "".join("." if n in rows and x in squares and s == " " else s for x, s in enumerate(line))
        for n, line in enumerate(lines)
    ]


def _plain_lines(text: str) -> list[str]:
    """With tabs between a spreadsheet's cells, and spaces for an email's quoting."""
    text = re.sub("[,;]", "\t", text).replace("[ ]", " . ")
    lines = [re.sub("[-=]+>", "→", line[:WIDEST]) for line in text.splitlines()]
    lines = [re.sub(r"^[\s>]+", lambda quoting: quoting[0].replace(">", " "), s) for s in lines]
    if any("###" in line and not prose.words(line) and "." not in line for line in lines):
        return [line.replace("#", " ") for line in lines]  # the box's wall
    return _filled_in(lines)


def _pair_letters(lines: list[str]) -> str:
    """In a box drawn without spaces, the letters that may run together on its rim, as in "abHa"."""
    unruled = {n: s for n, s in enumerate(lines) if not re.fullmatch(f"{_RULE}|{_DASHES}", s)}
    if not (rows := [n for n, line in unruled.items() if re.search(r"[.·-]{2}", line)]):
        return ""
    near = lines[max(rows[0] - 2, 0) : rows[-1] + 3]
    drawn = "".join(line for line in near if not re.search(r"\w \w{3}", line)).upper()
    return "".join(letter for letter in ascii_uppercase if drawn.count(letter) > 1)


def _is_prose(line: str, rest: str, letters: str) -> bool:
    """Whether a line has words or a ray written out. `rest` is the line without its remarks."""
    if prose.words(rest, letters):
        return True
    cells = _cut(rest)
    if Line(0, cells).has_squares:
        return False
    # A remark may leave a rim behind, or only the number of a title such as "7 (hard)".
    is_rim = re.search(r"^\s|\b[HR]\b", line) and any(c.is_result or c.is_letter for c in cells)
    return bool(re.search(r"\w *[=→] *\w", rest)) or (rest != line and not is_rim)


def is_heading(line: Line) -> bool:
    """Whether a line has only the labels of the columns, or nothing."""
    return len(line.cells) > 2 and _is_series([cell.text for cell in line.cells if cell.text])


def _is_series(labels: list[str]) -> bool:
    size = len(labels)
    series = [[str(n + first) for n in range(size)] for first in (0, 1)]
    return [label.upper() for label in labels] in [*series, list(ascii_uppercase[:size])]


def _without_axes(lines: list[Line]) -> list[Line]:
    """Drop the labels of the columns and rows, if both are there, as `bbox trace` draws them."""
    heading, *rest = [[cell for cell in line.cells if cell.text] for line in lines] or [[]]
    size = len(heading)
    if size < 3 or not is_heading(lines[0]):
        return lines
    for rim in (1, 0):  # the top rim may stand between the heading and the first row
        rows, others = rest[rim : rim + size], rest[:rim] + rest[rim + size :]
        labels = [row[0].text for row in rows if row]
        has_labels = len(labels) == size and _is_series(labels)
        if has_labels and len(others) <= rim + 1 and all(len(o) <= size for o in others):
            margin = rows[0][0].columns.stop  # a table has an empty cell there in its other lines
            kept = [[c for c in cells if c.text or c.columns.start >= margin] for _, cells in lines]
            labelled = range(1 + rim, 1 + rim + size)
            return [Line(lines[n].number, kept[n][n in labelled :]) for n in range(1, len(lines))]
    return lines


def read_lines(text: str) -> tuple[list[Line], list[Line], list[Sentence]]:
    """The lines that may be part of a drawing, the same lines as a table, and the prose.

    In the table, an empty cell between bars, tabs or commas counts. If there is no such cell,
    there is no table.
    """
    lines = _plain_lines(text)
    letters = _pair_letters(lines)
    drawn: dict[int, str] = {}
    worded: list[int] = []
    for number, line in enumerate(lines, 1):
        rest = prose.without_remarks(line)
        if _is_prose(line, rest, letters):
            worded.append(number)
        elif not re.fullmatch(_RULE, rest):
            drawn[number] = rest
    unruled = {n: line for n, line in drawn.items() if not re.fullmatch(_DASHES, line)}
    if any("." in line or "- -" in line for line in unruled.values()):  # then "---" is no row
        drawn = unruled
    tabs = [line.count("\t") for line in unruled.values() if "\t" in line or _cut(line)]
    width = 1 + max(tabs) if tabs and 2 * tabs.count(0) < len(tabs) else 1
    free = [Line(n, cells) for n, line in drawn.items() if (cells := _cut(line))]
    table = [Line(n, cells) for n, line in unruled.items() if (cells := _cut_table(line, width))]
    written = lines if width > 1 else text.splitlines()  # Outside a table, a comma is only a comma.
    sentences = [Sentence(number, written[number - 1][:WIDEST]) for number in worded]
    has_gaps = any(not cell.text for line in table for cell in line.cells)
    return _without_axes(free), _without_axes(table) if has_gaps else [], sentences
