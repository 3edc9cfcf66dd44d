"""A step as pages: each is a sentence, the sketches to show in turn, and the squares to mark.

"These", in a sentence, are the marked squares. A sketch is some supposed atoms and the paths that
rays would then take. A path is the cells where it starts, turns and ends. It ends on an atom if it
is absorbed, and never leaves its port if it is reflected at the door.
"""

from bbox import const
from bbox.engine.rays import ABSORBED, ATOM, new_box, pitch, trace
from bbox.engine.reasoning.evidence import ends

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.engine.reasoning.evidence import Evidence
    from bbox.engine.reasoning.patterns import Step
    from bbox.engine.reasoning.shapes import Page, Ray, Sketch, Way

_EXAMPLES = const(4)  # sketches of a long run of cases that are all alike
_DETOUR = const(2)  # further atoms with which to look for another way
_TRIES = const(20)  # and how many to try


def square_name(size: int, cell: int) -> str:
    return "%d,%d" % divmod(cell, pitch(size))


def port_name(size: int, port: int) -> str:
    row, column = divmod(port, pitch(size))
    if 0 < row <= size:
        return "%s%d" % ("R" if column else "L", row)
    return "%s%d" % ("B" if row else "T", column)


def fate(size: int, ray: "Ray", be: str = "be", reach: str = "reach") -> str:
    port, result = ray
    if result == ABSORBED:
        return be + " absorbed"
    return be + " reflected" if result == port else reach + " " + port_name(size, result)


