"""Squares, ports and results as people write them, and as the engine numbers them."""

import re

from bbox.engine import beams, rays
from bbox_host.errors import UserError

_SPAN = re.compile(r"[0-9]{1,9}(?:\s*,\s*[0-9]{1,9})*")


def coordinates(cell: int, cube: bool = False) -> list[int]:
    if cube:
        return [(cell & 7) + 1, (cell >> 3 & 7) + 1, (cell >> 6) + 1]
    return list(divmod(cell, 10))


def cell_name(cell: int, cube: bool = False) -> str:
    return ",".join(map(str, coordinates(cell, cube)))


def cube_cell(x: int, y: int, z: int) -> int:
    return (x - 1) + 8 * (y - 1) + 64 * (z - 1)


def parse_layout(text: str, size: int = 8, cube: bool = False) -> list[int]:
    """The cells of "1,3 4,2", "(1,3) (4,2)" or "1, 3; 4, 2", in the order given."""
    example = "2,3,4 5,5,7" if cube else "1,3 4,2"
    stray = re.search(r"[^\s;,()\[\]]+", _SPAN.sub(" ", text))
    if stray:
        raise UserError(f'cannot read {stray[0][:20]!r} in the layout; write it like "{example}"')
    cells: list[int] = []
    # In "1,3, 4,2" a comma and a space part two atoms, as the tight commas show.
    tight = (
        re.sub(r"(?<=\d),\s+(?=\d)", " ", text) if re.search(r"\d,\d+,\s+\d+,\d", text) else text
    )
    for group in _SPAN.findall(tight):
        numbers = [int(number) for number in group.split(",")]
        name = ",".join(map(str, numbers))
        if len(numbers) != 2 + cube:
            shape = "x,y,z" if cube else "row,column"
            raise UserError(f'{name[:20]} is not {shape}; write the layout like "{example}"')
        low, high = (2, 7) if cube else (1, size)
        if not all(low <= number <= high for number in numbers):
            where = "the inner cube" if cube else "the box"
            raise UserError(f"{name} is outside {where}; use numbers from {low} to {high}")
        cell = cube_cell(*numbers) if cube else 10 * numbers[0] + numbers[1]
        if cell in cells:
            raise UserError(f"{name} is repeated in the layout; give each atom a place of its own")
        cells.append(cell)
    if not cells:
        raise UserError(f'the layout has no atoms; write it like "{example}"')
    return cells


def port_names(size: int = 8) -> dict[int, str]:
    names = [f"{side}{n}" for side in "TBLR" for n in range(1, size + 1)]
    return dict(zip(rays.ports(size), names, strict=True))


def result_name(port: int, result: int, size: int = 8) -> str:
    if result == rays.ABSORBED:
        return "absorbed"
    return "reflected" if result == port else port_names(size)[result]


def beam_result_name(entry: int, result: int) -> str:
    if result == beams.TRAPPED:
        return "trapped"
    return "reflected" if result == entry else cell_name(result, cube=True)


def parse_rays(text: str, size: int = 8) -> list[tuple[int, int]]:
    """The ports and results of "T1=L3 B2=absorbed"."""
    ports = {name: port for port, name in port_names(size).items()}
    known: list[tuple[int, int]] = []
    for word in re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*", "=", text)):
        entry, _, outcome = word.upper().partition("=")
        results = {**ports, "ABSORBED": rays.ABSORBED, "REFLECTED": ports.get(entry, 0)}
        if entry not in ports or outcome not in results:
            raise UserError(
                f"cannot read {word[:30]!r}; write a ray like T1=L3, B2=absorbed or R4=reflected, "
                f"with ports T, B, L or R from 1 to {size}"
            )
        known.append((ports[entry], results[outcome]))
    return known
