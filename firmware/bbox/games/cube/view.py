"""Cube's screen."""

from bbox import const
from bbox.engine.beams import inner, inner_cells
from bbox.engine.cube import Cube
from bbox.engine.game import GUESS, WON, scatter
from bbox.games.cube import ATOMS
from bbox.games.cube.field import MESSAGE, CubeField
from bbox.keys import ENTER
from bbox.loader import load
from bbox.play.sidebar import draw_footer, draw_verdict
from bbox.play.view import Play
from bbox.ui.canvas import WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import PEG, SMALL, UP_DOWN
from bbox.ui.view import SIDEBAR, draw_warning, duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item

_COUNTS = Area(SIDEBAR - 1, 49, WIDTH, 8)
_ROOM = const(33)  # after "Layer:"
_SLIDING = [b"%c layer" % UP_DOWN, b"Left: back"]


class CubePlay(Play):
    NAME = "cube"
    RULES = Cube
    FIELD = CubeField
    game: Cube
    field: CubeField

    def revealed(self) -> None:
        self.task = None if self.game.status else self.field.doubt()

    def deal(self) -> Cube:
        return Cube(0, scatter(inner_cells(), self.app.profile.get(ATOMS), self.app.platform.roll))

    def message(self, on_square: bool) -> bytes:
        prompts = self.app.prompts
        if "j" in prompts and "k" in prompts:
            layer = b"%s %s" % (prompts["j"], prompts["k"])
        elif "shift" in prompts:
            layer = b"%s+%c" % (prompts["shift"], UP_DOWN)
        else:
            layer = b"slider"
        return b"%s\nLayer: %s" % (
            (b"Guess: %s" if on_square else b"%s fires.") % prompts["enter"],
            layer if measure(layer) < _ROOM else b"slider",
        )

    def introduce(self) -> None:
        load("games.cube.help").show(self.app, True)

    def own_items(self) -> "list[Item]":
        picker = (
            b"CHOOSE A CELL",
            lambda: self.app.open(load("games.cube.picker").Picker(self.app, self)),
        )
        log = (b"BEAM LOG", lambda: load("play.log").show(self, b"BEAM LOG"))
        return [picker, log, (b"INTRODUCTION", self.introduce)]

    def risk(self, key: int) -> bytes:
        cell = self.field.cursor
        if key == ENTER and inner(cell) and self.game.marks[cell] < GUESS:
            return b"If %s has no atom, this guess costs 5 points." % self.field.name(cell)
        return super().risk(key)

    def enter(self) -> None:
        game, cell = self.game, self.field.cursor
        game.play(cell)
        if not inner(cell):
            self.field.go(cell)
        elif game.marks[cell] == GUESS:
            self.say(b"Right! An atom is here.")
        else:
            self.say(b"Wrong. No atom is here.")

    def moved(self) -> None:
        super().moved()
        self.revealed()

    def draw_scene(self, canvas: Canvas) -> None:
        game, field = self.game, self.field
        field.draw(canvas)
        if field.in_margin and not game.status:
            if canvas.renew(MESSAGE, _SLIDING):
                canvas.lines(SIDEBAR, MESSAGE.y, _SLIDING)
        elif field.shown_ray:
            field.draw_shown_ray(canvas)
        elif canvas.renew(MESSAGE, -1 if game.status else self.lines):
            if game.status:
                draw_verdict(canvas, game.status == WON, MESSAGE.y, MESSAGE.height - 1)
            else:
                canvas.lines(SIDEBAR, MESSAGE.y, self.lines)
        if canvas.renew(_COUNTS, game.revision):
            self.draw_counts(canvas)
        draw_footer(canvas, self)

    def draw_counts(self, canvas: Canvas) -> None:
        game, y = self.game, _COUNTS.y
        if game.status and self.new_best:
            canvas.text(SIDEBAR, y, b"%d" % game.score(), SMALL)
            draw_warning(canvas, y, b"NEW BEST")
            return
        canvas.text(SIDEBAR, y, b"SCORE %d" % game.score(), SMALL)
        found = b"%c%d/%d" % (PEG, len(game.found()), len(game.atoms))
        canvas.right(WIDTH, y, duration(self.seconds()) if game.status else found, SMALL)


VIEW = CubePlay
