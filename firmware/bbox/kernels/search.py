"""The solver's search. Four atoms can lie in 635,376 ways, too many to try, so it follows the rays.

Every square starts open. When a ray looks at an open square the search forks: first it puts an atom
there, and then it takes the square as empty. A branch ends when a ray gives the wrong result. Once
every ray has given its result, the atoms left over may be on any open squares, and one binomial
coefficient counts those layouts.

Rays that came out elsewhere go first, as they rule out the most. A ray that did not go straight
needs an atom in its own line or the next, so the last atom is tried only where it meets every such
need. Absorbed rays rule out the least, so a position made of them is the slowest.

All that it remembers is in its buffers:

box        a byte for each cell: empty, an atom, the rim, or open
rays       each ray's port, first step and result, and then three zeros
state      the words named below, and then a fork for each atom that the search may place
trail      the squares decided so far, the latest at trail[free]
binomials  the ways to put k atoms on n squares, at n * (atoms + 1) + k
"""

from bbox import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import MutableSequence

    ptr32 = MutableSequence[int]
else:
    ptr32 = list
ptr8 = bytearray

# As in engine/rays.py and engine/solver.py. Machine code needs them inlined.
_ATOM = const(1)
_RIM = const(2)
_OPEN = const(4)
_ABSORBED = const(0)

_MAYBE = const(_ATOM | _OPEN)

# A fork holds these. So does the start of the state, for the place where the search paused.
_RAY = const(0)
_AT = const(1)
_STEP = const(2)
_FREE = const(3)  # how many squares are open
_NEEDS = const(4)  # a bit for each column, then for each row, that must have an atom within one
_TOTAL = const(5)  # layouts so far
_FORK = const(6)

_LEFT = const(6)  # atoms still to place, at most
_LOOSE = const(7)  # layouts so far with an atom on any one square that was then open
_PITCH = const(8)
_ATOMS = const(9)  # _LEFT at the start
_SLACK = const(10)  # how many fewer atoms there may be
_LAYOUTS = const(11)  # of which to pick _LIMIT, evenly spaced
_LIMIT = const(12)
_PICKED = const(13)
_WANTED = const(14)  # the number of the next layout to pick
_WRITTEN = const(15)  # bytes of `picks`
_FORKS = const(16)

_COUNTED = const(-1)  # in place of a cell: the group in the box is in the total
_PICKING = const(12)  # the effort of picking a layout


def state_words(atoms: int) -> int:
    return _FORKS + _FORK * atoms


def begin(
    box: ptr8,
    rays: ptr32,
    state: ptr32,
    binomials: ptr32,
    pitch: int,
    atoms: int,
    slack: int,
    needs: int,
) -> object:
    """Set up a search for up to `atoms` more atoms. `state` and `binomials` start as zeros."""
    free = 0
    binomials[0] = 1
    for cell in range(pitch * pitch):
        if box[cell] == _OPEN:
            above = free * (atoms + 1)
            row = above + atoms + 1
            binomials[row] = 1
            for k in range(atoms):
                binomials[row + k + 1] = binomials[above + k] + binomials[above + k + 1]
            free += 1
    state[_AT] = rays[0]
    state[_STEP] = rays[1]
    state[_FREE] = free
    state[_NEEDS] = needs
    state[_LEFT] = atoms
    state[_PITCH] = pitch
    state[_ATOMS] = atoms
    state[_SLACK] = slack


def want(state: ptr32, limit: int, layouts: int) -> object:
    """Have the search write `limit` of its `layouts` to `picks`: each one's atoms, then a zero."""
    state[_LIMIT] = limit
    state[_LAYOUTS] = layouts
    state[_WANTED] = layouts // limit >> 1


def _pick(box: ptr8, state: ptr32, binomials: ptr32, picks: ptr8, left: int, free: int) -> object:
    """Write the wanted layout, which is one of the group that has just been counted."""
    width = state[_ATOMS] + 1
    number = state[_TOTAL] - 1 - state[_WANTED]
    while number >= binomials[free * width + left]:
        number -= binomials[free * width + left]
        left -= 1
    written = state[_WRITTEN]
    for cell in range(state[_PITCH] * state[_PITCH]):
        seen = box[cell]
        if seen == _OPEN and left:
            free -= 1
            ways = binomials[free * width + left - 1]  # with an atom here
            if number < ways:
                seen = _ATOM
                left -= 1
            else:
                number -= ways
        if seen == _ATOM:
            picks[written] = cell
            written += 1
    state[_WRITTEN] = written + 1
    picked = state[_PICKED] + 1
    limit = state[_LIMIT]
    stride = state[_LAYOUTS] // limit
    state[_PICKED] = picked
    state[_WANTED] = (stride >> 1) + picked * stride + picked * (state[_LAYOUTS] % limit) // limit


