"""Classic's screen: the calculator's grid, lettered rays, inverting cursor and cross."""

from bbox import const
from bbox.engine.classic import Classic
from bbox.engine.game import EMPTY, GUESS, WON, WRONG
from bbox.engine.rays import ports, trace
from bbox.engine.solver import Search
from bbox.flat.dealt import DealtPlay
from bbox.flat.field import FlatField
from bbox.games.classic import ATOMS, RAYS
from bbox.ui import glyphs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item, Record, Row, Shell, Task

_LOG = const(4)  # rays on show; after that each new one takes the oldest one's place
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

    def __init__(self, app: "Shell", record: "Record | None" = None) -> None:
        super().__init__(app, record)
        self._log, self._logged = [b""] * _LOG, 0

    def deal(self) -> Classic:
        game = Classic(self.app.profile.get(RAYS), ())
        self.scatter(game, self.app.profile.get(ATOMS))
        return game

    def greeting(self) -> bytes:
        return self.app.prompts["enter"] + b" fires.\nA wrong guess loses!"

    def result(self) -> int:
        return len(self.game.shots)

    def own_items(self) -> "list[Item]":
        return [self.coach_item(), self.log_item(b"RAY LOG")]

    def enter(self) -> None:
        game, field = self.game, self.field
        cell, mark = field.cursor, game.marks[field.cursor]
        name = field.name(cell) if game.inside(cell) else b""
        if mark == EMPTY:
            self.say(b"Not guessed: you noted %s as empty." % name)
            return
        game.play(cell)
        if game.status == WON:
            self.say(b"The rim shows each ray's path.")
        elif game.status:
            self.say((b"No atom at " + name if name else b"Out of rays") + _LEGEND)
        elif name:
            self.say((b"Found already:" if mark == GUESS else b"Right!") + b"\nAtom at " + name)
        else:
            field.go(cell)

    def give_up(self) -> None:
        super().give_up()
        self.say(b"You gave up." + _LEGEND)

    def reflect(self) -> "Task":
        game = self.game
        for cell in game.guesses(WRONG):
            rays = [(port, trace(game.box, port)) for port in ports(game.size)]
            twins = Search(game.size, len(game.atoms), rays, game.found() + [cell])
            yield from twins.run()
            if twins.layouts:
                self.say(b"Bad luck: %s is in a twin, with like rays." % self.field.name(cell))
        yield from super().reflect()

    def warning(self) -> bytes:
        return b"" if self.game.status or self.game.rays_left() else b"NEXT RAY LOSES"

    def header(self) -> "list[Row]":
        game = self.game
        found = b"%d/%d" % (len(game.found()), len(game.atoms))
        return [(b"RAYS LEFT", b"%d" % game.rays_left()), (b"FOUND", found)]

    def body(self) -> "list[Row]":
        game, names = self.game, self.field.grid.names
        if not game.shots:
            return [(b"BY CHRIS THAM,", b""), (b"ERIC SOLOMON", b"")]
        for ray in range(self._logged, len(game.shots)):
            port, result = game.shots[ray], game.results[ray]
            end = b"%c%s" % (glyphs.TO, names[result]) if result != port and result else b""
            self._log[ray % _LOG] = names[port] + (end or (b" REF" if result else b" ABS"))
        self._logged = len(game.shots)
        return [(self._log[0], self._log[2]), (self._log[1], self._log[3])]


VIEW = ClassicPlay
