"""A game of Puzzles: the rays are already fired, and the player cannot lose."""

from array import array

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.game import WON
from bbox.engine.rays import new_box

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.engine.puzzles.clues import Clues


class Puzzle(Flat):
    ANSWERS = False

    def __init__(self, clues: "Clues") -> None:
        self.size = clues.size
        super().__init__(clues.size, clues.atoms)
        for port, result in clues.rays:
            self.log(port, result)
        self.moves = array("H")  # Those rays were not the player's moves.

    def play(self, cell: int) -> None:
        if self.inside(cell):
            self.toggle_guess(cell)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        super().put(cells, mark, joined)
        guesses = self.guesses()
        if len(guesses) == len(self.atoms) and not self.unexplained(new_box(self.size, guesses)):
            self.status = WON
            self.hide(guesses)  # A made-up code may have more than one answer.

    def found(self) -> "list[int]":
        return self.atoms if self.status else []
