"""A game of Cube on the screen."""

from bbox import const
from bbox.engine.beams import TRAPPED, first_step, inner, shoot
from bbox.engine.game import GUESS
from bbox.games.cube import layers
from bbox.keys import DOWN, LEFT, RIGHT, UP, J, K
from bbox.play.field import Field
from bbox.ui import glyphs
from bbox.ui.canvas import LINE, WIDTH, Area, Canvas
from bbox.ui.view import SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.cube import Cube
    from bbox.records.profile import Profile
    from bbox.seams import Task

MESSAGE = Area(SIDEBAR, 33, WIDTH - SIDEBAR, 2 * LINE)

_STEPS = const((0, -8, 8, -1, 1, -64, 64))  # by key
_START = const(216)  # 1,4,4

# Besides the player's marks and the beams' letters, a cell may show one of these.
_LINE = const(1)  # between the ends of a beam that came out opposite
_DOUBT = const(2)  # the player's idea does not explain the beam from here
_MISSED = const(3)
_SHOWN = const(4)  # an atom in the sandbox
_EXTRAS = bytes((0, glyphs.DOT, glyphs.CORNERS, glyphs.RING, glyphs.PEG))
_SMALL_EXTRAS = bytes((0, glyphs.DOT, glyphs.SPARK, glyphs.SPARK, glyphs.PEG))
_MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.PEG, glyphs.WRONG))
_FINAL_MARKS = bytes((0, 0, 0, glyphs.PEG, glyphs.WRONG))
_SMALL_MARKS = bytes((0, glyphs.DOT, glyphs.SPARK, glyphs.PEG, glyphs.DOT))
_FINAL_SMALL_MARKS = bytes((0, 0, 0, glyphs.PEG, 0))


