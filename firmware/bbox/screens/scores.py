"""Each game's statistics, its recent games against par, and its best scores."""

from bbox import const
from bbox.games.table import GAMES
from bbox.records.results import RECENT, Results, chart_par
from bbox.screens.trouble import printable
from bbox.ui.canvas import DARK, WIDTH, Canvas
from bbox.ui.glyphs import CROSS, SMALL
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import FOOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.records.profile import Profile
    from bbox.seams import Task

_PAR_Y = const(40)  # The chart's line. Games with fewer rays than par stand above it.
_REACH = const(4)  # The chart can show this many rays either side of par.
_RAY = const(3)  # Pixels for each ray.
_BAR = const(8)
_NOTHING = const(b"No game finished yet")


def _summary(profile: "Profile", name: str, results: Results) -> "list[bytes]":
    """The figures that mean something for this game."""
    if name == "puzzles":
        return _ladder_lines(profile, results)
    if name == "match":
        return _match_lines(profile) or [_NOTHING]
    if not results.played:
        return [_NOTHING]
    lines = [b"Won\t%d of %d" % (results.won, results.played)]
    if name == "daily":
        lines.append(b"Streak of boxes\t%d" % results.streak)
    elif name != "cube":  # That is lost only by giving up.
        lines.append(b"Wins in a row\t%d" % results.streak)
    return lines


def _ladder_lines(profile: "Profile", results: Results) -> "list[bytes]":
    """A puzzle cannot be lost, so there is no share of wins and no streak."""
    from bbox.records.ladder import PACKS, Progress

    done = Progress(profile)
    stars, solved, length = done.count(PACKS)
    finished = sum(all(done.times(pack)) for pack in PACKS)
    lines = [
        b"Stars\t%d of %d" % (stars, length),
        b"Solved\t%d of %d" % (solved, length),
        b"Packs finished\t%d of %d" % (finished, len(PACKS)),
    ]
    if results.won > solved:
        lines.append(b"Other puzzles\t%d" % (results.won - solved))
    return lines


def _match_lines(profile: "Profile") -> "list[bytes]":
    from bbox.records.match import Tally

    tally = Tally(profile)
    coach = [
        b"Beat the coach\t%d of %d" % (tally.won, tally.played),
        b"Drew with it\t%d" % tally.drawn,
    ]
    friends = [
        b"With a friend\t%d" % tally.friends[0],
        b"Player 1 won\t%d" % tally.friends[1],
        b"Player 2 won\t%d" % tally.friends[2],
    ]
    return (coach if tally.played else []) + (friends if tally.friends[0] else [])


def _best_lines(results: Results, unit: bytes) -> "list[bytes]":
    lines: list[bytes] = []
    for category, result in sorted(results.best.items()):
        noun = b"" if unit == b"point" else b" " + unit + b"s" * (result != 1)
        lines.append(b"%s\t%d%s" % (printable(category), result, noun))
    return lines


class Scores(Pages):
    shows_records = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._read()
        self.task = self._work_out_pars()

    def _read(self) -> None:
        self.revision += 1
        self.pages: list[tuple[bytes, list[bytes], list[list[int]]]] = []
        for spec in GAMES:
            results = Results(self.app.profile, spec.name)
            lines = _summary(self.app.profile, spec.name, results)
            self.pages.append((spec.title, lines, results.recent))
            best = _best_lines(results, spec.unit)
            for at in range(0, len(best), ROWS):
                self.pages.append((spec.title + b": BEST, UNAIDED", best[at : at + ROWS], []))

    def _work_out_pars(self) -> "Task":
        """Work out the par of each game that was left before its par was known."""
        profile = self.app.profile
        for spec in GAMES:
            while waiting := Results(profile, spec.name).waiting:
                # With the coach, this import would hold up a press for too long.
                import bbox.engine.solver  # noqa: F401

                yield 0
                from bbox.engine.coach import par

                size, least, most, *atoms = waiting[-1]
                chart_par(
                    profile, spec.name, waiting[-1], (yield from par(size, atoms, least, most))
                )
                self._read()

    def count(self) -> int:
        return len(self.pages)

    def draw_page(self, canvas: Canvas) -> None:
        heading, lines, recent = self.pages[self.page]
        draw_list(canvas, heading, lines)
        if recent:
            _draw_chart(canvas, recent)

    if __debug__:

        def describe(self) -> bytes:
            heading, lines, recent = self.pages[self.page]
            words = [b"%s, page %d of %d" % (heading, self.page + 1, self.count())]
            words += [line.replace(b"\t", b": ") for line in lines]
            if recent:
                games = [_in_words(*game) for game in recent[-RECENT:]]
                words.append(b"The latest games, from the oldest: %s" % b"; ".join(games))
            return b". ".join(words) + b"."


if __debug__:

    def _in_words(rays: int, par: int, won: int) -> bytes:
        """One game of the chart."""
        if not won:
            return b"lost"
        if not par:
            return b"won, par not yet known"
        if rays == par:
            return b"won at par"
        return (b"won, %d under par" if rays < par else b"won, %d over par") % abs(par - rays)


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
