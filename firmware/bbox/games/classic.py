"""Classic's look: the calculator's lettered rays, inverting cursor and cross, and its sidebar."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, WON, WRONG
from bbox.keys import ENTER, HINT
from bbox.play.flat import FlatField, FlatSidebar
from bbox.ui import glyphs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.classic import Classic
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Request, Row

_LOG = const(4)  # The sidebar has room for this many rays.


class ClassicField(FlatField):
    MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.CROSS, glyphs.WRONG))
    FOUND, MISSED = glyphs.CROSS, glyphs.MISSED

    def new_label(self, port: int, result: int) -> int:
        return ord("a") - 1 + self.game.ray[port]

    def wall(self, port: int, result: int) -> int:
        if result and result != port:
            return 0
        return (glyphs.MIRRORS if result else glyphs.PLUGS) + self.grid.side(port)

    def inverts(self, cell: int) -> bool:
        """Once the game is over, a missed atom's cross is inverted already."""
        return not (self.game.status and self.game.inside(cell))


class ClassicSidebar(FlatSidebar):
    ASKS_BEFORE_A_BLIND_GUESS: bool = True
    game: "Classic"
    _log: "list[bytes]"
    _logged = 0  # The log has this many rays.

    def message(self, on_square: bool) -> bytes:
        effect = b" guesses.\nA miss loses!" if on_square else b" fires.\nA wrong guess loses!"
        return self.app.prompts["enter"] + effect

    def last_words(self) -> bytes:
        game, legend = self.game, b"\n%c found\n%c missed" % (glyphs.CROSS, glyphs.MISSED)
        if game.status == WON:
            return b"Go to a port to see its ray."
        for cell in game.guesses(WRONG):
            return b"No atom at " + self.field.name(cell) + legend
        return (b"Out of rays" if game.extra_ray else b"You gave up.") + legend

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        hint: list[GameItem] = [] if self.game.status else [(b"HINT", HINT)]
        return [], hint + [(b"RAY LOG", self._open_log)]

    def _open_log(self) -> "Request":
        from bbox.play.log import Log

        return Log(self.app, self.field)

    def risk(self, key: int) -> bytes:
        game, cell = self.game, self.field.cursor
        if key != ENTER or game.ray[cell] or game.marks[cell] in (EMPTY, GUESS):
            return b""
        if not game.inside(cell):
            return b"" if game.rays_left() else b"No rays are left. One more loses the game."
        before = b"" if game.shots else b"You have fired no ray. "
        return before + b"If %s has no atom, this guess loses the game." % self.field.name(cell)

    def refusal(self, key: int) -> bytes:
        cell = self.field.cursor
        if key == ENTER and self.game.marks[cell] == EMPTY:
            return b"Not guessed: you noted %s as empty." % self.field.name(cell)
        return b""

    def entered(self, changed: bool) -> bytes:
        cell = self.field.cursor
        if not self.game.inside(cell):
            return b""
        return (b"Right!" if changed else b"Found already:") + b"\nAtom at " + self.field.name(cell)

    def warning(self) -> bytes:
        return b"" if self.game.rays_left() else b"NEXT RAY LOSES"

    def header(self) -> "list[Row]":
        game = self.game
        found = b"%d/%d" % (len(game.found()), len(game.atoms))
        return [(b"RAYS LEFT", b"%d" % game.rays_left()), (b"FOUND", found)]

    def body(self) -> "list[Row]":
        """The latest rays, in the order of reading. Every fifth ray starts the log afresh."""
        fired, heading = len(self.game.shots), self.playthrough.heading
        if heading and not fired:
            return [(heading, b""), (b"PRACTICE" * self.playthrough.practice, b"")]
        if not fired:
            return [(b"BY CHRIS THAM,", b""), (b"ERIC SOLOMON", b"")]
        for ray in range(self._logged, fired):
            if ray % _LOG == 0:
                self._log = [b""] * _LOG
            self._log[ray % _LOG] = self._log_entry(ray)
        self._logged, log = fired, self._log
        return [(log[0], log[1]), (log[2], log[3])]

    def _log_entry(self, ray: int) -> bytes:
        name, port, result = self.field.name, self.game.shots[ray], self.game.results[ray]
        start = b"%c %s" % (ord("a") + ray, name(port))
        if result and result != port:
            return start + b"-" + name(result)
        return start + b"%c" % (glyphs.U_TURN if result else glyphs.BURST)
