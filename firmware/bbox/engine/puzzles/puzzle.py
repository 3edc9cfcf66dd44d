"""A game of Puzzles: the rays are already fired, and the player cannot lose."""

from array import array

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.game import GUESS, WON
from bbox.engine.rays import trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.engine.puzzles.clues import Clues


class Puzzle(Flat):
    ANSWERS = False

    def __init__(self, clues: "Clues") -> None:
        self.clues = clues
        self.size = clues.size
        super().__init__(clues.size, clues.atoms)
        self.set_out()

    def set_out(self) -> None:
        for port, result in self.clues.rays:
            self.log(port, result)
        self.moves = array("H")  # those were not the player's

    def play(self, cell: int) -> None:
        if self.inside(cell):
            self.toggle_guess(cell)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        super().put(cells, mark, joined)
        guesses = self.guesses()
        if self.clues.fits(guesses):
            self.status = WON
            self.hide(guesses)  # a made-up code may have another answer than its own

    def found(self) -> "list[int]":
        return self.atoms if self.status else []


class Question(Puzzle):
    """The atoms are shown, and the player says where one ray ends: at a port, or on an atom."""

    ANSWERS = True

    def __init__(self, clues: "Clues", port: int) -> None:
        self.port = port
        super().__init__(clues)

    def set_out(self) -> None:
        for atom in self.atoms:
            self.marks[atom] = GUESS
        trace(self.box, self.port, self)

    def reach(self, cell: int) -> None:
        self.answer = cell

    def play(self, cell: int) -> None:
        if cell == self.answer and not self.status:
            self.fire(self.port)
            self.status = WON

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        """There is nothing to note."""
