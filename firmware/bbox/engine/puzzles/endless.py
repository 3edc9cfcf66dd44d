"""Making a new puzzle: one answer, no ray to spare, and a short reason for every step."""

from bbox import const
from bbox.engine.puzzles.clues import Clues
from bbox.engine.rays import new_box, ports, squares, trace
from bbox.engine.reasoning.evidence import Evidence
from bbox.engine.reasoning.patterns import several, singles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from bbox.engine.reasoning.shapes import Ray
    from bbox.seams import Roll, Task

ATOMS = {5: 3, 6: 3, 8: 4}  # what suits each size

_PROOF_TRIES = const(3000)  # it is quicker to start again than to search for longer
_HALFWAY = const(400)  # pauses after which the percentage, which can only be a guess, is 50


def advance(known: Evidence, widest: int) -> "Generator[None, None, bool]":
    """Take the first step that is found, of up to so many rays. Do such steps settle every atom?"""
    yield None
    rays = list(known.rays)
    quiet = 0  # how many rays in a row have had nothing to add
    width = 1
    while not known.solved():
        if quiet < len(rays):
            rays.append(rays.pop(0))
            steps = singles(known, rays[-1:])
            quiet += 1
        elif width < widest:
            width += 1
            steps = several(known, width)
        else:
            return False
        for step in steps:
            yield None
            if step:
                known.settle(step.atoms, step.empty)
                quiet, width = 0, 1
                break
    return True


def _beyond_one_ray(known: Evidence) -> "Generator[None, None, bool]":
    """Is it proved that no ray alone settles another square, however many ways it has?"""
    for ray in known.rays:
        seen = bytearray(len(known.box))
        for way in known.ways((ray,), _PROOF_TRIES):
            if way and known.tally(way, seen):
                break
            yield None
        else:
            return False
    return True


class Maker:
    """After run(), `puzzle` is a new puzzle. A grade of 1 or 2 is proved, but 3 may really be 2."""

    puzzle: "Clues | None" = None

    def __init__(self, size: int, grade: int, roll: "Roll", count: int = 0) -> None:
        self.size = size
        self.grade = grade
        self.roll = roll
        self.count = count or ATOMS[size]

    def run(self) -> "Task":
        pauses = 0
        while not self.puzzle:
            for _ in self.attempt():
                pauses += 1
                yield 100 * pauses // (pauses + _HALFWAY)

    def attempt(self) -> "Iterator[None]":
        """Show rays until they solve a random layout, and then hide each that can be spared."""
        size, count, roll = self.size, self.count, self.roll
        cells, unfired = squares(size), ports(size)
        atoms = [cells.pop(roll(len(cells))) for _ in range(count)]
        box = new_box(size, atoms)
        known = Evidence(size, count, ())
        while not (yield from advance(known, self.grade)):
            if not unfired:
                return
            port = unfired.pop(roll(len(unfired)))
            known.add((port, trace(box, port)))
        rays = known.rays
        for ray in rays[:-1]:
            fewer = [other for other in rays if other != ray]
            if (yield from advance(Evidence(size, count, fewer), self.grade)):
                rays = fewer
        if self.grade == 1 or (yield from self.needs_width(rays)):
            self.puzzle = Clues(size, atoms, [port for port, _ in rays], self.grade)

    def needs_width(self, rays: "list[Ray]") -> "Generator[None, None, bool]":
        known = Evidence(self.size, self.count, rays)
        return not (yield from advance(known, self.grade - 1)) and (
            yield from _beyond_one_ray(known)
        )
