"""Cube: five atoms among 512 cells, with shots and guesses in any order."""

from bbox import const
from bbox.engine.beams import TRAPPED, first_step, inner, inner_cells, shoot
from bbox.engine.game import LOST, Game, scatter

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.seams import Roll


class Cube(Game):
    """Besides a beam's two ends, `ray` holds the line between them if it came out opposite."""

    KIND = 2

    def __init__(self, option: int, atoms: "Iterable[int]") -> None:
        super().__init__(option, atoms, 512)
        self.misses = 0

    @staticmethod
    def deal(settings: bytearray, roll: "Roll") -> "Cube":
        return Cube(0, scatter(inner_cells(), 5, roll))

    def inside(self, cell: int) -> bool:
        return inner(cell)

    def fired(self, cell: int) -> bool:
        return self.ray[cell] > 0 and self.shots[self.ray[cell] - 1] == cell

    def straight(self, ray: int) -> bool:
        entry = self.shots[ray - 1]
        return self.results[ray - 1] == entry + 7 * first_step(entry)

    def play(self, cell: int) -> None:
        if inner(cell):
            known = self.marks[cell]
            if not self.guess(cell) and self.marks[cell] != known:
                self.misses += 1
        elif not self.fired(cell):
            self.fire(cell)

    def fire(self, entry: int) -> None:
        result = shoot(self.atoms, entry)
        self.log(entry, result)
        ray = len(self.shots)
        if result != TRAPPED and not self.fired(result):
            self.ray[result] = ray
        if self.straight(ray):
            step = first_step(entry)
            for cell in range(entry + step, result, step):
                self.ray[cell] = ray

    def score(self) -> int:
        return 0 if self.status == LOST else max(0, 100 - len(self.shots) - 5 * self.misses)
