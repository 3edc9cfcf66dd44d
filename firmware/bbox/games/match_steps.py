"""Which step of a match comes next, and the plain screen that stands between two steps.

Each step changes the record and then asks to continue the match, so a restart takes the same way.
No step but the hiding shows the atoms, and that one saves none until they are hidden.
"""

from bbox import const
from bbox.keys import ENTER, MENU, QUIT
from bbox.records.match import Match, begin
from bbox.ui.canvas import DARK, INVERT, SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import BALL, SMALL, STAR
from bbox.ui.menu import Dialog
from bbox.ui.pause import has_paused
from bbox.ui.view import (
    BACK,
    CONTINUE,
    FOOT,
    FRONT,
    MAIN_MENU,
    SETTINGS,
    Back,
    Go,
    View,
    draw_shape,
    draw_title,
    draw_warning,
)
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.app.loop import App
    from bbox.games.table import GameSpec
    from bbox.play.screen import PlayScreen
    from bbox.records.profile import Profile
    from bbox.seams import Item, Request, Tap, Task

if __debug__:
    from bbox.ui.view import back_key

# These are shapes for draw_shape().
_PERSON = const(b"\7\0\5\11\5\2\11\5\6\1\7\7\3\12\15\15\1\13\21\14\0\15\23\12")
_ROBOT = const(b"\10\0\3\2\11\2\1\2\2\4\17\14\0\10\23\4\7\20\5\2\1\22\21\5")
_ROBOTS_FACE = const(b"\5\7\3\3\13\7\3\3\6\14\7\1")
_FIGURES_Y = const(12)


def steps(app: "App", spec: "GameSpec", request: Go) -> "Request":
    """With None, it is the seeker's play screen."""
    profile = app.profile
    profile.collect()
    in_progress, onward = profile.puzzle_in_progress(spec.name), Go(CONTINUE, spec.name)
    set_up = Go(SETTINGS, spec.name, introduce=True)
    if request.place == CONTINUE:
        return _continue(app, spec, request.agreed) if in_progress else Go(MAIN_MENU, then=set_up)
    if request.puzzle:  # This is a link, which names no match in particular.
        return onward
    if request.place == FRONT:
        items = ((t(b"CONTINUE"), onward), (t(b"NEW MATCH"), set_up))
        return _ask(app, items, t(b"A match is in progress.")) if in_progress else set_up
    stake = in_progress and not request.agreed and _stake(app, spec)
    if stake:
        agreed = Go(request.place, spec.name, agreed=True)
        return _ask(app, ((t(b"NO, GO BACK"), None), (t(b"NEW MATCH"), agreed)), stake)
    profile.put_work_away()
    if in_progress:
        _retire(profile, spec)
    begin(profile, *[setting.get(profile) for setting in spec.settings])
    return onward


def opening(play: "PlayScreen") -> "Request":
    """Tell the sidebar who seeks. If that is the coach, its view opens on top."""
    match = Match(play.app.profile)
    sidebar: Any = play.sidebar
    sidebar.totals = match.totals[match.seeker], match.totals[match.hider]
    if match.is_coach(match.seeker):
        from bbox.games.match_coach import Watching

        sidebar.name = t(b"COACH")
        return Watching(play, sidebar)
    sidebar.name = (
        t(b"YOU") if match.is_coach(1) else tf(b"PLAYER {number}", number=match.seeker + 1)
    )
    return None


def checked(profile: "Profile", spec: "GameSpec") -> Match:
    """The match in progress, once its turn's atoms and moves have been checked too."""
    match = Match(profile)
    if match.atoms:
        from bbox.records.starting import resume

        resume(profile, spec)
    return match


def _retire(profile: "Profile", spec: "GameSpec") -> None:
    """Count the match in progress. One that cannot be played is kept, in a copy of the save."""
    try:
        checked(profile, spec).close()
    except ValueError:
        from bbox.records.save import keep_copy_or_protect

        keep_copy_or_protect(profile)


def _ask(app: "App", items: "tuple[Item, Item]", text: bytes) -> Dialog:
    dialog = Dialog(app, t(b"MATCH"), items, text)
    dialog.shows_records = True
    return dialog


def _stake(app: "App", spec: "GameSpec") -> bytes:
    """What a new match would do to the one in progress. It is empty if nothing would be lost."""
    try:
        match = checked(app.profile, spec)
    except ValueError:
        return t(b"This BBOX cannot play the match in progress. A copy of it would be kept.")
    if match.is_coach(1) and (match.points or match.has_moves) and not match.is_over:
        return t(b"A match is in progress. A new one would count it as lost.")
    if match.points or match.atoms:
        return t(b"A match is in progress. A new one would take its place.")
    return b""


def _continue(app: "App", spec: "GameSpec", is_ready: bool) -> "Request":
    """Every view but the seeker's stands on the main menu, so that another tab can close it."""
    match = Match(app.profile)
    if match.atoms and (is_ready or match.has_moves):
        return None
    if match.is_over:
        return Go(MAIN_MENU, then=lambda: Winner(app, spec, match))
    return Go(MAIN_MENU, then=lambda: HandOver(app, spec, match))


