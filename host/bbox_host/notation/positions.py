"""The rays fired so far: a list of results, a drawn box, or a session of the BASIC game."""

import re
from typing import NamedTuple

from bbox.engine import rays
from bbox_host.errors import UserError
from bbox_host.notation import sources
from bbox_host.notation.drawings import parse_drawing
from bbox_host.notation.names import (
    ABSORBED_WORDS,
    REFLECTED_WORDS,
    USUAL_SIZE,
    Ray,
    agreed_size,
    port_names,
    port_numbers,
)
from bbox_host.notation.tatham import has_game_id

_NUMBER = re.compile(r"[0-9]{1,9}")
_LINK = re.compile(r" ?(?:<?[-=]>|[=:→↔]) ?|(?<=\d)[-\N{EN DASH}](?=\w)| to ", re.IGNORECASE)
_BASIC_RAY = re.compile(r"\bray ?\? *(\d+)\s+(?:to *)?(\d+|absorbed|reflected)", re.IGNORECASE)
# As Emacs and the BASIC game announce it.
_COUNT = re.compile(r"there are (\d{1,3}) balls|of atoms ?\? *(\d{1,3})", re.IGNORECASE)


class Position(NamedTuple):
    size: int
    rays: list[Ray]
    atoms: int | None = None  # how many, if the text tells
    numbering: str | None = None  # of the ports, if the text has them by number


def _unreadable(entry: str, mark: str, size: int, numbering: str | None) -> UserError:
    word = f"{entry}={mark}" if mark else entry
    if numbering:
        numbers = port_numbers(size, numbering).values()
        fix = f"10=3, 2=absorbed or 4=reflected, with ports from {min(numbers)} to {max(numbers)}"
    elif _NUMBER.fullmatch(entry) and mark:
        return UserError(
            f"{word[:30]} is ambiguous, as ports are numbered in two ways; add --ports "
            "anticlockwise (from 1 at L1, as in the BASIC game) "
            "or --ports clockwise (from 0 at T1, as in KBlackBox)"
        )
    else:
        fix = f"T1=L3, B2=absorbed or R4=reflected, with ports T, B, L or R from 1 to {size}"
    return UserError(f"cannot read {word[:30]!r}; write a ray like {fix}")


def _paired(number: str, ends: list[int], size: int) -> Ray:
    if len(ends) != 2:
        places = ", ".join(port_names(size)[end] for end in ends)
        times = "only once" if len(ends) == 1 else f"{len(ends)} times"
        raise UserError(
            f"the number {number} is used {times}, at {places}; it must mark a ray's two ends"
        )
    return ends[0], ends[1]


def _key(word: str) -> str:
    return str(int(word)) if _NUMBER.fullmatch(word) else word.upper()


def _rays(marks: list[tuple[str, str]], size: int, numbering: str | None) -> list[Ray]:
    """From the ports as written, each with what is written for its result."""
    ports = {name: port for port, name in port_names(size).items()}
    if numbering:
        ports |= {str(number): port for port, number in port_numbers(size, numbering).items()}
    known: list[Ray] = []
    shared: dict[str, list[int]] = {}
    for entry, mark in marks:
        port, result = ports.get(_key(entry)), _key(mark)
        if port is None:
            raise _unreadable(entry, mark, size, numbering)
        if result in ports:
            known.append((port, ports[result]))
        elif result in ABSORBED_WORDS:
            known.append((port, rays.ABSORBED))
        elif result in REFLECTED_WORDS:
            known.append((port, port))
        elif numbering or not _NUMBER.fullmatch(result):
            raise _unreadable(entry, mark, size, numbering)
        elif port not in shared.setdefault(result, []):
            shared[result].append(port)
    distinct: dict[frozenset[int], Ray] = {}  # a ray is the same from either end
    for ray in known + [_paired(number, ends, size) for number, ends in shared.items()]:
        distinct.setdefault(frozenset(ray), ray)
    return list(distinct.values())


def parse_rays(text: str, size: int = USUAL_SIZE, numbering: str | None = None) -> list[Ray]:
    """The ports and results of "T1=L3 B2=absorbed", or of "T1=1 L3=1 B2=H"."""
    spaced = " ".join(re.sub(r"#.*", "", text).split())
    words = re.findall(r"[^\s,;]+", _LINK.sub("=", spaced))
    return _rays([word.partition("=")[::2] for word in words], size, numbering)


def read_position(argument: str, size: int | None, numbering: str | None) -> Position:
    """Rays in any notation, given as they are or by a file's name. `size` is that of --size."""
    text = argument
    if not has_game_id(argument) and sources.is_source(argument):
        text = sources.read(argument)
        if not text.strip():
            raise UserError("the input is empty; give it rays like T1=L3, or a drawn box")
    if has_game_id(text):
        raise UserError("a game ID holds atoms, not rays; give it to `bbox trace` or `bbox play`")
    told = _COUNT.search(text)
    atoms = int(told[1] or told[2]) if told else None
    if fired := _BASIC_RAY.findall(text):
        if len(_COUNT.findall(text)) > 1:
            raise UserError("the session has several rounds; give only one")
        size, numbering = agreed_size(USUAL_SIZE, size), "anticlockwise"
        return Position(size, _rays(fired, size, numbering), atoms, numbering)
    if drawing := parse_drawing(text):
        size, marks = agreed_size(drawing.size, size), drawing.marks()
        if not marks and drawing.atoms():
            raise UserError("the grid has atoms but no marks on its rim; give it to `bbox trace`")
        if len(marks) == len(rays.ports(size)):  # a finished diagram, so its atoms are all there
            atoms = atoms or len(drawing.atoms()) or None
        return Position(size, _rays(marks, size, numbering), atoms, numbering)
    size = size or USUAL_SIZE
    return Position(size, parse_rays(text, size, numbering), None, numbering)
