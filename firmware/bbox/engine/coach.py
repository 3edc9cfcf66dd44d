"""Chooses the next ray. It knows only what the player has seen.

1. A second search picks 255 of the layouts that fit, evenly spaced, or all if there are no more.
2. Every unused port is fired at each of them, and the port whose results have the most entropy is
   advised. If they agree on every port but more layouts fit, it looks for one that differs.
3. With few rays left and every layout in the table, it looks ahead instead. From each of the best
   ports it plays out the remaining rays, and advises the one that splits the layouts into the most
   groups. Where one wrong guess loses, guesses win for just one layout in each group, so that is
   the best chance of winning.

With no ray left it advises the likeliest square. All the arithmetic is in integers, so that the
handheld, the web page and the command give the same advice.
"""

from bbox import const
from bbox.engine.rays import heading, new_box, pitch, ports, squares, trace
from bbox.engine.solver import PACE, Search, words
from bbox.kernels import advice as kernel
from bbox.words import t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterable, Sequence

    from bbox.engine.flat import Flat
    from bbox.seams import Task

FEW = const(8)  # A player can be shown this many layouts one by one.
EXACT = const(999)  # A player is told a greater number of layouts only in round figures.

_SAMPLES = const(255)  # The coach tries its rays on this many layouts at most.
_HORIZON = const(4)  # It looks several rays ahead once only this many are left.
_SHORTLIST = const(16)  # It does so for this many of the best ports.
_EFFORT = const(400)  # The looking ahead between two pauses, at a pace of 1.