def _draw_centred(canvas: Canvas, y: int, text: bytes) -> None:
    canvas.text((WIDTH - measure(text)) // 2, y, text)


class _Totals(View):
    """Both players with their totals. One may be lit, and has some icons."""

    lit: "int | None"
    icons: bytes
    title: bytes
    lines: "list[bytes]"
    onward: bytes  # What ENTER does, not yet translated.

    def __init__(self, app: "App", spec: "GameSpec", match: Match) -> None:
        super().__init__(app)
        self.spec, self.match = spec, match

    if TYPE_CHECKING:  # Each subclass supplies this.

        def enter(self) -> "Request": ...

    def key(self, key: int) -> "Request":
        if key == ENTER:
            return self.enter() if has_paused(self.app) else None
        return BACK if key == MENU or key == QUIT else None

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, 0):
            return
        app, prompts = self.app, self.app.prompts
        draw_title(canvas, self.title)
        for player in (0, 1):
            self._draw_player(canvas, player, WIDTH // 2 * player)
        for row, line in enumerate(self.lines):
            _draw_centred(canvas, 48 - 4 * len(self.lines) + 8 * row, line)
        enter = prompts["enter"] + b" " + t(self.onward)
        back = tf(b"{back} BACK", back=prompts["back"])
        canvas.text(0, FOOT, enter, SMALL)
        if measure(enter + b"  " + back, SMALL) <= WIDTH:
            canvas.right(WIDTH, FOOT, back, SMALL)
        draw_warning(canvas, 0, app.warning)

    def _draw_player(self, canvas: Canvas, player: int, x: int) -> None:
        if self.match.is_coach(player):
            draw_shape(canvas, x + 4, _FIGURES_Y, _ROBOT)
            draw_shape(canvas, x + 4, _FIGURES_Y, _ROBOTS_FACE, DARK)
        else:
            draw_shape(canvas, x + 4, _FIGURES_Y, _PERSON)
            shirt = x + 11, _FIGURES_Y + 13  # The player's number is dark on it.
            canvas.fill(shirt[0], shirt[1], 4, 7, DARK)
            canvas.number(shirt[0], shirt[1], player + 1)
            canvas.fill(shirt[0], shirt[1], 4, 7, INVERT)
        canvas.number(x + 28, _FIGURES_Y + 16, self.match.totals[player])
        if player == self.lit:
            canvas.text(x + 28, _FIGURES_Y + 2, self.icons)
            canvas.fill(x, _FIGURES_Y - 3, WIDTH // 2 - 1, 29, INVERT)

    if __debug__:
        shows_records = True

        def describe(self) -> bytes:
            if self.match.is_coach(1):
                totals = later(b"Points: you {score}, the coach {other}.")
            else:
                totals = later(b"Points: player 1 has {score}, player 2 has {other}.")
            totals = tf(totals, score=self.match.totals[0], other=self.match.totals[1])
            onward = b"%s: %s" % (self.app.prompts["enter"], t(self.onward))
            return b"\n".join([self.title] + self.lines + [totals, onward])

        def tap(self, tap: "Tap") -> int:
            return back_key(tap) or ENTER


class HandOver(_Totals):
    """It says who is to play. If that is the coach who hides, it does so meanwhile."""

    onward = later(b"READY")
    _is_ready = False  # The player is waiting for the coach to hide.

    def __init__(self, app: "App", spec: "GameSpec", match: Match) -> None:
        super().__init__(app, spec, match)
        self.seeks = bool(match.atoms) or match.is_coach(match.hider)
        self.lit = player = match.seeker if self.seeks else match.hider
        self.icons = (b"?" if self.seeks else b"%c" % BALL) * match.count
        self.title = tf(b"ROUND {number} OF {total}", number=match.round, total=match.rounds)
        if match.is_coach(player):
            self.lines = [t(b"The coach seeks.")]
        elif match.is_coach(1) and self.seeks:
            # Translators: The coach has hidden the atoms. Each sentence has one line of 25 letters.
            self.lines = [t(b"The coach has hidden."), t(b"You seek.")]
        elif match.is_coach(1):
            self.lines = [t(b"You hide.")]
        elif self.seeks:
            # Translators: Give the handheld to the other player.
            self.lines = [t(b"Hand it over."), tf(b"Player {number} seeks.", number=player + 1)]
        else:
            self.lines = [
                tf(b"Player {number} hides.", number=player + 1),
                tf(b"Player {number}, look away!", number=2 - player),
            ]
        if self.seeks and not match.atoms:
            self.task = self._deal()

    def _deal(self) -> "Task":
        """The coach hides a layout that has no twin, whatever FAIR DEALS says."""
        from bbox.records.starting import scatter

        yield 0
        from bbox.engine.rays import squares

        yield 0
        from bbox.engine.solver import has_twin

        while True:
            atoms = scatter(squares(8), self.match.count, self.app.platform.roll)
            if not (yield from has_twin(8, atoms)):
                self.match.hide(atoms)
                return self.enter if self._is_ready else None

    def enter(self) -> "Request":
        self._is_ready = True
        if self.seeks:
            return Go(CONTINUE, self.spec.name, agreed=True) if self.match.atoms else None
        return Back(self._hiding)

    def _hiding(self) -> View:
        from bbox.games.match_hiding import Hiding

        return Hiding(self.app, self.spec, self.match)


class Winner(_Totals):
    """The match is counted only now, so that a restart cannot rob the players of its result."""

    icons = b"%c%c%c" % (STAR, STAR, STAR)
    onward = later(b"REMATCH")

    def __init__(self, app: "App", spec: "GameSpec", match: Match) -> None:
        super().__init__(app, spec, match)
        match.close()
        self.title = t(b"FEWEST POINTS WINS")
        self.lit = winner = match.winner()
        if winner is None:
            self.lines = [t(b"It is a draw.")]
        elif match.is_coach(winner):
            self.lines = [t(b"The coach wins.")]
        else:
            from bbox.play.result import VICTORY

            app.beep(VICTORY)
            wins = tf(b"Player {number} wins!", number=winner + 1)
            self.lines = [t(b"You win!") if match.is_coach(1) else wins]

    def enter(self) -> "Request":
        match = self.match
        begin(self.app.profile, match.opponent, match.count, match.rounds)
        return Go(CONTINUE, self.spec.name)
