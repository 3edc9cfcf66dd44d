"""What a player has to go on: the rays, the number of atoms, and the squares settled so far."""

from bbox import MACHINE_CODE, const
from bbox.engine.rays import ABSORBED, ATOM, RIM, heading, pitch, squares
from bbox.kernels.ways import follow, seek, tally

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Iterator, Sequence

    from bbox.engine.reasoning.shapes import Ray, Way

OPEN = const(4)  # A square that may or may not hold an atom.

_FOUND = const(1)  # This is what seek() returns when it has found a way.
_SLICE = 100 if MACHINE_CODE else 8  # This many atoms are tried between two pauses.


class Evidence:
    """A box that holds from `count` to `most` atoms, of which some may have been found.

    `open` lists the squares that are not yet settled, and at most `left` atoms lie on them. There
    may be up to `slack` fewer than that, if the number of atoms is not known.

    A "way" is one possible explanation of some rays. It is a copy of the box in which every square
    that those rays pass is decided, with the numbers of atoms left and of squares still open.
    """

    def __init__(
        self,
        size: int,
        count: int,
        rays: "Iterable[Ray]",
        atoms: "Iterable[int]" = (),
        empty: "Iterable[int]" = (),
        most: int = 0,
    ) -> None:
        self.size = size
        self.pitch = pitch(size)
        self.left = max(count, most)
        self.slack = self.left - count
        self.atoms: list[int] = []
        self.open = squares(size)
        self.box = bytearray(bytes((RIM,)) * self.pitch**2)
        for cell in self.open:
            self.box[cell] = OPEN
        self.rays: list[Ray] = []
        self.headings: dict[int, int] = {}  # The step into the box, from each end of each ray.
        # For each port, the cells just inside it if its ray came out, since those must be empty.
        self.doors: dict[int, bytes] = {}
        self.tries = 0  # How many atoms the latest search has tried.
        self._courses: dict[int, bytes] = {}
        self._met = bytearray(2 + size * size)
        self._trail = bytearray(4 * size * size)
        for ray in rays:
            self.add(ray)
        self.settle(atoms, empty)

    def copy(self) -> "Evidence":
        most = self.left + len(self.atoms)
        empty = [cell for cell in range(len(self.box)) if not self.box[cell]]
        other = Evidence(self.size, most - self.slack, (), self.atoms, empty, most)
        other.rays, other.headings = list(self.rays), dict(self.headings)
        other.doors, other._courses = dict(self.doors), dict(self._courses)
        return other

    def add(self, ray: "Ray") -> None:
        """Take in a ray, unless it is known already from either of its ends."""
        if ray[0] in self.headings:
            return
        self.rays.append(ray)
        both = ends(ray)
        for port, _ in both:
            self.headings[port] = step = heading(self.box, port)
            ahead, side = port + step, self.pitch + 1 - abs(step)
            self.doors[port] = bytes((ahead - side, ahead, ahead + side) if len(both) == 2 else ())
        # It is searched from the end that is nearer a wall, where there are fewer ways to try.
        _, port, result = min([(self.from_wall(port), port, end) for port, end in both])
        course = bytes((port, result, self.headings[port] + self.pitch))
        for port, _ in both:
            self._courses[port] = course

    def from_wall(self, port: int) -> int:
        """How many lanes lie between a port's own and the nearer wall."""
        row, column = divmod(port, self.pitch)
        lane = row if 0 < row <= self.size else column
        return min(lane - 1, self.size - lane)

    def settle(self, atoms: "Iterable[int]", empty: "Iterable[int]") -> None:
        box = self.box
        for cell in empty:
            box[cell] = 0
        for cell in atoms:
            if box[cell] == OPEN:
                box[cell] = ATOM
                self.atoms.append(cell)
                self.left -= 1
        self.open = [cell for cell in self.open if box[cell] == OPEN]

    def reopen(self, cells: "list[int]") -> None:
        """Forget that some squares are empty."""
        for cell in cells:
            self.box[cell] = OPEN
        self.open = sorted(self.open + cells)

    def solved(self) -> bool:
        return self.left <= 0 or not self.open

    def follow(self, port: int, box: "bytearray | None" = None) -> "tuple[int, int, bytearray]":
        """A ray's result and bends if it meets no new atom, and the open squares that it meets."""
        met = self._met
        result = follow(box or self.box, met, port, self.headings[port], self.pitch)
        return result, met[0], met[2 : 2 + met[1]]

    def ways(
        self, rays: "Sequence[Ray]", most_tries: int, within: "Way | None" = None
    ) -> "Iterator[Way | None]":
        """Yield each way to explain these rays, and None as a pause. `within` narrows the search.

        A way is overwritten by the next, and only one search can run at a time. If it ends with
        `tries` above `most_tries`, it gave up.
        """
        box, left, free = within or (self.box, self.left, len(self.open))
        box = bytearray(box)
        courses = bytearray()
        for port, _ in rays:
            courses += self._courses[port]
        state = bytearray((left, free, 0, self.pitch, len(courses), 0, 0))
        self.tries = 0
        while True:
            state[2] = _SLICE
            event = seek(box, courses, self._trail, state)
            self.tries += _SLICE - state[2]
            if not event or self.tries > most_tries:
                return
            yield (box, state[0], state[1]) if event == _FOUND else None

    def spare_room(self, way: "Way") -> int:
        """A way's open squares, less the atoms that must be on them. Below 0, it is impossible."""
        return way[2] - (way[1] - self.slack)

    def tally(self, way: "Way", seen: bytearray) -> bool:
        """Note in `seen` what each square can be. Is every open square now known to be unsure?"""
        room = self.spare_room(way)
        either = (ATOM if way[1] else 0) | (OPEN if room else 0)
        return room >= 0 and tally(way[0], seen, len(seen), either) == len(self.open)

    def common(self, ways: "Iterable[Way]") -> "tuple[list[int], list[int]]":
        """The open squares that hold an atom in all of some ways, and those empty in all.

        Unlike tally(), it draws nothing from a lack of room, which a player would not see.
        """
        seen = bytearray(len(self.box))
        for box, left, _ in ways:
            if tally(box, seen, len(box), ATOM | OPEN if left else OPEN) == len(self.open):
                return [], []
        atoms = [cell for cell in self.open if seen[cell] == ATOM]
        return atoms, [cell for cell in self.open if seen[cell] == OPEN]


def ends(ray: "Ray") -> "Sequence[Ray]":
    """A ray as it is seen from each of its ports."""
    port, result = ray
    return (ray,) if result == ABSORBED or result == port else (ray, (result, port))
