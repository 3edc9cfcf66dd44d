"""Picks the lines of a drawn box out of a text, and cuts them into squares and marks."""

import re
import unicodedata
from typing import NamedTuple

from bbox_host.notation.names import ABSORBED_WORDS, REFLECTED_WORDS

BLANKS = frozenset(".-_?·\N{EN DASH}")  # an empty square, or a port that was not fired
ATOMS = frozenset("OoXx*●○")

_WORDS = ABSORBED_WORDS + REFLECTED_WORDS
_TOKEN = re.compile(r"[TBLR]\d+|\d+|(?![OXHR]+(?![A-Z]))[A-Z]+|\S", re.IGNORECASE | re.ASCII)
_QUOTING = re.compile(r"^[\s#>]+")
_WALLS = re.compile(r'[|"`\[\]\u2500-\u257f]')
_RULE = re.compile(r"[-\s:]*[+=][-+=\s:]*")
_DASHES = re.compile(r"[\s|:]*[-|:]-[-\s|:]*")


class Token(NamedTuple):
    text: str
    column: int

    @property
    def is_square(self) -> bool:
        return self.text in BLANKS or self.text in ATOMS

    @property
    def is_result(self) -> bool:
        word = self.text.upper()
        return word in _WORDS or bool(re.fullmatch(r"[TBLR]?[1-9][0-9]*", word))


class Line(NamedTuple):
    number: int
    tokens: list[Token]

    @property
    def shape(self) -> str:
        """A letter for each token: s if it could be a square, and m for a mark."""
        return "".join("s" if token.is_square else "m" for token in self.tokens)


def _plain(line: str) -> str:
    """Without walls and quoting. All else keeps its column, and a spreadsheet's cells line up."""
    line = re.sub("[,;]", "\t", unicodedata.normalize("NFKC", line)).expandtabs()
    return _WALLS.sub(" ", _QUOTING.sub(lambda quoting: " " * len(quoting[0]), line))


def _is_prose(line: str) -> bool:
    """A title or a legend. A rim with a slip or a remark in it is not one, lest rays be lost."""
    opening = [Token(word, 0) for word in line.split()[:2]]
    if opening and all(token.is_square or token.is_result for token in opening):
        return False
    words = re.findall(r"[^\W\d_]{2,}", line.upper())
    foreign = "".join(word for word in words if word not in _WORDS and word.strip("OXHR"))
    return 3 * len(foreign) >= len("".join(line.split()))


def _without_axes(lines: list[Line]) -> list[Line]:
    """Drop the numbers of the columns and rows, if both are there, as `bbox trace` draws them."""
    heading, *rest = lines
    labels = [str(n) for n in range(1, len(heading.tokens) + 1)]
    # A rim of dots looks like a row, but it is only as long as the heading.
    rows = [line for line in rest if "ss" in line.shape and len(line.tokens) != len(labels)]
    columns = [token.text for token in heading.tokens]
    if not columns == [row.tokens[0].text for row in rows] == labels:
        return lines
    return [Line(line.number, line.tokens[1:]) if line in rows else line for line in rest]


def drawn_lines(text: str) -> list[Line]:
    """The rows and the rim, or nothing if the text has no drawing."""
    written = text.splitlines()
    plain = enumerate(map(_plain, written), 1)
    kept = [(n, line) for n, line in plain if not _is_prose(line) and not _RULE.fullmatch(line)]
    if any("." in line for _, line in kept):  # the squares are dots, so dashes are a border
        kept = [(n, line) for n, line in kept if not _DASHES.fullmatch(written[n - 1])]
    lines = [Line(n, [Token(m[0], m.start()) for m in _TOKEN.finditer(line)]) for n, line in kept]
    return _without_axes(lines) if sum("ss" in line.shape for line in lines) > 1 else []
