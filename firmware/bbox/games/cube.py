"""The sidebar of a game of Cube, and of a puzzle in the cube. seams.pyi says what a sidebar is."""

from bbox import const
from bbox.engine.beams import inner
from bbox.engine.game import GUESS
from bbox.keys import ENTER
from bbox.play.cube import COUNTS, MESSAGE, layer_keys
from bbox.play.field import draw_footer, draw_row, footer
from bbox.ui.canvas import Canvas
from bbox.ui.glyphs import PEG, UP_DOWN
from bbox.ui.view import SIDEBAR
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.play.cube import CubeField
    from bbox.play.screen import PlayScreen
    from bbox.records.playthrough import Playthrough
    from bbox.seams import GameItem


class CubeSidebar:
    ASKS_BEFORE_A_BLIND_GUESS: bool = False

    def __init__(self, app: "App", playthrough: "Playthrough", field: "CubeField") -> None:
        self.app, self.playthrough, self.field, self.game = app, playthrough, field, field.game
        # Translators: Two lines of 62 pixels, which say what the arrows do on the layers' slider.
        self.lines = [b"%c %s" % (UP_DOWN, t(b"layer")), t(b"Left: back")]
        self.words = b"", b""  # In a puzzle, the footer with the cursor inside, and on a port.

    def message(self, on_square: bool) -> bytes:
        enter = self.app.prompts["enter"]
        if not self.game.ANSWERS:
            return tf(b"Place atoms with {enter}", enter=enter)
        keys = b"\n" + layer_keys(self.app.prompts)
        if on_square:
            # Translators: One line of 62 pixels. It names the button that guesses.
            return tf(b"Guess: {enter}", enter=enter) + keys
        # Translators: One line of 62 pixels.
        return tf(b"{enter} fires.", enter=enter) + keys

    def risk(self, key: int) -> bytes:
        game, cell = self.game, self.field.cursor
        if key == ENTER and game.ANSWERS and inner(cell) and game.marks[cell] < GUESS:
            name = self.field.name(cell)
            return tf(b"If {cell} has no atom, this guess costs 5 points.", cell=name)
        return b""

    def refusal(self, key: int) -> bytes:
        return b""

    def entered(self, changed: bool) -> bytes:
        game, cell = self.game, self.field.cursor
        if not inner(cell):
            return b"" if game.ANSWERS else self.next_beam()
        if game.ANSWERS and cell in game.atoms:
            # Translators: A message beside the cube has 62 pixels by 2 lines.
            return t(b"Right! An atom is here.")
        if game.ANSWERS:
            return t(b"Wrong. No atom is here.")
        return t(b"Too many atoms placed.") if len(game.guesses()) > len(game.atoms) else b""

    def next_beam(self) -> bytes:
        """Put the cursor on the next beam that the player's idea does not explain."""
        entry = self.field.unexplained()
        if entry is None:
            return t(b"Every beam fits your idea.")
        self.field.jump(entry)
        return b""

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        from bbox.games.cube_menu import cube_items

        return [], cube_items(play, self)

    def draw(self, canvas: Canvas, play: "PlayScreen") -> None:
        game, field = self.game, self.field
        field.draw(canvas)
        lines = self.lines if field.in_margin else play.lines
        if field.shown_ray and not field.in_margin:
            field.draw_shown_ray(canvas)
        elif canvas.renew(MESSAGE, lines):
            canvas.lines(SIDEBAR, MESSAGE.y, lines)
        if canvas.renew(COUNTS, game.revision):
            left = t(b"PRACTICE") if self.playthrough.practice else self.playthrough.heading
            left = left or b"%s %d" % (t(b"SCORE"), game.score() or 0)
            found = b"%c%d/%d" % (PEG, len(field.atoms), len(game.atoms))
            draw_row(canvas, COUNTS.y, (left, found))
            if not game.ANSWERS:
                prompts = self.app.prompts
                self.words = footer(prompts["menu"]), footer(prompts["enter"], t(b"NEXT BEAM"))
        draw_footer(canvas, self.app, b"", b"", self.words[field.steps_to_beams()])

    if __debug__:

        def counts(self) -> "list[bytes]":
            game, total = self.game, len(self.game.atoms)
            if game.ANSWERS:
                atoms = tf(b"Found: {count} of {total}", count=len(game.found()), total=total)
                return [tf(b"Score: {score}", score=game.score() or 0), atoms]
            return [tf(b"Atoms: {count} of {total}", count=len(game.guesses()), total=total)]

        def details(self) -> "list[bytes]":
            return []

        def warning(self) -> bytes:
            onward = tf(b"{enter} goes to the next beam", enter=self.app.prompts["enter"])
            return onward if self.field.steps_to_beams() else b""
