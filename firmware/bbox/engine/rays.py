"""Rays in the flat box.

A box has a byte for each cell, and a cell is pitch(size) * row + column: up to size 8, that is
10 * row + column. Squares count from 1, so the ports are the cells of the rim. A ray's result
is the port where it came out, which is its own if it was reflected, or ABSORBED.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.seams import Pen

ATOM = const(1)
RIM = const(2)
ABSORBED = const(0)


def pitch(size: int) -> int:
    """The step from a cell to the one below it."""
    if size < 1:
        raise ValueError("a size must be 1 or more")
    return max(10, size + 2)


def _pitch_of(box: bytearray) -> int:
    down = 10
    while down * down < len(box):
        down += 1
    return down


def squares(size: int) -> "list[int]":
    span, down = range(1, size + 1), pitch(size)
    return [down * row + column for row in span for column in span]


def ports(size: int) -> "list[int]":
    """Top, bottom, left and right, each from 1 up."""
    far, down = size + 1, pitch(size)
    sides = ((0, 1), (down * far, 1), (0, down), (far, down))
    return [corner + n * step for corner, step in sides for n in range(1, far)]


def new_box(size: int, atoms: "Iterable[int]") -> bytearray:
    box = bytearray(b"\x02" * pitch(size) ** 2)  # all RIM
    for cell in squares(size):
        box[cell] = 0
    for cell in atoms:
        if not 0 < cell < len(box) or box[cell]:
            raise ValueError("cell %d is not an empty square" % cell)
        box[cell] = ATOM
    return box


def heading(box: bytearray, port: int) -> int:
    """The step that leads from a port into the box."""
    down = _pitch_of(box)
    if 0 < port < len(box) and box[port] == RIM:
        if port < down:
            step = down
        elif port % down == 0:
            step = 1
        else:
            step = -down if box[port - 1] == RIM else -1
        if box[port + step] != RIM:
            return step
    raise ValueError("cell %d is not a port" % port)


def trace(box: bytearray, port: int, pen: "Pen | None" = None) -> int:
    """Fire a ray. The pen is told where each straight stretch ends."""
    step = heading(box, port)
    side = _pitch_of(box) if step * step == 1 else 1
    at = port
    while True:
        at += step
        while not (box[at] or (box[at + side] | box[at - side]) & ATOM):
            at += step
        if box[at]:
            if pen is not None:
                pen.reach(at)
            return at if box[at] == RIM else ABSORBED
        one = box[at + side] & ATOM
        other = box[at - side] & ATOM
        at -= step
        if pen is not None:
            pen.reach(at)
        if at == port:
            return port
        if one and other:
            step = -step
        else:
            step, side = -side if one else side, abs(step)