class Coach(Search):
    """`rays_left` is how many more rays may be fired, or None if there is no limit."""

    def __init__(
        self,
        size: int,
        count: int,
        rays: "Iterable[tuple[int, int]]",
        found: "Iterable[int]" = (),
        most: int = 0,
        rays_left: "int | None" = None,
    ) -> None:
        super().__init__(size, count, rays, found, most)
        self.rays_left = rays_left
        self.ray = 0  # After advise(), the port to fire next, or 0 if none can tell more.
        # For each port, how many pairs of sampled layouts give it the same result.
        self._crowds: dict[int, int] = {}

    def advise(self) -> "Task":
        """Choose `ray`. It counts the layouts first, unless run() has."""
        self.ray = 0
        if not self.layouts:
            yield from self.run()
        if self.layouts < 2 or self.rays_left == 0:
            return
        samples = min(self.layouts, _SAMPLES)
        picks = bytearray(samples * (self.most + 1))
        for percent in self._pick(picks, samples):
            yield percent // 2
        choices = [0] + self._choices()
        width = len(choices)
        table = bytearray((samples + 1) * width)
        yield from self._fire(table, choices, picks, samples)

        tally, doubts, crowds = bytearray(len(self.heat)), words(width), words(width)
        for column in range(1, width):
            kernel.weigh(table, tally, doubts, crowds, width, samples, column)
            self._crowds[choices[column]] = crowds[column]
            if column % PACE == 0:
                yield 90
        ranked = sorted((doubts[n], n) for n in range(1, width) if crowds[n] < samples * samples)
        telling = [column for _, column in ranked]
        if not telling:
            if samples < self.layouts:
                yield from self._try_every_port(picks)
            return
        column = telling[0]
        if self.rays_left and self.rays_left <= _HORIZON and samples == self.layouts:
            column = yield from self._look_ahead(table, width, telling[:_SHORTLIST], self.rays_left)
        self.ray = choices[column]

    def _try_every_port(self, picks: bytearray) -> "Task":
        """The layouts picked agree on every ray. Find a port on which some other one differs."""
        box = new_box(self.size, bytes(picks).split(b"\0")[0])
        for port in self._choices():
            rays = self.rays + [(port, trace(box, port))]
            search = Search(self.size, self.count, rays, self.found, self.most)
            for _ in search.run():
                yield 90
            if search.layouts < self.layouts:
                self.ray = port
                return

    def expected(self, port: int) -> int:
        """After advise(): about how many layouts will be left, on average, if the port is fired."""
        if self._is_opening():
            lane = ports(self.size).index(port) % self.size
            port = 1 + min(lane, self.size - 1 - lane)
        if port not in self._crowds:
            return self.layouts
        pairs = min(self.layouts, _SAMPLES) ** 2
        return (self.layouts * self._crowds[port] + pairs // 2) // pairs

    def likeliest(self) -> int:
        """The square, not yet found, that holds an atom in most layouts."""
        cells = [cell for cell in squares(self.size) if cell not in self.found]
        return max(cells, key=lambda cell: self.heat[cell])

    def _is_opening(self) -> bool:
        return not (self.rays or self.found)

    def _choices(self) -> "list[int]":
        """The ports worth weighing. At the opening, the others mirror half of the top."""
        rim = ports(self.size)
        if self._is_opening():
            return rim[: (self.size + 1) // 2]
        used = [end for ray in self.rays for end in ray]
        return [port for port in rim if port not in used]

    def _fire(
        self, table: bytearray, choices: "list[int]", picks: bytearray, samples: int
    ) -> "Task":
        """Fill the table with what each port gives in each of the layouts picked."""
        box, down, width = new_box(self.size, ()), pitch(self.size), len(choices)
        doors, columns = words(2 * width), bytearray(len(box))
        for column in range(1, width):
            port = choices[column]
            doors[2 * column], doors[2 * column + 1] = port, heading(box, port)
            columns[port] = column
        pick = 0
        for row in range(samples):
            if row % PACE == 0:
                yield 50 + 40 * row // samples
            pick = kernel.fire(box, table, doors, columns, picks, pick, down, width, row + 1)

    def _look_ahead(
        self, table: bytearray, width: int, shortlist: "list[int]", rays: int
    ) -> "Generator[int, None, int]":
        """Play out the last rays from each column. Returns the one that tells most apart."""
        layouts, cells = self.layouts, len(self.heat)
        state, seen = words(kernel.rehearsal_words()), words(cells)
        link, stack, places = bytearray(layouts + 1), bytearray(2 * layouts), bytearray(cells)
        best = most = 0
        for n, column in enumerate(shortlist):
            kernel.begin_rehearsal(state, link, stack, width, layouts, column, rays)
            apart = 0
            while not apart:
                yield 91 + 8 * n // len(shortlist)
                apart = kernel.rehearse(
                    table, link, seen, places, stack, state, width, _EFFORT * PACE
                )
            if apart > most:
                best, most = column, apart
            if apart == layouts:
                break
        return best


def round_figure(layouts: int) -> bytes:
    """A count above EXACT, to two figures, such as "28,000"."""
    unit = 10 ** (len(str(layouts)) - 2)
    figures = f"{(layouts + unit // 2) // unit * unit:,}".encode()
    # Translators: This stands between the thousands of a number, as in 28,000.
    return figures.replace(b",", t(b",", b"thousands"))


def rounded(layouts: int) -> bytes:
    """A count to show by itself, such as "451", "about 28,000" or "about 3 million"."""
    if layouts <= EXACT:
        return b"%d" % layouts
    if layouts < 995_000:
        # Translators: A number of layouts, alone on one line of half the screen's width.
        return tf(b"about {number}", number=round_figure(layouts))
    # Translators: A number of layouts, alone on one line of half the screen's width.
    return tn(b"about {count} million", b"about {count} million", (layouts + 500_000) // 1_000_000)


def coach_for(game: "Flat") -> Coach:
    """A coach that knows what the player knows. A guess counts only if it has been answered."""
    least, most = game.counts()
    found = game.guesses() if game.ANSWERS else ()
    return Coach(game.size, least, zip(game.shots, game.results), found, most, game.rays_left())


def par(
    size: int, atoms: "Sequence[int]", least: int = 0, most: int = 0
) -> "Generator[int, None, int]":
    """A task: how many rays the coach fires at these atoms before none can tell more.

    It is told their number, or else that there are from `least` to `most`.
    """
    box = new_box(size, atoms)
    rays: list[tuple[int, int]] = []
    while True:
        coach = Coach(size, least or len(atoms), rays, most=most)
        for task in (coach.run(), coach.advise()):
            for _ in task:
                yield 100 * len(rays) // (len(rays) + len(atoms))
        if not coach.ray:
            return len(rays)
        rays.append((coach.ray, trace(box, coach.ray)))
