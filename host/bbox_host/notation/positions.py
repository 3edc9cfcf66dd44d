"""The rays fired so far: a list of results, a drawn box, or a session of the BASIC game.

Each is reduced to pairs of words, a port and its mark, which `_rays` then interprets.
"""

import re
import unicodedata
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from bbox.engine import rays
from bbox_host.errors import UserError
from bbox_host.notation import prose, sources
from bbox_host.notation.drawings import Drawing, parse_drawing
from bbox_host.notation.names import (
    ABSORBED,
    PORT,
    REFLECTED,
    RESULT,
    USUAL_SIZE,
    Ray,
    agreed_size,
    is_a,
    port_names,
    port_numbers,
    square_size,
    with_short_ports,
)
from bbox_host.notation.prose import Count
from bbox_host.notation.tatham import has_game_id

Pair = tuple[str, str]

_NUMBER = r"[0-9]{1,9}"
_DASH = r"[-\N{EN DASH}\N{EM DASH}]"
# What may stand between a port and its result: an arrow, a sign, dashes or a word.
_LINK = (
    rf"\s*(?:<?(?:{_DASH}|=)*>|[=:→↔⇒⟶])\s*|(?<=\d)[ \t]*{_DASH}+[ \t]*(?=\w)|\s+(?:to|is|was)\s+"
)
_RULE = r"[\s,;]*|[-+=|:\s\u2500-\u257f]{3,}"  # an empty line, or one ruled across a table
_DECORATION = r"[\"'`*•(){}\[\]]|(?<=\w)\.(?!\S)"
# What may begin a line of a list: a dash, or the ray's own number as in "Ray 2: T1 L3".
_BULLET = rf"^(?:-(?!>)|[> \t,])*(?:(?:ray|shot)? ?\d+[:,; \t]+(?={PORT}[^\n\w]+\w))?"
_BASIC_RAY = r"\bray ?\? *(\d+)\s+(?:to *)?(\d+|abs\w*|ref\w*)"


class Position(NamedTuple):
    size: int
    rays: list[Ray]
    counts: tuple[Count, ...] = ()  # each number of atoms that the text gives
    numbering: str | None = None  # of the ports, if the text has them by number


def _unreadable(entry: str, mark: str, size: int, numbering: str | None) -> UserError:
    word = f"{entry}={mark}" if mark else entry
    if numbering:
        numbers = port_numbers(size, numbering).values()
        fix = f"10=3, 2=absorbed or 4=reflected, with ports from {min(numbers)} to {max(numbers)}"
    elif is_a(_NUMBER, entry) and mark:
        return UserError(
            f"{word[:30]} is ambiguous, as ports are numbered in two ways; add --ports "
            "anticlockwise (from 1 at L1, as in the BASIC game) "
            "or --ports clockwise (from 0 at T1, as in KBlackBox)"
        )
    else:
        fix = f"T1=L3, B2=absorbed or R4=reflected, with ports T, B, L or R from 1 to {size}"
    return UserError(f"cannot read {word[:30]!r}; write a ray like {fix}")


def _joined(label: str, ends: list[int], size: int) -> Ray:
    """The ray whose two ends have the same number or letter."""
    if len(ends) == 2:
        return ends[0], ends[1]
    places = [port_names(size)[end] for end in ends]
    times = "only once" if len(ends) == 1 else f"{len(ends)} times"
    fault = f"{label} is used {times}, at {', '.join(places)}; it must mark a ray's two ends"
    if label.isdigit():
        raise UserError(f"the number {fault}")
    others = "write H for absorbed and R for reflected"
    raise UserError(f"cannot read '{places[0]}={label}': the letter {fault}, so {others}")


def _rays(pairs: list[Pair], size: int, numbering: str | None, legend: dict[str, str]) -> list[Ray]:
    ports = {name: port for port, name in port_names(size).items()}
    if numbering:
        ports |= {str(number): port for port, number in port_numbers(size, numbering).items()}
    known: list[Ray] = []
    labelled: dict[str, list[int]] = {}
    for pair in pairs:
        entry, mark = (str(int(w)) if is_a(_NUMBER, w) else with_short_ports(w) for w in pair)
        port, mark = ports.get(entry), legend.get(mark.upper(), mark.upper())
        if port is None:
            raise _unreadable(*pair, size, numbering)
        if mark in ports:
            known.append((port, ports[mark]))
        elif is_a(ABSORBED, mark):
            known.append((port, rays.ABSORBED))
        elif is_a(REFLECTED, mark):
            known.append((port, port))
        elif not is_a("[A-Z]" if numbering else f"[A-Z]|{_NUMBER}", mark):
            raise _unreadable(*pair, size, numbering)
        elif port not in labelled.setdefault(mark, []):
            labelled[mark].append(port)
    distinct: dict[frozenset[int], Ray] = {}  # a ray is the same from either end
    for ray in known + [_joined(label, ends, size) for label, ends in labelled.items()]:
        distinct.setdefault(frozenset(ray), ray)
    return list(distinct.values())


