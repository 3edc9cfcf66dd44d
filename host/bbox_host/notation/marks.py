"""Turns the mark at each port into rays. H and R may be results, or the letters of pairs.

A legend decides first. H means absorbed if the other letters do not reach it and the text has no
other way of writing that. It is a pair if they do reach it, it is at two ports, and absorbed rays
are written otherwise. In any other case it is in doubt, and the one reading that some layout fits
is taken. The same goes for R, and for an A or an X at two ports among pairs that are numbered.
"""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from bbox.engine import rays
from bbox_host.errors import UserError
from bbox_host.notation import names
from bbox_host.notation.names import ABSORBED, REFLECTED, Ray, is_a, with_short_ports

_NUMBER = r"[0-9]{1,9}"
_FIX = "write abs for absorbed, ref for reflected, and one number at both ends of any other ray"

# For each letter in doubt: the words that refuse it, and the lists of rays that it may stand for.
Doubts = dict[str, list[list[Ray]]]


class Pair(NamedTuple):
    port: str
    mark: str
    where: str  # how a message about it begins


def is_letter(mark: str) -> bool:
    """Whether a mark is a letter that stands for no result by itself."""
    return is_a("[A-GI-QS-Z]", mark)


def _unreadable(pair: Pair, size: int, numbering: str | None) -> UserError:
    entry, mark, where = pair
    word = f"{entry}={mark}" if mark else entry
    if numbering:
        numbers = names.port_numbers(size, numbering).values()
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


def _problem(pairs: list[Pair], is_doubtful: bool) -> str:
    """Why the ports that have one letter or number are not surely the two ends of a ray."""
    (port, sign, where), places = pairs[0], ", ".join(pair.port for pair in pairs)
    if is_doubtful:
        return f"{where}{sign} at {places} may be a result or a ray's letter; {_FIX}"
    times = "only once" if len(pairs) == 1 else f"{len(pairs)} times"
    subject = "the number" if sign.isdigit() else f"cannot read '{port}={sign}': the letter"
    return f"{where}{subject} {sign} is used {times}, at {places}; {_FIX}"


def _unjoined(word: str, ports: Collection[int]) -> list[Ray]:
    return [(port, rays.ABSORBED if is_a(ABSORBED, word) else port) for port in ports]


def _readings(sign: str, marked: dict[str, dict[int, Pair]], words: list[str]) -> list[list[Ray]]:
    """What an H or an R may stand for. `words` are the results that are written in full."""
    ports, usual, place = marked[sign], _unjoined(sign, marked[sign]), ord(sign) % 32  # A is 1.
    places = {ord(m) % 32 for m in marked if is_letter(m) and m.isupper() == sign.isupper()}
    # Classic letters every ray, so its alphabet has gaps where results stand in place of letters.
    is_reached = places and len(words) + sum(map(len, marked.values())) - len(places) >= place
    is_in_series = places & {place - 1, place + 1} or (is_reached and max(places) > len(places))
    may_be_letter = is_in_series or (is_reached and words)
    result = ABSORBED if sign in "Hh" else REFLECTED
    is_spare = any(is_a(result, other) for other in [*words, *marked] if other != sign)
    joined = [[(a, b), *_unjoined(sign, ports.keys() - {a, b})] for a, b in combinations(ports, 2)]
    if len(ports) == 1 and may_be_letter and not {"H", "R"} <= {*map(str.upper, marked)}:
        return [_unjoined(word, ports) for word in "HR"]
    if len(ports) == 2 and is_spare and is_in_series:
        return joined
    is_odd = is_spare or len(words) + 1 >= place or (sign.islower() and marked.keys() & {"H", "R"})
    return [usual, *joined] if may_be_letter or (len(ports) == 2 and is_odd) else [usual]


def read_marks(
    pairs: list[Pair], size: int, numbering: str | None, legend: dict[str, str]
) -> tuple[list[Ray], Doubts]:
    """The rays that are beyond doubt, each once, and the letters that are not."""
    ports = {name: port for port, name in names.port_names(size).items()}
    if numbering:
        ports |= {str(number): port for port, number in names.port_numbers(size, numbering).items()}
    signs = {pair.mark for pair in pairs}
    legend = {k.swapcase(): word for k, word in legend.items() if k not in signs} | legend
    known: list[Ray] = []
    order: dict[int, int] = {}  # where in the text each port is first fired
    words: list[str] = []
    marked: dict[str, dict[int, Pair]] = {}
    for pair in pairs:
        entry, mark = (str(int(w)) if is_a(_NUMBER, w) else with_short_ports(w) for w in pair[:2])
        if entry not in ports:
            if entry in signs and legend.get(entry) == mark:
                continue  # "B = absorbed" is a legend if B is a mark, and otherwise a slip.
            raise _unreadable(pair, size, numbering)
        order.setdefault(ports[entry], len(order))
        if mark in ports:
            known.append((ports[entry], ports[mark]))
        elif is_a(rf"(?=..)(?:{ABSORBED}|{REFLECTED})", word := legend.get(mark, mark)):
            words.append(word)
            known += _unjoined(word, [ports[entry]])
        elif is_a("[A-Z]" if numbering else f"[A-Z]|{_NUMBER}", mark):
            marked.setdefault(mark, {})[ports[entry]] = pair
        else:
            raise _unreadable(pair, size, numbering)
    doubts: Doubts = {}
    for sign, ends in marked.items():
        if sign in "HRhr":
            readings = _readings(sign, marked, words)
        else:
            ends = ends if len(ends) == 2 else ends | marked.get(sign.swapcase(), {})
            readings = [[ray] for ray in combinations(ends, 2) if len(ends) == 2]
            if readings and sign in "AX" and "1" in marked and not marked.keys() & {"9", "B", "H"}:
                readings.append(_unjoined("H", ends))  # Among numbered pairs, it may be "absorbed".
        if len(readings) == 1:
            known += readings[0]
        elif readings:
            doubts[_problem([*ends.values()], is_doubtful=True)] = readings
        else:
            raise UserError(_problem([*ends.values()], is_doubtful=False))
    distinct: dict[frozenset[int], Ray] = {}  # a ray is the same from either end
    for ray in sorted(known, key=lambda ray: order[ray[0]]):
        distinct.setdefault(frozenset(ray), ray)
    return list(distinct.values()), doubts
