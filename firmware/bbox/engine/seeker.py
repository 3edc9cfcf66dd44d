"""The coach as the seeker in a match. Like any coach, it is told only the rays and the count."""

from bbox import const
from bbox.engine.coach import Coach
from bbox.engine.crystal import MISPLACED_POINTS
from bbox.engine.rays import ABSORBED, new_box, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.seams import Task

_WEIGHED = const(8)  # With more layouts than this, a good ray is taken to be worth its cost.


class Seeker(Coach):
    guess: "Sequence[int]" = ()

    def decide(self) -> "Task":
        """Choose `ray`, the port to fire next. If none is worth its cost, choose `guess`."""
        yield from self.run()
        if self.layouts > _WEIGHED:
            yield from self.advise()
            if self.ray:
                return
        yield from self.examples(_WEIGHED)
        yield from self._weigh()

    def _weigh(self) -> "Task":
        """Compare guessing now with guessing after each ray. Points are summed over the layouts."""
        fits, every = self.fits, range(len(self.fits))
        boxes = [new_box(self.size, atoms) for atoms in fits]
        ports = self._choices()
        results: list[list[int]] = [[] for _ in every]  # For each layout, those of the ports.
        for port in ports:
            yield 99
            for layout in every:
                results[layout].append(trace(boxes[layout], port))
        # What each layout costs as a guess, if each of them is the hidden one. A twin is right.
        costs: list[list[int]] = []
        for guess in every:
            yield 99
            misplaced = [len(set(fits[guess]) - set(atoms)) for atoms in fits]
            costs.append(
                [MISPLACED_POINTS * misplaced[n] * (results[n] != results[guess]) for n in every]
            )

        def best_guess(layouts: "Sequence[int]") -> "tuple[int, int]":
            """The cost of the best guess among these layouts, and which it is."""
            return min([(sum([costs[guess][n] for n in layouts]), guess) for guess in layouts])

        least, guess = best_guess(every)
        for column, port in enumerate(ports):
            yield 99
            ends = [results[layout][column] for layout in every]
            cost = sum([1 if end == ABSORBED or end == port else 2 for end in ends])
            for end in set(ends):
                cost += best_guess([layout for layout in every if ends[layout] == end])[0]
            if cost < least:
                least, self.ray = cost, port
        if not self.ray:
            self.guess = fits[guess]
