"""Classic's screen: the calculator's grid, lettered rays, inverting cursor and cross."""

from bbox import const
from bbox.engine.classic import Classic
from bbox.engine.game import EMPTY, GUESS, WON, WRONG
from bbox.flat.dealt import DealtPlay
from bbox.flat.field import FlatField
from bbox.games.classic import ATOMS, RAYS
from bbox.keys import ENTER
from bbox.loader import load
from bbox.ui import glyphs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item, Row

_LOG = const(4)  # The sidebar has room for this many rays.
_LEGEND = b"\n%c found\n%c missed" % (glyphs.CROSS, glyphs.MISSED)


class ClassicField(FlatField):
    MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.CROSS, glyphs.WRONG))

    def new_label(self, port: int, result: int) -> int:
        return ord("a") - 1 + self.game.ray[port]

    def wall(self, port: int, result: int) -> int:
        if result and result != port:
            return 0
        return (glyphs.MIRRORS if result else glyphs.PLUGS) + self.grid.side(port)

    def answers(self) -> bytearray:
        squares = bytearray(self.game.SPACE)
        for cell in self.game.atoms + self.game.guesses(WRONG):
            mark = self.game.marks[cell]
            squares[cell] = mark if mark >= GUESS else GUESS if self.sandbox else glyphs.MISSED
        return squares

    def inverts(self, cell: int) -> bool:
        """Once the game is over, a missed atom's cross is inverted already."""
        return not (self.game.status and self.game.inside(cell))


class ClassicPlay(DealtPlay):
    NAME = "classic"
    RULES = Classic
    FIELD = ClassicField
    game: Classic
    _log: "list[bytes]"
    _logged = 0  # The log has this many rays.

    def deal(self) -> Classic:
        game = Classic(self.app.profile.get(RAYS), ())
        self.hide_atoms(game, self.app.profile.get(ATOMS))
        return game

    def message(self, on_square: bool) -> bytes:
        game, name = self.game, self.field.name
        if not game.status:
            deed = b" guesses.\nA miss loses!" if on_square else b" fires.\nA wrong guess loses!"
            return self.app.prompts["enter"] + deed
        if game.status == WON:
            return b"Go to a port to see its ray."
        if self.twin_guess:
            return b"Bad luck: %s is in a twin, with like rays." % name(self.twin_guess)
        for cell in game.guesses(WRONG):
            return b"No atom at " + name(cell) + _LEGEND
        return (b"Out of rays" if game.extra_ray else b"You gave up.") + _LEGEND

    def result(self) -> int:
        return len(self.game.shots)

    def own_items(self) -> "list[Item]":
        return [self.coach_item(), (b"RAY LOG", lambda: load("play.log").show(self, b"RAY LOG"))]

    def risk(self, key: int) -> bytes:
        game, cell = self.game, self.field.cursor
        if key != ENTER:
            return super().risk(key)
        if not game.inside(cell):
            lost = not (game.rays_left() or game.ray[cell])
            return b"No rays are left. One more loses the game." if lost else b""
        if game.marks[cell] in (EMPTY, GUESS):
            return b""
        before = b"" if game.shots else b"You have fired no ray. "
        return before + b"If %s has no atom, this guess loses the game." % self.field.name(cell)

    def must_ask(self, key: int) -> bool:
        blind = key == ENTER and not (self.game.shots or self.app.scripted)
        return blind or super().must_ask(key)

    def enter(self) -> None:
        game, field = self.game, self.field
        cell, mark = field.cursor, game.marks[field.cursor]
        if mark == EMPTY:
            self.say(b"Not guessed: you noted %s as empty." % field.name(cell))
            return
        game.play(cell)
        if game.status:
            return
        if game.inside(cell):
            news = b"Found already:" if mark == GUESS else b"Right!"
            self.say(news + b"\nAtom at " + field.name(cell))
        else:
            field.go(cell)

    def warning(self) -> bytes:
        return b"" if self.game.status or self.game.rays_left() else b"NEXT RAY LOSES"

    def header(self) -> "list[Row]":
        game = self.game
        found = b"%d/%d" % (len(game.found()), len(game.atoms))
        return [(b"RAYS LEFT", b"%d" % game.rays_left()), (b"FOUND", found)]

    def body(self) -> "list[Row]":
        """The latest rays, in the order of reading. Every fifth ray starts the log afresh."""
        fired = len(self.game.shots)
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


VIEW = ClassicPlay
