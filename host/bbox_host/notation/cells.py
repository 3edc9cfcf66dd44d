"""Cuts a text into lines of cells, and sets aside the lines that are prose.

A cell is one square of the box or one place on its rim. Nothing here knows which of the two.
"""

import re
import unicodedata
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from bbox_host.notation import prose
from bbox_host.notation.names import RESULT, is_a

# An empty square, or a port that was not fired. A table's cell may have nothing in it at all.
BLANKS = frozenset(["", *".-_?·□⬜\N{EN DASH}\N{EM DASH}"])
ATOMS = frozenset("OoXx*●○")  # another sign may be an atom too, but these always are

_WIDEST = 300  # characters of a line that are looked at; no drawing is half as wide
_BAR = r"[|│┃║]"
_WALL = r'[|"`\[\]\u2500-\u257f]'
_SQUARE = f"[{re.escape(''.join(sorted(BLANKS | ATOMS)))}]"
_ROW = rf"{_SQUARE}\s*{_SQUARE}|\t\t|{_BAR} +{_BAR}"  # two squares, or an empty cell
_RULE = r"\s*+(?=[-: ]*[+=])(?:[-+=: ]{2,}+|=)\s*|[ #]+"  # such as +---+ or =====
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


def table_cell(text: str, place: int) -> Cell:
    """A spreadsheet's cell, which stands where tabs would put it."""
    return Cell(text, range(8 * place, 8 * place + 7))


def _cut(line: str, start: int = 0) -> list[Cell]:
    found = re.finditer(_CELL, re.sub(_WALL, " ", line.expandtabs()), re.IGNORECASE | re.ASCII)
    return [Cell(cell[0], range(start + cell.start(), start + cell.end())) for cell in found]


def _cut_table(line: str, width: int) -> list[Cell]:
    """Every cell between bars, or all `width` cells between tabs, even the empty ones."""
    if ruled := list(re.finditer(rf"(?<={_BAR}).*?(?={_BAR})", line)):
        start, stop = ruled[0].start(), ruled[-1].end()
        cells = [Cell(cell[0].strip(), range(*cell.span())) for cell in ruled if cell[0]]
        return _cut(line[:start]) + cells + _cut(line[stop:], stop)
    if width == 1 or not ("\t" in line or _cut(line)):
        return _cut(line)
    fields = (line.split("\t") + [""] * width)[:width]
    return [table_cell(text.strip(' "'), n) for n, text in enumerate(fields)]


def _plain_lines(text: str) -> list[str]:
    """With tabs between a spreadsheet's cells, and spaces for an email's or a comment's quoting."""
    text = unicodedata.normalize("NFKC", text).replace("\N{VARIATION SELECTOR-16}", "")
    lines = [line[:_WIDEST] for line in re.sub("[,;]", "\t", text).splitlines()]
    lines = [re.sub("[-=]+>", "→", line) for line in lines]
    lines = [re.sub(r"^[\s>]+", lambda quoting: quoting[0].replace(">", " "), s) for s in lines]
    if any("###" in line and not prose.words(line) and "." not in line for line in lines):
        return [line.replace("#", " ") for line in lines]  # the box's wall
    # A # is a comment's only if it begins every row. Otherwise it is an atom.
    rows = [line for line in lines if re.search(_ROW, line)]
    margin = min((len(row) - len(row.lstrip(" #>")) for row in rows), default=0)
    if not all("#" in row[:margin] for row in rows):
        return lines
    return [re.sub("[#>]", " ", line[:margin]) + line[margin:] for line in lines]


def _pair_letters(lines: list[str]) -> str:
    """In a box drawn without spaces, the letters that may run together on its rim, as in "abHa"."""
    rows = [line for line in lines if not re.fullmatch(f"{_RULE}|{_DASHES}", line)]
    if not any(re.search(r"[.·-]{2}", row) for row in rows):
        return ""
    drawn = "".join(line for line in lines if not re.search(r"\w \w{3}", line)).upper()
    return "".join(letter for letter in ascii_uppercase if drawn.count(letter) > 1)


def _is_prose(line: str, letters: str) -> bool:
    """Whether a line is mostly words. A row or a rim with a slip or a remark in it is not."""
    words, bare = prose.words(line, letters), re.sub(_WALL, " ", line)
    has_squares = Line(0, _cut(line)).has_squares
    if not has_squares and re.search(r"\w ?= ?\w", line):  # a legend, or a ray written out
        return bool(words or re.match(r"\s*[A-Za-z]", line))
    opening = [Cell(word, range(0)) for word in bare.split()[:2]]
    opens_as_drawn = all(cell.is_square or cell.is_result for cell in opening)
    if not words or opens_as_drawn or re.match(r"\s*\w?[.·]{4}", bare):
        return False
    length = sum(len(word) for word in words if len(word) > 2 or word.istitle())
    return not has_squares or 3 * length >= len("".join(line.split()))


def _without_axes(lines: list[Line]) -> list[Line]:
    """Drop the labels of the columns and rows, if both are there, as `bbox trace` draws them."""
    heading, *rest = [[cell for cell in line.cells if cell.text] for line in lines] or [[]]
    size = len(heading)
    series = [[str(n + first) for n in range(size)] for first in (0, 1)]
    series.append(list(ascii_uppercase[:size]))
    if size < 3 or [cell.text.upper() for cell in heading] not in series:
        return lines
    for rim in (1, 0):  # the top rim may stand between the heading and the first row
        rows, others = rest[rim : rim + size], rest[:rim] + rest[rim + size :]
        labels = [row[0].text.upper() for row in rows if row]
        if labels in series and len(others) <= rim + 1 and all(len(o) <= size for o in others):
            margin = rows[0][0].columns.stop  # a table has an empty cell there in its other lines
            kept = [[c for c in cells if c.text or c.columns.start >= margin] for _, cells in lines]
            labelled = range(1 + rim, 1 + rim + size)
            return [Line(lines[n].number, kept[n][n in labelled :]) for n in range(1, len(lines))]
    return lines


def read_lines(text: str, as_table: bool) -> tuple[list[Line], list[Line]]:
    """The lines that may be part of a drawing, and the stray marks in those that are prose.

    Between a table's bars, tabs or commas, an empty cell counts only if `as_table` is set.
    """
    lines = _plain_lines(text)
    letters = _pair_letters(lines)
    drawn: dict[int, str] = {}
    passed: list[Line] = []
    for number, line in enumerate(lines, 1):
        rest = prose.without_remarks(line)
        is_remarked_rim = (line[:1].isspace() and _cut(rest)) or re.search(r"\b[HR]\b", rest)
        if _is_prose(rest, letters) or (_is_prose(line, letters) and not is_remarked_rim):
            strays = prose.stray_marks(rest.replace("\t ", ", ").expandtabs())
            passed.append(Line(number, [Cell(mark[0], range(*mark.span())) for mark in strays]))
        elif (rest == line or _cut(rest)) and not re.fullmatch(_RULE, rest):
            drawn[number] = rest
    if as_table or any("." in line for line in drawn.values()):  # then dashes are only a border
        drawn = {n: line for n, line in drawn.items() if not re.fullmatch(_DASHES, line)}
    tabs = [line.count("\t") for line in drawn.values() if "\t" in line or _cut(line)]
    width = 1 + max(tabs) if tabs and 2 * tabs.count(0) < len(tabs) else 1
    cut = [Line(n, _cut_table(s, width) if as_table else _cut(s)) for n, s in drawn.items()]
    return _without_axes([line for line in cut if line.cells]), passed
