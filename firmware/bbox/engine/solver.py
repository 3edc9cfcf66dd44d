"""Counts the layouts that fit the rays, without listing them.

The search follows each known ray and forks only at the open squares that the ray looks at:
first an atom is put there, then the square is taken as empty. Once every ray has given its
result, the atoms left over may be on any of the squares still open, and a binomial counts that
whole group of layouts. It neither recurses nor allocates.
"""

from bbox import const
from bbox.engine.combinations import choose
from bbox.engine.rays import heading, new_box, pitch, squares

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from bbox.seams import Task

# As in rays.py, but inlined here for speed.
_ATOM = const(1)
_RIM = const(2)
_ABSORBED = const(0)

MOST_ATOMS = const(6)  # that a handheld has time to count

OPEN = const(4)  # a square of the box that may or may not hold an atom

_SLICE = const(12)  # branches between pauses


def _lane(box: bytearray, port: int, down: int) -> int:
    """One bit for the port's column, or, `down` bits higher, for its row."""
    return 1 << (port % down if abs(heading(box, port)) == down else down + port // down)


class Search:
    """After a whole run, `layouts` is the count and `heat[square]` how many have an atom there."""

    def __init__(
        self,
        size: int,
        count: int,
        rays: "Iterable[tuple[int, int]]",
        found: "Iterable[int]" = (),
        most: int = 0,
    ) -> None:
        self.size = size
        self.count = count
        self.most = max(count, most)
        self.shares: list[int] = []  # the layouts of each count from `count` to `most`
        self.rays = list(rays)
        self.found = list(found)
        self.box = new_box(size, ())
        self.layouts = 0
        self.heat = [0] * len(self.box)
        self.left = 0  # in the group just yielded: the atoms still to put on open squares
        self.progress = 0

    def run(self) -> "Task":
        for _ in self.groups():
            yield self.progress

    def certain(self, atom: bool) -> "list[int]":
        """The squares that hold an atom in every layout, or in none."""
        wanted = self.layouts if atom else 0
        return [cell for cell in squares(self.size) if self.heat[cell] == wanted]

    def _prepare(self) -> "tuple[list[tuple[int, int]], int]":
        """Open the squares. Returns the rays, most telling first, and the lanes needing an atom."""
        box, down = self.box, pitch(self.size)
        for cell in squares(self.size):
            box[cell] = OPEN
        needs = 0
        order: list[tuple[int, int, int]] = []
        for port, result in self.rays:
            through = result not in (_ABSORBED, port)
            ends = (port, result) if through else (port,)
            straight = result == port + (self.size + 1) * heading(box, port)
            for end in ends:
                step = heading(box, end)
                if not straight:
                    needs |= _lane(box, end, down)
                if through:  # so nothing stopped it at either door
                    side = down + 1 - abs(step)
                    for cell in (end + step - side, end + step, end + step + side):
                        box[cell] &= _RIM
            order.append((straight if through else 2 if result else 3, port, result))
        return [(port, result) for _, port, result in sorted(order)], needs

    def groups(self) -> "Iterator[int]":
        """Yield the size of each group while `box` and `left` describe it, and 0 as a pause."""
        heat = [0] * len(self.box)
        shares: list[int] = []
        for count in range(self.count, self.most + 1):
            self.layouts = 0
            yield from self._groups(count)
            shares.append(self.layouts)
            heat = [a + b for a, b in zip(heat, self.heat)]
        self.heat, self.shares, self.layouts = heat, shares, sum(shares)

    def _groups(self, count: int) -> "Iterator[int]":
        self.heat = [0] * len(self.box)
        box, heat, down = self.box, self.heat, pitch(self.size)
        rays, needs = self._prepare()
        yield 0
        if count < len(self.found):
            return
        for cell in self.found:
            if box[cell] != OPEN:
                return
            box[cell] = _ATOM
            needs &= ~(7 << cell % down - 1 | 7 << down - 1 + cell // down)
        most = left = count - len(self.found)
        unknown = free = sum(1 for cell in box if cell == OPEN)
        last = len(rays)
        starts = [port for port, _ in rays] + [1]
        results = [result for _, result in rays]
        steps = [heading(box, port) for port in starts]
        trail = bytearray(free)  # the squares decided so far, the latest at trail[free]
        forks = [[0] * 6 for _ in range(left)]
        total = 0
        loose = 0  # how many layouts so far had an atom on any one square that was then open
        ray, at, step = 0, starts[0], steps[0]
        pause = _SLICE
        while True:
            look = _ATOM | OPEN if left else _ATOM
            stop = look | _RIM
            while ray < last:
                side = down if step * step == 1 else 1
                ahead = at + step
                while not (box[ahead] & stop or (box[ahead + side] | box[ahead - side]) & look):
                    ahead += step
                at = ahead - step
                seen = box[ahead] & stop
                square = 0
                if seen == OPEN:
                    square = ahead
                elif seen:
                    if results[ray] != (ahead if seen == _RIM else _ABSORBED):
                        break
                else:
                    one, other = box[ahead + side] & look, box[ahead - side] & look
                    if at == starts[ray] and (one | other) & _ATOM:
                        if results[ray] != at:
                            break
                    elif one == OPEN:
                        square = ahead + side
                    elif other == OPEN:
                        square = ahead - side
                    else:
                        step = -step if one and other else -side if one else side
                        continue
                if not square:
                    ray += 1
                    at, step = starts[ray], steps[ray]
                    continue
                free -= 1
                trail[free] = square
                heat[square] += loose
                unmet = needs & ~(7 << square % down - 1 | 7 << down - 1 + square // down)
                if (square == ahead and results[ray]) or (left == 1 and unmet):
                    box[square] = 0  # an atom here could not work
                    continue
                box[square] = _ATOM
                left -= 1
                fork = forks[left]
                fork[0], fork[1], fork[2] = ray, at, step
                fork[3], fork[4], fork[5] = free, needs, total
                needs = unmet
                if not left:
                    look, stop = _ATOM, _ATOM | _RIM
            else:
                ways = choose(free, left) if left else 1
                if ways:
                    total += ways
                    if left:
                        loose += ways * left // free
                    self.left = left
                    yield ways
            if left == most:
                break
            ray, at, step, back, needs, before = forks[left]
            left += 1
            while free < back:
                square = trail[free]
                box[square] = OPEN
                heat[square] -= loose
                free += 1
            square = trail[free]
            box[square] = 0
            heat[square] += total - before
            if left == most:
                self.progress = max(self.progress, 100 * (unknown - free) // (unknown - free + 8))
            pause -= 1
            if not pause:
                pause = _SLICE
                yield 0
        for cell in range(len(box)):
            if box[cell] == OPEN:
                heat[cell] += loose
        for cell in self.found:
            heat[cell] = total
        self.layouts = total
