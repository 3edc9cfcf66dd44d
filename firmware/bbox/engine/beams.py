"""Beams in the cube.

A cell is x + 8 * y + 64 * z, each counted from 0. A beam's result is the surface cell where it
came out, which is its own if it was reflected, or TRAPPED.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.seams import Pen

TRAPPED = const(512)

# What must be added to a cell to reach each of the 27 cells around it, itself included.
AROUND = {x + y + z for z in (-64, 0, 64) for y in (-8, 0, 8) for x in (-1, 0, 1)}


def inner(cell: int) -> bool:
    """Whether an atom can hide here. Every other cell is on the surface."""
    return 0 < cell & 7 < 7 and 0 < cell >> 3 & 7 < 7 and 0 < cell >> 6 < 7


def inner_cells() -> "list[int]":
    span = range(1, 7)
    return [x + 8 * y + 64 * z for z in span for y in span for x in span]


# The way into the cube along one axis, from each of its eight coordinates.
_INWARD = const((1, 0, 0, 0, 0, 0, 0, -1))


def first_step(cell: int) -> int:
    """What a step from this surface cell adds to it, if no atom is near."""
    if cell >> 9 or inner(cell):
        raise ValueError("cell %d is not on the surface" % cell)
    return _INWARD[cell & 7] + 8 * _INWARD[cell >> 3 & 7] + 64 * _INWARD[cell >> 6]


def shoot(atoms: "Iterable[int]", entry: int, pen: "Pen | None" = None) -> int:
    """Fire a beam. The pen is told each cell that it moves to."""
    from bbox.engine.checks import layout

    first_step(entry)  # This refuses a cell that is not on the surface.
    return follow(layout(atoms, inner_cells()), entry, pen)


def follow(atoms: "list[int]", entry: int, pen: "Pen | None" = None) -> int:
    """As shoot(), for atoms and an entry that are known to be possible. It allocates nothing."""
    if not atoms and pen is None:
        return entry + 7 * first_step(entry)
    cell = entry
    x, y, z = cell & 7, cell >> 3 & 7, cell >> 6
    dx, dy, dz = _INWARD[x], _INWARD[y], _INWARD[z]
    landmark = -1
    turns = 0
    while True:
        pushed = False
        for atom in atoms:
            if -73 <= cell - atom <= 73 and cell - atom in AROUND:  # The first test is quicker.
                dx += x - (atom & 7)
                dy += y - (atom >> 3 & 7)
                dz += z - (atom >> 6)
                pushed = True
        if pushed:
            dx, dy, dz = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0), (dz > 0) - (dz < 0)
            if ((x + dx) | (y + dy) | (z + dz)) & ~7:
                return entry  # Its first step would leave the cube, which counts as reflected.
            # A beam is trapped if its cell and heading repeat. Brent's test finds that with no
            # list, by comparing them with those at the last turn whose number was a power of two.
            state = 27 * cell + 9 * dx + 3 * dy + dz
            if state == landmark:
                return TRAPPED
            turns += 1
            if turns & (turns - 1) == 0:
                landmark = state
        x, y, z = x + dx, y + dy, z + dz
        cell = x + 8 * y + 64 * z
        if pen is not None:
            pen.reach(cell)
        if not (x % 7 and y % 7 and z % 7):  # It has reached the surface.
            return cell
