"""The Cube coach's inner loops: where a beam goes, and where one more atom would send it.

Cells and results are numbered as in engine/beams.py. `near` has a byte for each cell. It is all
zeros between calls, except that fly() can leave cells set, for discount() or total() to clear.
`atoms` and `gains` are arrays of 16-bit numbers.
"""

from bbox import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import MutableSequence

    ptr16 = MutableSequence[int]
else:
    ptr16 = list
ptr8 = bytearray

_TRAPPED = const(512)
_FIRST = const(73)  # the lowest inner cell
_END = const(439)  # one past the highest


def surround(near: ptr8, x: int, y: int, z: int) -> object:
    """Set the inner cells among the 27 around this one."""
    left = x - 1 if x > 1 else 1
    right = x + 1 if x < 6 else 6
    layer = z - 1 if z > 1 else 1
    while layer <= z + 1 and layer < 7:
        row = y - 1 if y > 1 else 1
        while row <= y + 1 and row < 7:
            start = (layer << 6) + (row << 3)
            cell = start + left
            while cell <= start + right:
                near[cell] = 1
                cell += 1
            row += 1
        layer += 1


def fly(atoms: ptr16, count: int, entry: int, near: ptr8, sweeps: int) -> int:
    """A beam's result among the first `count` atoms.

    If `sweeps` is not 0, every inner cell from which an atom could push it is set in `near`.
    """
    x, y, z = entry & 7, (entry >> 3) & 7, entry >> 6
    dx = 1 if x == 0 else -1 if x == 7 else 0
    dy = 1 if y == 0 else -1 if y == 7 else 0
    dz = 1 if z == 0 else -1 if z == 7 else 0
    landmark = -1
    steps = 0
    while True:
        if sweeps:
            surround(near, x, y, z)
        at = count
        while at:
            at -= 1
            atom = atoms[at]
            across = (atom & 7) - x
            if across * across < 2:
                along = ((atom >> 3) & 7) - y
                above = (atom >> 6) - z
                if along * along < 2 and above * above < 2:
                    dx -= across
                    dy -= along
                    dz -= above
        dx = 1 if dx > 0 else -1 if dx < 0 else 0
        dy = 1 if dy > 0 else -1 if dy < 0 else 0
        dz = 1 if dz > 0 else -1 if dz < 0 else 0
        x += dx
        y += dy
        z += dz
        if (x | y | z) >> 3:
            return entry
        cell = x + (y << 3) + (z << 6)
        if x * y * z == 0 or x == 7 or y == 7 or z == 7:
            return cell
        state = 27 * cell + 9 * dx + 3 * dy + dz  # for the cycle test that engine/beams.py explains
        if state == landmark:
            return _TRAPPED
        steps += 1
        if steps & (steps - 1) == 0:
            landmark = state


def credit(atoms: ptr16, count: int, entry: int, result: int, near: ptr8, gains: ptr16) -> object:
    """For a beam that the atoms do not explain: add 1 to the gain of each cell where one more
    atom would explain it. `atoms` has room for that one."""
    fly(atoms, count, entry, near, 1)
    for cell in range(_FIRST, _END):
        if near[cell]:
            near[cell] = 0
            atoms[count] = cell
            if int(fly(atoms, count + 1, entry, near, 0)) == result:
                gains[cell] += 1


def debit(atoms: ptr16, count: int, entry: int, result: int, near: ptr8, gains: ptr16) -> object:
    """For a beam that the atoms explain: take 1 from the gain, if it has any, of each cell where
    one more atom would spoil that."""
    fly(atoms, count, entry, near, 1)
    for cell in range(_FIRST, _END):
        if near[cell]:
            near[cell] = 0
            if gains[cell]:
                atoms[count] = cell
                if int(fly(atoms, count + 1, entry, near, 0)) != result:
                    gains[cell] -= 1


def discount(near: ptr8, worth: ptr8, seen: int) -> object:
    """Lower the worth of the cells in `near`: to `seen` at first, then by half, down to 1."""
    for cell in range(_FIRST, _END):
        if near[cell]:
            near[cell] = 0
            worth[cell] = seen if worth[cell] > seen else (worth[cell] + 1) >> 1


def total(near: ptr8, worth: ptr8) -> int:
    """The worth of the cells in `near`."""
    worths = 0
    for cell in range(_FIRST, _END):
        if near[cell]:
            near[cell] = 0
            worths += worth[cell]
    return worths


def best(gains: ptr16) -> int:
    """The first cell with the highest gain, or 0 if none has any."""
    leader = 0
    for cell in range(_FIRST, _END):
        if gains[cell] > gains[leader]:
            leader = cell
    return leader
