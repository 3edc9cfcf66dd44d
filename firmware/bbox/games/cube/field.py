"""A game of Cube on the screen."""

from bbox import const
from bbox.engine.beams import TRAPPED, first_step, inner, shoot
from bbox.engine.game import EMPTY, GUESS, MAYBE, WRONG
from bbox.games.cube import picture
from bbox.games.cube.picture import MISSED, OPEN, PORT, SHADED, VIEWS, Picture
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
PULSE_MS = const(320)

_STEPS = const((0, -8, 8, -1, 1, -64, 64))  # What each key from UP to K adds to a cell.
_START = const(216)  # This is 1,4,4.
_AT_ONCE = const(12)  # No more beams than this are checked between two looks at the buttons.

# The 27 cells of a small cube, counted from its corner, and its centre.
_AROUND = bytes([x + y + z for z in (0, 64, 128) for y in (0, 8, 16) for x in (0, 1, 2)])
_CENTRE = const(73)


class CubeField(Field):
    """`shown_ray` is one more than a beam's entry. The margin is the Z slider."""

    RAY = b"Beam"
    LOST_RAY = b"trapped"
    game: "Cube"

    def __init__(self, game: "Cube", profile: "Profile") -> None:
        super().__init__(game, profile)
        self.cursor = _START
        self.traced: list[int] = []  # The atoms through which a beam's path is drawn.
        self.fits = bytearray()  # For each beam checked so far, 1 if those atoms explain it.
        self.chosen = game.shots[-1] + 1 if game.shots else 0  # It is on show at inner cells.
        self._explained = 0
        self._found: list[int] = []
        port = bytes((PORT,))
        layer = port * 8 + (port + bytes((OPEN,)) * 6 + port) * 6 + port * 8
        self._ground = bytearray(port * 64 + layer * 6 + port * 64)  # The tiles, with no marks.
        self._tiles = bytearray(game.SPACE)
        self.picture = Picture(self._tiles)
        self._labelled = self._shaded = 0  # How many beams the ground shows.
        self._revision = -game.SPACE  # The game's, when refresh() last looked.
        self._updates = 0

    # What the screen shows besides the marks

    def refresh(self) -> None:
        """Catch up with the game. With many beams, check_beams() must finish the work."""
        game = self.game
        if self._revision == game.revision:
            return
        only_beams = game.revision - self._revision == len(game.shots) - self._labelled
        self._revision = game.revision
        while self._labelled < len(game.shots):
            entry, result = game.shots[self._labelled], game.results[self._labelled]
            self._labelled += 1
            for end in (entry, result):
                if end != TRAPPED and game.ray[end] == self._labelled:
                    self._tiles[end] = self._ground[end] = self.label(self._labelled)
        if not only_beams:
            self._read_marks()
        self._check()

    def _read_marks(self) -> None:
        game, tiles = self.game, self._tiles
        marked = [game.guesses(mark) for mark in (EMPTY, MAYBE, GUESS, WRONG)]
        _, self._maybes, self._atoms, _ = marked
        traced = self._atoms + self._maybes if self._ideas else []
        found = game.found() if self._ideas else []
        if game.status:
            self._maybes, self._atoms, traced = [], game.atoms, game.atoms
        if traced != self.traced:
            self.traced, self.fits, self._explained = traced, bytearray(), 0
        if found != self._found:
            self._found, self._shaded = found, 0
            self._ground[:] = bytes(self._ground).replace(bytes((SHADED,)), bytes((OPEN,)))
        tiles[:] = self._ground
        for mark, cells in enumerate(marked, EMPTY):
            for cell in cells:
                tiles[cell] = mark
        for atom in game.atoms if game.status else ():
            tiles[atom] = GUESS if self.sandbox or tiles[atom] == GUESS else MISSED

    def behind(self) -> bool:
        self.refresh()
        return not self.game.status and min(len(self.fits), self._shaded) < len(self.game.shots)

    def check_beams(self) -> "Task":
        while self.behind():
            self._check()
            yield 0

    def _check(self) -> None:
        """Try some more beams against the idea, and shade round any that the atoms found explain.

        While no atom is found, those are the beams that went straight through.
        """
        game, fits = self.game, self.fits
        shots, results = game.shots, game.results
        count = 0 if game.status else len(shots)
        for at in range(len(fits), min(count, len(fits) + _AT_ONCE)):
            fits.append(shoot(self.traced, shots[at]) == results[at])
            self._explained += fits[at]
        for at in range(self._shaded, min(count, self._shaded + _AT_ONCE // 2)):
            self._shaded += 1
            if shoot(self._found, shots[at]) == results[at]:
                shoot(self._found, shots[at], self)
        self._updates += 1

    def reach(self, cell: int) -> None:
        """Shade the open cells round a cell of a beam's path."""
        ground, tiles = self._ground, self._tiles
        for offset in _AROUND if inner(cell) else ():
            near = cell - _CENTRE + offset
            if ground[near] == OPEN:
                ground[near] = SHADED
                if tiles[near] == OPEN:
                    tiles[near] = SHADED

    def unexplained(self) -> "int | None":
        """The entry of the next beam, after the one on show, that the idea does not explain."""
        self.refresh()
        game, shown = self.game, self.shown_ray - 1
        first = game.ray[shown] if shown >= 0 and game.fired(shown) else 0
        for step in range(len(self.fits)):
            at = (first + step) % len(self.fits)
            if not self.fits[at]:
                return game.shots[at]
        return None

    def label(self, ray: int) -> int:
        entry, result = self.game.shots[ray - 1], self.game.results[ray - 1]
        if result == TRAPPED or result == entry:
            return glyphs.U_TURN if result == entry else glyphs.SPIRAL
        return ord("+") if result == entry + 7 * first_step(entry) else ord("a") + (ray - 1) % 26

    def comes_out(self, result: int) -> bool:
        return result != TRAPPED

    def place(self, cell: int) -> "list[int]":
        return [(cell & 7) + 1, (cell >> 3 & 7) + 1, (cell >> 6) + 1]

    # The cursor

    def go(self, cell: int) -> None:
        """At a beam's end, choose that beam. At another port, show where the idea would lead."""
        game = self.game
        self.refresh()
        self.cursor = cell
        on_port = not (inner(cell) or self.in_margin)
        if game.status:  # Every beam can be seen now, so one always is.
            self.chosen = cell + 1 if on_port else self.chosen or _START + 1
        elif on_port and game.ray[cell]:
            self.chosen = game.shots[game.ray[cell] - 1] + 1
        preview = on_port and self.traced and game.ANSWERS and not game.ray[cell]
        self.shown_ray = cell + 1 if preview else self.chosen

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
            self.go(self.cursor)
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

    # Drawing

    def result_of(self, entry: int) -> int:
        """A beam's result, or -1 if the player does not know it."""
        game = self.game
        if game.fired(entry):
            return game.results[game.ray[entry] - 1]
        return shoot(game.atoms, entry) if game.status else -1

    def state(self, changes: int) -> int:
        self.refresh()
        place = self.cursor >> 6 << 2 | inner(self.cursor) << 1 | self.in_margin
        return (self._updates + changes) << 15 | self.shown_ray << 5 | place

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(VIEWS, self.state(0) >> 2, False):
            self.draw_cube(canvas, self.cursor >> 6)
            picture.name_axes(canvas)
            if self.shown_ray:
                self.draw_beam(self.shown_ray - 1)
            elif not (self.game.moves or self.game.status):
                self.picture.name_views()

    def draw_cube(self, canvas: Canvas, z: int) -> None:
        """Layer z and the other two views, with no beam."""
        self.refresh()
        self.picture.draw(canvas, z, self.game.status > 0)
        self.picture.draw_small(self._maybes, glyphs.SPARK)
        self.picture.draw_small(self._atoms, glyphs.PEG)

    def draw_beam(self, entry: int) -> None:
        """With no idea to explain a turn, a faint line shows only where the beam was aimed."""
        result = self.result_of(entry)
        faint = not self.traced and result != entry + 7 * first_step(entry)
        self.picture.draw_path(self.traced, entry, faint)
        self.picture.draw_ends(entry, result)

    def draw_cursor(self, canvas: Canvas) -> None:
        picture.draw_cursor(canvas, self.cursor, self.in_margin)
        picture.draw_readout(canvas, self.cursor)

    def draw_pulse(self, canvas: Canvas, ms: int) -> None:
        """The motion of the beam on show: a ripple closes on its entry, and opens from its exit."""
        entry, size = self.shown_ray - 1, (ms - PULSE_MS // 2) // 32
        end = entry if size < 0 else self.result_of(entry)
        if end != TRAPPED:
            picture.draw_ripple(canvas, end, 2 + abs(size))

    def ray_results(self) -> "tuple[int, int, int]":
        idea, entry = [] if self.game.status else self.traced, self.shown_ray - 1
        return entry, self.result_of(entry), shoot(idea, entry) if idea else -1

    def describe_shown_ray(self) -> bytes:
        words = super().describe_shown_ray()
        if self.traced and not (self.game.status or self.behind()):
            return words + b". It fits %d of %d" % (self._explained, len(self.fits))
        return words

    def draw_shown_ray(self, canvas: Canvas) -> None:
        """The beam's two ends. With an idea: whether that explains the beam, and how many."""
        if not canvas.renew(MESSAGE, self._updates << 10 | self.shown_ray):
            return
        game, entry, y = self.game, self.shown_ray - 1, MESSAGE.y
        result = self.result_of(entry)
        if game.status or not self._ideas or (game.ANSWERS and not self.traced):
            _write_end(canvas, canvas.text(SIDEBAR, y, b"In: "), y, -1, entry)
            _write_end(canvas, canvas.text(SIDEBAR, y + LINE, b"Out: "), y + LINE, entry, result)
            return
        mine = shoot(self.traced, entry)
        if result < 0:
            _write_end(canvas, canvas.text(SIDEBAR, y, b"Idea: "), y, entry, mine)
        else:
            x = canvas.glyph(SIDEBAR, y, self._ground[entry], glyphs.SMALL)
            _write_end(canvas, canvas.text(x, y, b" out: "), y, entry, result)
            if mine == result:
                canvas.glyph(WIDTH - 5, y, glyphs.TICK)
            else:  # A cross would look like the one that marks the exit.
                canvas.text(WIDTH - 9, y, b"NO", glyphs.SMALL)
        y += LINE
        if len(self.fits) < len(game.shots):
            canvas.text(SIDEBAR, y, b"Checking...")
        else:
            x = canvas.number(canvas.text(SIDEBAR, y, b"Fits "), y, self._explained)
            canvas.number(canvas.text(x, y, b" of "), y, len(self.fits))


def _write_end(canvas: Canvas, x: int, y: int, entry: int, end: int) -> None:
    """Write a cell's name, or a word for a beam that has no exit, without allocating."""
    if end == TRAPPED or end == entry:
        canvas.text(x, y, b"back" if end == entry else b"never")
        return
    for axis in range(3):
        if axis:
            x = canvas.glyph(x, y, ord(","))
        x = canvas.glyph(x, y, ord("1") + (end >> 3 * axis & 7))
