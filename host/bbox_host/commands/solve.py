"""`bbox solve`: what some rays prove, and which to fire next."""

import json
from typing import NotRequired, TypedDict

from bbox.engine.coach import Coach
from bbox_host import notation
from bbox_host.errors import UserError
from bbox_host.notation import Position
from bbox_host.solving import counting, explain

USUAL_COUNT = 4


class Solved(TypedDict):
    layouts: int
    atoms: list[list[int]]
    empty: list[list[int]]
    ray: str | None
    shares: NotRequired[dict[str, int]]  # the layouts of each count, if there are several
    steps: NotRequired[list[explain.Explained]]


def _counts(position: Position, asked: range | None) -> range:
    """The numbers of atoms to try: those of --atoms, or else what the puzzle says."""
    told = position.atoms or USUAL_COUNT
    counts = asked or range(told, told + 1)
    size, most = position.size, counting.most_atoms(position.size)
    if counts[0] < 1 or counts[-1] > most:
        beyond = counts[-1] if counts[-1] > most else counts[0]
        raise UserError(
            f"the solver is off for {beyond} atoms in a box of {size}x{size}; "
            f"give --atoms from 1 to {most}"
        )
    return counts


def solve(position: Position, counts: range) -> Solved:
    size = position.size
    if counting.clash(position.rays):
        raise counting.contradiction(position, counts)
    coach = Coach(size, counts[0], position.rays, most=counts[-1])
    counting.finish(coach.run(), "Counting layouts")
    if not coach.layouts:
        raise counting.contradiction(position, counts)
    solved: Solved = {
        "layouts": coach.layouts,
        "atoms": [notation.coordinates(cell, size=size) for cell in coach.certain(True)],
        "empty": [notation.coordinates(cell, size=size) for cell in coach.certain(False)],
        "ray": None,
    }
    if len(counts) > 1:
        solved["shares"] = dict(zip(map(str, counts), coach.shares, strict=True))
    counting.finish(coach.advise(), "Choosing a ray")
    solved["ray"] = notation.port_names(size).get(coach.ray)
    return solved


def draw(size: int, atoms: list[list[int]], empty: list[list[int]]) -> str:
    span = range(1, size + 1)
    rows = [["", *map(str, span)]]
    for row in span:
        marks = ["O" if [row, n] in atoms else "." if [row, n] in empty else "?" for n in span]
        rows.append([str(row), *marks])
    return "\n".join(" ".join(mark.rjust(len(str(size))) for mark in row) for row in rows)


def _advice(position: Position, ray: str | None) -> str:
    if not ray:
        return "No ray can tell more."
    if not position.numbering:
        return f"Fire {ray} next."
    names = notation.port_names(position.size)
    numbers = notation.port_numbers(position.size, position.numbering)
    return next(f"Fire {numbers[port]} ({ray}) next." for port in names if names[port] == ray)


def describe(position: Position, solved: Solved) -> str:
    layouts = solved["layouts"]
    total = "1 layout fits" if layouts == 1 else f"{layouts:,} layouts fit"
    if shares := solved.get("shares"):
        total += ": " + "; ".join(f"{share:,} with {count}" for count, share in shares.items())
    picture = draw(position.size, solved["atoms"], solved["empty"])
    legend = "O certainly an atom; . certainly empty; ? open"
    return f"{total}.\n\n{picture}\n\n{legend}\n{_advice(position, solved['ray'])}"


def run(position: Position, atoms: range | None, explained: bool, as_json: bool) -> None:
    counts = _counts(position, atoms)
    solved = solve(position, counts)
    evidence = (position.size, counts[0], position.rays, counts[-1])
    if explained and as_json:
        solved["steps"] = explain.steps(*evidence)
    elif explained:
        print(explain.describe(*evidence), end="\n\n")
    print(json.dumps(solved) if as_json else describe(position, solved))