def _spread(cells: "Sequence[int]") -> "Sequence[int]":
    if len(cells) <= _EXAMPLES:
        return cells
    return [cells[n * (len(cells) - 1) // (_EXAMPLES - 1)] for n in range(_EXAMPLES)]


def pages(known: "Evidence", step: "Step") -> "list[Page]":
    writer = _Writer(known, step)
    getattr(writer, step.pattern.replace(" ", "_"))()
    return writer.pages


class _Writer:
    """Has a method for each pattern, which draws sketches and then says what they show."""

    def __init__(self, known: "Evidence", step: "Step") -> None:
        self.known = known
        self.step = step
        self.size = known.size
        self.box = new_box(known.size, known.atoms)
        self.pages: list[Page] = []
        self.sketches: list[Sketch] = []
        self.path = bytearray()
        self.ray = step.ends[0] if step.ends else (0, 0)
        self.name = port_name(self.size, self.ray[0])
        self.fate = fate(self.size, self.ray)

    def reach(self, cell: int) -> None:
        self.path.append(cell)

    def draw(self, atoms: "Sequence[int]", rays: "Sequence[Ray]") -> "Ray":
        """Returns how the last of the rays would end."""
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

    def say(self, text: str, marks: "Sequence[int]" = ()) -> None:
        self.pages.append((text.encode(), self.sketches, bytes(marks)))
        self.sketches = []

    def supposed(self, way: "Way") -> "list[int]":
        return [cell for cell in self.known.open if way[0][cell] == ATOM]

    def where(self, cells: "Sequence[int]") -> str:
        return "on any of these" if len(cells) > 1 else "at " + square_name(self.size, cells[0])

    def say_ways(self) -> None:
        """A page for each, with nothing marked, so that its path stands clear."""
        ways = self.step.ways
        for number, way in enumerate(ways, 1):
            self.draw(self.supposed(way), (self.ray,))
            words = number, len(ways), self.name, self.fate
            spent = "" if way[1] else " It takes every atom left."
            self.say("Way %d of %d for %s to %s." % words + spent)

    def draw_examples(self, cells: "Sequence[int]") -> None:
        for cell in _spread(cells):
            self.draw((cell,), (self.ray,))

    def no_room(self) -> None:
        self.say("Every other square is settled, so the rest must be atoms.", self.step.atoms)

    def draw_spoilers(self) -> "list[Ray]":
        """An atom on each of the squares in turn. Returns the wrong results."""
        empty, ports = self.step.empty, self.step.ports
        return [self.draw((cell,), ((ports[empty.index(cell)], 0),)) for cell in _spread(empty)]

    def doors(self) -> None:
        self.draw_spoilers()
        words = self.name, port_name(self.size, self.ray[1])
        self.say(
            "An atom by either door would stop %s, but it went to %s." % words, self.step.empty
        )

    def suppose(self) -> None:
        empty = self.step.empty
        wrong = self.draw_spoilers()
        port, result = wrong[0]
        name = port_name(self.size, port)
        alike = len(wrong) == len(empty) and all(ray[1] == result for ray in wrong)
        both_ends = any(ray[0] != port for ray in wrong)
        if not alike or (both_ends and result != ABSORBED):
            self.say(
                "With an atom on any of these, %s could not %s." % (self.name, self.fate), empty
            )
            return
        if both_ends:
            words = self.name, port_name(self.size, self.ray[1])
            self.say("An atom on any of these would absorb the ray from %s to %s." % words, empty)
            return
        if result == ABSORBED or result == port:
            deed = ("reflect " if result else "absorb ") + name
        else:
            deed = "send %s to %s" % (name, port_name(self.size, result))
        truth = fate(self.size, (port, dict(ends(self.ray))[port]), "was", "went to")
        self.say("An atom %s would %s, but it %s." % (self.where(empty), deed, truth), empty)

    def only_place(self) -> None:
        atoms = self.step.atoms
        wrong = self.draw((), (self.ray,))
        verb = "was" if wrong[1] in (ABSORBED, wrong[0]) else "did"
        words = square_name(self.size, atoms[0]), self.name, fate(self.size, wrong), verb
        self.say("With no atom at %s, %s would %s. It %s not." % words, atoms)

    def one_way(self) -> None:
        known, step = self.known, self.step
        if not step.atoms:
            self.no_detour()
            return
        self.draw(step.atoms, (self.ray,))
        walled = [port for port, _ in ends(self.ray) if not known.from_wall(port)]
        if walled and self.ray[1] != ABSORBED:
            door = self.ray[0] == self.ray[1]
            words = port_name(self.size, walled[0]), "turned at its door" if door else "bent here"
            self.say("%s hugs the wall: any bend sends it out. So it %s." % words)
            return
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
            verdict = "needs atoms on these" if atoms else "leaves these empty"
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
        rays = self.step.ends
        for ray in rays:
            self.draw((), (ray,))
            name, met = port_name(self.size, ray[0]), self.known.follow(ray[0])[2]
            if ray is rays[0]:
                self.say("To %s, %s needs an atom on one of these." % (self.fate, name), met)
            elif ray is rays[-1]:
                self.say("%s needs the last on one of these. No atom is left over." % name, met)
            else:
                self.say("%s needs another on one of these." % name, met)

    def together(self) -> None:
        step = self.step
        words = self.name, len(step.ways) + len(step.struck), self.fate
        self.say("%s has %d ways to %s. Try each." % words)
        for way, victim in step.struck:
            wrong = self.draw(self.supposed(way), (self.ray, victim))
            if way[1] and self.known.follow(victim[0], way[0])[2]:  # more atoms could meet it
                words = fate(self.size, victim), way[1], "s" * (way[1] > 1)
                harm = "could not %s, even with %d more atom%s" % words
            else:
                words = fate(self.size, wrong), fate(self.size, victim, "was", "went to")
                harm = "would %s. It %s" % words
            self.say(
                "If %s went this way, %s %s." % (self.name, port_name(self.size, victim[0]), harm)
            )
        if len(step.ways) == 1:
            self.draw(self.supposed(step.ways[0]), (self.ray,))
            self.say("That leaves %s only this way." % self.name)
        else:
            self.say("That leaves %d ways." % len(step.ways))
            self.every_way()
