"""Cuts the rows of a drawing into cells, and sets aside the lines that are prose.

A cell is one square of the box or one place on its rim. Nothing here knows which of the two.
Any line with a word in it is prose. `drawings` checks that no mark is lost with it.
"""

import re
from itertools import pairwise, product
from string import ascii_uppercase
from typing import NamedTuple

from bbox_host.notation import prose
from bbox_host.notation.names import PORT, RESULT, is_a
from bbox_host.notation.rows import Row

# An empty square, or a port that was not fired. A table's cell may have nothing in it at all.
BLANKS = frozenset(["", *".-_?·□⬜\N{EN DASH}\N{EM DASH}"])
ATOMS = frozenset("OoXx*●○")  # another sign may be an atom too, but these always are

WIDEST = 300  # characters of a line that are looked at; no drawing is half as wide
_BAR = r"[|│┃║]"
_WALL = r'[|"`\[\]\u2500-\u257f]'
_RULE = r"\s*+(?!- [-+])(?=[-: ]*[+=])(?:[-+=: ]{2,}+|=)\s*|[ #]+|-- ?"  # such as +---+ or =====
_DASHES = r"\s*+[ |:]*[-|:]-[- |:]*+\s*"  # such as ----- or |---|---|
_HOLLOW = r"\s*\S{1,2}( {3,})\S{1,2}\s*"  # a row of the box that has nothing between its ends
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
    def filled(self) -> "Line":
        return Line(self.number, [cell for cell in self.cells if cell.text])

    @property
    def has_squares(self) -> bool:
        """Whether two squares stand side by side, as they do in a row of the box."""
        return any(a.is_square and b.is_square for a, b in pairwise(self.cells))


def cut(line: str) -> list[Cell]:
    """The cells of a line, with an empty one wherever two bars have only spaces between them."""
    found = [*re.finditer(_CELL, re.sub(_WALL, " ", line.expandtabs()), re.IGNORECASE | re.ASCII)]
    found += re.finditer(f"(?<={_BAR}) +(?={_BAR})", line.expandtabs())
    cells = [Cell(cell[0].strip(), range(*cell.span())) for cell in found]
    return sorted(cells, key=lambda cell: cell.columns.start)


def sheet_cell(text: str, place: int) -> Cell:
    """A spreadsheet's cell, which stands where tabs would put it."""
    signs = re.sub(f"{_WALL}|^>+|^# ", "", text and prose.without_remarks(text[:WIDEST]))
    return Cell(signs.strip(), range(8 * place, 8 * place + 7))


def _filled_in(lines: list[str]) -> list[str]:
    """With a dot on each square, if the box has nothing but spaces inside its wall or its rim."""
    hollows = {n: row for n, line in enumerate(lines) if (row := re.fullmatch(_HOLLOW, line))}
    has_wall = any(re.search(_BAR, lines[n]) for n in hollows)  # If not, a blank line is a row.
    if not hollows or (not has_wall and sum(Line(0, cut(s)).has_squares for s in lines) > 2):
        return lines
    at = max(hollows, key=lambda n: len(hollows[n][1]))
    left, right = hollows[at].start(1) - 1, len(lines[at].rstrip()) - 1
    like_it = rf".{{{left}}}(?:[^\s+└][^-─═.·]{{{right - left - 1}}}\S|. {{{right - left - 1}}}.)"
    unlike = [n for n, line in enumerate(lines) if not re.match(like_it, line.ljust(WIDEST))]
    top = max((n for n in unlike if n < at and not lines[n][left:][:1].isalnum()), default=at)
    bottom = min((n for n in unlike if n > at), default=at)
    rows = [n for n in range(top + 1, bottom) if lines[n].strip() or not has_wall]
    pitch, uneven = divmod(right - left, len(rows) + 1)
    squares = range(0) if uneven or len(rows) < 3 else range(left + pitch, right, pitch)
    for n, x in product(rows, squares):
        lines[n] = lines[n][:x].ljust(x) + (lines[n][x : x + 1].strip() or ".") + lines[n][x + 1 :]
    return lines


def _plain_lines(rows: list[Row]) -> list[str]:
    """With tabs for commas, and spaces for an email's quoting."""
    lines = [re.sub("[,;]", "\t", row.text[:WIDEST]).replace("[ ]", " . ") for row in rows]
    lines = [re.sub("[-=]+>", "→", line) for line in lines]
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
    cells = [cell for cell in cut(rest) if cell.text]
    if Line(0, cells).has_squares:
        return is_a(rf" *{PORT} [-.]{{3}} \w+ *", rest)  # Three of these look like a box.
    # A remark may leave a rim behind, or only the number of a title such as "7 (hard)".
    is_rim = re.search(r"^\s|\b[HR]\b", line) and any(c.is_result or c.is_letter for c in cells)
    return bool(re.search(r"\w *[=→] *\w", rest)) or (rest != line and not is_rim)


def is_series(cells: list[Cell]) -> bool:
    """Whether these are the labels of columns or of rows, or nothing."""
    labels = [cell.text.upper() for cell in cells if cell.text]
    series = [[str(n + first) for n in range(len(labels))] for first in (0, 1)]
    return len(cells) > 2 and labels in [*series, list(ascii_uppercase[: len(labels)])]


def _without_axes(lines: list[Line]) -> list[Line]:
    """Drop the labels of the columns and rows, if both are there, as `bbox trace` draws them."""
    heading, *rest = [line.filled.cells for line in lines] or [[]]
    size = len(heading)
    for rim in (1, 0):  # the top rim may stand between the heading and the first row
        rows, others = rest[rim : rim + size], rest[:rim] + rest[rim + size :]
        labels = [row[0] for row in rows if row]
        has_labels = len(labels) == size and is_series(heading) and is_series(labels)
        if has_labels and len(others) <= rim + 1 and all(len(o) <= size for o in others):
            margin = labels[0].columns.stop  # a table has an empty cell there in its other lines
            kept = [[c for c in cells if c.text or c.columns.start >= margin] for _, cells in lines]
            labelled = range(1 + rim, 1 + rim + size)
            return [Line(lines[n].number, kept[n][n in labelled :]) for n in range(1, len(lines))]
    return lines


def read_lines(rows: list[Row]) -> tuple[list[Line], list[Line], list[Row]]:
    """The lines that may be part of a drawing, their cells if it is a spreadsheet, and prose."""
    lines = _plain_lines(rows)
    letters = _pair_letters(lines)
    drawn: list[tuple[Row, str]] = []
    sentences: list[Row] = []
    for row, line in zip(rows, lines, strict=True):
        if _is_prose(line, rest := prose.without_remarks(line), letters):
            sentences.append(row._replace(text=line if "" in row.cells[:-1] else row.text[:WIDEST]))
        elif row.text.strip(" ") and not re.fullmatch(_RULE, rest):
            drawn.append((row, rest))
    unruled = [(row, line) for row, line in drawn if not re.fullmatch(_DASHES, line)]
    if any(re.search(rf"\.|- -|{_BAR} +{_BAR}", line) for _, line in unruled):  # "---" is no row
        drawn = unruled
    free = [Line(row.number, cells) for row, line in drawn if (cells := cut(line))]
    parted = sum(len(row.cells) > 1 and not re.search(r"[|│┃║\[]", row.text) for row, _ in unruled)
    sheet = [Line(row.number, [*map(sheet_cell, row.cells, range(WIDEST))]) for row, _ in unruled]
    return _without_axes(free), _without_axes(sheet if 2 * parted > len(sheet) else []), sentences