class CubeField(Field):
    """`shown_ray` is one more than a beam's entry. The margin is the Z slider."""

    RAY = b"Beam"
    LOST_RAY = b"trapped"
    game: "Cube"

    def __init__(self, game: "Cube", profile: "Profile") -> None:
        super().__init__(game, profile)
        self.cursor = _START
        self._ends = bytearray([0 if inner(cell) else glyphs.DOT for cell in range(game.SPACE)])
        self._extras = bytearray(game.SPACE)
        self._layers = [layers.layers_of(each) for each in (game.marks, self._ends, self._extras)]
        self._tracer = layers.Tracer()
        self._grobs: list[bytearray] = []
        self._labelled = 0  # beams
        self._turned = 0  # those that leave no line, and so nothing in the small layers
        self._doubted = 0  # goes up whenever the doubts change
        self._revision = -1  # of the game, when refresh() last looked

    def refresh(self) -> None:
        """Work out what the screen shows besides the marks, if the game has changed."""
        game = self.game
        if self._revision == game.revision:
            return
        self._revision = game.revision
        while self._labelled < len(game.shots):
            entry, result = game.shots[self._labelled], game.results[self._labelled]
            self._labelled += 1
            for end in (entry, result):
                if end != TRAPPED and game.ray[end] == self._labelled:
                    self._ends[end] = self.label(self._labelled)
            straight = self._ends[entry] == ord("+")
            line = [cell for cell in game.line(entry) if inner(cell)] if straight else []
            self._turned += not line
            for cell in line:
                self._extras[cell] = _LINE
        self.traced = game.atoms if game.status else self.idea()
        if game.status:
            self._extras[:] = bytes(game.SPACE)
            for atom in game.atoms:
                if game.marks[atom] != GUESS:
                    self._extras[atom] = _SHOWN if self.sandbox else _MISSED

    def doubt(self) -> "Task":
        """Mark the beams that the player's idea does not explain. There can be hundreds."""
        self.refresh()
        game = self.game
        for entry, result in zip(game.shots, game.results):
            doubt = _DOUBT if self.traced and shoot(self.traced, entry) != result else 0
            if self._extras[entry] != doubt:
                self._extras[entry] = doubt
                self._doubted += 1
            yield 0

    def label(self, ray: int) -> int:
        entry, result = self.game.shots[ray - 1], self.game.results[ray - 1]
        if result == TRAPPED or result == entry:
            return glyphs.U_TURN if result == entry else glyphs.SPIRAL
        return ord("+") if result == entry + 7 * first_step(entry) else ord("a") + (ray - 1) % 26

    def comes_out(self, result: int) -> bool:
        return result != TRAPPED

    def place(self, cell: int) -> "list[int]":
        return [(cell & 7) + 1, (cell >> 3 & 7) + 1, (cell >> 6) + 1]

    def go(self, cell: int) -> None:
        game = self.game
        if self._revision != game.revision:
            self.refresh()
        self.cursor = cell
        if inner(cell) or self.in_margin:
            return
        if game.status or game.fired(cell) or (self.traced and not game.ray[cell]):
            self.shown_ray = cell + 1
        elif game.ray[cell]:
            self.shown_ray = game.shots[game.ray[cell] - 1] + 1

    def _room(self, key: int) -> int:
        """How many steps the cursor could take that way."""
        at = self.cursor // abs(_STEPS[key]) % 8
        return 7 - at if _STEPS[key] > 0 else at

    def step(self, key: int) -> bool:
        if self.in_margin and key == LEFT:
            self.in_margin = False
            self.go(self.cursor)
            return True
        if self.in_margin and key <= DOWN:
            key = K if key == UP else J
        if key == RIGHT and not self._room(key) and not self.in_margin:
            self.in_margin = True
        elif self._room(key):
            self.go(self.cursor + _STEPS[key])
        else:
            return False
        return True

    def leap(self, key: int) -> None:
        """Up and down change the layer. Left and right go to the surface."""
        if key <= DOWN:
            self.step(K if key == UP else J)
        else:
            self.in_margin = False
            self.go(self.cursor + _STEPS[key] * self._room(key))

    def pass_edge(self, key: int) -> None:
        if not self.in_margin:
            self.go(self.cursor - 7 * _STEPS[key])

    def _result(self) -> int:
        """Of the shown beam, or -1 if it is not known."""
        game, entry = self.game, self.shown_ray - 1
        if game.fired(entry):
            return game.results[game.ray[entry] - 1]
        return shoot(game.atoms, entry) if game.status else -1

    def state(self, changes: int) -> int:
        news = self.game.revision + self._doubted + changes
        return news << 14 | self.shown_ray << 4 | self.cursor >> 6 << 1 | self.in_margin

    def draw(self, canvas: Canvas) -> None:
        self.refresh()
        z, over = self.cursor >> 6, self.game.status
        marks, ends, extras = self._layers
        ruled = not (over or (self.traced and self.shown_ray))
        state = (self._revision + self._doubted) << 3 | z
        if canvas.renew(layers.LAYER, 2 * state + ruled, False):
            layers.draw_scales(canvas, self._grobs, z, ruled)
            layers.draw_tiles(canvas, ends[z], b"")
            layers.draw_tiles(canvas, marks[z], _FINAL_MARKS if over else _MARKS)
            layers.draw_tiles(canvas, extras[z], _EXTRAS)
        if canvas.renew(layers.OVERVIEW, state - (self._turned << 3)):
            layers.draw_overview(canvas, z)
            layers.draw_small_tiles(canvas, marks, _FINAL_SMALL_MARKS if over else _SMALL_MARKS)
            layers.draw_small_tiles(canvas, extras, _SMALL_EXTRAS)

    def draw_cursor(self, canvas: Canvas) -> None:
        cell = self.cursor
        if self.shown_ray:
            entry, result = self.shown_ray - 1, self._result()
            if self.traced:
                self._tracer.draw(canvas, self.traced, entry, cell >> 6)
            self._draw_end(canvas, entry, False)
            if 0 <= result < TRAPPED and result != entry:
                self._draw_end(canvas, result, True)
        icon = self.game.marks[cell] == GUESS or self._extras[cell] >= _MISSED
        layers.draw_cursor(canvas, cell, self.in_margin, not icon)

    def _draw_end(self, canvas: Canvas, end: int, solid: bool) -> None:
        layers.draw_small_end(canvas, end, solid)
        if self.traced and self.game.ray[end] and end >> 6 == self.cursor >> 6:
            layers.draw_over_path(canvas, end, self._ends[end])

    def ray_results(self) -> "tuple[int, int, int]":
        idea, entry = [] if self.game.status else self.traced, self.shown_ray - 1
        return entry, self._result(), shoot(idea, entry) if idea else -1

    def draw_shown_ray(self, canvas: Canvas) -> None:
        if not canvas.renew(MESSAGE, self._revision << 10 | self.shown_ray):
            return
        entry, result, y = self.shown_ray - 1, self._result(), MESSAGE.y
        if self.traced and not self.game.status:
            # The cursor may be far from this beam, so it is named: by its mark, or by its entry.
            if result < 0:
                write_cell(canvas, canvas.text(SIDEBAR, y, b"In: "), y, entry)
            else:
                x = canvas.glyph(SIDEBAR, y, self._ends[entry], glyphs.SMALL)
                self._write_result(canvas, canvas.text(x, y, b" out: "), y, result)
            mine, y = shoot(self.traced, entry), y + LINE
            x = canvas.text(SIDEBAR, y, b"Idea: ")
            if mine == result:
                canvas.text(x, y, b"fits")
            else:
                self._write_result(canvas, x, y, mine)
        else:
            write_cell(canvas, canvas.text(SIDEBAR, y, b"In: "), y, entry)
            self._write_result(canvas, canvas.text(SIDEBAR, y + LINE, b"Out: "), y + LINE, result)

    def _write_result(self, canvas: Canvas, x: int, y: int, result: int) -> None:
        if result < 0 or result == TRAPPED:
            canvas.text(x, y, b"unfired" if result < 0 else b"never")
        elif result == self.shown_ray - 1:
            canvas.text(x, y, b"back")
        else:
            write_cell(canvas, x, y, result)


def write_cell(canvas: Canvas, x: int, y: int, cell: int) -> None:
    """Its name, without allocating."""
    for shift in range(0, 9, 3):
        if shift:
            x = canvas.glyph(x, y, ord(","))
        x = canvas.glyph(x, y, ord("1") + (cell >> shift & 7))
