"""`bbox solve`: what some rays prove, and which to fire next."""

import json
from collections import deque
from typing import TypedDict

from bbox.engine.coach import Coach
from bbox_host import notation
from bbox_host.errors import UserError


class Solved(TypedDict):
    layouts: int
    atoms: list[list[int]]
    empty: list[list[int]]
    ray: str | None


def count(size: int, atoms: int, rays: list[tuple[int, int]]) -> Coach:
    coach = Coach(size, atoms, rays)
    deque(coach.run(), 0)
    return coach


def _contradiction(size: int, atoms: int, rays: list[tuple[int, int]]) -> UserError:
    """Name only the results that it takes to make the contradiction."""
    for ray in list(rays):
        others = rays.copy()
        others.remove(ray)
        if not count(size, atoms, others).layouts:
            rays = others
    names = notation.port_names(size)
    words = " ".join(f"{names[port]}={notation.result_name(port, end, size)}" for port, end in rays)
    cause = "these results contradict each other" if len(rays) > 1 else "this result is impossible"
    return UserError(f"{cause}: no layout of {atoms} fits {words}; check the rays and --atoms")


def solve(size: int, atoms: int, text: str) -> Solved:
    rays = notation.parse_rays(text, size)
    coach = count(size, atoms, rays)
    if not coach.layouts:
        raise _contradiction(size, atoms, rays)
    deque(coach.advise(), 0)
    return {
        "layouts": coach.layouts,
        "atoms": [notation.coordinates(cell) for cell in coach.certain(True)],
        "empty": [notation.coordinates(cell) for cell in coach.certain(False)],
        "ray": notation.port_names(size).get(coach.ray),
    }


def describe(size: int, solved: Solved) -> str:
    span = range(1, size + 1)
    layouts = solved["layouts"]
    lines = ["1 layout fits." if layouts == 1 else f"{layouts:,} layouts fit.", ""]
    lines.append("  " + " ".join(map(str, span)))
    for row in span:
        marks = [
            "O" if [row, n] in solved["atoms"] else "." if [row, n] in solved["empty"] else "?"
            for n in span
        ]
        lines.append(f"{row} " + " ".join(marks))
    advice = f"Fire {solved['ray']} next." if solved["ray"] else "No ray can tell more."
    return "\n".join([*lines, "", "O certainly an atom; . certainly empty; ? open", advice])


def run(size: int, atoms: int, text: str, as_json: bool) -> None:
    if not 1 <= atoms <= 5:
        raise UserError(f"the solver is off for {atoms} atoms; give --atoms from 1 to 5")
    solved = solve(size, atoms, text)
    print(json.dumps(solved) if as_json else describe(size, solved))
