"""A puzzle in the cube: the beams are already fired, and the player cannot lose."""

from array import array

from bbox import const
from bbox.engine.beams import follow, inner
from bbox.engine.cube import Cube
from bbox.engine.game import WON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable


class CubePuzzle(Cube):
    ANSWERS = False

    def __init__(self, atoms: "Iterable[int]", entries: "Iterable[int]") -> None:
        super().__init__(0, atoms)
        for entry in entries:
            super().play(entry)
        self.moves = array("H")  # Those were not the player's.

    def play(self, cell: int) -> None:
        if inner(cell):
            self.toggle_guess(cell)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        super().put(cells, mark, joined)
        guesses = self.guesses()
        if len(guesses) != len(self.atoms):
            return
        for entry, result in zip(self.shots, self.results):
            if follow(guesses, entry) != result:
                return
        self.status = WON

    def found(self) -> "list[int]":
        return self.atoms if self.status else []

    def score(self) -> "int | None":
        return None
