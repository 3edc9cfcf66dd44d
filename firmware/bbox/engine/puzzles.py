"""Every variant of the three games. Puzzle codes hold places in this table: only append."""

from bbox.engine.beams import inner_cells
from bbox.engine.rays import squares

# Game.KIND and Game.option
VARIANTS = [(0, rays) for rays in range(1, 27)] + [(1, 5), (1, 6), (1, 8), (2, 0)]
MOST_ATOMS = 10


def places(kind: int, option: int) -> "list[int]":
    """The cells that may hold an atom, in rising order."""
    if kind == 2:
        return inner_cells()
    return squares(option if kind == 1 else 8)
