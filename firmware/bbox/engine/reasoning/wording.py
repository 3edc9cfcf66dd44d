"""The pages that explain a step of reasoning.

A page is a sentence or two, some sketches to show in turn, and the squares that the page calls
"these". A sketch is some supposed atoms and the paths that rays would then take.
A path is the cells where it starts, turns and ends. It ends on an atom if the ray is
absorbed, and never leaves its port if the ray is reflected at the door.
"""

from bbox import const
from bbox.engine.rays import ABSORBED, ATOM, new_box, pitch, trace
from bbox.words import later, t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.engine.reasoning.patterns import Evidence, Step
    from bbox.engine.reasoning.shapes import Page, Ray, Sketch, Way

_EXAMPLES = const(4)  # This many sketches stand for a long run of cases that are all alike.
_DETOUR = const(2)  # An explanation looks for another way for a ray, with this many more atoms.
_TRIES = const(20)  # That search may try this many atoms.


def square_name(size: int, cell: int) -> bytes:
    return b"%d,%d" % divmod(cell, pitch(size))


def port_name(size: int, port: int) -> bytes:
    row, column = divmod(port, pitch(size))
    if 0 < row <= size:
        return (b"R%d" if column else b"L%d") % row
    return (b"B%d" if row else b"T%d") % column


def as_fired(known: "Evidence", ray: "Ray") -> "Ray":
    """A ray that may be given from its exit, as it was fired."""
    return ray if ray in known.rays else (ray[1], ray[0])


