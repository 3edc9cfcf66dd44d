"""Cube's screen."""

from bbox import const
from bbox.engine.beams import inner, inner_cells
from bbox.engine.cube import Cube
from bbox.engine.game import GUESS, scatter
from bbox.games.cube import ATOMS
from bbox.games.cube.field import MESSAGE, PULSE_MS, CubeField
from bbox.keys import ENTER
from bbox.loader import load
from bbox.play.field import draw_footer
from bbox.play.view import Play
from bbox.ui.canvas import WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import PEG, SMALL, UP_DOWN
from bbox.ui.view import SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.cube.ending import Ending
    from bbox.seams import Item

_COUNTS = Area(SIDEBAR - 1, 49, WIDTH, 8)
_ROOM = const(33)  # The pixels that are left on the line after "Layer:".
_SLIDING = [b"%c layer" % UP_DOWN, b"Left: back"]


class CubePlay(Play):
    NAME = "cube"
    RULES = Cube
    FIELD = CubeField
    game: Cube
    field: CubeField
    ending: "Ending | None" = None  # It is there once the game is over.

    def deal(self) -> Cube:
        return Cube(0, scatter(inner_cells(), self.app.profile.get(ATOMS), self.app.platform.roll))

    def introduce(self) -> None:
        load("games.cube.help").introduce(self.app, len(self.game.atoms))

    def revealed(self) -> None:
        if not self.game.status:
            self.task = self.field.check_beams() if self.field.behind() else None
            return
        self.ending = ending = self.ending or load("games.cube.ending").Ending(self)
        self.task = ending.find_par()

    def covered(self) -> None:
        """The task starts again later, so that the coach is not in memory under another screen."""
        self.task = None

    # Keys and moves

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

    def fired(self, port: int, result: int) -> None:
        super().fired(port, result)
        self.app.animate(self.field.draw_pulse, PULSE_MS)

    def moved(self) -> None:
        shown = self.field.shown_ray
        super().moved()
        if not self.game.status:  # A mark is tried against the beam on show, so that must stay.
            self.field.shown_ray = shown
        if self.app.views[-1] is self:  # A hint's move is revealed when the hint closes.
            self.revealed()

    def hint(self) -> None:
        load("games.cube.hint").show(self)

    def next_beam(self) -> None:
        """Put the cursor on the next beam that the player's idea does not explain."""
        entry = self.field.unexplained()
        if entry is None:
            self.say(b"Every beam fits your idea.")
        else:
            self.field.leave_margin()
            self.field.go(entry)

    def own_items(self) -> "list[Item]":
        app = self.app
        items: list[Item] = [(b"HINT", self.hint), (b"NEXT UNEXPLAINED BEAM", self.next_beam)]
        if ending := self.ending:
            items = [(b"THE WHOLE CUBE", ending.show_whole)]
        return (
            items
            + [
                (b"CHOOSE A CELL", lambda: app.open(load("games.cube.picker").Picker(app, self))),
                (b"BEAM LOG", lambda: load("play.log").show(self, b"BEAM LOG")),
            ]
            + self.teaching_items()
        )

    def teaching_items(self) -> "list[Item]":
        app = self.app
        return [
            (b"INTRODUCTION", lambda: load("games.cube.help").show(app, True)),
            (b"LESSONS AND PUZZLES", lambda: load("play.progress").open_packs(app, True)),
        ]

    # The sidebar

    def layer_keys(self) -> bytes:
        """A line that says how to change layer on this handheld."""
        prompts = self.app.prompts
        if "j" in prompts and "k" in prompts:
            layer = b"%s %s" % (prompts["j"], prompts["k"])
        elif "shift" in prompts:
            layer = b"%s+%c" % (prompts["shift"], UP_DOWN)
        else:
            layer = b"slider"
        return b"Layer: " + (layer if measure(layer) < _ROOM else b"slider")

    def message(self, on_square: bool) -> bytes:
        deed = b"Guess: %s\n" if on_square else b"%s fires.\n"
        return deed % self.app.prompts["enter"] + self.layer_keys()

    def counts(self) -> "tuple[bytes, bytes]":
        """The left and the right of the line below the message."""
        game = self.game
        right = b"%c%d/%d" % (PEG, len(self.field.atoms), len(game.atoms))
        if self.ending:
            right = b"" if self.ending.par is None else b"PAR %d" % self.ending.par
        return b"SCORE %d" % (game.score() or 0), right

    def onward(self) -> bytes:
        """What the footer says that ENTER does during play, if it says so at all."""
        return b""

    def describe(self) -> bytes:
        field, ending = self.field, self.ending
        if ending and not field.shown_ray:
            return ending.describe()
        if field.in_margin:
            return b"Layer %d. Up and down change it. Left goes back" % field.place(field.cursor)[2]
        return super().describe()

    def draw_scene(self, canvas: Canvas) -> None:
        """A game that is over shows the whole cube, until a move of the cursor chooses a beam."""
        field, ending = self.field, self.ending
        if ending and not field.shown_ray:
            ending.draw(canvas)
        else:
            field.draw(canvas)
            self.draw_message(canvas)
        if canvas.renew(_COUNTS, self.game.revision + self.changes):
            left, right = self.counts()
            canvas.text(SIDEBAR, _COUNTS.y, left, SMALL)
            canvas.right(WIDTH, _COUNTS.y, right, SMALL)
        draw_footer(canvas, self, b"", self.onward())

    def draw_message(self, canvas: Canvas) -> None:
        sliding = self.field.in_margin and not self.ending
        lines = _SLIDING if sliding else self.lines
        if self.field.shown_ray and not sliding:
            self.field.draw_shown_ray(canvas)
        elif canvas.renew(MESSAGE, lines):
            canvas.lines(SIDEBAR, MESSAGE.y, lines)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.field.shown_ray or not self.ending:
            self.field.draw_cursor(canvas)


VIEW = CubePlay
