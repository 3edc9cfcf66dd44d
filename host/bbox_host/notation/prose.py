"""The words round a puzzle: titles, legends and remarks, and what they say about it."""

import re
import unicodedata
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation.names import (
    ABSORBED,
    PORT,
    REFLECTED,
    RESULT,
    USUAL_SIZE,
    is_a,
    square_size,
)

_TAG = r"(?m)\[/?code\]|</?(?:code|pre)>|^ *[~`]{3,}(?:\w+$)?"  # of forums and READMEs
_BOLD = r"\*\*(?![OXox]+\b)(\w[^*.\n]*)\*\*"  # but in "**O**" every sign is an atom

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_VALUES = {"a single": 1, "single": 1} | {word: n for n, word in enumerate(_NUMBERS, 1)}
_NUMBER = rf"\b(?:[0-9]{{1,3}}|{'|'.join(_VALUES)})(?:\b|(?=atom|ball))"
_RANGE = rf"{_NUMBER}(?:(?:[-\u2013]|\.\.| to | or | and ){_NUMBER})?"
_ATOMS = r"(?:atom|ball|marble)s?\b"
_BOUND = r"(?:at least|at most|up to|(?:more|fewer|less) than) "
_COUNT = (  # "3 atoms", "four or five hidden balls", "Atoms: 3-6", "the number of atoms is 3"
    rf"(?:{_BOUND})?{_RANGE}[-\t ]*(?:hidden |black )?{_ATOMS}(?! ?[:=] ?\d)"
    rf"|\b{_ATOMS}(?: hidden| count)?(?: is)?[-\u2013\t :=?,;(|]*{_RANGE}"
    r"(?![,=]\w| (?:rays|shots)(?! ?[:=]))"
)
_VAGUE = rf"{_NUMBER} (?!the)[a-z]+ {_ATOMS}"  # "3 more atoms" may be the count, or may not
_ANNOUNCED = r"of atoms ?\? *\d+$|there are \d+ balls$"  # by the BASIC game or by Emacs itself
_PROGRESS = r"(?:found|left|remain\w*|placed|guessed|missed|so far)"  # as in "2 atoms found"
_SIZE = r"\b(?P<side>\d+) ?(?:[x\u00d7]|by) ?(?P=side)\b|\bsize[\t :=,;]+(\d+)\b(?! ?x)"

# One entry of a legend: "H = hit", "A means absorbed", "R - reflection" or "* absorbed".
_ENTRY = (
    r"(?<![^\s,;(\"])([^\s1-9.?|,;=:→-])"
    r"(?: *(?:[=:→]|->|means|is|for) *(?:an? )?| - | \(?(?=\w+ed\b)|(?<=[HR]) {1,3}(?=hit|\w{7}))"
    rf"(?=\w\w)({ABSORBED}|{REFLECTED})\b"
)
_SLIP = rf"[0TBL]|H\W+{REFLECTED}\b|R\W+{ABSORBED}\b"  # An entry that begins so may be a ray.
# A remark is in brackets, or runs from a comment's sign or a legend's entry to the end of the line.
_REMARK = (
    r"\([^()]*\)|(?: # |//|<-+|←) *\w*[^\W\d]{2}.*"
    rf"|(?:^[^\w|]{{0,3}}|(?<=\s))(?!{_SLIP}){_ENTRY}.*"
)


class Count(NamedTuple):
    """How many atoms there are, and what says so. `numbers` is empty if that is too vague."""

    numbers: range
    source: str


def plain(text: str) -> str:
    """The text without markup or invisible characters, and with one kind of space."""
    text = unicodedata.normalize("NFKC", text)
    text = "".join(sign for sign in text if unicodedata.category(sign) not in ("Cf", "Mn"))
    return re.sub(_BOLD, r"  \1  ", re.sub(_TAG, "", text))


def counts(text: str) -> list[Count]:
    """Each different number of atoms that the text states, unless a game announces its own."""
    found: dict[range, Count] = {}
    vague: list[Count] = []
    for number, written in enumerate(text.lower().splitlines(), 1):
        line = " ".join(written.split())
        if re.search(_VAGUE, line) and not re.search(f"{_COUNT}|{_PROGRESS}", line):
            vague = [Count(range(0), f"line {number}")]
        for said in re.finditer(_COUNT, line):
            before, after = line[max(said.start() - 20, 0) : said.start()], line[said.end() :]
            if re.search(rf"{_PROGRESS} $", before) or re.match(rf" {_PROGRESS}", after):
                continue
            ends = [_VALUES.get(word) or int(word) for word in re.findall(_NUMBER, said[0])]
            numbers = range(0) if re.match(_BOUND, said[0]) else range(ends[0], ends[-1] + 1)
            found.setdefault(numbers, Count(numbers, f"line {number}"))
            if re.search(_ANNOUNCED, before + said[0]):
                return [Count(numbers, f"line {number}")]
    return list(found.values()) or vague


def stated_size(text: str) -> int:
    """The size that the text states, as "5x5" or "size 5", or else the usual one."""
    said = {int((side or size)[:9]) for side, size in re.findall(_SIZE, text, re.IGNORECASE)}
    size, *others = sorted(said) or [USUAL_SIZE]
    if others:
        raise UserError(f"the text gives a size of {size} and of {others[0]}; add --size")
    return square_size(size, size)


def legend(text: str) -> dict[str, str]:
    """What each sign stands for. "A reflected ray" and "hit H reflected R" explain no A or H."""
    return dict(re.findall(rf"(?im)(?!a \w+ed \w\w|\w +\w+[ :=]+\w\W?$){_ENTRY}", text))


def words(line: str, letters: str = "") -> list[str]:
    """The line's words, but not results, nor H, R, atoms and these `letters` run together."""
    found = re.findall(r"[^\W\d_]{2,}", line)
    mark = rf"(?!\w{{3,}}s$){RESULT}|[HROX{letters}]+"  # "Hits" and "Reflections" are titles
    return [word for word in found if not is_a(mark, word)]


def ports_of_rays(line: str) -> list[str]:
    """The ports that a line names, if it names enough ports and results to describe a ray."""
    named = re.findall(rf"\b{RESULT}\b", line, re.IGNORECASE)
    return [word for word in named if is_a(PORT, word)] if len(named) > 1 else []


def without_remarks(line: str) -> str:
    """The line with spaces in place of a remark, a legend, a count or a size."""
    for found in re.finditer(_REMARK, line, re.IGNORECASE):
        if (words(found[0]) or legend(found[0])) and not ports_of_rays(found[0]):
            line = line[: found.start()] + " " * len(found[0]) + line[found.end() :]
    return re.sub(rf"(?i)\(?(?:{_COUNT}|{_SIZE})[:.)]?", lambda said: " " * len(said[0]), line)
