"""Beams in the cube.

A cell is x + 8 * y + 64 * z, each counted from 0. A beam's result is the surface cell where it
came out, which is its own if it was reflected, or TRAPPED.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Pen

TRAPPED = const(512)


def inner(cell: int) -> bool:
    """Whether an atom can hide here. Every other cell is on the surface."""
    return 0 < cell & 7 < 7 and 0 < cell >> 3 & 7 < 7 and 0 < cell >> 6 < 7


def inner_cells() -> "list[int]":
    span = range(1, 7)
    return [x + 8 * y + 64 * z for z in span for y in span for x in span]


def _inward(coordinate: int) -> int:
    return (coordinate == 0) - (coordinate == 7)


def first_step(cell: int) -> int:
    """What a step from this surface cell adds to it, if no atom is near."""
    return _inward(cell & 7) + 8 * _inward(cell >> 3 & 7) + 64 * _inward(cell >> 6)


def shoot(atoms: "list[int]", entry: int, pen: "Pen | None" = None) -> int:
    """Fire a beam. The pen is told each cell that it moves to."""
    x, y, z = entry & 7, entry >> 3 & 7, entry >> 6
    dx, dy, dz = _inward(x), _inward(y), _inward(z)
    landmark = -1
    steps = 0
    while True:
        for atom in atoms:
            across = (atom & 7) - x
            if -1 <= across <= 1:
                along = (atom >> 3 & 7) - y
                above = (atom >> 6) - z
                if -1 <= along <= 1 and -1 <= above <= 1:
                    dx, dy, dz = dx - across, dy - along, dz - above
        dx, dy, dz = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0), (dz > 0) - (dz < 0)
        x, y, z = x + dx, y + dy, z + dz
        if (x | y | z) & ~7:
            return entry  # Its first step would leave the cube, which counts as reflected.
        cell = x + 8 * y + 64 * z
        if pen:
            pen.reach(cell)
        if not (0 < x < 7 and 0 < y < 7 and 0 < z < 7):
            return cell
        # A beam is trapped if its cell and heading repeat. Brent's test finds that with no list,
        # by comparing them with those at the last step whose number was a power of two.
        state = 27 * cell + 9 * dx + 3 * dy + dz
        if state == landmark:
            return TRAPPED
        steps += 1
        if steps & (steps - 1) == 0:
            landmark = state
