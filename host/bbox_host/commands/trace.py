"""`bbox trace`: every ray's result for a layout."""

import json
from itertools import product
from typing import TypedDict

from bbox.engine import beams, rays
from bbox_host import notation
from bbox_host.errors import UserError
from bbox_host.notation.layouts import Layout, stream_layouts


class Traced(TypedDict):
    atoms: list[list[int]]
    rays: dict[str, str]


def trace(layout: Layout, cube: bool) -> Traced:
    size, atoms = layout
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
        box = rays.new_box(size, atoms)
        results = {
            name: notation.result_name(port, rays.trace(box, port), size)
            for port, name in notation.port_names(size).items()
        }
    places = sorted(notation.coordinates(atom, cube, size) for atom in atoms)
    return {"atoms": places, "rays": results}


def draw_flat(size: int, traced: Traced) -> str:
    def rim(port: str) -> str:
        result = traced["rays"][port]
        return {"absorbed": "abs", "reflected": "ref"}.get(result, result).rjust(4)

    span = range(1, size + 1)
    digits = len(str(size))
    margin = " " * (digits + 5)  # a row's number, and its left port
    lines = [margin + "".join(f"{n:4}" for n in span)]
    lines.append(margin + "".join(rim(f"T{n}") for n in span))
    for row in span:
        squares = "".join("   O" if [row, n] in traced["atoms"] else "   ." for n in span)
        lines.append(f"{row:{digits}} {rim(f'L{row}')}{squares} {rim(f'R{row}')}")
    lines.append(margin + "".join(rim(f"B{n}") for n in span))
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


def run(argument: str, size: int | None, cube: bool, as_json: bool) -> None:
    if cube and size not in (None, 8):
        raise UserError("the cube is always 8x8x8; leave --size out")
    if argument == "-":
        for layout in stream_layouts(size, cube):
            print(json.dumps(trace(layout, cube)), flush=True)
        return
    layout = notation.read_layout(argument, size, cube)
    traced = trace(layout, cube)
    if as_json:
        print(json.dumps(traced))
    else:
        print(draw_cube(traced) if cube else draw_flat(layout.size, traced))
