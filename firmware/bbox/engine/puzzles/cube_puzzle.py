"""A puzzle in the cube: the beams are already fired, and the player cannot lose."""

from array import array

from bbox import const
from bbox.engine.beams import inner, shoot
from bbox.engine.cube import Cube
from bbox.engine.game import WON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable


def cells(text: bytes) -> "list[int]":
    """The cells of a text such as b"144 455", in which each is its x, y and z."""
    return [sum((word[n] - ord("1")) << 3 * n for n in range(3)) for word in text.split()]


class CubePuzzle(Cube):
    ANSWERS = False

    def __init__(self, pack: bytes, number: int) -> None:
        """The pack is one of those in cube_packs.py. Its puzzles are numbered from 1."""
        atoms, entries = pack.split(b"\n")[number - 1].split(b":")
        super().__init__(0, cells(atoms))
        self.ray = array("B", bytes(self.SPACE))  # A puzzle has few beams, so a byte counts them.
        for entry in cells(entries):
            super().play(entry)
        self.moves = array("H")  # Those were not the player's.

    def play(self, cell: int) -> None:
        if inner(cell):
            self.toggle_guess(cell)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        super().put(cells, mark, joined)
        guesses, beams = self.guesses(), zip(self.shots, self.results)
        if len(guesses) == len(self.atoms) and all(shoot(guesses, at) == to for at, to in beams):
            self.status = WON

    def found(self) -> "list[int]":
        return self.atoms if self.status else []

    def score(self) -> "int | None":
        return None
