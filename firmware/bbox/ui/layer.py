"""One layer of the cube on the grid, seen from above, with the Z slider beside it."""

from bbox import const
from bbox.engine.beams import TRAPPED, inner
from bbox.engine.game import GUESS, WRONG
from bbox.ui.grid import Grid
from bbox.ui.grobs import CROSS, DOT, PEG, RING, SPIRAL, U_TURN
from bbox.ui.play import NOTES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.cube import Cube
    from bbox.ui.screen import Screen


def square(cell: int) -> int:
    """Where a cell of the cube is on the grid."""
    return 11 + (cell & 7) + 10 * (cell >> 3 & 7)


def notch(cell: int) -> int:
    """Where a cell's layer is on the slider."""
    return 89 - 10 * (cell >> 6)


def beam_code(game: "Cube", ray: int) -> int:
    result = game.results[ray - 1]
    if result == TRAPPED:
        return SPIRAL
    if result == game.shots[ray - 1]:
        return U_TURN
    return 43 if game.straight(ray) else 65 + (ray - 1) % 26  # a plus sign, or a letter


class Layer:
    def __init__(self, screen: "Screen", game: "Cube") -> None:
        self.screen = screen
        self.game = game
        self.grid = Grid(screen)
        self.z = 0
        self.pen = 0

    def put(self, cell: int) -> None:
        """Draw what is known of a cell, on a square that is clear."""
        game, grid, at = self.game, self.grid, square(cell)
        mark, ray = game.marks[cell], game.ray[cell]
        if mark >= GUESS:
            grid.put(at, CROSS if mark == WRONG else PEG)
        elif ray and (cell == game.shots[ray - 1] or cell == game.results[ray - 1]):
            grid.put(at, beam_code(game, ray))
        elif not game.status:
            grid.put(at, NOTES[mark] or (DOT if ray else 0))
        elif cell in game.atoms:
            grid.put(at, RING)

    def replace(self, cell: int) -> None:
        self.grid.replace(square(cell), 0)
        self.put(cell)

    def reach(self, cell: int) -> None:
        """Draw the stretches of a path that touch this layer."""
        if self.z == cell >> 6 or self.z == self.pen >> 6:
            self.grid.pen = square(self.pen)
            self.grid.reach(square(cell))
        self.pen = cell

    def draw(self, z: int) -> None:
        """Only the cells that can hold an atom are ruled."""
        game, grid, frame = self.game, self.grid, self.screen.frame
        self.z = z
        grid.draw(False)
        if inner(64 * z + 9) and not game.status:
            for at in range(12, 49, 6):
                frame.hline(12, at, 37, 1)
                frame.vline(at, 12, 37, 1)
        for n in range(1, 9):
            grid.put(n, 48 + n)
            grid.put(10 * n, 48 + n)
            grid.put(99 - 10 * n, 45)  # a dash
        for atom in game.atoms:
            if game.status or game.marks[atom] == GUESS:
                grid.replace(notch(atom), PEG if game.marks[atom] == GUESS else RING)
        grid.replace(notch(64 * z), 49 + z)
        grid.put(0, 88)  # X
        grid.put(9, 90)  # Z
        self.screen.text(2, 56, b"Y  LAYERS -->")
        for cell in range(64 * z, 64 * z + 64):
            if game.status or game.ray[cell] or game.marks[cell]:
                self.put(cell)
