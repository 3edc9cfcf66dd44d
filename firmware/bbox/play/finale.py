"""What follows the end of a flat game: a show of the rays, and the coach's findings."""

from bbox import const
from bbox.engine.game import WRONG
from bbox.engine.rays import new_box, ports, trace
from bbox.ui.canvas import DARK, Canvas
from bbox.ui.glyphs import LARGE, TICK
from bbox.words import tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator

    from bbox.engine.flat import Flat
    from bbox.play.flat import Grid
    from bbox.play.flat_result import FlatResult
    from bbox.seams import Task

_RAY_MS = const(400)  # Each ray is on show for this long,
_RAYS_MS = const(3_200)  # unless all of them together would take longer than this.
_STAMP_MS = const(900)
_FALL_MS = const(60)  # The stamp shrinks by one size in this time, as if it fell on the box.
_MIDDLE = const(31)
_STAR = (8, 1560, 952, 1016, 508, 255, 508, 1016, 952, 1560, 8)  # Its columns, top pixel in bit 0.
_WARNING_MS = const(1_500)
_BLINK_MS = const(250)


class Parade:
    """A motion: the rays fly through the atoms one after another, and then a stamp falls."""

    def __init__(self, game: "Flat", grid: "Grid") -> None:
        self.game, self.grid = game, grid
        score = self.game.score()
        if score is None and not self.game.hinted():
            self.stamp, self.height = _STAR, len(_STAR)
        else:
            self.stamp, self.height = _columns(b"%c" % TICK if score is None else b"%d" % score), 7
        rays = len(self.game.shots)
        self.ray_ms = min(_RAY_MS, _RAYS_MS // max(1, rays))
        self.length_ms = rays * self.ray_ms + _STAMP_MS
        self._corners: list[int] = []

    def draw(self, canvas: Canvas, ms: int) -> None:
        ray, into = divmod(ms, self.ray_ms)
        if ray < len(self.game.shots):
            self._draw_ray(canvas, self.game.shots[ray], 150 * into // self.ray_ms)
        else:
            fallen = (ms - self.length_ms + _STAMP_MS) // _FALL_MS
            self._draw_stamp(canvas, max(3, 5 - len(self.stamp) // 12 - fallen))

    def reach(self, cell: int) -> None:
        self._corners.append(cell)

    def _draw_ray(self, canvas: Canvas, port: int, percent: int) -> None:
        """Draw that much of a ray's path. Above 100 per cent it is whole."""
        self._corners = [port]
        trace(self.game.box, port, self)
        at = self.grid.turns
        points = [(at[cell % 10], at[cell // 10]) for cell in self._corners]
        stretches = [points[n] + points[n + 1] for n in range(len(points) - 1)]
        left = sum(abs(to_x - x) + abs(to_y - y) for x, y, to_x, to_y in stretches) * percent // 100
        self.grid.draw_arrow(canvas, port)
        for x, y, to_x, to_y in stretches:
            length = abs(to_x - x) + abs(to_y - y)
            if left < length:
                to_x, to_y = x + (to_x - x) * left // length, y + (to_y - y) * left // length
                canvas.fill(to_x - 1, to_y - 1, 3, 3)
            canvas.line(x, y, to_x, to_y)
            left -= length
            if left < 0:
                return

    def _draw_stamp(self, canvas: Canvas, scale: int) -> None:
        width, height = scale * len(self.stamp), scale * self.height
        x, y = _MIDDLE - width // 2, _MIDDLE - height // 2
        canvas.fill(x - 4, y - 4, width + 8, height + 8, DARK)
        canvas.frame(x - 3, y - 3, width + 6, height + 6)
        for column in self.stamp:
            for row in range(self.height):
                if column >> row & 1:
                    canvas.fill(x, y + scale * row, scale, scale)
            x += scale


def _columns(text: bytes) -> bytes:
    """The pixels of some text, a byte for each column. ui/glyphs.py describes the font."""
    starts = [8 * (code - 32) for code in text]
    return b"\0".join([LARGE[start + 1 : start + 1 + LARGE[start]] for start in starts])


def study(result: "FlatResult") -> "Task":
    """Find what went wrong in a lost game, and then work out par.

    A press must wait for an import, so there is a pause between each and the next.
    """
    game, playthrough = result.game, result.playthrough
    from bbox.engine.solver import Search

    def could_hold(cell: int, rays: "list[tuple[int, int]]") -> "Generator[int, None, bool]":
        """Whether these rays, with the atoms that were found, leave room for an atom there."""
        search = Search(game.size, len(game.atoms), rays, game.found() + [cell])
        for _ in search.run():
            yield 0
        return search.layouts > 0

    yield 0
    if not (result.won or result.warned_by):
        if game.marked:
            result.warned_by = (game.unexplained(new_box(game.size, game.guesses())) + [0])[0]
        for cell in game.guesses(WRONG):
            for ray in zip(game.shots, game.results):
                if not (yield from could_hold(cell, [ray])):
                    result.warned_by = ray[0]
                    break
            else:
                every_ray = [(port, trace(game.box, port)) for port in ports(game.size)]
                if (yield from could_hold(cell, every_ray)):
                    name = result.field.name(cell)
                    # Translators: A twin is a layout with all the same rays. 62 pixels by 3 lines.
                    result.say(tf(b"Bad luck: {square} is in a twin, with like rays.", square=name))
        result.findings += 1
        if result.warned_by:
            result.app.motion.start(lambda canvas, ms: _blink(canvas, ms, result), _WARNING_MS)
        yield 0
    if game.score() is None:
        from bbox.engine.coach import par

        result.par = rays = yield from par(game.size, game.atoms, *game.counts())
    else:
        played = yield from _play_as_the_coach(game)
        result.par, rays = played.score() or 0, len(played.shots)
    result.findings += 1
    from bbox.records.results import chart_par, layout_of

    chart_par(playthrough.profile, playthrough.name, layout_of(playthrough), rays)


def _play_as_the_coach(game: "Flat") -> "Generator[int, None, Flat]":
    """A task: a new game with the same atoms, in which the coach fires and then guesses them."""
    from bbox.engine.coach import coach_for

    played = type(game)(game.option, game.atoms)
    while True:
        coach = coach_for(played)
        yield from coach.run()
        yield from coach.advise()
        if not coach.ray:
            for cell in game.atoms:
                played.play(cell)
            return played
        played.fire(coach.ray)


def _blink(canvas: Canvas, ms: int, result: "FlatResult") -> None:
    """A motion that points out the ray which should have warned the player."""
    if ms // _BLINK_MS % 2 == 0:
        result.field.grid.draw_arrow(canvas, result.warned_by)
        result.field.grid.surround(canvas, result.warned_by)
