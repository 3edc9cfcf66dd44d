"""The words round a puzzle: titles, legends and remarks, and what they say about it."""

import re
import unicodedata
from typing import NamedTuple

from bbox_host.notation.names import ABSORBED, PORT, REFLECTED, RESULT, is_a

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
    rf"(?<![^\s,;(\"])(?!H\W+{REFLECTED}\b|R\W+{ABSORBED}\b)([^\s\d.?|,;TBL-])"
    r"(?: *(?:[=:→]|->|means|is|for) *(?:an? )?| - | \(?(?=\w+ed\b)|(?<=[HR]) {1,3}(?=hit|\w{7}))"
    rf"(?=\w\w)({ABSORBED}|{REFLECTED})\b"
)
# A remark is in brackets, or runs from a comment's sign or a legend's entry to the end of the line.
_REMARK = rf"\([^()]*\)|(?: # |//|<-+|←) *\w*[^\W\d]{{2}}.*|(?:^[^\w|]{{0,3}}|(?<=\s)){_ENTRY}.*"
# A sign that is no part of a sentence: it follows no word and is not explained, or it comes last.
_LOOSE = (
    r"(?<![^\s|│:])(?<!\w\w )(?:[HR]\b|(?:\d\d?|[A-Z](?! \w\w))(?![^\s|│]))"
    r"(?! ?[=:]| (?:and|is|means|for|stands)\b)"
    rf"|(?<=\s)[HR](?=\s*$)|(?<=: ){RESULT}(?=\s*$)"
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


def sizes(text: str) -> set[int]:
    """Each size that the text states, as "5x5" or "size 5"."""
    return {int((side or size)[:9]) for side, size in re.findall(_SIZE, text, re.IGNORECASE)}


def legend(text: str) -> dict[str, str]:
    """The result that each sign stands for, where a legend says so."""
    return {sign.upper(): word for sign, word in re.findall(_ENTRY, text, re.IGNORECASE)}


def words(line: str, letters: str = "") -> list[str]:
    """The line's words, but not results, nor H, R, atoms and these `letters` run together."""
    found = re.findall(r"[^\W\d_]{2,}", line)
    mark = rf"(?!\w{{3,}}s$){RESULT}|[HROX{letters}]+"  # "Hits" and "Reflections" are titles
    return [word for word in found if not is_a(mark, word)]


def loose_signs(line: str) -> list[str]:
    """The results and labels in a line of words that are not part of a sentence."""
    return re.findall(_LOOSE, line, re.IGNORECASE)


def ports_of_rays(line: str) -> list[str]:
    """The ports that a line names, if it names enough ports and results to describe a ray."""
    named = re.findall(rf"\b{RESULT}\b", line, re.IGNORECASE)
    return [word for word in named if is_a(PORT, word)] if len(named) > 1 else []


def without_remarks(line: str) -> str:
    """The line with spaces in place of a remark, a legend, a count or a size."""

    def blank(found: re.Match[str]) -> str:
        return " " * len(found[0])

    def blank_unless_rays(found: re.Match[str]) -> str:
        text = found[0]
        return blank(found) if (words(text) or legend(text)) and not ports_of_rays(text) else text

    line = re.sub(_REMARK, blank_unless_rays, line, flags=re.IGNORECASE)
    return re.sub(rf"\(?(?:{_COUNT}|{_SIZE})[:.)]?", blank, line, flags=re.IGNORECASE)
