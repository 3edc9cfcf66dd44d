"""Each game's statistics, its recent games against par, and its best scores."""

from bbox import const
from bbox.games import GAMES, about, title
from bbox.loader import load, release
from bbox.records.results import RECENT, chart_par
from bbox.screens.trouble import printable
from bbox.ui.canvas import DARK, WIDTH, Canvas
from bbox.ui.glyphs import CROSS, SMALL
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import FOOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Record, Shell, Task

_PAR_Y = const(40)  # The chart's line. Games with fewer rays than par stand above it.
_REACH = const(4)  # The chart can show this many rays either side of par.
_RAY = const(3)  # Pixels for each ray.
_BAR = const(8)


def _best_lines(name: str, part: "Record") -> "list[bytes]":
    unit = getattr(about(name), "FEWEST", b"")
    lines: list[bytes] = []
    for category, result in sorted(part.get("best", {}).items()):
        noun = b" " + unit + b"s" * (result != 1) if unit else b""
        lines.append(b"%s\t%d%s" % (printable(category), result, noun))
    return lines


class Scores(Pages):
    def __init__(self, app: "Shell") -> None:
        super().__init__(app)
        self.pages: list[tuple[bytes, list[bytes], list[list[int]]]] = []
        for name in GAMES:
            part = app.profile.part(name)
            won = b"Won\t%d of %d" % (part.get("won", 0), part.get("played", 0))
            streak = b"Streak\t%d" % part.get("streak", 0)
            self.pages.append((title(name), [won, streak], part.get("recent", [])))
            best = _best_lines(name, part)
            for at in range(0, len(best), ROWS):
                self.pages.append((title(name) + b": BEST, UNAIDED", best[at : at + ROWS], []))

    def revealed(self) -> None:
        self.task = self._work_out_pars()

    def _work_out_pars(self) -> "Task":
        """Work out the par of each game that was left before its par was known."""
        for name in GAMES:
            part = self.app.profile.part(name)
            while part.get("waiting"):
                layout = part["waiting"][-1]
                size, least, most = layout[:3]
                load("engine.solver")  # With the coach, it would hold up a press for too long.
                yield 0
                par = yield from load("engine.coach").par(size, layout[3:], least, most)
                chart_par(part, layout, par)
                self.revision += 1
                self.app.save()
        release(self.bookmark)

    def count(self) -> int:
        return len(self.pages)

    def describe(self) -> bytes:
        heading, lines, _ = self.pages[self.page]
        return b". ".join([heading] + lines)

    def draw_page(self, canvas: Canvas) -> None:
        heading, lines, recent = self.pages[self.page]
        draw_list(canvas, heading, lines)
        if recent:
            _draw_chart(canvas, recent)


def _draw_chart(canvas: Canvas, recent: "list[list[int]]") -> None:
    canvas.lines(0, _PAR_Y - 11, [b"FEWER", b"PAR", b"MORE"], SMALL)
    canvas.text(0, FOOT, b"RAYS USED  %c LOST" % CROSS, SMALL)
    left = WIDTH - RECENT * _BAR
    canvas.line(left - 12, _PAR_Y, WIDTH - 1, _PAR_Y, True)
    for n, (rays, par, won) in enumerate(recent[-RECENT:]):
        x = left + _BAR * n
        saved = _RAY * max(-_REACH, min(par - rays, _REACH))
        if won and not par:
            canvas.fill(x - 1, _PAR_Y, _BAR, 1, DARK)
            canvas.glyph(x, _PAR_Y - 3, ord("?"))
        elif won:
            canvas.fill(x, _PAR_Y - max(saved, 1), _BAR - 2, abs(saved) + (2 if saved else 3))
        else:
            canvas.fill(x - 1, _PAR_Y, _BAR, 1, DARK)
            canvas.glyph(x, _PAR_Y - 3, CROSS)


def show(app: "Shell") -> None:
    app.open(Scores(app))
