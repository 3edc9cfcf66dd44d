"""Cuts a list of rays into pairs of words: a port, and the mark that it has."""

import re
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation import prose
from bbox_host.notation.names import (
    ABSORBED,
    PORT,
    REFLECTED,
    RESULT,
    SIZES,
    is_a,
    with_short_ports,
)

_DASH = r"[-\N{EN DASH}\N{EM DASH}]"
_RULE = r"[\s,;]*|[-+=|:\s\u2500-\u257f]{3,}"  # an empty line, or one ruled across a table
_KEY = r"^\W*[^\W_TBLR](?:[-, ]+\w)* *[-=:] (?=\D*$)"  # what a legend explains: "1, 2 = detours"
# A ray such as "T1 = H (hit)", whose end would otherwise be taken for a legend.
_SAID_TWICE = rf"({PORT}[^\w,;]+)(?=H\W+{ABSORBED}\b|R\W+{REFLECTED}\b)(\w)[ (-]+\w\w+\)?"
# Each line is rewritten by these steps, in this order, until only its words and = are left.
_STEPS = (
    (rf"(?<=\d)(?:/| ?\.{{3}} ?)(?={RESULT}\b)", "="),
    (r"[\"'`*•(){}\[\]]|(?<=\w)\.(?!\S)", " "),
    (r"[|│]", ","),
    (rf"\b(?:also|from|in|out|(?<=is )a)[ :]+(?={RESULT}\b)", ""),
    # A dash may begin the line, or the ray's own number, as in "Ray 2: T1 L3".
    (rf"^(?:-(?!>)|[> \t,])*(?:(?:ray|shot)? ?\d+[:,; \t]+(?={PORT}\W+\w))?", ""),
    (rf"\s*(?:<?(?:{_DASH}|=)*>|[=:→↔⇒⟶])\s*|\s+(?:to|is|was)\s+", "="),
    (rf"(?<=\d)[ \t]*{_DASH}+[ \t]*(?=\w)", "="),
)


class Pair(NamedTuple):
    port: str
    mark: str
    line: int = 0  # where it is written, if the text has several lines


def _without_note(line: str, numbered: bool) -> str:
    """The line without its last columns, if they begin with a word and cannot hold a ray."""
    found = re.fullmatch(r"(\w+([\s=,;]+)\w+)(?:\s*[,;\t]|\s\s)\s*([^\W\d]{2,})\b(.*)", line)
    if not found or not prose.words(found[3]):
        return line
    # Outside a table's third column, words with a number may be a ray that is mistyped.
    in_table = found[2].strip(" =") and not (numbered or re.search(r"\d.*[,;\t]\s*\w", found[4]))
    may_be_ray = rf"\b{PORT}|=" if in_table else rf"\b{RESULT}\b|=|\d"
    return line if re.search(may_be_ray, found[4], re.IGNORECASE) else found[1]


def _split(line: str) -> list[tuple[str, str]]:
    """The pairs of "T1=L3 B2=H", "T1 L3, B2 H" or "T1,L3". A word left over is paired with ""."""
    pieces = re.split("[,;]", line.strip(" \t,;"))
    if len(pieces) > 1 and all(re.search(r"\S[\s=]+\S", piece) for piece in pieces):
        return [pair for piece in pieces for pair in _split(piece)]
    found = re.findall(r"([^\s,;]+)([\s,;]*)", line)
    words = [word for word, _ in found]
    if "=" in line:
        return [word.partition("=")[::2] for word in words]
    # If pairs are joined in different ways, as in "T1, T2, T3 absorbed", they are not pairs.
    if len({bool(gap.strip(" ")) for _, gap in found[:-1:2]}) > 1:
        return [(line.strip(), "")]
    if len(words) == 2 and is_a(PORT, words[1]) and is_a(f"{ABSORBED}|{REFLECTED}", words[0]):
        words.reverse()  # a table may have its results in the first column
    return list(zip(words[::2], [*words[1::2], ""], strict=False))


def _is_heading(line: str, most_numbers: int, numbered: bool) -> bool:
    """Whether a line is only words, with nothing that might be a ray or a slip in one."""
    line = re.sub(r"\b[A-Z]\. (?=[A-Z][a-z])", "", line if numbered else re.sub(_KEY, "", line))
    numbers = [int(n) for n in re.findall(r"(?<![\d/:.-])\d\d?(?![\d/:.])", line)]
    like_ports = [n for n in numbers if numbered or n <= SIZES[-1]]
    may_be_ray = re.search(rf"\b{RESULT}\b|=|→|->", line, re.IGNORECASE)
    has_words = any(len(word) > 2 for word in prose.words(line))
    return has_words and not may_be_ray and len(like_ports) <= most_numbers


def line_pairs(line: str, numbered: bool = False) -> list[tuple[str, str]]:
    """The pairs of one line. With `numbered`, a port may be a plain number."""
    for pattern, replacement in _STEPS:
        line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    return _split(_without_note(line, numbered))


def pairs(text: str, numbered: bool) -> list[Pair]:
    """The pairs of a whole list, which may have a title, comments, headings and rules."""
    written = re.sub(r"\b([NSWE]) (?=\d)", r"\1", text).splitlines()  # "N 1" is "N1"
    lines: dict[int, str] = {}
    for number, line in enumerate(written, 1):
        uncommented = re.sub(r"^ *#(?=\d+\W+[A-Za-z]+ ?\d)", "", line).partition("#")[0]
        said_once = re.sub(_SAID_TWICE, r"\1\2", with_short_ports(uncommented), flags=re.IGNORECASE)
        rest = prose.without_remarks(said_once)
        if not is_a(_RULE, rest):
            lines[number] = re.sub(r"(\W)\1{3,}", r"\1\1\1", rest)
    listed: dict[int, str] = {}
    for number, line in lines.items():
        # A title may have one number, as "Puzzle 7" has, unless that could be a port's.
        if not _is_heading(line, 0 if listed or numbered else 1, numbered):
            listed[number] = line
    if not listed and prose.ports_of_rays(text):
        raise UserError("every ray is in a comment; remove the # before those that you fired")
    if not listed and not prose.counts(text):
        listed = lines  # Words alone are a mistake, and not a box at which nothing was fired.
    return [
        Pair(*pair, number if len(written) > 1 else 0)
        for number, line in listed.items()
        for pair in line_pairs(line, numbered)
    ]
