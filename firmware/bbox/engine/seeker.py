"""The coach as the seeker in a match. Like any coach, it is told only the rays and the count."""

from bbox import const
from bbox.engine.coach import FEW, Coach
from bbox.engine.crystal import MISPLACED_POINTS
from bbox.engine.rays import ABSORBED, new_box, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.seams import Task


class Seeker(Coach):
    guess: "Sequence[int]" = ()

    def decide(self) -> "Task":
        """Choose `ray`, the port to fire next. If none is worth its cost, choose `guess`."""
        yield from self.run()
        if self.layouts > FEW:  # So many are left that a good ray is taken to be worth its cost.
            yield from self.advise()
            if self.ray:
                return
        yield from self.examples(FEW)
        yield from self._weigh()

    def _weigh(self) -> "Task":
        """Compare guessing now with guessing after each ray. Points are summed over the layouts."""
        ports, every = self._choices(), range(len(self.fits))
        boxes = [new_box(self.size, atoms) for atoms in self.fits]
        results: list[list[int]] = [[] for _ in every]  # For each layout, those of the ports.
        for port in ports:
            yield 99
            for layout in every:
                results[layout].append(trace(boxes[layout], port))
        costs: list[list[int]] = []
        for guess in every:
            yield 99
            costs.append(self._costs_of(guess, results))
        least, guess = _best_guess(costs, every)
        for column, port in enumerate(ports):
            yield 99
            ends = [results[layout][column] for layout in every]
            cost = sum([1 if end == ABSORBED or end == port else 2 for end in ends])
            for end in set(ends):
                cost += _best_guess(costs, [layout for layout in every if ends[layout] == end])[0]
            if cost < least:
                least, self.ray = cost, port
        if not self.ray:
            self.guess = self.fits[guess]

    def _costs_of(self, guess: int, results: "list[list[int]]") -> "list[int]":
        """What that layout costs as a guess, if each in turn is the hidden one. A twin is right."""
        guessed = set(self.fits[guess])
        return [
            0 if theirs == results[guess] else MISPLACED_POINTS * len(guessed - set(atoms))
            for atoms, theirs in zip(self.fits, results)
        ]


def _best_guess(costs: "list[list[int]]", layouts: "Sequence[int]") -> "tuple[int, int]":
    """The cost of the best guess among these layouts, and which it is."""
    return min([(sum([costs[guess][n] for n in layouts]), guess) for guess in layouts])
