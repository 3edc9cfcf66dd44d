"""The rays fired so far: a list of results, a drawn box, or a session of the BASIC game.

Each is reduced to pairs of words, a port and its mark, which `_rays` then interprets.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bbox.engine import rays
from bbox_host.errors import UserError
from bbox_host.notation import lists, prose, sources
from bbox_host.notation.drawings import Drawing, parse_drawing
from bbox_host.notation.lists import Pair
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
    result_name,
    square_size,
    with_short_ports,
)
from bbox_host.notation.prose import Count
from bbox_host.notation.tatham import has_game_id

_NUMBER = r"[0-9]{1,9}"
_BASIC_RAY = r"\bray ?\? *(\d+)\s+(?:to *)?(\d+|abs\w*|ref\w*)"


class Position(NamedTuple):
    size: int
    rays: list[Ray]
    counts: tuple[Count, ...] = ()  # each number of atoms that the text gives
    numbering: str | None = None  # of the ports, if the text has them by number


def _unreadable(pair: Pair, size: int, numbering: str | None) -> UserError:
    entry, mark, line = pair
    word = f"{entry}={mark}" if mark else entry
    where = f"line {line}: " if line else ""
    if numbering:
        numbers = port_numbers(size, numbering).values()
        fix = f"10=3, 2=absorbed or 4=reflected, with ports from {min(numbers)} to {max(numbers)}"
    elif is_a(_NUMBER, entry) and is_a(f"{_NUMBER}|{ABSORBED}|{REFLECTED}", mark):
        return UserError(
            f"{where}{word[:30]} is ambiguous, as ports are numbered in two ways; add --ports "
            "anticlockwise (from 1 at L1, as in the BASIC game) "
            "or --ports clockwise (from 0 at T1, as in KBlackBox)"
        )
    else:
        fix = f"T1=L3, B2=absorbed or R4=reflected, with ports T, B, L or R from 1 to {size}"
    return UserError(f"{where}cannot read {word[:30]!r}; write a ray like {fix}")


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
        entry, mark = (str(int(w)) if is_a(_NUMBER, w) else with_short_ports(w) for w in pair[:2])
        port, mark = ports.get(entry), legend.get(mark.upper(), mark.upper())
        if port is None:
            raise _unreadable(pair, size, numbering)
        if mark in ports:
            known.append((port, ports[mark]))
        elif is_a(ABSORBED, mark):
            known.append((port, rays.ABSORBED))
        elif is_a(REFLECTED, mark):
            known.append((port, port))
        elif not is_a("[A-Z]" if numbering else f"[A-Z]|{_NUMBER}", mark):
            raise _unreadable(pair, size, numbering)
        elif port not in labelled.setdefault(mark, []):
            labelled[mark].append(port)
    distinct: dict[frozenset[int], Ray] = {}  # a ray is the same from either end
    for ray in known + [_joined(label, ends, size) for label, ends in labelled.items()]:
        distinct.setdefault(frozenset(ray), ray)
    return list(distinct.values())


def parse_rays(text: str, size: int = USUAL_SIZE, numbering: str | None = None) -> list[Ray]:
    """The ports and results of a list such as "T1=L3 B2=absorbed", or "T1=1 L3=1 B2=H"."""
    return _rays(lists.pairs(text, bool(numbering)), size, numbering, prose.legend(text))


def _with_rays_beside(lines: Iterable[tuple[int, str]], position: Position) -> Position:
    """Add the rays that are written out on these lines, beside a drawing or a session."""
    size, known, _, numbering = position
    pairs = [Pair(port_names(size)[port], result_name(port, end, size)) for port, end in known]
    fired = {word for pair in pairs for word in pair}
    for number, written in lines:
        if ports := prose.ports_of_rays(line := with_short_ports(written)):
            found = lists.line_pairs(prose.without_remarks(line))
            if all(is_a(PORT, port) and is_a(RESULT, mark) for port, mark in found):
                pairs += [Pair(port, mark, number) for port, mark in found]
            elif missed := [port for port in ports if port not in fired]:
                raise UserError(
                    f"line {number} gives a ray at {missed[0]}, apart from the others; "
                    "put it with them, or remove the line"
                )
    return position._replace(rays=_rays(pairs, size, numbering, {}))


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
    text = prose.plain(text)
    counts, stated = tuple(prose.counts(text)), sorted(prose.sizes(text))
    if asked := re.findall(_BASIC_RAY, text, re.IGNORECASE):
        if len(re.findall(r"of atoms ?\?", text, re.IGNORECASE)) > 1:
            raise UserError("the session has several rounds; give only one")
        size, numbering = agreed_size(USUAL_SIZE, size), "anticlockwise"
        fired = _rays([Pair(*pair) for pair in asked if int(pair[0][:9])], size, numbering, {})
        position = Position(size, fired, counts, numbering)
        return _with_rays_beside(enumerate(text.splitlines(), 1), position)
    if drawing := parse_drawing(text, size, letters=True):
        size, marks = agreed_size(drawing.size, size), drawing.marks()
        if not marks and drawing.atoms():
            raise UserError("the grid has atoms but no marks on its rim; give it to `bbox trace`")
        fired = _rays([Pair(*mark) for mark in marks], size, numbering, prose.legend(text))
        position = Position(size, fired, counts or _drawn_count(drawing), numbering)
        return _with_rays_beside(drawing.sentences, position)
    if not size and len(stated) > 1:
        raise UserError(f"the text gives a size of {stated[0]} and of {stated[1]}; add --size")
    size = size or (square_size(stated[0], stated[0]) if stated else USUAL_SIZE)
    return Position(size, parse_rays(text, size, numbering), counts, numbering)
