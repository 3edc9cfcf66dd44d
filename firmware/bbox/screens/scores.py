"""Each game's statistics, its recent games against par, and its best scores."""

from bbox import const
from bbox.games.table import GAMES
from bbox.records.results import RECENT, Results, chart_par
from bbox.screens.trouble import printable
from bbox.ui.canvas import DARK, WIDTH, Canvas, measure
from bbox.ui.glyphs import CROSS, SMALL
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import FOOT
from bbox.words import later, t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.records.profile import Profile
    from bbox.seams import Task

_PAR_Y = const(40)  # The chart's line. Games with fewer rays than par stand above it.
_REACH = const(4)  # The chart can show this many rays either side of par.
_RAY = const(3)  # Pixels for each ray.
_BAR = const(8)
_NOTHING = later(b"No game finished yet")


def _line(label: bytes, number: int, total: "int | None" = None) -> bytes:
    if total is None:
        return b"%s\t%d" % (label, number)
    return label + b"\t" + tf(b"{number} of {total}", number=number, total=total)


def _summary(profile: "Profile", name: str, results: Results) -> "list[bytes]":
    """The figures that mean something for this game."""
    if name == "puzzles":
        return _ladder_lines(profile, results)
    if name == "match":
        return _match_lines(profile) or [t(_NOTHING)]
    if not results.played:
        return [t(_NOTHING)]
    # Translators: Each line of SCORES has a label and a figure, and about 24 letters in all.
    lines = [_line(t(b"Won"), results.won, results.played)]
    if name == "daily":
        lines.append(_line(t(b"Streak of boxes"), results.streak))
    elif name != "cube":  # That is lost only by giving up.
        lines.append(_line(t(b"Wins in a row"), results.streak))
    return lines


def _ladder_lines(profile: "Profile", results: Results) -> "list[bytes]":
    """A puzzle cannot be lost, so there is no share of wins and no streak."""
    from bbox.records.ladder import PACKS, Progress

    done = Progress(profile)
    stars, solved, length = done.count(PACKS)
    finished = sum(all(done.times(pack)) for pack in PACKS)
    lines = [
        _line(t(b"Stars"), stars, length),
        _line(t(b"Solved"), solved, length),
        _line(t(b"Packs finished"), finished, len(PACKS)),
    ]
    if results.won > solved:
        lines.append(_line(t(b"Other puzzles"), results.won - solved))
    return lines


def _match_lines(profile: "Profile") -> "list[bytes]":
    from bbox.records.match import Tally

    tally = Tally(profile)
    coach = [
        _line(t(b"Beat the coach"), tally.won, tally.played),
        _line(t(b"Drew with it"), tally.drawn),
    ]
    friends = [
        _line(t(b"With a friend"), tally.friends[0]),
        _line(t(b"Player 1 won"), tally.friends[1]),
        _line(t(b"Player 2 won"), tally.friends[2]),
    ]
    return (coach if tally.played else []) + (friends if tally.friends[0] else [])


def _translated(text: str) -> bytes:
    """A part of a category, as games/table.py wrote it in the save. One such as 8x8 stays."""
    words = text.split(" ")
    numbers = [int(word) for word in words if word.isdigit()]
    form = " ".join(["#" if word.isdigit() else word for word in words])
    if form in ("# atom", "# atoms"):
        return tn(b"{count} atom", b"{count} atoms", numbers[0])
    if form == "# to # atoms":
        return tf(b"{number} to {other} atoms", number=numbers[0], other=numbers[1])
    return tf(b"grade {number}", number=numbers[0]) if form == "grade #" else text.encode()


def _best_lines(results: Results, unit: bytes) -> "list[bytes]":
    lines: list[bytes] = []
    for category, result in sorted(results.best.items()):
        if unit == b"ray":
            best = tn(b"{count} ray", b"{count} rays", result)
        elif unit == b"second":
            # Translators: This shares a line with "8x8, grade 2", so it may need a short form.
            best = tn(b"{count} second", b"{count} seconds", result)
        else:
            best = b"%d" % result
        parts = printable(category).decode().split(", ")
        lines.append(b", ".join([_translated(part) for part in parts]) + b"\t" + best)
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
            self.pages.append((t(spec.title), lines, results.recent))
            best = _best_lines(results, spec.unit)
            for at in range(0, len(best), ROWS):
                title = tf(b"{title}: BEST, UNAIDED", title=t(spec.title))
                self.pages.append((title, best[at : at + ROWS], []))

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
            page, total = self.page + 1, self.count()
            words = [
                tf(b"{title}, page {number} of {total}", title=heading, number=page, total=total)
            ]
            words += [line.replace(b"\t", b": ") for line in lines]
            if recent:
                games = [_in_words(*game) for game in recent[-RECENT:]]
                words.append(
                    tf(b"The latest games, from the oldest: {name}", name=b"; ".join(games))
                )
            return b". ".join(words) + b"."


if __debug__:

    def _in_words(rays: int, par: int, won: int) -> bytes:
        """One game of the chart."""
        if not won:
            return t(b"lost")
        if not par:
            return t(b"won, par not yet known")
        if rays == par:
            return t(b"won at par")
        if rays < par:
            return tf(b"won, {number} under par", number=par - rays)
        return tf(b"won, {number} over par", number=rays - par)


def _draw_chart(canvas: Canvas, recent: "list[list[int]]") -> None:
    # Translators: These stand left of a chart of rays used, with room for 7 letters each.
    labels = [t(b"FEWER", b"chart"), t(b"PAR"), t(b"MORE", b"chart")]
    canvas.lines(0, _PAR_Y - 11, labels, SMALL)
    # Translators: This is the chart's key, and shares its line with the page's number: 21 letters.
    canvas.text(0, FOOT, tf(b"RAYS USED  {icon} LOST", icon=bytes((CROSS,))), SMALL)
    left = WIDTH - RECENT * _BAR
    canvas.line(max(left - 12, measure(labels[1], SMALL) + 2), _PAR_Y, WIDTH - 1, _PAR_Y, True)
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
