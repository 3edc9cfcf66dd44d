"""`make ladder`: makes Cube's packs of puzzles, and proves that each puzzle has one answer.

The same seeds give the same puzzles only while the coach is the same, so a pack that is already
written is kept: its puzzles' names are in people's saves.
"""

import pathlib
import random
from collections import deque
from collections.abc import Iterator
from itertools import islice, product, repeat
from typing import NamedTuple

from bbox.engine.beams import TRAPPED, follow, inner, inner_cells
from bbox.engine.cube_coach import CubeCoach, is_diagonal
from bbox_dev.generate import content
from bbox_host import notation
from bbox_host.notation.beams import Beam

_HEADING = """A pack of Cube's puzzles. A released number must always mean the same puzzle.
Each line has a puzzle's number, its atoms and the entries of the beams that it shows. A cell is
x,y,z. `make ladder` wrote this file. After changing it, run `make content`."""
_MOST_BEAMS = 9


class Stage(NamedTuple):
    """A run of puzzles in a pack."""

    length: int
    atoms: int
    met: int  # Some beam meets this many atoms, and none meets more.
    diagonal: bool  # Whether some beam starts from an edge or a corner.


STAGES = {
    "salt": [
        Stage(4, 1, 1, False),
        Stage(2, 1, 1, True),
        Stage(4, 2, 1, False),
        Stage(5, 2, 2, False),
        Stage(3, 2, 2, True),
        Stage(2, 3, 1, False),
        Stage(4, 3, 2, False),
    ],
    "quartz": [
        Stage(4, 3, 2, False),
        Stage(4, 3, 2, True),
        Stage(2, 3, 3, True),
        Stage(5, 4, 2, False),
        Stage(5, 4, 2, True),
        Stage(4, 4, 3, True),
    ],
}


def _around(cell: int) -> int:
    """The inner cells among the 27 around this one, as a set of bits."""
    spans = [range(max(at - 1, 2), min(at + 1, 7) + 1) for at in notation.coordinates(cell, True)]
    return sum(1 << notation.cube_cell(*place) for place in product(*spans))


_AROUND = [_around(cell) for cell in range(512)]
_INNER = sum(1 << cell for cell in inner_cells())


class Path:
    """A beam's result among some atoms, and the cells from which an atom could push it."""

    def __init__(self, atoms: list[int], entry: int) -> None:
        self.near = _AROUND[entry]
        self.result = follow(atoms, entry, self)

    def reach(self, cell: int) -> None:
        if inner(cell):  # Nothing pushes a beam at the cell where it comes out.
            self.near |= _AROUND[cell]


def layouts(count: int, beams: list[Beam]) -> Iterator[list[int]]:
    """Every layout of `count` atoms that explains the beams, each once.

    If the atoms so far do not explain a beam, another must lie near its path. So the search tries
    each such cell in turn, and leaves the cells that it has tried out of all that follows.
    """

    def extend(atoms: list[int], paths: list[Path], free: int) -> Iterator[list[int]]:
        left = count - len(atoms)
        both = zip(paths, beams, strict=True)
        needs = [path.near & free for path, (_, result) in both if path.result != result]
        if not left:
            if not needs:
                yield sorted(atoms)
            return
        needs.sort(key=int.bit_count)
        if _disjoint(needs) > left:
            return
        choices = needs[0] if needs else free
        for need in needs if left == 1 else ():
            choices &= need
        while choices:
            cell = choices.bit_length() - 1
            choices ^= 1 << cell
            free ^= 1 << cell
            more = [*atoms, cell]
            both = zip(paths, beams, strict=True)
            after = [Path(more, beam[0]) if path.near >> cell & 1 else path for path, beam in both]
            yield from extend(more, after, free)

    return extend([], [Path([], entry) for entry, _ in beams], _INNER)


def _disjoint(needs: list[int]) -> int:
    """How many of these sets, picked in order, have no cell in common. Each needs an atom."""
    count = taken = 0
    for need in needs:
        if not need & taken:
            count, taken = count + 1, taken | need
    return count


def hints_solve(atoms: list[int], beams: list[Beam]) -> bool:
    """Whether the coach names each atom in turn, with no other beam fired."""
    found: list[int] = []
    while len(found) < len(atoms):
        coach = CubeCoach(len(atoms), beams, found)
        deque(coach.think(), 0)
        if sorted(coach.idea) != sorted(atoms):
            return False
        deque(coach.advise(), 0)
        if coach.guess is None:
            return False
        found.append(coach.guess)
    return True


def _met(atoms: list[int], entry: int) -> int:
    near = Path(atoms, entry).near
    return sum(near >> atom & 1 for atom in atoms)


def _attempt(stage: Stage, rng: random.Random) -> tuple[list[int], list[Beam]] | None:
    """Add beams at random until hints solve a random layout, and then drop those not needed."""
    atoms = sorted(rng.sample(inner_cells(), stage.atoms))
    pool = [
        (entry, result)
        for entry in range(512)
        if not inner(entry) and (stage.diagonal or not is_diagonal(entry))
        if (result := follow(atoms, entry)) not in (TRAPPED, follow([], entry))
        if _met(atoms, entry) <= stage.met
    ]
    rng.shuffle(pool)
    hardest = [beam for beam in pool if _met(atoms, beam[0]) == stage.met]
    slanted = [beam for beam in pool if is_diagonal(beam[0]) == stage.diagonal]
    if not (hardest and slanted):
        return None
    kept = list(dict.fromkeys([*hardest[: stage.met - 1], slanted[0]]))

    def is_puzzle(beams: list[Beam]) -> bool:
        return hints_solve(atoms, beams) and list(islice(layouts(len(atoms), beams), 2)) == [atoms]

    beams = list(kept)
    others = (beam for beam in pool if beam not in kept)
    while not is_puzzle(beams):
        if len(beams) == _MOST_BEAMS or not (beam := next(others, None)):
            return None
        beams.append(beam)
    for beam in beams[len(kept) :]:
        fewer = [each for each in beams if each != beam]
        if is_puzzle(fewer):
            beams = fewer
    return atoms, sorted(beams, key=lambda beam: _effort(atoms, [beam]))


def _effort(atoms: list[int], beams: list[Beam]) -> int:
    """How hard a puzzle is.

    A beam is harder to read the more atoms it meets, and if it is diagonal or comes back.
    """
    return sum(
        _met(atoms, entry) ** 2 + 2 * is_diagonal(entry) + (result == entry)
        for entry, result in beams
    )


def _written(cells: list[int]) -> str:
    return " ".join(notation.cell_name(cell, True) for cell in cells)


def pack(name: str) -> Iterator[str]:
    rng = random.Random(name)
    for stage in STAGES[name]:
        attempts = filter(None, map(_attempt, repeat(stage), repeat(rng)))
        for atoms, beams in sorted(islice(attempts, stage.length), key=lambda it: _effort(*it)):
            line = f"atoms {_written(atoms)}; entries {_written([entry for entry, _ in beams])}"
            print(name, line, flush=True)
            yield line


def write_missing(folder: pathlib.Path) -> None:
    """Write the file of each pack in STAGES that has none."""
    for name in STAGES:
        if not (path := content.puzzle_file(folder, name)).exists():
            content.write_lines(path, _HEADING, pack(name))
