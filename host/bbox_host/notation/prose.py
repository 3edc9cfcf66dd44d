"""The words round a puzzle: titles, legends and remarks, and what they say about it."""

import re
from typing import NamedTuple

from bbox_host.notation.names import ABSORBED, PORT, REFLECTED, RESULT, is_a

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"\b(?:[0-9]{{1,3}}|{'|'.join(_NUMBERS)})(?:\b|(?=atom|ball))"
_RANGE = rf"{_NUMBER}(?:(?:[-\u2013]|\.\.| to | or | and ){_NUMBER})?"
_ATOMS = r"(?:atom|ball|marble)s?\b"
_BOUND = r"(?:at least|at most|up to|(?:more|fewer|less) than) "
_COUNT = (  # "3 atoms", "four or five hidden balls", "Atoms: 3-6"
    rf"(?:{_BOUND})?{_RANGE}[-\t ]*(?:hidden |black )?{_ATOMS}(?! ?[:=] ?\d)"
    rf"|\b{_ATOMS}(?: hidden| count)?[\t ]*(?:[:=?,;(][\t ]*)?{_RANGE}(?![,=]\w)"
)
_ANNOUNCED = r"of atoms ?\? *\d+$|there are \d+ balls$"  # by the BASIC game or by Emacs itself
_PROGRESS = r"(?:found|left|remain\w*|placed|guessed|missed|so far)"  # as in "2 atoms found"
_SIZE = r"\b(?P<side>\d+) ?[x\N{MULTIPLICATION SIGN}] ?(?P=side)\b|\bsize[\t :=,;]+(\d+)\b(?! ?x)"
# One entry of a legend: "H = hit", "A means absorbed", "R - reflection" or "* absorbed".
_ENTRY = (
    rf"(?<![^\s,;(\"])(?!H\W+{REFLECTED}\b|R\W+{ABSORBED}\b)([^\s\d.?|,;TBL-])"
    r"(?: *(?:[=:→]|->|means|is|for) *(?:an? )?| - | \(?(?=\w+ed\b))"
    rf"(?=\w\w)({ABSORBED}|{REFLECTED})\b"
)
_REMARK = rf"\([^()]*\)|(?: # |//|<-+|←) *[^\W\d]{{2}}.*|(?:^\s*\W{{0,3}}|\s\s){_ENTRY}.*"


class Count(NamedTuple):
    """How many atoms there are, and what says so. `numbers` is empty if that is too vague."""

    numbers: range
    source: str


def counts(text: str) -> list[Count]:
    """Each different number of atoms that the text states, unless a game announces its own."""
    found: dict[range, Count] = {}
    for number, line in enumerate(text.lower().splitlines(), 1):
        for said in re.finditer(_COUNT, line):
            before, after = line[max(said.start() - 20, 0) : said.start()], line[said.end() :]
            if re.search(rf"{_PROGRESS} $", before) or re.match(rf" {_PROGRESS}", after):
                continue
            named = re.findall(_NUMBER, said[0])
            ends = [int(word) if word.isdigit() else _NUMBERS.index(word) + 1 for word in named]
            numbers = range(0) if re.match(_BOUND, said[0]) else range(ends[0], ends[-1] + 1)
            found.setdefault(numbers, Count(numbers, f"line {number}"))
            if re.search(_ANNOUNCED, before + said[0]):
                return [Count(numbers, f"line {number}")]
    return list(found.values())


def sizes(text: str) -> set[int]:
    """Each size that the text states, as "5x5" or "size 5"."""
    return {int((side or size)[:9]) for side, size in re.findall(_SIZE, text, re.IGNORECASE)}


def legend(text: str) -> dict[str, str]:
    """The result that each sign stands for, where a legend says so."""
    return {sign.upper(): word for sign, word in re.findall(_ENTRY, text, re.IGNORECASE)}


def words(line: str, letters: str = "") -> list[str]:
    """The line's words, but not results, nor marks that run together: H, R and these `letters`."""
    found = re.findall(r"[^\W\d_]{2,}", line)
    return [
        word
        for word in found
        if not is_a(rf"{RESULT}|[HROX]+|[HR{letters}]+|(?-i:[a-z][HR])", word)
    ]


def stray_marks(line: str) -> list[re.Match[str]]:
    """Whatever stands apart from the words of a line, and so might be a mark on a rim."""
    sign = r"(?<![\w,:]{2} )\b(?!^. ?=)[HR]\b|\b[HR](?=\s*$)"
    # A number or a letter that is missed here leaves its other end alone, which is refused.
    label = rf"(?:(?<=\s\s)|(?<=^\s))(?:{RESULT}|\d\d?|[B-HJ-Z])\b"
    return list(re.finditer(f"{sign}|{label}", line, re.IGNORECASE))


def ports_of_rays(line: str) -> list[str]:
    """The ports that a line names, if it names enough ports and results to describe a ray."""
    named = re.findall(rf"\b{RESULT}\b", line, re.IGNORECASE)
    return [word for word in named if is_a(PORT, word)] if len(named) > 1 else []


def without_remarks(line: str) -> str:
    """The line with spaces in place of a count, a size, a legend, or a comment at its side."""

    def blank(found: re.Match[str]) -> str:
        text = found[0]
        is_remark = found["stated"] or ((words(text) or legend(text)) and not ports_of_rays(text))
        return " " * len(text) if is_remark else text

    pattern = rf"{_REMARK}|(?P<stated>{_COUNT}|{_SIZE})[:.]?"
    return re.sub(pattern, blank, line, flags=re.IGNORECASE)
