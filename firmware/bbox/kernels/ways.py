"""The reasoner's inner loops: where a ray goes in a box that is only partly known.

A course is three bytes: a ray's port, its result, and its first step plus the pitch.
"""

from bbox import const

ptr8 = bytearray

_EMPTY = const(0)
_ATOM = const(1)
_RIM = const(2)
_OPEN = const(4)
_ABSORBED = const(0)

# The bytes of seek()'s state.
_LEFT = const(0)  # atoms not yet placed
_FREE = const(1)  # open squares
_TRIES = const(2)  # going in, how many atoms it may try; coming out, how many more it might have
_PITCH = const(3)
_COURSES = const(4)  # in bytes
_DEPTH = const(5)
_BEGUN = const(6)

_DONE = const(0)
_FOUND = const(1)
_PAUSED = const(2)


def follow(box: ptr8, met: ptr8, port: int, step: int, pitch: int) -> int:
    """A ray's result if every open square is empty.

    `met` receives the number of bends, the number of open squares where an atom would have made
    a difference, and then those squares in order.
    """
    at = port
    bends = 0
    end = 2
    while True:
        side = pitch if step * step == 1 else 1
        ahead = at + step
        if box[ahead] == _OPEN:
            box[ahead] = _EMPTY  # for now, so that it is listed once
            met[end] = ahead
            end += 1
        if box[ahead]:
            result = ahead if box[ahead] == _RIM else _ABSORBED
            break
        one, other = box[ahead + side], box[ahead - side]
        if at == port and (one | other) & _ATOM:
            result = port
            break
        if other == _OPEN:
            box[ahead - side] = _EMPTY
            met[end] = ahead - side
            end += 1
        if one == _OPEN:
            box[ahead + side] = _EMPTY
            met[end] = ahead + side
            end += 1
        if (one | other) & _ATOM:
            step = 0 - step if one == other else 0 - side if one == _ATOM else side
            bends += 1
        else:
            at = ahead
    met[0] = bends
    met[1] = end - 2
    while end > 2:
        end -= 1
        box[met[end]] = _OPEN
    return result


def seek(box: ptr8, courses: ptr8, trail: ptr8, state: ptr8) -> int:
    """Go on to the next way for all the courses to hold, and leave it in the box.

    At each open square that a ray meets, an atom is tried, and then none. The trail has four bytes
    for each square so decided: the square, the course, and the ray's place and step.
    """
    left, free, tries = state[_LEFT], state[_FREE], state[_TRIES]
    pitch, depth = state[_PITCH], state[_DEPTH] << 2
    course, at, step = 0, courses[0], courses[2] - pitch
    back = state[_BEGUN]
    state[_BEGUN] = 1
    while True:
        if back:
            while depth and box[trail[depth - 4]] == _EMPTY:
                depth -= 4
                box[trail[depth]] = _OPEN
                free += 1
            if depth == 0 or tries == 0:
                event = _PAUSED if depth else _DONE
                break
            box[trail[depth - 4]] = _EMPTY
            course, at, step = trail[depth - 3], trail[depth - 2], trail[depth - 1] - pitch
            left += 1
            tries -= 1
            back = 0
        look = _ATOM | _OPEN if left else _ATOM
        stop = look | _RIM
        side = pitch if step * step == 1 else 1
        ahead = at + step
        while not (box[ahead] & stop or (box[ahead + side] | box[ahead - side]) & look):
            ahead += step
        at = ahead - step
        square = 0
        result = at
        if box[ahead] & stop == _OPEN:
            square = ahead
        elif box[ahead] & stop:
            result = ahead if box[ahead] == _RIM else _ABSORBED
        else:
            one, other = box[ahead + side] & look, box[ahead - side] & look
            if at != courses[course] or not (one | other) & _ATOM:
                if other == _OPEN:
                    square = ahead - side
                elif one == _OPEN:
                    square = ahead + side
                else:
                    step = 0 - step if one == other else 0 - side if one else side
                    continue
        if square:
            trail[depth], trail[depth + 1] = square, course
            trail[depth + 2], trail[depth + 3] = at, step + pitch
            depth += 4
            free -= 1
            if square == ahead and courses[course + 1] != _ABSORBED:
                box[square] = _EMPTY
            else:
                box[square] = _ATOM
                left -= 1
        elif result != courses[course + 1]:
            back = 1
        elif course + 3 == state[_COURSES]:
            event = _FOUND
            break
        else:
            course += 3
            at, step = courses[course], courses[course + 2] - pitch
    state[_LEFT], state[_FREE], state[_TRIES] = left, free, tries
    state[_DEPTH] = depth >> 2
    return event


def tally(box: ptr8, seen: ptr8, cells: int, either: int) -> int:
    """Add a way to `seen`: ATOM where it has one, OPEN where it has none, and `either` where it
    leaves the square open. Returns how many squares have been seen both with and without."""
    both = 0
    for cell in range(cells):
        if box[cell] == _OPEN:
            seen[cell] |= either
        elif box[cell] != _RIM:
            seen[cell] |= _ATOM if box[cell] else _OPEN
        if seen[cell] == _ATOM | _OPEN:
            both += 1
    return both
