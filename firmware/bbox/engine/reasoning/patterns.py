"""What a player has to go on, and the patterns of deduction that people apply to it.

A step takes some rays and the squares settled so far, and settles more. A way is one path by which
a ray could get its result, with the atoms that it needs. A door is the square just inside a port.

    doors       An atom by either door would have stopped a ray that got through.
    suppose     An atom on this square would give the ray another result.
    only place  With no atom on this square, the ray would give another result.
    one way     The ray has only one way, as any other takes too many atoms.
    every way   All the ray's ways agree on these squares.
    last atoms  The ray needs the last atom on one of these squares, so the others are empty.
    together    All but one of a ray's ways would give another ray the wrong result.
    one each    As many rays as there are atoms left each need one, so none is left over.
    no room     Every other square is settled, so the rest are atoms.

A step never compares more than four ways of a ray, unless only one atom is left. singles() and
several() yield the steps that they can see, and None as a pause. Knowing more squares never hides
a step. So a puzzle that they solve from a blank box, they solve from any start.
"""

from bbox import MACHINE_CODE, const
from bbox.engine.rays import ABSORBED, ATOM, RIM, heading, pitch, squares
from bbox.kernels.ways import follow, seek, tally

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterable, Iterator, Sequence

    from bbox.engine.reasoning.shapes import Page, Ray, Way

OPEN = const(4)  # A square that may or may not hold an atom.

_FOUND = const(1)  # This is what seek() returns when it has found a way.
_SLICE = 100 if MACHINE_CODE else 8  # This many atoms are tried between two pauses.

NO_ROOM = "no room"
DOORS = "doors"
SUPPOSE = "suppose"
ONLY_PLACE = "only place"
ONE_WAY = "one way"
EVERY_WAY = "every way"
LAST_ATOMS = "last atoms"
ONE_EACH = "one each"
TOGETHER = "together"

# What a person can be asked to see: this many ways, found by trying no more than so many atoms.
_MOST_WAYS = const(4)
_TRIES_WITH_TWO = const(400)  # With two atoms left, the paths can be seen at a glance.
_TRIES_WITH_MORE = const(60)
_FRONT = const(3)  # A ray meets the square ahead, and one on each side of that.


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


class Step:
    """One deduction. `rays` are as (port, result), from the end that the argument starts at."""

    def __init__(
        self,
        pattern: str,
        rays: "Sequence[Ray]",
        atoms: "list[int]",
        empty: "list[int]",
        effort: int,
        ways: "Sequence[Way]" = (),
    ) -> None:
        self.pattern = pattern
        self.ends = rays
        self.atoms = atoms
        self.empty = empty
        self.effort = effort  # It runs from 1, for a glance, to about 30.
        self.ways = ways
        self.ports: list[int] = []  # For each empty square, the ray that an atom there would spoil.
        self.struck: Sequence[tuple[Way, Ray]] = ()  # Other ways, and the ray that each spoils.
        self.rays: list[int] = []
        self.pages: list[Page] = []


def glance(known: Evidence, ray: "Ray") -> "Step | None":
    """The step, if any, that comes from following one ray with no counting of its ways."""
    both = ends(ray)
    mets: list[bytearray] = []
    for end in both:
        plain, bends, met = known.follow(end[0])
        if plain != end[1] and len(met) == 1:
            return Step(ONLY_PLACE, (end,), [met[0]], [], 2 + bends)
        mets.append(met)
    if not any(mets):  # Every square on its way is settled, and those by its doors are among them.
        return None
    box = known.box
    empty: list[int] = []
    ports: list[int] = []  # For each of those, the ray that an atom there would spoil.
    for port, _ in both:
        for cell in known.doors[port]:
            if box[cell] == OPEN and cell not in empty:
                empty.append(cell)
                ports.append(port)
    pattern, effort = DOORS, 1
    if not empty:
        pattern = SUPPOSE
        for end in both:
            effort = max(effort, _suppose(known, end, mets.pop(0), empty))
            ports += [end[0]] * (len(empty) - len(ports))
        for cell in empty:
            box[cell] = OPEN
    if not empty:
        return None
    step = Step(pattern, (ray,), [], empty, effort)
    step.ports = ports
    return step


def _suppose(known: Evidence, end: "Ray", cells: bytearray, empty: "list[int]") -> int:
    """Clear a ray's way for as long as an atom in it would plainly give another result.

    The squares are emptied in the box and added to `empty`. Returns the effort of seeing that.
    """
    box = known.box
    port, result = end
    met = [cell for cell in cells if box[cell]]
    place = effort = 0
    while place < min(_FRONT, len(met)):
        cell = met[place]
        box[cell] = ATOM
        wrong, bends, unknown = known.follow(port)
        if wrong == result or unknown:
            box[cell] = OPEN
            place += 1
        else:
            box[cell] = place = 0
            met.remove(cell)
            empty.append(cell)
            effort = max(effort, 2 + bends)
    return effort


def _most_tries(left: int) -> int:
    return _TRIES_WITH_TWO if left <= 2 else _TRIES_WITH_MORE


