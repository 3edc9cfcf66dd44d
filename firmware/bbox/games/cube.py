"""The sidebar of a game of Cube, and of a puzzle in the cube. seams.pyi says what a sidebar is."""

from bbox import const
from bbox.engine.beams import inner
from bbox.engine.game import GUESS
from bbox.keys import ENTER
from bbox.play.cube import COUNTS, MESSAGE, layer_keys
from bbox.play.field import draw_footer
from bbox.ui.canvas import WIDTH, Canvas
from bbox.ui.glyphs import PEG, SMALL, UP_DOWN
from bbox.ui.view import SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.play.cube import CubeField
    from bbox.play.screen import PlayScreen
    from bbox.records.playthrough import Playthrough
    from bbox.seams import GameItem

_SLIDING = [b"%c layer" % UP_DOWN, b"Left: back"]


class CubeSidebar:
    ASKS_BEFORE_A_BLIND_GUESS: bool = False

    def __init__(self, app: "App", playthrough: "Playthrough", field: "CubeField") -> None:
        self.app, self.playthrough, self.field, self.game = app, playthrough, field, field.game

    def message(self, on_square: bool) -> bytes:
        if not self.game.ANSWERS:
            return b"Place atoms with %s" % self.app.prompts["enter"]
        effect = b"Guess: %s\n" if on_square else b"%s fires.\n"
        return effect % self.app.prompts["enter"] + layer_keys(self.app.prompts)

    def risk(self, key: int) -> bytes:
        game, cell = self.game, self.field.cursor
        if key == ENTER and game.ANSWERS and inner(cell) and game.marks[cell] < GUESS:
            return b"If %s has no atom, this guess costs 5 points." % self.field.name(cell)
        return b""

    def refusal(self, key: int) -> bytes:
        return b""

    def entered(self, changed: bool) -> bytes:
        game, cell = self.game, self.field.cursor
        if not inner(cell):
            return b"" if game.ANSWERS else self.next_beam()
        if game.ANSWERS:
            return b"Right! An atom is here." if cell in game.atoms else b"Wrong. No atom is here."
        return b"Too many atoms placed." if len(game.guesses()) > len(game.atoms) else b""

    def next_beam(self) -> bytes:
        """Put the cursor on the next beam that the player's idea does not explain."""
        entry = self.field.unexplained()
        if entry is None:
            return b"Every beam fits your idea."
        self.field.jump(entry)
        return b""

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        from bbox.games.cube_menu import cube_items

        return [], cube_items(play, self)

    def draw(self, canvas: Canvas, play: "PlayScreen") -> None:
        game, field = self.game, self.field
        field.draw(canvas)
        lines = _SLIDING if field.in_margin else play.lines
        if field.shown_ray and not field.in_margin:
            field.draw_shown_ray(canvas)
        elif canvas.renew(MESSAGE, lines):
            canvas.lines(SIDEBAR, MESSAGE.y, lines)
        if canvas.renew(COUNTS, game.revision):
            left = self.playthrough.heading or b"SCORE %d" % (game.score() or 0)
            found = b"%c%d/%d" % (PEG, len(field.atoms), len(game.atoms))
            canvas.text(
                SIDEBAR, COUNTS.y, b"PRACTICE" if self.playthrough.practice else left, SMALL
            )
            canvas.right(WIDTH, COUNTS.y, found, SMALL)
        draw_footer(canvas, self.app, b"", b"NEXT BEAM" if field.steps_to_beams() else b"")

    if __debug__:

        def counts(self) -> "list[bytes]":
            game = self.game
            if game.ANSWERS:
                atoms = b"Found: %d of %d" % (len(game.found()), len(game.atoms))
                return [b"Score: %d" % (game.score() or 0), atoms]
            return [b"Atoms: %d of %d" % (len(game.guesses()), len(game.atoms))]

        def details(self) -> "list[bytes]":
            return []

        def warning(self) -> bytes:
            onward = b"%s goes to the next beam" % self.app.prompts["enter"]
            return onward if self.field.steps_to_beams() else b""
