"""Crystal: any number of rays, and the guesses are marked all together."""

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.game import LOST, WON
from bbox.engine.rays import new_box, ports, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

UNTOLD = const(0)  # In place of a size, this means 8x8 with a number of atoms that is not told.
UNTOLD_COUNTS = (3, 6)

ICON_COST = const(2)
_MISPLACED_COST = const(25)
MISPLACED_POINTS = const(5)  # In a match a misplaced guess costs this, and an icon costs 1.


class Crystal(Flat):
    OPTIONS = (UNTOLD, 3, 4, 5, 6, 7, 8)
    ANSWERS = False

    def __init__(self, option: int, atoms: "Iterable[int] | None") -> None:
        self.size = option or 8
        super().__init__(option, atoms)
        self.twin = False

    def counts(self) -> "tuple[int, int]":
        return UNTOLD_COUNTS if self.option == UNTOLD else super().counts()

    def play(self, cell: int) -> None:
        self.check(cell)
        if self.inside(cell):
            self.toggle_guess(cell)
        elif not self.status:
            self.fire(cell)

    def missing(self) -> int:
        """Guesses still to place; negative if there are too many."""
        placed, (least, most) = len(self.guesses()), self.counts()
        return min(max(placed, least), most) - placed

    def mark(self) -> None:
        """Score the guesses and end the game, if there are enough. A twin is fully right."""
        if self.status or self.missing():
            return
        guesses = self.guesses()
        box = new_box(self.size, guesses)
        self.marked = True
        self.status = LOST
        self.revision += 1
        if guesses == self.atoms or all(
            trace(box, port) == trace(self.box, port) for port in ports(self.size)
        ):
            self.status = WON
            self.twin = guesses != self.atoms

    def found(self) -> "list[int]":
        if self.twin:
            return self.guesses()
        return super().found() if self.marked else []

    def icons(self) -> int:
        return sum(2 if end and end != port else 1 for port, end in zip(self.shots, self.results))

    def misplaced(self) -> int:
        """The larger of the wrong guesses and the missed atoms."""
        if not self.marked or self.twin:
            return 0
        return max(len(self.atoms), len(self.guesses())) - len(self.found())

    def score(self) -> int:
        if self.status and not self.marked:
            return 0
        return max(0, 100 - ICON_COST * self.icons() - _MISPLACED_COST * self.misplaced())

    def points(self) -> int:
        """What the seeker has paid, if this is a turn of a match. Giving up misses every atom."""
        missed = len(self.atoms) if self.status and not self.marked else self.misplaced()
        return self.icons() + MISPLACED_POINTS * missed