def _few_ways(known: Evidence, ray: "Ray") -> "Generator[None, None, tuple[list[Way], int]]":
    """All of a ray's ways and the effort of seeing them, or no ways if that is too much to ask."""
    left, most_tries = known.left, _most_tries(known.left)
    ways: list[Way] = []
    for way in known.ways((ray,), most_tries):
        if way:
            if len(ways) == _MOST_WAYS and left > 1:  # One atom's places are easy to see.
                return [], 0
            ways.append((bytearray(way[0]), way[1], way[2]))
        yield None
    if known.tries > most_tries or not ways:
        return [], 0
    bends = known.follow(ray[0])[1] + left - min(way[1] for way in ways)
    if left == 1:
        return ways, 2 + bends + (len(ways) + 2) // 4
    return ways, 2 * len(ways) + bends + min(left, 3) + 4 * known.tries // most_tries


def _conclude(known: Evidence, ways: "Sequence[Way]") -> "tuple[list[int], list[int]]":
    """The atoms and empty squares that all the ways share, kept to what one sentence can say."""
    atoms, empty = known.common(ways) if ways else ([], [])
    if atoms and (len(ways) > 1 or len(atoms) == known.left):
        return atoms, []
    return atoms, empty


def singles(known: Evidence, rays: "Sequence[Ray]") -> "Iterator[Step | None]":
    """The steps of one ray, or of none."""
    if len(known.open) == known.left - known.slack:
        yield Step(NO_ROOM, (), known.open, [], 1)
    for ray in rays:
        yield glance(known, ray)
        ways, effort = yield from _few_ways(known, ray)
        atoms, empty = _conclude(known, ways)
        if atoms or empty:
            if len(ways) == 1:
                pattern = ONE_WAY
            elif not atoms and (known.left == 1 or not any(way[1] for way in ways)):
                pattern = LAST_ATOMS
            else:
                pattern = EVERY_WAY
            yield Step(pattern, (ray,), atoms, empty, effort, ways)


def several(known: Evidence, width: int) -> "Iterator[Step | None]":
    """The steps of two rays, or of three."""
    if known.left == width:
        yield from _one_each(known)
    for ray in known.rays:
        ways, effort = yield from _few_ways(known, ray)
        spoilt: list[tuple[Ray, list[int]]] = []
        for other in known.rays if len(ways) > 1 else ():
            places = [] if other == ray else (yield from _spoilers(known, ways, other))
            if places:
                latest = (other, places)
                for group in [[latest]] if width == 2 else [[one, latest] for one in spoilt]:
                    yield _together(known, ray, ways, effort, group)
                spoilt.append(latest)


def _spoilers(known: Evidence, ways: "list[Way]", ray: "Ray") -> "Generator[None, None, list[int]]":
    """The indices of those ways in which this other ray plainly cannot get its result."""
    places: list[int] = []
    for place, way in enumerate(ways):
        for found in known.ways((ray,), _TRIES_WITH_MORE, way):
            if found:
                break
            yield None
        else:
            if known.tries <= _TRIES_WITH_MORE:
                places.append(place)
        yield None
    return places


def _together(
    known: Evidence,
    ray: "Ray",
    ways: "list[Way]",
    effort: int,
    group: "list[tuple[Ray, list[int]]]",
) -> "Step | None":
    """Strike out those of a ray's ways that spoil another, and see what the rest share."""
    victims = {place: other for other, places in group for place in places}
    kept = [way for place, way in enumerate(ways) if place not in victims]
    atoms, empty = _conclude(known, kept)
    if not (atoms or empty):
        return None
    effort += len(kept) + sum(1 + 2 * ways[place][1] for place in victims)
    step = Step(TOGETHER, [ray] + [other for other, _ in group], atoms, empty, effort, kept)
    step.struck = [(ways[place], victims[place]) for place in sorted(victims)]
    return step


def _one_each(known: Evidence) -> "Iterator[Step | None]":
    """As many rays as there are atoms left each need one, and no square can serve two."""
    needy: list[tuple[Ray, set[int], int]] = []
    for ray in known.rays:
        for end in ends(ray):
            plain, bends, met = known.follow(end[0])
            if plain != end[1]:
                needy.append((end, set(met), 4 + bends + len(met) // 8))
        yield None
    yield from _apart(known, needy, [], set(), 0)


def _apart(
    known: Evidence,
    needy: "list[tuple[Ray, set[int], int]]",
    chosen: "list[Ray]",
    taken: "set[int]",
    effort: int,
) -> "Iterator[Step | None]":
    if len(chosen) == known.left:
        empty = [cell for cell in known.open if cell not in taken]
        yield Step(ONE_EACH, chosen, [], empty, effort) if empty else None
        return
    for place, (end, met, cost) in enumerate(needy):
        if taken.isdisjoint(met) and (end[1], end[0]) not in chosen:
            yield from _apart(known, needy[place + 1 :], chosen + [end], taken | met, effort + cost)
    yield None
