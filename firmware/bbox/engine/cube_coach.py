"""Cube's coach. It knows only what the player has seen.

Five atoms have 3.7 billion layouts, too many to count. So it keeps an idea: the atoms found, and
the fewest more that explain the most beams. An atom's gain is how many more beams the idea explains
with it than without it.

1. It adds the cell with the best gain, or moves an atom, until nothing explains more.
2. It advises a guess if an atom's gain stands out from every other cell's.
3. Otherwise it advises the beam that passes the most unseen cells and tells the most rival ideas
   apart. A diagonal beam counts half, because it is harder to read.
4. If beams have passed every cell and an atom is still missing, a neighbour may be masking it. So
   it tests the cells where one more atom would change no beam.

It never advises what has been tried, so following it always wins in the end. It tries one new atom
at a time, so a rare layout with atoms that touch takes it dozens of beams.
"""

from array import array

from bbox import MACHINE_CODE, const
from bbox.engine.beams import TRAPPED, first_step, inner, inner_cells
from bbox.engine.cube import Cube
from bbox.engine.game import GUESS, WRONG
from bbox.kernels import cube as kernel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterable

    from bbox.seams import Task

_PACE = 8 if MACHINE_CODE else 1  # Machine code can pause less often.

# A cell stands out if its gain leads every other cell's by _LEAD, or leads at all and is _PLENTY.
_LEAD = const(2)
_PLENTY = const(4)
_RIVALS = const(6)  # the most other cells that are tested against one atom of the idea

# What a beam is worth: for each cell that it passes, and for each rival idea that it tells apart.
_UNSEEN = const(128)
_SEEN = const(8)
_TELLING = const(1280)


def is_diagonal(entry: int) -> bool:
    """Whether a beam starts from an edge or a corner."""
    return abs(first_step(entry)) not in (1, 8, 64)


def _packed(atoms: "list[int]") -> "array[int]":
    """For the kernel, which needs room for one more."""
    return array("H", atoms + [0])


def _without(atoms: "list[int]", atom: int) -> "list[int]":
    return [each for each in atoms if each != atom]


