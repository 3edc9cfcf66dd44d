"""The coach's loops. They fill and read a table of results.

The table has a row for each layout and a column for each port that might be fired. Both count
from 1, so that 0 can end a list of layouts and stand for a port that has no column.
"""

from bbox import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import MutableSequence

    ptr32 = MutableSequence[int]
else:
    ptr32 = list
ptr8 = bytearray

# As in engine/rays.py. Machine code needs them inlined.
_ATOM = const(1)
_RIM = const(2)

_BESIDE = const(4)  # added to a cell for each atom that touches it at a corner

# The state of a rehearsal.
_PENDING = const(0)  # how many groups are on the stack
_COLUMN = const(1)  # the next to try on the top group
_BEST = const(2)  # the column that has given it most results
_MOST = const(3)  # how many
_STAMP = const(4)
_APART = const(5)  # groups that will be split no further
_WORDS = const(6)

_PASS = const(4)  # the effort of starting a pass through a group, or of moving a layout


def _mark(box: ptr8, picks: ptr8, at: int, pitch: int, sign: int) -> int:
    """Put a layout in the box, or with a sign of -1 take it out. Returns where the next starts."""
    corner = sign * _BESIDE
    while picks[at]:
        cell = picks[at]
        box[cell] += sign
        box[cell - pitch - 1] += corner
        box[cell - pitch + 1] += corner
        box[cell + pitch - 1] += corner
        box[cell + pitch + 1] += corner
        at += 1
    return at + 1


def fire(
    box: ptr8,
    table: ptr8,
    doors: ptr32,
    columns: ptr8,
    picks: ptr8,
    pick: int,
    pitch: int,
    width: int,
    row: int,
) -> int:
    """Fill a row from the layout that starts at `pick`. Returns where the next one starts.

    `box` is empty, `doors` has each column's port and first step, and `columns` each port's column.
    """
    _mark(box, picks, pick, pitch, 1)
    row *= width
    for column in range(1, width):
        if table[row + column]:
            continue  # an earlier ray came out here
        port, step = doors[2 * column], doors[2 * column + 1]
        side = pitch if step * step == 1 else 1
        at = port + step
        if box[port] == _RIM:  # no atom is diagonally ahead
            while True:
                while not box[at]:
                    at += step
                if box[at] & (_ATOM | _RIM):
                    break
                ahead = at + step
                if not box[ahead] & _ATOM:
                    if box[ahead + side] & _ATOM:
                        if box[ahead - side] & _ATOM:
                            step = -step
                        else:
                            step, side = -side, step
                        continue
                    if box[ahead - side] & _ATOM:
                        step, side = side, step
                        continue
                at = ahead
        elif not box[at] & _ATOM:
            at = port
        if box[at] & _RIM:
            table[row + column] = at
            table[row + columns[at]] = port
    return int(_mark(box, picks, pick, pitch, -1))


def weigh(
    table: ptr8,
    tally: ptr8,
    doubts: ptr32,
    crowds: ptr32,
    width: int,
    layouts: int,
    column: int,
) -> object:
    """Over a column's results, each given by n layouts, sum 256 * n * log2(n), and n * n.

    `tally` has a zero for each cell, before and after.
    """
    end = (layouts + 1) * width
    at = width + column
    while at < end:
        tally[table[at]] += 1
        at += width
    at = width + column
    while at < end:
        n = tally[table[at]]
        if n:
            tally[table[at]] = 0
            whole = 0
            while n >> whole > 1:
                whole += 1
            part = (n << 8 >> whole) - 256  # a parabola gives its logarithm to 1 in 100
            doubts[column] += n * ((whole << 8) + part + (88 * part * (256 - part) >> 16))
            crowds[column] += n * n
        at += width


def rehearsal_words() -> int:
    return _WORDS


def begin_rehearsal(
    state: ptr32, link: ptr8, stack: ptr8, width: int, layouts: int, column: int, rays: int
) -> object:
    """Make one group of all the layouts, to be split first by this column."""
    for layout in range(1, layouts):
        link[layout] = layout + 1
    link[layouts] = 0
    stack[0] = 1
    stack[1] = rays
    state[_PENDING] = 1
    state[_COLUMN] = width
    state[_BEST] = column
    state[_MOST] = 0
    state[_APART] = 0


def rehearse(
    table: ptr8,
    link: ptr8,
    seen: ptr32,
    places: ptr8,
    stack: ptr8,
    state: ptr32,
    width: int,
    effort: int,
) -> int:
    """Split each group by the column with most results, and so on, until its rays are spent.

    Returns how many groups that makes, or 0 if `effort` readings of the table were not enough.
    A group is a list through `link`, and is on the stack as its first layout and its rays.
    For each result, `seen` says in which pass it was last met, and `places` where its group is.
    """
    while state[_PENDING]:
        if effort <= 0:
            return 0
        top = 2 * state[_PENDING] - 2
        layout, rays = stack[top], stack[top + 1]
        if not (rays and link[layout]):
            state[_PENDING] -= 1
            state[_APART] += 1
            continue
        stamp = state[_STAMP] + 1
        state[_STAMP] = stamp

        column = state[_COLUMN]
        if column < width:
            state[_COLUMN] = column + 1
            members = 0
            results = 0
            while layout:
                result = table[layout * width + column]
                if seen[result] != stamp:
                    seen[result] = stamp
                    results += 1
                members += 1
                layout = link[layout]
            effort -= members + _PASS
            if results > state[_MOST]:
                state[_MOST] = results
                state[_BEST] = column
            if results == members:  # no column can do better
                state[_COLUMN] = width
            continue

        state[_PENDING] -= 1
        if state[_MOST] == 1:  # twins
            state[_APART] += 1
        else:
            while layout:
                result = table[layout * width + state[_BEST]]
                if seen[result] != stamp:
                    seen[result] = stamp
                    places[result] = state[_PENDING]
                    stack[2 * state[_PENDING]] = 0
                    stack[2 * state[_PENDING] + 1] = rays - 1
                    state[_PENDING] += 1
                after = link[layout]
                link[layout] = stack[2 * places[result]]
                stack[2 * places[result]] = layout
                layout = after
                effort -= _PASS
        state[_COLUMN] = 1
        state[_MOST] = 0
    return state[_APART]
