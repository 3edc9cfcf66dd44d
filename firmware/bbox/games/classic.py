"""Classic's look: the calculator's lettered rays, inverting cursor and cross, and its sidebar."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS
from bbox.keys import ENTER, QUIT
from bbox.play.flat import FlatField, FlatSidebar
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, Canvas
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.classic import Classic
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Row

if __debug__:
    from bbox.words import later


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
        LISTED_RAY = (
            b"",
            later(b"Ray {ray}, from {port}: absorbed"),
            later(b"Ray {ray}, from {port}: reflected"),
            later(b"Ray {ray}, from {port}: out at {other}"),
        )

        def describe_ray(self, ray: int) -> bytes:
            return super().describe_ray(ray).replace(b"{ray}", bytes((ord("A") + ray - 1,)))


class ClassicSidebar(FlatSidebar):
    ASKS_BEFORE_A_BLIND_GUESS: bool = True
    SIGNS = bytes((glyphs.GAP, glyphs.BAR))
    game: "Classic"

    def message(self, on_square: bool) -> bytes:
        enter = self.app.prompts["enter"]
        if on_square:
            return tf(b"{enter} guesses.\nA miss loses!", enter=enter)
        # Translators: A message in the sidebar has 62 pixels by 3 lines.
        return tf(b"{enter} fires.\nA wrong guess loses!", enter=enter)

    def last_words(self) -> bytes:
        from bbox.games.classic_menu import last_words

        return last_words(self.game, self.field)

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        from bbox.games.classic_menu import items

        return [], items(play)

    def risk(self, key: int) -> bytes:
        game, cell = self.game, self.field.cursor
        if key != ENTER or game.ray[cell] or game.marks[cell] in (EMPTY, GUESS):
            return b""
        if game.is_port(cell) and game.rays_left():
            return b""
        from bbox.games.classic_menu import risk

        return risk(self.field)

    def refusal(self, key: int) -> bytes:
        cell = self.field.cursor
        if self.playthrough.unaided and key != ENTER and key != QUIT:
            return t(b"No aids: this is the game of 1991.")
        if key == ENTER and self.game.marks[cell] == EMPTY:
            return tf(b"Not guessed: you noted {square} as empty.", square=self.field.name(cell))
        return b""

    def entered(self, changed: bool) -> bytes:
        cell = self.field.cursor
        if not self.game.inside(cell):
            return b""
        if changed:
            return tf(b"Right!\nAtom at {square}", square=self.field.name(cell))
        return tf(b"Found already:\nAtom at {square}", square=self.field.name(cell))

    def warning(self) -> bytes:
        # Translators: There are 60 pixels.
        return b"" if self.game.rays_left() else t(b"NEXT RAY LOSES")

    def header(self) -> "list[Row]":
        game = self.game
        found = b"%d/%d" % (len(game.found()), len(game.atoms))
        # Translators: Each shares 62 pixels with its figure, such as 26 or 10/10.
        return [(t(b"RAYS LEFT"), b"%d" % game.rays_left()), (t(b"FOUND"), found)]

    def body(self) -> "list[Row]":
        """A daily box has its name here. The credits stay until the first ray."""
        heading = self.playthrough.heading
        if self.game.shots:
            return super().body()
        if heading:
            return [(heading, b""), (b"", b"")]
        # Translators: The credits, on two lines of 62 pixels. Leave out BY if it does not fit.
        return [(t(b"BY CHRIS THAM,"), b""), (t(b"ERIC SOLOMON"), b"")]
