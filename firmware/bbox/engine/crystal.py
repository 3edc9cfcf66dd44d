"""Crystal: any number of rays, and the guesses are marked all together."""

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.game import GUESS, LOST, WON, scatter
from bbox.engine.profile import CRYSTAL_ATOMS, CRYSTAL_SIZE
from bbox.engine.rays import new_box, ports, squares, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.seams import Roll


class Crystal(Flat):
    KIND = 1

    def __init__(self, option: int, atoms: "Iterable[int]") -> None:
        super().__init__(option, atoms, option)
        self.marked = False
        self.twin = False

    @staticmethod
    def deal(settings: bytearray, roll: "Roll") -> "Crystal":
        size = settings[CRYSTAL_SIZE]
        return Crystal(size, scatter(squares(size), settings[CRYSTAL_ATOMS] or 4 + roll(2), roll))

    def play(self, cell: int) -> None:
        if self.inside(cell):
            self.marks[cell] = 0 if self.marks[cell] == GUESS else GUESS
        else:
            self.fire(cell)

    def missing(self) -> int:
        """Guesses still to place; negative if there are too many."""
        return len(self.atoms) - len(self.guesses())

    def mark(self) -> None:
        """End the game, if the number of guesses is right. A twin is fully right."""
        if self.missing():
            return
        guesses = self.guesses()
        box = new_box(self.size, guesses)
        self.marked = True
        self.status = LOST
        if all(trace(box, port) == trace(self.box, port) for port in ports(self.size)):
            self.status = WON
            self.twin = guesses != self.atoms

    def contradicted(self) -> int:
        """The first fired port whose result the guesses do not explain, or 0."""
        box = new_box(self.size, self.guesses())
        for port in self.shots:
            if trace(box, port) != self.other_end(port):
                return port
        return 0

    def found(self) -> "list[int]":
        if self.twin:
            return self.guesses()
        return super().found() if self.marked else []

    def icons(self) -> int:
        return sum(2 if self.other_end(port) not in (0, port) else 1 for port in self.shots)

    def misplaced(self) -> int:
        return len(self.atoms) - len(self.found()) if self.marked else 0

    def score(self) -> int:
        if self.status and not self.marked:
            return 0
        return max(0, 100 - 2 * self.icons() - 25 * self.misplaced())
