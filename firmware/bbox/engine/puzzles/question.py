"""A lesson in which the atoms are shown, and the player says where one ray ends."""

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.game import GUESS, WON
from bbox.engine.rays import trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.engine.puzzles.clues import Clues


class Question(Flat):
    """The ray from the port `asked` ends at a port, or on an atom. `examples` may be fired."""

    def __init__(self, clues: "Clues", asked: int, examples: "list[int]") -> None:
        self.size, self.asked, self.examples = clues.size, asked, examples
        super().__init__(clues.size, clues.atoms)
        for atom in self.atoms:
            self.marks[atom] = GUESS
        trace(self.box, asked, self)

    def reach(self, cell: int) -> None:
        self.answer = cell

    def play(self, cell: int) -> None:
        if cell == self.answer and not self.status:
            self.fire(self.asked)
            self.status = WON
        elif cell in self.examples:
            self.fire(cell)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        """There is nothing to note."""

    def found(self) -> "list[int]":
        return self.atoms if self.status else []
