"""The beams fired into the cube: a list such as "1,4,4=3,1,4 8,2,2=reflected"."""

import re

from bbox.engine.beams import TRAPPED, inner
from bbox_host.errors import UserError
from bbox_host.notation import prose, sources
from bbox_host.notation.names import beam_result_name, cell_name, cube_cell

Beam = tuple[int, int]  # an entry and its result

_CELL = r"[0-9]{1,9}\s*,\s*[0-9]{1,9}\s*,\s*[0-9]{1,9}"
_LINK = r"\s*(?:[-=\N{EN DASH}]*>|[-=:\N{EN DASH}→]|to)\s*|\s*[,;]\s*|\s+"
_RESULT = rf"(?P<exit>{_CELL})|(?P<back>reflect(?:ed)?|ref|r)|trap(?:ped)?"
_BEAM = re.compile(rf"(?P<entry>{_CELL})(?:{_LINK})(?:{_RESULT})\b[\s,;.]*", re.IGNORECASE)
_DECORATION = r"(?m)#.*|^ *[-*] |[\"'`|()\[\]{}]"
_EXAMPLE = "'1,4,4=3,1,4', '8,2,2=reflected' or '4,1,5=trapped'"


def _surface_cell(text: str, role: str) -> int:
    numbers = [int(number) for number in text.split(",")]
    name = ",".join(map(str, numbers))
    if not all(1 <= number <= 8 for number in numbers):
        raise UserError(f"{name} is outside the cube; use numbers from 1 to 8")
    if inner(cell := cube_cell(*numbers)):
        raise UserError(f"no beam {role} {name}, which is inside; a surface cell has a 1 or an 8")
    return cell


def parse_beams(text: str) -> list[Beam]:
    """Each beam once, in the order given. A heading, bullets, brackets and comments are ignored."""
    plain = re.sub(_DECORATION, " ", prose.plain(text)).strip()
    if prose.counts(re.sub("#.*", "", text)):
        raise UserError("in the cube, give the number of atoms with --atoms, and not in the text")
    plain = re.sub(r"\A[^\d=]*\n\s*(?=\d)", "", plain)
    beams: dict[int, int] = {}
    at = 0
    while at < len(plain):
        if not (found := _BEAM.match(plain, at)):
            word = plain[at:].split()[0][:30]
            raise UserError(f"cannot read {word!r}; write a beam like {_EXAMPLE}")
        entry = _surface_cell(found["entry"], "starts at")
        result = entry if found["back"] else TRAPPED
        if found["exit"]:
            result = _surface_cell(found["exit"], "comes out at")
        if beams.setdefault(entry, result) != result:
            both = " and ".join(beam_result_name(entry, end) for end in (beams[entry], result))
            raise UserError(f"the beam from {cell_name(entry, True)} has two results, {both}")
        at = found.end()
    return list(beams.items())


def read_beams(argument: str) -> list[Beam]:
    """Beams given as they are, by a file's name, or on standard input."""
    return parse_beams(sources.read(argument) if sources.is_source(argument) else argument)
