"""`bbox trace`: every ray's result for a layout."""

import json
import sys
from itertools import product
from typing import TypedDict

from bbox.engine import beams, rays
from bbox_host import notation
from bbox_host.errors import UserError


class Traced(TypedDict):
    atoms: list[list[int]]
    rays: dict[str, str]


def trace(layout: str, cube: bool) -> Traced:
    atoms = notation.parse_layout(layout, cube=cube)
    if cube:
        cells = [notation.cube_cell(*place) for place in product(range(1, 9), repeat=3)]
        results = {
            notation.cell_name(cell, cube): notation.beam_result_name(
                cell, beams.shoot(atoms, cell)
            )
            for cell in cells
            if not beams.inner(cell)
        }
    else:
        box = rays.new_box(8, atoms)
        results = {
            name: notation.result_name(port, rays.trace(box, port))
            for port, name in notation.port_names().items()
        }
    return {"atoms": sorted(notation.coordinates(atom, cube) for atom in atoms), "rays": results}


def draw_flat(traced: Traced) -> str:
    def rim(port: str) -> str:
        result = traced["rays"][port]
        return {"absorbed": "abs", "reflected": "ref"}.get(result, result).rjust(4)

    span = range(1, 9)
    lines = [" " * 6 + "".join(f"{n:4}" for n in span)]
    lines.append(" " * 6 + "".join(rim(f"T{n}") for n in span))
    for row in span:
        squares = "".join("   O" if [row, n] in traced["atoms"] else "   ." for n in span)
        lines.append(f"{row} {rim(f'L{row}')}{squares} {rim(f'R{row}')}")
    lines.append(" " * 6 + "".join(rim(f"B{n}") for n in span))
    return "\n".join([*lines, "", "O atom; abs absorbed; ref reflected; otherwise the exit port"])


def draw_cube(traced: Traced) -> str:
    lines: list[str] = []
    for z in range(1, 9):
        lines.append(f"z={z}" + "".join(f"   x={x}" for x in range(1, 9)))
        for y in range(1, 9):
            row = f"y={y}"
            for x in range(1, 9):
                result = traced["rays"].get(f"{x},{y},{z}", ".")
                result = {"reflected": "ref", "trapped": "trap"}.get(result, result)
                row += ("O" if [x, y, z] in traced["atoms"] else result).rjust(6)
            lines.append(row)
        lines.append("")
    return "\n".join([*lines, "O atom; ref reflected; trap trapped; otherwise the exit cell"])


def run(layout: str, cube: bool, as_json: bool) -> None:
    if layout != "-":
        traced = trace(layout, cube)
        print(json.dumps(traced) if as_json else (draw_cube if cube else draw_flat)(traced))
        return
    for number, raw in enumerate(sys.stdin.buffer, 1):
        line = raw.decode("utf-8-sig", "replace").strip()
        try:
            if line:
                print(json.dumps(trace(line, cube)), flush=True)
        except UserError as error:
            raise UserError(f"line {number}: {error}") from None