def unsearched(state: ptr32, binomials: ptr32) -> int:
    """How many ways to place all the atoms are yet to be ruled in or out."""
    width = state[_ATOMS] + 1
    ways = binomials[state[_FREE] * width + state[_LEFT]]
    for left in range(state[_LEFT], state[_ATOMS]):
        ways += binomials[state[_FORKS + _FORK * left + _FREE] * width + left + 1]
    return ways


def search(
    box: ptr8,
    rays: ptr32,
    state: ptr32,
    binomials: ptr32,
    trail: ptr8,
    heat: ptr32,
    shares: ptr32,
    picks: ptr8,
    effort: int,
) -> bool:
    """Go on for about `effort` straight stretches of ray. Returns whether there is more to do."""
    ray, at, step = state[_RAY], state[_AT], state[_STEP]
    free, needs, left = state[_FREE], state[_NEEDS], state[_LEFT]
    pitch, atoms, loose = state[_PITCH], state[_ATOMS], state[_LOOSE]
    look = _MAYBE if left else _ATOM  # with no atoms left, an open square is empty
    while effort > 0:
        effort -= 1
        if at > 0:
            stop = look | _RIM
            side = pitch if step * step == 1 else 1
            ahead = at + step
            while not (box[ahead] & stop or (box[ahead + side] | box[ahead - side]) & look):
                ahead += step
            at = ahead - step
            seen = box[ahead] & stop
            square = 0
            result = _ABSORBED
            if seen == _RIM:
                result = ahead
            elif seen == _OPEN:
                square = ahead
            elif not seen:
                one, other = box[ahead + side] & look, box[ahead - side] & look
                if (one | other) & _ATOM and at == rays[ray]:
                    result = at
                elif one == _OPEN:
                    square = ahead + side
                elif other == _OPEN:
                    square = ahead - side
                else:
                    step = side if not one else -step if other else -side
                    continue

            if square:  # fork: first with an atom there, if one could work
                free -= 1
                trail[free] = square
                heat[square] += loose
                box[square] = 0
                if square == ahead and rays[ray + 2] != _ABSORBED:
                    continue
                unmet = needs
                if needs:
                    unmet &= ~(7 << square % pitch - 1 | 7 << pitch + square // pitch - 1)
                    if unmet and left == 1:
                        continue
                box[square] = _ATOM
                left -= 1
                fork = _FORKS + _FORK * left
                state[fork + _RAY] = ray
                state[fork + _AT] = at
                state[fork + _STEP] = step
                state[fork + _FREE] = free
                state[fork + _NEEDS] = needs
                state[fork + _TOTAL] = state[_TOTAL]
                needs = unmet
                if not left:
                    look = _ATOM
                continue
            if result == rays[ray + 2]:
                ray += 3
                at, step = rays[ray], rays[ray + 1]
                continue
        else:  # every ray fits, wherever the spare atoms are
            if at != _COUNTED:
                at = _COUNTED
                spare, share = left, state[_SLACK]
                while spare >= 0 and share >= 0:
                    ways = binomials[free * (atoms + 1) + spare]
                    shares[share] += ways
                    state[_TOTAL] += ways
                    if spare and ways:
                        loose += binomials[(free - 1) * (atoms + 1) + spare - 1]
                    spare -= 1
                    share -= 1
            if state[_PICKED] < state[_LIMIT] and state[_WANTED] < state[_TOTAL]:
                _pick(box, state, binomials, picks, left, free)
                effort -= _PICKING
                continue

        if left == atoms:
            for square in range(pitch * pitch):
                if box[square] == _OPEN:
                    heat[square] += loose
                elif box[square] == _ATOM:
                    heat[square] = state[_TOTAL]
            return False
        fork = _FORKS + _FORK * left  # go back to it, and take its square as empty
        left += 1
        look = _MAYBE
        ray, at, step = state[fork + _RAY], state[fork + _AT], state[fork + _STEP]
        needs, back = state[fork + _NEEDS], state[fork + _FREE]
        while free < back:
            square = trail[free]
            box[square] = _OPEN
            heat[square] -= loose
            free += 1
        square = trail[free]
        box[square] = 0
        heat[square] += state[_TOTAL] - state[fork + _TOTAL]
    state[_RAY], state[_AT], state[_STEP] = ray, at, step
    state[_FREE], state[_NEEDS], state[_LEFT] = free, needs, left
    state[_LOOSE] = loose
    return True
