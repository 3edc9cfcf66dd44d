"""The beams fired into the cube: a list such as "1,4,4=3,1,4 8,2,2=reflected"."""

import re

from bbox.engine.beams import TRAPPED, inner
from bbox_host.errors import UserError
from bbox_host.notation import prose, sources
from bbox_host.notation.names import beam_result_name, cell_name, cube_cell
from bbox_host.notation.rows import read_rows, records

Beam = tuple[int, int]  # an entry and its result

_CELL = r"[0-9]{1,9}\s*,\s*[0-9]{1,9}\s*,\s*[0-9]{1,9}+"
_LINK = r"\s*+(?:[-=\N{EN DASH}]*>|[-=:\N{EN DASH}→]|to)\s*|[ \t]*+[,;]?[ \t]*"
_RESULT = rf"(?P<exit>{_CELL})|(?P<back>reflect(?:ed)?|ref|r)|trap(?:ped)?"
_BEAM = rf"(?i)(?P<entry>{_CELL})(?:{_LINK})(?:{_RESULT})\b[\s,;.]*|\S.*"  # or what is not one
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


def read_beams(argument: str) -> list[Beam]:
    """Each beam once, in the order given. A title, bullets, brackets and comments are ignored."""
    text = sources.read(argument) if sources.is_source(argument) else argument
    if prose.counts(re.sub("#.*", "", prose.plain(text))):
        raise UserError("in the cube, give the number of atoms with --atoms, and not in the text")
    rows = records(read_rows(text), "entry|from|in|start", "exit|to|out|end|result")
    beams: dict[int, int] = {}
    for found in re.finditer(_BEAM, re.sub(_DECORATION, " ", "\n".join(r.text for r in rows))):
        if not found["entry"]:
            raise UserError(f"cannot read {found[0][:30].strip()!r}; write a beam like {_EXAMPLE}")
        entry = _surface_cell(found["entry"], "starts at")
        result = entry if found["back"] else TRAPPED
        if found["exit"]:
            result = _surface_cell(found["exit"], "comes out at")
        if beams.setdefault(entry, result) != result:
            both = " and ".join(beam_result_name(entry, end) for end in (beams[entry], result))
            raise UserError(f"the beam from {cell_name(entry, True)} has two results, {both}")
    return list(beams.items())
