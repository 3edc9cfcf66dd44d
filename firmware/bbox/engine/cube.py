"""Cube's rules: up to five atoms among 512 cells, with beams and guesses in any order."""

from bbox import const
from bbox.engine.beams import TRAPPED, first_step, follow, inner, inner_cells
from bbox.engine.game import LOST, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Sequence

_MISS_COST = const(5)


class Cube(Game):
    SPACE = 512
    IN_CUBE = True

    misses = 0  # The number of wrong guesses.

    def hide(self, atoms: "Iterable[int]") -> None:
        from bbox.engine.checks import layout

        self.atoms = layout(atoms, inner_cells())

    def inside(self, cell: int) -> bool:
        return inner(cell)

    def places(self) -> "list[int]":
        return inner_cells()

    def is_port(self, cell: int) -> bool:
        return 0 <= cell < self.SPACE and not inner(cell)

    def line(self, port: int) -> "Sequence[int]":
        step = first_step(port)
        return range(port + step, port + 7 * step, step)

    def fired(self, cell: int) -> bool:
        """Whether a beam started here. One that only came out here does not count."""
        return self.ray[cell] > 0 and self.shots[self.ray[cell] - 1] == cell

    def play(self, cell: int) -> None:
        self.check(cell)
        if self.status:
            return
        if inner(cell):
            known = self.marks[cell]
            if not self.guess(cell) and self.marks[cell] != known:
                self.misses += 1
        elif not self.fired(cell):
            result = follow(self.atoms, cell)
            self.log(cell, result)
            if result != TRAPPED and not self.fired(result):
                self.ray[result] = len(self.shots)

    def score(self) -> "int | None":
        if self.status == LOST:
            return 0
        return max(0, 100 - len(self.shots) - _MISS_COST * self.misses)