def _pairs(line: str) -> list[Pair]:
    """The pairs of "T1=L3 B2=H", "T1 L3, B2 H" or "T1,L3". A word left over is paired with ""."""
    pieces = re.split("[,;]", line.strip(" \t,;"))
    if len(pieces) > 1 and all(re.search(r"\S[\s=]+\S", piece) for piece in pieces):
        return [pair for piece in pieces for pair in _pairs(piece)]
    found = re.findall(r"([^\s,;]+)([\s,;]*)", line)
    words = [word for word, _ in found]
    # If pairs are joined in different ways, as in "T1, T2, T3 absorbed", they are not pairs.
    joints = {bool(gap.strip(" ")) for _, gap in found[:-1:2]}
    if "=" in line or len(joints) > 1:
        return [word.partition("=")[::2] for word in words]
    if len(words) == 2 and is_a(PORT, words[1]) and is_a(f"{ABSORBED}|{REFLECTED}", words[0]):
        words.reverse()  # a table may have its results in the first column
    return list(zip(words[::2], [*words[1::2], ""], strict=False))


def _is_heading(line: str, most_numbers: int) -> bool:
    """Whether a line of a list is only words, with nothing that might be a ray or a slip in one."""
    numbers = re.findall(r"(?<![\d/:.-])\d\d?(?![\d/:.])", line)
    may_be_ray = re.search(rf"\b{RESULT}\b|=|→|->", line, re.IGNORECASE)
    has_words = any(len(word) > 2 for word in prose.words(line))
    return has_words and not may_be_ray and len(numbers) <= most_numbers


def _listed_lines(text: str, numbering: str | None) -> list[str]:
    """The lines of a list that should hold rays, without comments, headings and rules."""
    plain = with_short_ports(unicodedata.normalize("NFKC", re.sub(r"#.*", "", text)))
    lines = [prose.without_remarks(line) for line in plain.splitlines()]
    lines = [re.sub(r"(\W)\1{3,}", r"\1\1\1", line) for line in lines if not is_a(_RULE, line)]
    # A title may have one number, as "Puzzle 7" has, unless that could be a port's.
    titles = list(takewhile(lambda line: _is_heading(line, 0 if numbering else 1), lines))
    listed = [line for line in lines[len(titles) :] if not _is_heading(line, 0)]
    # Words alone are a mistake, and not a box at which nothing was fired.
    return listed if listed or prose.counts(text) else lines


def parse_rays(text: str, size: int = USUAL_SIZE, numbering: str | None = None) -> list[Ray]:
    """The ports and results of a list such as "T1=L3 B2=absorbed", or "T1=1 L3=1 B2=H"."""
    plain = "\n".join(_listed_lines(text, numbering))
    for pattern, replacement in ((_DECORATION, " "), ("[|│]", ","), (_BULLET, ""), (_LINK, "=")):
        plain = re.sub(pattern, replacement, plain, flags=re.IGNORECASE | re.MULTILINE)
    pairs = [pair for line in plain.splitlines() for pair in _pairs(line)]
    return _rays(pairs, size, numbering, prose.legend(text))


def _check_nothing_is_left(text: str, position: Position) -> Position:
    """Refuse a ray that is written out beside a drawing or a session, and is not in it."""
    fired = {port_names(position.size).get(end) for ray in position.rays for end in ray}
    for number, line in enumerate(with_short_ports(text).splitlines(), 1):
        if missed := [port for port in prose.ports_of_rays(line) if port not in fired]:
            raise UserError(
                f"line {number} gives a ray at {missed[0]}, apart from the others; "
                "put it with them, or remove the line"
            )
    return position


def _drawn_count(drawing: Drawing) -> tuple[Count, ...]:
    """A diagram with a mark at every port is a finished one, so it shows all of its atoms."""
    with suppress(UserError):  # signs that cannot be read as atoms give no count
        if len(drawing.marks()) == 4 * drawing.size and (count := len(drawing.atoms())):
            return (Count(range(count, count + 1), "the atoms drawn"),)
    return ()


def read_position(argument: str, size: int | None, numbering: str | None) -> Position:
    """Rays in any notation, given as they are or by a file's name. `size` is that of --size."""
    text = argument
    if not has_game_id(argument) and sources.is_source(argument):
        text = sources.read(argument)
        if not text.strip():
            raise UserError("the input is empty; give it rays like T1=L3, or a drawn box")
    if has_game_id(text):
        raise UserError("a game ID holds atoms, not rays; give it to `bbox trace` or `bbox play`")
    counts = tuple(prose.counts(text))
    if asked := re.findall(_BASIC_RAY, text, re.IGNORECASE):
        if len(re.findall(r"of atoms ?\?", text, re.IGNORECASE)) > 1:
            raise UserError("the session has several rounds; give only one")
        size, numbering = agreed_size(USUAL_SIZE, size), "anticlockwise"
        fired = _rays([pair for pair in asked if int(pair[0][:9])], size, numbering, {})
        return _check_nothing_is_left(text, Position(size, fired, counts, numbering))
    if drawing := parse_drawing(text, letters=True):
        size, marks = agreed_size(drawing.size, size), drawing.marks()
        if not marks and drawing.atoms():
            raise UserError("the grid has atoms but no marks on its rim; give it to `bbox trace`")
        fired = _rays(marks, size, numbering, prose.legend(text))
        position = Position(size, fired, counts or _drawn_count(drawing), numbering)
        return _check_nothing_is_left(text, position)
    stated = sorted(prose.sizes(text))
    if not size and len(stated) > 1:
        raise UserError(f"the text gives a size of {stated[0]} and of {stated[1]}; add --size")
    size = size or (square_size(stated[0], stated[0]) if stated else USUAL_SIZE)
    return Position(size, parse_rays(text, size, numbering), counts, numbering)