class CubeCoach:
    """`count` is the number of atoms, and each beam is its entry and its result.

    After think(), `idea` holds the atoms and `explained` the number of beams that they explain.
    After advise(), either `guess` is a cell to guess or `beam` is a cell to fire from. Both are
    None only if every atom is found.
    """

    def __init__(
        self,
        count: int,
        beams: "Iterable[tuple[int, int]]",
        found: "Iterable[int]" = (),
        wrong: "Iterable[int]" = (),
    ) -> None:
        self.count = count
        self.beams = list(beams)
        self.found = list(found)
        self.wrong = list(wrong)
        self.idea = list(self.found)
        self.explained = 0
        self.guess: int | None = None
        self.beam: int | None = None
        self.stands_out = False  # The guess is likely, and not merely all that is left to do.
        self._near = bytearray(Cube.SPACE)

    def fits(self, atoms: "list[int]") -> "list[bool]":
        """For each beam, whether these atoms explain it."""
        packed, count, near = _packed(atoms), len(atoms), self._near
        return [kernel.fly(packed, count, entry, near, 0) == end for entry, end in self.beams]

    def needing(self, atom: int) -> "list[int]":
        """The entries of the beams that the idea explains only because it has this atom."""
        both = zip(self.beams, self.fits(self.idea), self.fits(_without(self.idea, atom)))
        return [beam[0] for beam, now, before in both if now and not before]

    def evidence(
        self, atom: int, known: "list[int]"
    ) -> "Generator[int, None, list[tuple[int, list[int]]]]":
        """Each beam that needs an atom of the idea: its entry, and the other atoms that it needs.

        Those leave out the known ones. The plainest beam is first, and one that turned is plainer
        than any other, because its corner says how far along it the atom is.
        """
        near, results = self._near, dict(self.beams)
        ranked: list[tuple[bool, int, bool, int, list[int]]] = []
        for entry in self.needing(atom):
            result = results[entry]
            others = [each for each in self.idea if each != atom and each not in known]
            for other in others[:]:
                fewer = known + [atom] + _without(others, other)
                if kernel.fly(_packed(fewer), len(fewer), entry, near, 0) == result:
                    others.remove(other)
            unturned = result in (entry, TRAPPED, entry + 7 * first_step(entry))
            ranked.append((unturned, len(others), is_diagonal(entry), entry, others))
            yield 100
        return [(entry, others) for _, _, _, entry, others in sorted(ranked)]

    def ruled_out(
        self, atom: int, needing: "list[int]"
    ) -> "Generator[int, None, list[tuple[int, int]]]":
        """The other cells where an atom would suit all of these beams that need it, and why not.

        Each comes with the entry of a beam that it would spoil. No two come with the same beam.
        """
        others = _without(self.idea, atom)
        packed, suits = _packed(others), array("H", bytes(2 * Cube.SPACE))
        for entry, result in self.beams:
            if entry in needing:
                kernel.credit(packed, len(others), entry, result, self._near, suits)
                yield 100
        reasons: list[tuple[int, int]] = []
        fits = self.fits(self.idea)
        while (cell := kernel.best(suits)) and suits[cell] == len(needing):
            suits[cell] = 0
            if cell not in self.idea + self.wrong:
                both = zip(self.beams, fits, self.fits(others + [cell]))
                spoilt = [beam[0] for beam, before, now in both if before and not now]
                if spoilt and not any(entry in spoilt for _, entry in reasons):
                    reasons.append((cell, spoilt[0]))
                yield 100
        return reasons

    def complete(self) -> bool:
        """Whether the idea has every atom and explains every beam."""
        return len(self.idea) == self.count and self.explained == len(self.beams)

    def proven(self) -> bool:
        """Whether the guess is certain: one atom is left, and no other cell explains every beam."""
        return self.stands_out and len(self.found) == self.count - 1

    def think(self) -> "Task":
        """Add or move one atom at a time, for as long as that explains more beams."""
        self.explained = sum(self.fits(self.idea))
        while self.explained < len(self.beams):
            better = yield from self._improved()
            if not better:
                return
            self.idea, self.explained = better, sum(self.fits(better))
            for atom in better[len(self.found) :]:
                fewer = _without(self.idea, atom)
                explained = sum(self.fits(fewer))
                if explained >= self.explained:
                    self.idea, self.explained = fewer, explained

    def advise(self) -> "Task":
        """Guess the idea's best atom if one stands out, and otherwise choose a beam."""
        yield from self.think()
        if len(self.found) == self.count:
            return
        rivals: list[list[int]] = []
        most = 0
        for atom in self.idea[len(self.found) :]:
            others = _without(self.idea, atom)
            gains = yield from self._gains(others)
            gain, gains[atom] = gains[atom], 0
            if gain > most and self._is_clear(gain, gain - gains[kernel.best(gains)]):
                self.guess, most = atom, gain
            rivals += self._rivals(others, gains, gain)
        self.stands_out = most > 0
        if not most:
            yield from self._explore(rivals)

    def _explore(self, rivals: "list[list[int]]") -> "Task":
        """Choose a beam or, if none can tell more, a guess."""
        worths = self._worths()
        hidden: list[int] = []
        lacking = len(self.idea) < self.count and self.explained == len(self.beams)
        if lacking and all(worths[cell] < _UNSEEN for cell in inner_cells()):
            hidden = yield from self._hiding_places()
        if hidden:
            rivals, worths = rivals + [self.idea + [cell] for cell in hidden], bytearray(Cube.SPACE)
        self.beam = yield from self._best_beam(rivals, worths)
        if self.beam is None:
            tried, cells = self.found + self.wrong, self.idea + hidden + inner_cells()
            self.guess = next(cell for cell in cells if cell not in tried)

    def _hiding_places(self) -> "Generator[int, None, list[int]]":
        """Some cells where one more atom would change no beam, though beams have passed them all.

        Its pushes could be masked by those of an atom that touches it.
        """
        unspoilt, packed = array("H", [1] * Cube.SPACE), _packed(self.idea)
        for entry, result in self.beams:
            kernel.debit(packed, len(self.idea), entry, result, self._near, unspoilt)
            yield 50
        tried = self.idea + self.wrong
        return [cell for cell in inner_cells() if unspoilt[cell] and cell not in tried][:_RIVALS]

    def _is_clear(self, gain: int, lead: int) -> bool:
        """Whether an atom of the idea is worth a guess, given its lead over the next best cell."""
        if self.complete():
            return lead > 0
        last = len(self.found) == self.count - 1  # which would have to explain every beam
        return not last and lead >= (1 if gain >= _PLENTY else _LEAD)

    def _improved(self) -> "Generator[int, None, list[int]]":
        """The idea with one more atom, or else with one moved, if that explains more beams."""
        bases = [_without(self.idea, atom) for atom in self.idea[len(self.found) :]]
        if len(self.idea) < self.count:
            bases.insert(0, self.idea)
        for base in bases:
            gains = yield from self._gains(base)
            cell = kernel.best(gains)
            if cell and sum(self.fits(base)) + gains[cell] > self.explained:
                return base + [cell]
        return []

    def _gains(self, atoms: "list[int]") -> "Generator[int, None, array[int]]":
        """For each cell not yet tried, the gain of one more atom there, or 0 if it has none."""
        gains = array("H", bytes(2 * Cube.SPACE))
        packed, fits = _packed(atoms), self.fits(atoms)
        for weigh, explained in ((kernel.credit, False), (kernel.debit, True)):
            for (entry, result), fit in zip(self.beams, fits):
                if fit == explained:
                    weigh(packed, len(atoms), entry, result, self._near, gains)
                    yield 50 * len(atoms) // self.count
        for cell in atoms + self.wrong:
            gains[cell] = 0
        return gains

    def _rivals(self, others: "list[int]", gains: "array[int]", gain: int) -> "list[list[int]]":
        """The ideas that move one atom to a cell that is nearly as good, or else leave it out."""
        rivals: list[list[int]] = []
        while len(rivals) < _RIVALS and (cell := kernel.best(gains)) and gains[cell] >= gain - 1:
            rivals.append(others + [cell])
            gains[cell] = 0
        return rivals or [others]

    def _worths(self) -> bytearray:
        """For each cell, how much it is worth to send a beam past it."""
        worths = bytearray(bytes((0 if self.complete() else _UNSEEN,)) * Cube.SPACE)
        packed = _packed(self.idea)
        for (entry, _), fit in zip(self.beams, self.fits(self.idea)):
            if fit:
                kernel.fly(packed, len(self.idea), entry, self._near, 1)
                kernel.discount(self._near, worths, _SEEN)
        return worths

    def _best_beam(
        self, rivals: "list[list[int]]", worths: bytearray
    ) -> "Generator[int, None, int | None]":
        """The one that passes the most unseen cells, and tells the most rivals from the idea."""
        near = self._near
        fired = {entry for entry, _ in self.beams}
        idea, others = _packed(self.idea), [_packed(rival) for rival in rivals]
        best, most = None, 0
        for entry in range(Cube.SPACE):
            if inner(entry) or entry in fired:
                continue
            results = {kernel.fly(idea, len(self.idea), entry, near, 1)}
            worth = kernel.total(near, worths)
            for rival in others:
                results.add(kernel.fly(rival, len(rival) - 1, entry, near, 0))
            worth += _TELLING * (len(results) - 1)
            if not is_diagonal(entry):  # A diagonal beam is harder to read.
                worth *= 2
            if worth > most:
                best, most = entry, worth
            if entry % _PACE == 0:
                yield 50 + 50 * entry // Cube.SPACE
        return best


def coach_for(game: Cube) -> CubeCoach:
    """A coach that has seen what the player of this game has."""
    beams = zip(game.shots, game.results)
    return CubeCoach(len(game.atoms), beams, game.guesses(GUESS), game.guesses(WRONG))


def self_play(atoms: "list[int]") -> "Generator[int, None, Cube]":
    """A task: the game that the coach plays on this layout. Its score is the layout's par.

    It stops early if the score falls to 0, as nothing could change that.
    """
    game = Cube(0, atoms)
    while not game.status and game.score():
        coach = coach_for(game)
        for _ in coach.advise():
            yield 100 * len(coach.found) // len(atoms)
        move = coach.beam if coach.guess is None else coach.guess
        assert move is not None
        game.play(move)
    return game
