"""Cuts a list of rays into pairs of words: a port, and the mark that it has."""

import re

from bbox_host.errors import UserError
from bbox_host.notation import names, prose
from bbox_host.notation.marks import Pair
from bbox_host.notation.names import ABSORBED, PORT, REFLECTED, RESULT, is_a, with_short_ports
from bbox_host.notation.rows import Row, read_rows

_DASH = r"[-\N{EN DASH}\N{EM DASH}]"
_RULE = r"[\s,;]*|[-+=|:\s\u2500-\u257f]{3,}"  # an empty line, or one ruled across a table
_KEY = r"^\W*[^\W_TBLR](?:[-, ]+\w)* *[-=:] (?=\D*$)"  # what a legend explains: "1, 2 = detours"
# A ray such as "T1 = H (hit)", whose end would otherwise be taken for a legend.
_SAID_TWICE = rf"({PORT}[^\w,;]+)(?=H\W+{ABSORBED}\b|R\W+{REFLECTED}\b)(\w)[ (-]+\w\w+\)?"
# A ray as programs print it, with each port's row and column: "(0, 5) -> (7, 3)" or "... -> None".
_PLACE = r"\((\d\d?), ?(\d\d?)\)"
_PLACED_RAY = rf"{_PLACE} *(?:-*>|[-=:→\t]|to) *(?:{_PLACE}|[A-Za-z])"
# Each line is rewritten by these steps, in this order, until only its words and = are left.
_STEPS = (
    (rf"(?<=\d)(?:/| ?\.{{3}} ?)(?={RESULT}\b|\w\b)", "="),
    (r"[\"'`*•(){}\[\]]|(?<=\w)\.(?!\S)", " "),
    (r"[|│]", ","),
    (rf"\b(?:also|from|in|out|(?<=is )a)[ :]+(?={RESULT}\b)", ""),
    # A dash may begin the line, or the ray's own number, as in "Ray 2: T1 L3".
    (rf"^(?:-(?!>)|[> \t,])*(?:(?:ray|shot)? ?\d+[:,; \t]+(?={PORT}\W+\w))?", ""),
    (rf"\s*(?:<?(?:{_DASH}|=)*>|[=:→↔⇒⟶])\s*|\s+(?:to|is|was)\s+", "="),
    (rf"(?<=\d)[ \t]*{_DASH}+[ \t]*(?=\w)", "="),
)


def _with_named_ports(line: str, size: int, where: str) -> str:
    """The line with T5 in place of (0, 5), and absorbed in place of None."""
    ports = {names.cell_name(at, size=size): name for at, name in names.port_names(size).items()}
    for place in re.finditer(_PLACE, line):
        if not (name := ports.get(f"{place[1]},{place[2]}")):
            raise UserError(f"{where}{place[0]} is not on the rim of {size}x{size}; check --size")
        line = line.replace(place[0], name)
    return re.sub(r"\b(?:None|null)\b", "absorbed", line)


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
    like_ports = [n for n in numbers if numbered or n <= names.SIZES[-1]]
    may_be_ray = re.search(rf"\b{RESULT}\b|=|→|->", line, re.IGNORECASE)
    has_words = any(len(word) > 2 for word in prose.words(line))
    return has_words and not may_be_ray and len(like_ports) <= most_numbers


def _line_pairs(line: str, numbered: bool = False) -> list[tuple[str, str]]:
    """The pairs of one line. With `numbered`, a port may be a plain number."""
    for pattern, replacement in _STEPS:
        line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    return _split(_without_note(line, numbered))


def pairs(text: str, size: int, numbered: bool) -> list[Pair]:
    """The pairs of a whole list, which may have a title, comments, headings and rules."""
    lines: list[tuple[str, str]] = []
    listed: list[tuple[str, str]] = []
    for row in read_rows(text):
        line = re.sub(r"^[ >]*#(?=\d+\W+[A-Za-z]+ ?\d)", "", row.text).partition("#")[0]
        if not numbered and re.search(_PLACED_RAY, line):
            line = _with_named_ports(line, size, row.where)
        line = with_short_ports(re.sub(r"\b([NSWE]) (?=\d)", r"\1", line))  # "N 1" is "N1"
        line = prose.without_remarks(re.sub(_SAID_TWICE, r"\1\2", line, flags=re.IGNORECASE))
        if not is_a(_RULE, line):
            lines.append((line := re.sub(r"(\W)\1{3,}", r"\1\1\1", line), row.where))
            # A title may have one number, as "Puzzle 7" has, unless that could be a port's.
            if not _is_heading(line, 0 if listed or numbered else 1, numbered):
                listed.append(lines[-1])
    if not listed and prose.ports_of_rays(text):
        raise UserError("every ray is in a comment; remove the # before those that you fired")
    if not listed and not prose.counts(text):
        listed = lines  # Words alone are a mistake, and not a box at which nothing was fired.
    return [Pair(*pair, where) for line, where in listed for pair in _line_pairs(line, numbered)]


def pairs_beside(rows: list[Row], given: list[Pair]) -> list[Pair]:
    """The rays that are written out in the prose round a drawing or a session."""
    fired = {word for pair in given for word in pair[:2]}
    found: list[Pair] = []
    for row in rows:
        if ports := prose.ports_of_rays(line := with_short_ports(row.text)):
            written = _line_pairs(prose.without_remarks(line))
            if all(is_a(PORT, port) and is_a(RESULT, mark) for port, mark in written):
                found += [Pair(port, mark, row.where) for port, mark in written]
            elif missed := [port for port in ports if port not in fired]:
                raise UserError(
                    f"line {row.number} gives a ray at {missed[0]}, apart from the others; "
                    "put it with them, or remove the line"
                )
    return found
