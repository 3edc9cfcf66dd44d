"""The simplest next step from what a player has seen, and the pages that explain it.

A page is a sentence, some sketches to show in turn, and the squares that the sentence calls
"these". A sketch is some supposed atoms and the paths that rays would then take.
A path is the cells where it starts, turns and ends. It ends on an atom if the ray is
absorbed, and never leaves its port if the ray is reflected at the door.
"""

from bbox import const
from bbox.engine.rays import ABSORBED, ATOM, new_box, pitch, trace
from bbox.engine.reasoning.patterns import Evidence, glance, several, singles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator, Sequence

    from bbox.engine.reasoning.patterns import Step
    from bbox.engine.reasoning.shapes import Page, Ray, Sketch, Way
    from bbox.seams import Task

_EASY = const(8)  # A step that finds an atom with no more effort than this is taken at once.
_SQUARES_PER_EFFORT = const(2)  # Clearing this many more squares is worth one more unit of effort.
_ATOM_SQUARES = const(24)  # Finding an atom is worth as much as clearing this many squares.

_EXAMPLES = const(4)  # This many sketches stand for a long run of cases that are all alike.
_DETOUR = const(2)  # An explanation looks for another way for a ray, with this many more atoms.
_TRIES = const(20)  # That search may try this many atoms.


def _rank(step: "Step", helpers: "Sequence[Ray]") -> "tuple[bool, bool, int]":
    """Lower is better: an easy atom, then a ray that leads to one, then the most for the effort."""
    worth = _ATOM_SQUARES if step.atoms else min(len(step.empty), _ATOM_SQUARES)
    easy = bool(step.atoms) and step.effort <= _EASY
    helps = bool(step.ends) and step.ends[0] in helpers
    return not easy, not (easy or helps), _SQUARES_PER_EFFORT * step.effort - worth


def _best(
    steps: "Iterator[Step | None]", percent: int, helpers: "Sequence[Ray]" = ()
) -> "Generator[int, None, Step | None]":
    best = None
    for step in steps:
        if step and (not best or _rank(step, helpers) < _rank(best, helpers)):
            best = step
        yield percent
    return best


def _helpers(trial: Evidence) -> "Generator[int, None, list[Ray]]":
    """The rays that lead to an atom, so that hints do not dwell on squares that lead nowhere.

    It clears every square that a glance at one ray can, and finds the atom that then follows. A
    ray is a helper if that atom cannot be found as easily without the squares that the ray cleared.
    """
    yield 0
    cleared: list[list[int]] = [[] for _ in trial.rays]
    before = 0
    while before != len(trial.open):
        before = len(trial.open)
        for ray, cells in zip(trial.rays, cleared):
            step = glance(trial, ray)
            if step and step.empty:
                trial.settle((), step.empty)
                cells += step.empty
            yield 10
    goal = yield from _best(singles(trial, trial.rays), 25)
    if not goal or not goal.atoms:
        return []
    helpers: list[Ray] = []
    for _, ray, cells in sorted(
        (len(cells), ray, cells) for ray, cells in zip(trial.rays, cleared)
    ):
        if cells:
            trial.reopen(cells)
            step = yield from _best(singles(trial, goal.ends), 40)
            if not step or not step.atoms or step.effort > max(goal.effort, _EASY):
                trial.settle((), cells)
                helpers.append(ray)
    return helpers or list(goal.ends)


class Reasoner(Evidence):
    """After run(), `step` is the next step: None once solved(), or if no short reason exists."""

    step: "Step | None" = None

    def run(self) -> "Task":
        """The fewest rays come first, and then the most help for the least effort."""
        self.step = None
        if self.solved():
            return
        yield 0
        helpers = yield from _helpers(self.copy())
        step = yield from _best(singles(self, self.rays), 55, helpers)
        if not step:
            step = yield from _best(several(self, 2), 75)
        if not step:
            step = yield from _best(several(self, 3), 90)
        if step:
            yield 99
            step.rays = [as_fired(self, end)[0] for end in step.ends]
            step.pages = pages(self, step)
            self.step = step


def square_name(size: int, cell: int) -> str:
    return "%d,%d" % divmod(cell, pitch(size))


def port_name(size: int, port: int) -> str:
    row, column = divmod(port, pitch(size))
    if 0 < row <= size:
        return "%s%d" % ("R" if column else "L", row)
    return "%s%d" % ("B" if row else "T", column)