def _spread(cells: "Sequence[int]") -> "Sequence[int]":
    """A few of the cells, evenly spaced from the first to the last."""
    if len(cells) <= _EXAMPLES:
        return cells
    return [cells[n * (len(cells) - 1) // (_EXAMPLES - 1)] for n in range(_EXAMPLES)]


def pages(known: "Evidence", step: "Step") -> "list[Page]":
    writer = _Writer(known, step)
    getattr(writer, step.pattern.replace(" ", "_"))()
    return writer.pages


class _Writer:
    """Has a method for each pattern, which draws sketches and then says what they show.

    A step may follow a ray from either end, but its words always call the ray by the port that
    it was fired from.
    """

    def __init__(self, known: "Evidence", step: "Step") -> None:
        self.known = known
        self.step = step
        self.size = known.size
        self.box = new_box(known.size, known.atoms)
        self.pages: list[Page] = []
        self.sketches: list[Sketch] = []
        self.path = bytearray()
        self.ray = as_fired(known, step.ends[0]) if step.ends else (0, 0)
        self.name = port_name(self.size, self.ray[0])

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

    def draw_way(self, way: "Way", *others: "Ray") -> "Ray":
        supposed = [cell for cell in self.known.open if way[0][cell] == ATOM]
        return self.draw(supposed, (self.ray,) + others)

    def draw_examples(self, cells: "Sequence[int]") -> None:
        for cell in _spread(cells):
            self.draw((cell,), (self.ray,))

    def draw_spoilers(self) -> "list[Ray]":
        """Sketch an atom on each of the empty squares in turn. Returns the wrong results."""
        empty, ports = self.step.empty, self.step.ports
        return [self.draw((cell,), ((ports[empty.index(cell)], 0),)) for cell in _spread(empty)]

    def say(self, *texts: bytes, squares: "Sequence[int]" = ()) -> None:
        """Add a page of whole sentences, with the sketches drawn since the last one."""
        self.pages.append((b" ".join(texts).strip(), self.sketches, bytes(squares)))
        self.sketches = []

    def by_fate(self, ray: "Ray", *texts: bytes, **values: "bytes | int") -> bytes:
        """The one of three sentences that suits a ray: absorbed, reflected, or out at a {port}."""
        port, result = ray
        text = texts[0 if result == ABSORBED else 1 if result == port else 2]
        return tf(text, ray=port_name(self.size, port), port=port_name(self.size, result), **values)

    def by_squares(self, cells: "Sequence[int]", one: bytes, many: bytes) -> bytes:
        """The sentence that names one {square}, or else the one that calls several "these"."""
        return t(many) if len(cells) > 1 else tf(one, square=square_name(self.size, cells[0]))

    def fact(self) -> bytes:
        return self.by_fate(
            self.ray,
            later(b"{ray} was absorbed."),
            later(b"{ray} was reflected."),
            later(b"{ray} went to {port}."),
        )

    def but(self, ray: "Ray") -> bytes:
        return self.by_fate(
            ray,
            # Translators: "It" is the ray. The sentence before has said what it would have done.
            later(b"But it was absorbed."),
            later(b"But it was reflected."),
            later(b"But it went to {port}."),
        )

    def spoils(self) -> bytes:
        return self.by_squares(
            self.step.empty,
            # Translators: "That" is a ray's result, which has just been stated.
            later(b"An atom at {square} would spoil that."),
            # Translators: In hints, "these" are always the squares that are pointed out.
            later(b"An atom on any of these would spoil that."),
        )

    def no_help(self, count: int) -> bytes:
        return tn(
            b"{count} more atom would not help.", b"{count} more atoms would not help.", count
        )

    def say_ways(self) -> None:
        """A page for each way that is not struck out, numbered on from those that are."""
        ways, struck = self.step.ways, len(self.step.struck)
        for number, way in enumerate(ways, struck + 1):
            self.draw_way(way)
            words = self.by_fate(
                self.ray,
                # Translators: A "way" is one possible path of a ray, with the atoms that it needs.
                later(b"Way {number} of {total} for {ray} to be absorbed."),
                later(b"Way {number} of {total} for {ray} to be reflected."),
                later(b"Way {number} of {total} for {ray} to reach {port}."),
                number=number,
                total=struck + len(ways),
            )
            # Translators: "It" is the way.
            self.say(words, b"" if way[1] else t(b"It takes every atom left."))

    def no_room(self) -> None:
        words = t(b"Every other square is settled, so the rest must be atoms.")
        self.say(words, squares=self.step.atoms)

    def doors(self) -> None:
        self.draw_spoilers()
        # Translators: The doors are where the ray went in and where it came out.
        words = tf(b"An atom by either door would stop {ray}.", ray=self.name)
        self.say(words, self.but(self.ray), squares=self.step.empty)

    def suppose(self) -> None:
        empty, wrong = self.step.empty, self.draw_spoilers()
        if len(empty) > 1 or wrong[0][0] != self.ray[0]:
            self.say(self.fact(), self.spoils(), squares=empty)
            return
        words = self.by_fate(
            wrong[0],
            later(b"An atom at {square} would absorb {ray}."),
            later(b"An atom at {square} would reflect {ray}."),
            later(b"An atom at {square} would send {ray} to {port}."),
            square=square_name(self.size, empty[0]),
        )
        self.say(words, self.but(self.ray), squares=empty)

    def only_place(self) -> None:
        atoms = self.step.atoms
        wrong, square = self.draw((), self.step.ends), square_name(self.size, atoms[0])
        if wrong[0] == self.ray[0]:
            words = self.by_fate(
                wrong,
                later(b"With no atom at {square}, {ray} would be absorbed. It was not."),
                later(b"With no atom at {square}, {ray} would be reflected. It was not."),
                later(b"With no atom at {square}, {ray} would reach {port}. It did not."),
                square=square,
            )
        else:
            words = tf(
                b"Follow {ray} back from its exit. It gets home only with an atom at {square}.",
                ray=self.name,
                square=square,
            )
        self.say(words, squares=atoms)

    def one_way(self) -> None:
        known, step, name = self.known, self.step, self.name
        port, result = self.ray
        if not step.atoms:
            self.no_detour()
            return
        self.draw(step.atoms, (self.ray,))
        if result != ABSORBED and not known.from_wall(port):
            self.say(
                tf(b"{ray} hugs the wall: any bend sends it out.", ray=name),
                t(b"So it turned at its door.") if result == port else t(b"So it bent here."),
            )
        elif result != ABSORBED and not known.from_wall(result):
            self.say(tf(b"{ray} came out along the wall. So it bent just once, here.", ray=name))
        else:
            richer = known.box, known.left + _DETOUR, len(known.open)
            ways = [way for way in known.ways((self.ray,), _TRIES, richer) if way]
            words = self.by_fate(
                self.ray,
                later(b"{ray} has only this way to be absorbed."),
                later(b"{ray} has only this way to be reflected."),
                later(b"{ray} has only this way to reach {port}."),
            )
            others = len(ways) > 1 or known.tries > _TRIES
            # Translators: The others are other ways.
            self.say(words, t(b"Others take too many atoms.") if others else b"")

    def no_detour(self) -> None:
        empty, others = self.step.empty, self.known.left - 1
        if others:
            self.draw((), (self.ray,))
            words = self.by_fate(
                self.ray,
                later(b"With no more atoms, {ray} would be absorbed, as it should."),
                later(b"With no more atoms, {ray} would be reflected, as it should."),
                later(b"With no more atoms, {ray} would reach {port}, as it should."),
            )
            self.say(words)
            self.draw_examples(empty)
            self.say(self.spoils(), self.no_help(others), squares=empty)
        else:
            self.draw_examples(empty)
            words = self.by_squares(
                empty,
                later(b"The last atom would spoil that at {square}."),
                later(b"The last atom would spoil that on any of these."),
            )
            self.say(self.fact(), words, squares=empty)

    def every_way(self) -> None:
        self.say_ways()
        atoms = self.step.atoms
        if atoms:
            words = self.by_squares(
                atoms,
                later(b"Each of those ways needs an atom at {square}."),
                later(b"Each of those ways needs atoms on these."),
            )
        else:
            words = t(b"Each of those ways needs these to be empty.")
        self.say(words, squares=atoms or self.step.empty)

    def last_atoms(self) -> None:
        left = self.known.left
        places = [cell for cell in self.known.open if cell not in self.step.empty]
        if any(way[1] for way in self.step.ways):
            self.no_detour()
        elif left == 1:
            self.draw_examples(places)
            self.say(self.fact(), t(b"That needs the last atom on one of these."), squares=places)
        else:
            self.say_ways()
            words = tn(
                b"Each way has the last atom among these.",
                b"Each way has the last {count} atoms among these.",
                left,
            )
            self.say(words, squares=places)

    def one_each(self) -> None:
        followed = self.step.ends
        for end in followed:
            self.draw((), (end,))
            name = port_name(self.size, as_fired(self.known, end)[0])
            met = self.known.follow(end[0])[2]
            if end is followed[0]:
                self.say(self.fact(), t(b"That needs an atom on one of these."), squares=met)
            elif end is followed[-1]:
                words = tf(b"{ray} needs the last on one of these. No atom is left over.", ray=name)
                self.say(words, squares=met)
            else:
                # Translators: It needs another atom.
                self.say(tf(b"{ray} needs another on one of these.", ray=name), squares=met)

    def together(self) -> None:
        step, name = self.step, self.name
        total = len(step.ways) + len(step.struck)
        ways = tn(
            b"That can happen in one way.", b"That can happen in {count} ways. Try each.", total
        )
        self.say(self.fact(), ways)
        for number, (way, other) in enumerate(step.struck, 1):
            wrong = self.draw_way(way, other)
            if way[1] and self.known.follow(other[0], way[0])[2]:  # More atoms could meet it.
                words = self.by_fate(
                    other,
                    later(b"Way {number} of {total}: {ray} could not be absorbed."),
                    later(b"Way {number} of {total}: {ray} could not be reflected."),
                    later(b"Way {number} of {total}: {ray} could not reach {port}."),
                    number=number,
                    total=total,
                )
                self.say(words, self.no_help(way[1]))
            else:
                words = self.by_fate(
                    wrong,
                    later(b"Way {number} of {total}: then {ray} would be absorbed."),
                    later(b"Way {number} of {total}: then {ray} would be reflected."),
                    later(b"Way {number} of {total}: then {ray} would reach {port}."),
                    number=number,
                    total=total,
                )
                self.say(words, self.but(other))
        left = len(step.ways)
        if left == 1:
            self.draw_way(step.ways[0])
        self.say(
            tn(
                b"That leaves {ray} only this way.",
                b"That leaves {ray} {count} ways.",
                left,
                ray=name,
            )
        )
        if left > 1:
            self.every_way()
