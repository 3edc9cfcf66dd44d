"""`bbox solve`: what some rays prove, and which to fire next."""

import json
from itertools import chain, islice, product
from typing import NotRequired, TypedDict

from bbox.engine.coach import Coach
from bbox.engine.puzzles import clue_codes
from bbox.engine.puzzles.clues import Clues
from bbox.engine.solver import Search
from bbox_host import notation
from bbox_host.errors import UserError
from bbox_host.notation import Position
from bbox_host.notation.names import port_numbers
from bbox_host.notation.prose import Count
from bbox_host.solving import counting, explain

USUAL_COUNT = 4


class Solved(TypedDict):
    size: int
    count: int | list[int]  # The number of atoms, or the two ends of a range.
    rays: dict[str, str]
    code: str | None
    layouts: int
    atoms: list[list[int]]
    empty: list[list[int]]
    ray: str | None
    shares: NotRequired[dict[str, int]]  # For a range of counts, the layouts that fit each.
    steps: NotRequired[list[explain.Explained]]


def _count(position: Position, asked: range | None) -> Count:
    """The numbers of atoms to try: those of --atoms, or else what the puzzle says."""
    usual = Count(range(USUAL_COUNT, USUAL_COUNT + 1), "")
    count, *others = [Count(asked, "--atoms")] if asked else position.counts or [usual]
    if others or not count.numbers:
        places = " and ".join(dict.fromkeys(each.source for each in [count, *others]))
        raise UserError(f"cannot tell the number of atoms from {places}; give it with --atoms")
    counts = count.numbers
    size, most = position.size, counting.most_atoms(position.size)
    if counts[0] < 1 or counts[-1] > most:
        beyond = counts[-1] if counts[-1] > most else counts[0]
        raise UserError(
            f"the solver is off for {beyond} atoms in a box of {size}x{size}; "
            f"give --atoms from 1 to {most}"
        )
    return count


def settled(position: Position, counts: range) -> Position:
    """The position with each doubtful letter read in the only way that some layout fits."""
    if not position.doubts:
        return position

    def fits(rays: list[notation.Ray]) -> bool:
        if counting.clash(rays):
            return False
        search = Search(position.size, counts[0], rays, most=counts[-1])
        counting.finish(search.run(), "Trying a reading")
        return search.layouts > 0

    choices = product(*position.doubts.values())
    readings = ([*position.rays, *chain(*choice)] for choice in choices)
    fitting = list(islice(filter(fits, readings), 2))
    if len(fitting) > 1:
        raise UserError(next(iter(position.doubts)))
    # If none fits, the usual reading is the one whose contradiction is explained.
    usual = [*position.rays, *chain(*(each[0] for each in position.doubts.values()))]
    return position._replace(rays=fitting[0] if fitting else usual, doubts={})


def _code(position: Position, atoms: list[int]) -> str | None:
    """The code of the puzzle that these rays set and these atoms solve, if a code can hold it."""
    if not clue_codes.can_hold(position.size, len(atoms)):
        return None
    puzzle = Clues(position.size, atoms, [port for port, _ in position.rays])
    return clue_codes.encode(puzzle).decode()


def _named_rays(position: Position) -> dict[str, str]:
    """Each ray once, from its first port, so that the way it was written makes no difference."""
    results = dict(position.rays) | {end: port for port, end in position.rays if end}
    named: dict[str, str] = {}
    for port, name in notation.port_names(position.size).items():
        if port in results and name not in named.values():
            named[name] = notation.result_name(port, results[port], position.size)
    return named


def solve(position: Position, counts: range) -> Solved:
    size = position.size
    if counting.clash(position.rays):
        raise counting.contradiction(position, counts)
    coach = Coach(size, counts[0], position.rays, most=counts[-1])
    counting.finish(coach.run(), "Counting layouts")
    if not coach.layouts:
        raise counting.contradiction(position, counts)
    solved: Solved = {
        "size": size,
        "count": counts[0] if len(counts) == 1 else [counts[0], counts[-1]],
        "rays": _named_rays(position),
        "layouts": coach.layouts,
        "atoms": [notation.coordinates(cell, size=size) for cell in coach.certain(True)],
        "empty": [notation.coordinates(cell, size=size) for cell in coach.certain(False)],
        "ray": None,
        "code": _code(position, coach.certain(True)) if coach.layouts == 1 else None,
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
    numbers = port_numbers(position.size, position.numbering)
    return next(f"Fire {numbers[port]} ({ray}) next." for port in names if names[port] == ray)


def understood(position: Position, count: Count) -> str:
    """The question as it was read, so that the user can see that it is the one they asked."""
    size, (numbers, source) = position.size, count
    atoms = f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
    atoms += " atom" if atoms == "1" else " atoms"
    source = f"from {source}" if source else "the default; --atoms gives another number"
    rays = " ".join(notation.ray_name(ray, size, position.numbering) for ray in position.rays)
    return f"Box: {size}x{size}, with {atoms} ({source})\nRays: {rays or 'none'}"


def describe(position: Position, solved: Solved) -> str:
    layouts = solved["layouts"]
    total = "1 layout fits" if layouts == 1 else f"{layouts:,} layouts fit"
    if shares := solved.get("shares"):
        total += ": " + "; ".join(f"{share:,} with {count}" for count, share in shares.items())
    picture = draw(position.size, solved["atoms"], solved["empty"])
    legend = "O certainly an atom; . certainly empty; ? not yet known"
    text = f"{total}.\n\n{picture}\n\n{legend}\n{_advice(position, solved['ray'])}"
    return f"{text}\nPlay it with `bbox play --code {solved['code']}`." if solved["code"] else text


def run(position: Position, atoms: range | None, explained: bool, as_json: bool) -> None:
    count = _count(position, atoms)
    counts = count.numbers
    position = settled(position, counts)
    solved = solve(position, counts)
    if not as_json:
        print(understood(position, count), end="\n\n")
    evidence = (position.size, counts[0], position.rays, counts[-1])
    if explained and as_json:
        solved["steps"] = explain.steps(*evidence)
    elif explained:
        print(explain.describe(*evidence), end="\n\n")
    print(json.dumps(solved) if as_json else describe(position, solved))
