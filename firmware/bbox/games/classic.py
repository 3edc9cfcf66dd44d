"""Classic's look: the calculator's lettered rays, inverting cursor and cross, and its sidebar."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, WON, WRONG
from bbox.keys import ENTER, HINT, QUIT
from bbox.play.flat import FlatField, FlatSidebar
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.classic import Classic
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Request, Row


class ClassicField(FlatField):
    MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.CROSS, glyphs.WRONG))
    FOUND, MISSED = glyphs.CROSS, glyphs.MISSED
    PAST_BAR = 2

    def new_label(self, port: int, result: int) -> int:
        return ord("a") - 1 + self.game.ray[port]

    def draw_box(self, canvas: Canvas, ruled: bool, squares: bytearray) -> None:
        """The wall has a gap where a ray was absorbed, and a bar where one was reflected.

        Both are on the far side of the wall from the ray's letter, where its cursor cannot reach.
        """
        super().draw_box(canvas, ruled, squares)
        game = self.game
        for ray in range(len(game.shots)):
            if not game.results[ray]:
                self.grid.draw_bar(canvas, game.shots[ray], 0, 2, DARK)
            elif game.results[ray] == game.shots[ray]:
                self.grid.draw_bar(canvas, game.shots[ray], 1, 2)

    def inverts(self, cell: int) -> bool:
        """Once the game is over, a missed atom's cross is inverted already."""
        return not (self.game.status and self.game.inside(cell))

    if __debug__:

        def describe_ray(self, ray: int) -> bytes:
            return b"Ray %c, from %s" % (ord("A") + ray - 1, super().describe_ray(ray))


class ClassicSidebar(FlatSidebar):
    ASKS_BEFORE_A_BLIND_GUESS: bool = True
    game: "Classic"

    def message(self, on_square: bool) -> bytes:
        words = b"%s guesses.\nA miss loses!" if on_square else b"%s fires.\nA wrong guess loses!"
        return words % self.app.prompts["enter"]

    def last_words(self) -> bytes:
        game, legend = self.game, b"\n%c found\n%c missed" % (glyphs.CROSS, glyphs.MISSED)
        if game.status == WON:
            return b"Go to a port to see its ray."
        for cell in game.guesses(WRONG):
            return b"No atom at " + self.field.name(cell) + legend
        return (b"Out of rays" if game.extra_ray else b"You gave up.") + legend

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        no_hint = self.game.status or self.playthrough.unaided
        hint: list[GameItem] = [] if no_hint else [(b"HINT", HINT)]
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
        if self.playthrough.unaided and key != ENTER and key != QUIT:
            return b"No aids: this is the game of 1991."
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
        """A daily box has its name here. The credits stay until the first ray."""
        heading = self.playthrough.heading
        if self.game.shots:
            return [(b"%c ABSORBED" % glyphs.GAP, b""), (b"%c REFLECTED" % glyphs.BAR, b"")]
        if heading:
            return [(heading, b""), (b"", b"")]
        return [(b"BY CHRIS THAM,", b""), (b"ERIC SOLOMON", b"")]