def fate(size: int, ray: "Ray", be: str = "be", reach: str = "reach") -> str:
    """What becomes of a ray, such as "be absorbed" or "reach T3"."""
    port, result = ray
    if result == ABSORBED:
        return be + " absorbed"
    return be + " reflected" if result == port else reach + " " + port_name(size, result)


def as_fired(known: Evidence, ray: "Ray") -> "Ray":
    """A ray that may be given from its exit, as it was fired."""
    return ray if ray in known.rays else (ray[1], ray[0])


def _spread(cells: "Sequence[int]") -> "Sequence[int]":
    """A few of the cells, evenly spaced from the first to the last."""
    if len(cells) <= _EXAMPLES:
        return cells
    return [cells[n * (len(cells) - 1) // (_EXAMPLES - 1)] for n in range(_EXAMPLES)]


def pages(known: Evidence, step: "Step") -> "list[Page]":
    writer = _Writer(known, step)
    getattr(writer, step.pattern.replace(" ", "_"))()
    return writer.pages


class _Writer:
    """Has a method for each pattern, which draws sketches and then says what they show.

    A step may follow a ray from either end, but its words always call the ray by the port that
    it was fired from.
    """

    def __init__(self, known: Evidence, step: "Step") -> None:
        self.known = known
        self.step = step
        self.size = known.size
        self.box = new_box(known.size, known.atoms)
        self.pages: list[Page] = []
        self.sketches: list[Sketch] = []
        self.path = bytearray()
        self.ray = as_fired(known, step.ends[0]) if step.ends else (0, 0)
        self.name = port_name(self.size, self.ray[0])
        self.fate = fate(self.size, self.ray)

    def reach(self, cell: int) -> None:
        self.path.append(cell)

    def draw(self, atoms: "Sequence[int]", rays: "Sequence[Ray]") -> "Ray":
        """Add a sketch. Returns how the last of its rays would end."""
        for cell in atoms:
            self.box[cell] = ATOM
        paths: list[bytes] = []
        port = result = 0
        for port, _ in rays:
            self.path = bytearray((port,))
            result = trace(self.box, port, self)
            paths.append(bytes(self.path))
        for cell in atoms:
            self.box[cell] = 0
        self.sketches.append((bytes(atoms), paths))
        return port, result

    def say(self, text: str, squares: "Sequence[int]" = ()) -> None:
        """Add a page, with the sketches drawn since the last one."""
        self.pages.append((text.encode(), self.sketches, bytes(squares)))
        self.sketches = []

    def supposed(self, way: "Way") -> "list[int]":
        return [cell for cell in self.known.open if way[0][cell] == ATOM]

    def where(self, cells: "Sequence[int]") -> str:
        return "on any of these" if len(cells) > 1 else "at " + square_name(self.size, cells[0])

    def say_ways(self) -> None:
        """A page for each way that is not struck out, numbered on from those that are."""
        ways, struck = self.step.ways, len(self.step.struck)
        for number, way in enumerate(ways, struck + 1):
            self.draw(self.supposed(way), (self.ray,))
            words = number, struck + len(ways), self.name, self.fate
            spent = "" if way[1] else " It takes every atom left."
            self.say("Way %d of %d for %s to %s." % words + spent)

    def draw_examples(self, cells: "Sequence[int]") -> None:
        for cell in _spread(cells):
            self.draw((cell,), (self.ray,))

    def no_room(self) -> None:
        self.say("Every other square is settled, so the rest must be atoms.", self.step.atoms)

    def draw_spoilers(self) -> "list[Ray]":
        """Sketch an atom on each of the empty squares in turn. Returns the wrong results."""
        empty, ports = self.step.empty, self.step.ports
        return [self.draw((cell,), ((ports[empty.index(cell)], 0),)) for cell in _spread(empty)]

    def doors(self) -> None:
        self.draw_spoilers()
        words = self.name, port_name(self.size, self.ray[1])
        self.say(
            "An atom by either door would stop %s, but it went to %s." % words, self.step.empty
        )

    def suppose(self) -> None:
        empty, port = self.step.empty, self.ray[0]
        wrong = self.draw_spoilers()
        result = wrong[0][1]
        if len(wrong) < len(empty) or any(ray != (port, result) for ray in wrong):
            words = self.where(empty), self.name, self.fate
            self.say("With an atom %s, %s could not %s." % words, empty)
            return
        if result == ABSORBED or result == port:
            deed = ("reflect " if result else "absorb ") + self.name
        else:
            deed = "send %s to %s" % (self.name, port_name(self.size, result))
        truth = fate(self.size, self.ray, "was", "went to")
        self.say("An atom %s would %s, but it %s." % (self.where(empty), deed, truth), empty)

    def only_place(self) -> None:
        atoms = self.step.atoms
        wrong, square = self.draw((), self.step.ends), square_name(self.size, atoms[0])
        if wrong[0] == self.ray[0]:
            verb = "was" if wrong[1] in (ABSORBED, wrong[0]) else "did"
            words = square, self.name, fate(self.size, wrong), verb
            self.say("With no atom at %s, %s would %s. It %s not." % words, atoms)
        else:
            words = self.name, square
            self.say(
                "Follow %s back from its exit. It gets home only with an atom at %s." % words, atoms
            )

    def one_way(self) -> None:
        known, step = self.known, self.step
        port, result = self.ray
        if not step.atoms:
            self.no_detour()
            return
        self.draw(step.atoms, (self.ray,))
        if result != ABSORBED and not known.from_wall(port):
            words = self.name, "turned at its door" if result == port else "bent here"
            self.say("%s hugs the wall: any bend sends it out. So it %s." % words)
        elif result != ABSORBED and not known.from_wall(result):
            self.say("%s came out along the wall. So it bent just once, here." % self.name)
        else:
            richer = known.box, known.left + _DETOUR, len(known.open)
            ways = [way for way in known.ways((self.ray,), _TRIES, richer) if way]
            why = " Others take too many atoms." if len(ways) > 1 or known.tries > _TRIES else ""
            self.say("%s has only this way to %s.%s" % (self.name, self.fate, why))

    def no_detour(self) -> None:
        empty, others = self.step.empty, self.known.left - 1
        if others:
            self.draw((), (self.ray,))
            self.say("With no more atoms, %s would %s, as it should." % (self.name, self.fate))
        self.draw_examples(empty)
        if others:
            words = self.where(empty), others
            self.say("An atom %s would spoil that. %d more could not mend it." % words, empty)
        else:
            words = self.where(empty), self.name, self.fate
            self.say("With the last atom %s, %s could not %s." % words, empty)

    def every_way(self) -> None:
        self.say_ways()
        atoms = self.step.atoms
        if len(atoms) == 1:
            verdict = "needs an atom at " + square_name(self.size, atoms[0])
        else:
            verdict = "needs atoms on these" if atoms else "needs these to be empty"
        self.say("Each of those ways %s." % verdict, atoms or self.step.empty)

    def last_atoms(self) -> None:
        places = [cell for cell in self.known.open if cell not in self.step.empty]
        if any(way[1] for way in self.step.ways):
            self.no_detour()
        elif self.known.left == 1:
            self.draw_examples(places)
            words = self.fate, self.name
            self.say("To %s, %s needs the last atom on one of these." % words, places)
        else:
            self.say_ways()
            self.say("Each way has the last %d atoms among these." % self.known.left, places)

    def one_each(self) -> None:
        followed = self.step.ends
        for end in followed:
            self.draw((), (end,))
            name = port_name(self.size, as_fired(self.known, end)[0])
            met = self.known.follow(end[0])[2]
            if end is followed[0]:
                self.say("To %s, %s needs an atom on one of these." % (self.fate, name), met)
            elif end is followed[-1]:
                self.say("%s needs the last on one of these. No atom is left over." % name, met)
            else:
                self.say("%s needs another on one of these." % name, met)

    def together(self) -> None:
        step = self.step
        count = len(step.ways) + len(step.struck)
        self.say("%s has %d ways to %s. Try each." % (self.name, count, self.fate))
        for number, (way, other) in enumerate(step.struck, 1):
            wrong = self.draw(self.supposed(way), (self.ray, other))
            if way[1] and self.known.follow(other[0], way[0])[2]:  # more atoms could meet it
                words = fate(self.size, other), way[1], "s" * (way[1] > 1)
                harm = "could not %s, even with %d more atom%s" % words
            else:
                words = fate(self.size, wrong), fate(self.size, other, "was", "went to")
                harm = "would %s. It %s" % words
            self.say(
                "Way %d of %d: then %s %s." % (number, count, port_name(self.size, other[0]), harm)
            )
        if len(step.ways) == 1:
            self.draw(self.supposed(step.ways[0]), (self.ray,))
            self.say("That leaves %s only this way." % self.name)
        else:
            self.say("That leaves %s %d ways." % (self.name, len(step.ways)))
            self.every_way()
