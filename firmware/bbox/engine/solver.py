"""Counts the layouts that fit the rays, without listing them. The search itself is a kernel."""

from array import array

from bbox import MACHINE_CODE, const
from bbox.engine.rays import ABSORBED, ATOM, RIM, heading, new_box, pitch, ports, squares, trace
from bbox.kernels import search as kernel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterable, MutableSequence, Sequence

    from bbox.seams import Task

PACE = 7 if MACHINE_CODE else 1  # Machine code does this much more work between two pauses.

_LARGEST = const(14)  # In a larger box, a cell would not fit in a byte.
_OPEN = const(4)  # A square that may or may not hold an atom.
_EFFORT = const(100)  # The work between two pauses, at a pace of 1.


def words(count: int) -> "MutableSequence[int]":
    """A buffer of zeros for a kernel. Machine code needs 32-bit words; bytecode takes a list."""
    return array("i", bytes(4 * count)) if MACHINE_CODE else [0] * count


def _checked_rays(size: int, rays: "Iterable[tuple[int, int]]") -> "list[tuple[int, int]]":
    rim, pairs = ports(size), [(port, result) for port, result in rays]
    for port, result in pairs:
        if port not in rim:
            raise ValueError("a ray starts at a port, not at cell %r" % (port,))
        if result != ABSORBED and result not in rim:
            raise ValueError("a ray's result is a port or 0, not %r" % (result,))
    return pairs


class Search:
    """The layouts of `count` atoms, or of `count` to `most`, that fit and have the atoms `found`.

    After run(), `layouts` is their number, `shares` the number for each count of atoms, and
    `heat[square]` how many have an atom there.
    """

    def __init__(
        self,
        size: int,
        count: int,
        rays: "Iterable[tuple[int, int]]",
        found: "Iterable[int]" = (),
        most: int = 0,
    ) -> None:
        if not 0 < size <= _LARGEST:
            raise ValueError("the solver takes a size of 1 to %d, not %d" % (_LARGEST, size))
        if not 0 <= count <= size * size:
            raise ValueError("a box of %dx%d cannot hold %d atoms" % (size, size, count))
        self.size = size
        self.count = count
        self.most = max(count, most)
        # Beyond 7 atoms in 8x8 a count can pass 32 bits, which only bytecode can hold.
        self._wide = MACHINE_CODE and (size > 8 or self.most > 7)
        self.rays = _checked_rays(size, rays)
        self.found = list(found)
        if self.found:  # This is loaded apart from the solver, since a press waits for an import.
            from bbox.engine.checks import layout

            self.found = layout(self.found, squares(size))
        self.layouts = 0
        self.shares = [0] * (self.most - count + 1)
        self.heat = self._words(pitch(size) ** 2)
        self.fits: list[list[int]] = []

    def _words(self, count: int) -> "MutableSequence[int]":
        return [0] * count if self._wide else words(count)

    def run(self) -> "Task":
        heat, shares = self._words(len(self.heat)), self._words(len(self.shares))
        yield from self._search(heat, shares, bytearray(), 0)
        self.heat, self.shares, self.layouts = heat, list(shares), sum(shares)

    def certain(self, atom: bool) -> "list[int]":
        """The squares that hold an atom in every layout, or in none. With no layouts, none is."""
        if not self.layouts:
            return []
        wanted = self.layouts if atom else 0
        return [cell for cell in squares(self.size) if self.heat[cell] == wanted]

    def examples(self, limit: int) -> "Task":
        """Put the layouts in `fits`, or `limit` of them, evenly spaced."""
        if not self.layouts:
            yield from self.run()
        limit = min(limit, self.layouts)
        picks = bytearray(limit * (self.most + 1))
        yield from self._pick(picks, limit)
        self.fits = sorted(list(atoms) for atoms in bytes(picks).split(b"\0")[:limit])

    def _pick(self, picks: bytearray, limit: int) -> "Task":
        """Write each layout's atoms, and then a zero."""
        if limit:
            yield from self._search(
                self._words(len(self.heat)), self._words(len(self.shares)), picks, limit
            )

    def _read_rays(self, box: bytearray) -> "tuple[MutableSequence[int], int]":
        """Empty the squares at the doors of each ray that got through.

        Returns the rays for the kernel, most telling first, and the lanes that need an atom.
        """
        down = pitch(self.size)
        needs = 0
        order: list[tuple[int, int, int, int]] = []
        for port, result in self.rays:
            first = heading(box, port)
            through = result != ABSORBED and result != port
            straight = result == port + (self.size + 1) * first
            for end in (port, result) if through else (port,):
                step = first if end == port else heading(box, end)
                if not straight:
                    needs |= 1 << (end % down if abs(step) == down else down + end // down)
                if through:
                    door, side = end + step, down + 1 - abs(step)
                    box[door - side] &= RIM
                    box[door] &= RIM
                    box[door + side] &= RIM
            order.append((straight if through else 2 if result else 3, port, first, result))
        rays = self._words(3 * len(order) + 3)
        for n, ray in enumerate(sorted(order)):
            _, rays[3 * n], rays[3 * n + 1], rays[3 * n + 2] = ray
        return rays, needs

    def _search(
        self,
        heat: "MutableSequence[int]",
        shares: "MutableSequence[int]",
        picks: bytearray,
        limit: int,
    ) -> "Task":
        yield 0
        # To import a kernel by its file's path, as MicroPython allows, always gives the bytecode.
        loops = __import__("bbox.kernels/search", None, None, (), 0) if self._wide else kernel
        down, atoms = pitch(self.size), self.most - len(self.found)
        box = new_box(self.size, ())
        for cell in squares(self.size):
            box[cell] = _OPEN
        rays, needs = self._read_rays(box)
        for cell in self.found:
            if atoms < 0 or box[cell] != _OPEN:
                return
            box[cell] = ATOM
            needs &= ~(7 << cell % down - 1 | 7 << down + cell // down - 1)
        trail = bytearray(self.size**2)
        state = self._words(loops.state_words(atoms))
        binomials = self._words((len(trail) + 1) * (atoms + 1))
        loops.begin(box, rays, state, binomials, down, atoms, len(shares) - 1, needs)
        if limit:
            loops.want(state, limit, self.layouts)
        hundredth = loops.unsearched(state, binomials) // 100 + 1
        effort = _EFFORT if self._wide else _EFFORT * PACE
        yield 0
        while loops.search(box, rays, state, binomials, trail, heat, shares, picks, effort):
            yield 99 - loops.unsearched(state, binomials) // hundredth


def has_twin(
    size: int, atoms: "Sequence[int]", least: int = 0, most: int = 0
) -> "Generator[int, None, bool]":
    """A task: does another layout, of as many atoms or of `least` to `most`, give the same rays?"""
    box = new_box(size, atoms)
    rays: list[tuple[int, int]] = []
    for port in ports(size):
        result = trace(box, port)
        if not 0 < result < port:  # each pair once
            rays.append((port, result))
        yield 0
    search = Search(size, least or len(atoms), rays, most=most)
    yield from search.run()
    return search.layouts > 1
