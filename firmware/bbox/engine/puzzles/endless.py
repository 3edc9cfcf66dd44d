"""Making a new puzzle: one answer, no ray to spare, and a short reason for every step."""

from bbox import const
from bbox.engine.puzzles.clues import Clues
from bbox.engine.rays import ABSORBED, new_box, ports, squares, trace
from bbox.engine.reasoning.patterns import OPEN, Evidence, several, singles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from bbox.engine.reasoning.shapes import Ray
    from bbox.seams import Roll, Task

ATOMS = {5: 3, 6: 3, 8: 4}  # The number of atoms that suits each size of box.

_PROOF_TRIES = const(3000)  # It is quicker to start again than to search for longer than this.
_NO_LIMIT = const(1 << 29)
_PAUSES_IN_A_SLICE = const(2)  # Most pauses come less than a millisecond apart.
_HALFWAY = const(400)  # The progress can only be a guess. After this many pauses it is 50%.


def advance(known: Evidence, widest: int) -> "Generator[None, None, bool]":
    """Take steps of up to `widest` rays while there are any. Returns whether they solve it."""
    yield None
    rays = list(known.rays)
    quiet = 0  # How many rays in a row have had nothing to add.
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


def _has_two_answers(blank: Evidence, rays: "list[Ray]") -> "Generator[None, None, bool]":
    """Does more than one layout give these rays? This is much quicker than reasoning."""
    yield None
    box, free = bytearray(blank.box), len(blank.open)
    for ray in rays:
        blank.add(ray)
        for port in ray if ray[1] != ABSORBED else ():
            for cell in blank.doors[port]:
                if box[cell] == OPEN:
                    box[cell] = 0
                    free -= 1
    # The search is shortest if it begins with the rays that came out, which rule out the most.
    telling = [ray for ray in rays if ray[1] != ABSORBED and ray[1] != ray[0]]
    telling += [ray for ray in rays if ray[1] == ray[0]]
    telling += [ray for ray in rays if ray[1] == ABSORBED]
    answers = 0
    for way in blank.ways(telling, _NO_LIMIT, (box, blank.left, free)):
        if way and way[1] <= way[2]:
            _, atoms_left, open_squares = way
            answers += 1 if atoms_left == 0 or atoms_left == open_squares else 2
            if answers > 1:
                return True
        yield None
    return False


def _random_rays(size: int, atoms: "list[int]", roll: "Roll") -> "Iterator[Ray]":
    """The ray from each port, in a random order."""
    box, unfired = new_box(size, atoms), ports(size)
    while unfired:
        port = unfired.pop(roll(len(unfired)))
        yield port, trace(box, port)


def _few_rays(blank: Evidence, hidden: "Iterator[Ray]") -> "Generator[None, None, list[Ray]]":
    """Show hidden rays until they have one answer, and then drop each that is not needed."""
    rays: list[Ray] = []
    for ray in hidden:
        if (ray[1], ray[0]) in rays:
            continue
        rays.append(ray)
        if len(rays) >= blank.left and not (yield from _has_two_answers(blank, rays)):
            break
    for ray in rays[:-1]:
        fewer = [other for other in rays if other != ray]
        if not (yield from _has_two_answers(blank, fewer)):
            rays = fewer
    return rays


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
                if pauses % _PAUSES_IN_A_SLICE == 1:
                    yield 100 * pauses // (pauses + _HALFWAY)

    def attempt(self) -> "Iterator[None]":
        """Try a random layout. If its rays turn out too easy or too hard, there is no puzzle."""
        size, count = self.size, self.count
        cells = squares(size)
        atoms = [cells.pop(self.roll(len(cells))) for _ in range(count)]
        hidden = _random_rays(size, atoms, self.roll)
        blank = Evidence(size, count, ())
        # A puzzle is seldom hard unless it starts from the fewest rays that have one answer.
        rays = (yield from _few_rays(blank, hidden)) if self.grade > 1 else []
        known = Evidence(size, count, rays)
        if not (yield from self.reach_grade(known, hidden)):
            return
        rays = known.rays
        for ray in known.rays:  # Dropping a ray cannot make a puzzle easier, so its grade stays.
            fewer = [other for other in rays if other != ray]
            if fewer and not (yield from _has_two_answers(blank, fewer)):
                if (yield from advance(Evidence(size, count, fewer), self.grade)):
                    rays = fewer
        self.puzzle = Clues(size, atoms, [port for port, _ in rays], self.grade)

    def reach_grade(
        self, known: Evidence, hidden: "Iterator[Ray]"
    ) -> "Generator[None, None, bool]":
        """Does solving it take steps of just this grade? Hidden rays are shown as needed.

        One is shown whenever the only way forward is a ray with more ways than a person can see.
        """
        while not (yield from advance(known, max(1, self.grade - 1))):
            if self.grade > 1 and (yield from _beyond_one_ray(known)):
                return (yield from advance(known, self.grade))
            ray = next(hidden, None)
            if not ray:
                return False
            known.add(ray)
        return self.grade == 1
