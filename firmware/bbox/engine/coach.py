"""Chooses the ray that tells most. It knows only what the player has seen."""

from array import array

from bbox import const
from bbox.engine.combinations import unrank
from bbox.engine.rays import ATOM, RIM, ports, squares, trace
from bbox.engine.solver import OPEN, Search

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Task

_SAMPLES = const(320)  # with no more layouts than this, the choice is exact


def _log2(number: int) -> int:
    """In 256ths. Integers keep the choice the same on every interpreter."""
    whole = 0
    while number >> whole > 1:
        whole += 1
    part = (number << 8 >> whole) - 256
    return (whole << 8) + part + (88 * part * (256 - part) >> 16)


class Coach(Search):
    ray = 0  # after advise(): the port to fire next, or 0 if none can tell more

    def _samples(self, box: bytearray) -> "Task":
        """Put layouts from all through the search in the box. Yields 1 for each, 0 as a pause."""
        stride = -(-self.layouts // _SAMPLES)
        number = stride // 2
        cells = squares(self.size)
        spare = memoryview(
            bytearray(len(cells))
        )  # a list for each group would soon need a collection
        for ways in self.groups():
            if number < ways:
                free = 0
                for cell in cells:
                    box[cell] = self.box[cell] & ATOM
                    if self.box[cell] == OPEN:
                        spare[free] = cell
                        free += 1
                while number < ways:
                    others = unrank(spare[:free], self.left, number)
                    for cell in others:
                        box[cell] = ATOM
                    yield 1
                    for cell in others:
                        box[cell] = 0
                    number += stride
            elif not ways:
                yield 0
            number -= ways

    def advise(self) -> "Task":
        """After run(): find the ray whose result is hardest to foresee."""
        self.ray = 0
        layouts = self.layouts
        if layouts < 2:
            return
        rim = ports(self.size)
        used = [end for ray in self.rays for end in ray]
        choices = [port for port in rim if port not in used]
        column = bytearray(len(self.box))  # of each result, in a port's row of the tally
        for n, port in enumerate(rim):
            column[port] = n + 1
        span = len(rim) + 1
        tally = array("H", bytes(2 * span * span))
        box = bytearray([cell & RIM for cell in self.box])
        mirror = bytearray(len(self.box))
        done, wanted = 0, min(layouts, _SAMPLES)
        for sampled in self._samples(box):
            if sampled:
                done += 1
                for port in choices:
                    result = mirror[port]  # exits are symmetric, so it may be known already
                    if result:
                        mirror[port] = 0
                    else:
                        result = trace(box, port)
                        if column[result] > column[port]:
                            mirror[result] = port
                    tally[span * column[port] + column[result]] += 1
            yield 100 * done // wanted
        least = done * _log2(done)
        for port in choices:
            row = span * column[port]
            doubt = 0
            for n in range(row, row + span):
                if tally[n]:
                    doubt += tally[n] * _log2(tally[n])
            if doubt < least:
                least, self.ray = doubt, port
            yield 100

    def likeliest(self) -> int:
        """The square, not yet found, that holds an atom in most layouts."""
        cells = [cell for cell in squares(self.size) if cell not in self.found]
        return max(cells, key=lambda cell: self.heat[cell])
