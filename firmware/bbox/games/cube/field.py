"""A game of Cube on the screen."""

from bbox import const
from bbox.engine.beams import AROUND, TRAPPED, first_step, inner, shoot
from bbox.engine.game import EMPTY, GUESS, MAYBE, WRONG
from bbox.games.cube import picture
from bbox.games.cube.picture import MISSED, OPEN, PORT, SHADED, SMALL_VIEWS, VIEWS, Picture
from bbox.keys import DOWN, LEFT, RIGHT, UP, J, K
from bbox.play.field import Field
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, LINE, WIDTH, Area, Canvas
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
        self.atoms: list[int] = []  # Those on show: the player's, or at the end all of them.
        self._explained = 0
        self._traced_end = 0  # Where the path that was drawn last came out.
        self._compared = 0  # The entry of the beam that the sidebar last compared with that.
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
        _, self._maybes, self.atoms, _ = marked
        traced = self.atoms + self._maybes if self._ideas else []
        found = game.found() if self._ideas else []
        if game.status:
            self._maybes, self.atoms, traced = [], game.atoms, game.atoms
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
            known = at < len(fits) and self._found == self.traced  # It has just been traced.
            if fits[at] if known else shoot(self._found, shots[at]) == results[at]:
                shoot(self._found, shots[at], self)
        self._updates += 1

    def reach(self, cell: int) -> None:
        """Shade the open cells round a cell of a beam's path."""
        ground, tiles = self._ground, self._tiles
        for offset in AROUND if inner(cell) else ():
            near = cell + offset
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
        """The small views are the same from every layer, so a change of layer leaves them alone."""
        self.refresh()
        beam, z = self._updates << 10 | self.shown_ray, self.cursor >> 6
        small = canvas.renew(SMALL_VIEWS, beam, False)
        if not canvas.renew(VIEWS, beam << 3 | z, False):
            return
        self.draw_cube(canvas, z, small)
        picture.name_axes(canvas, z)
        if self.shown_ray:
            self.draw_beam(self.shown_ray - 1)
        elif small and not (self.game.moves or self.game.status):
            picture.name_views(canvas)

    def draw_cube(self, canvas: Canvas, z: int, small: bool = True) -> None:
        """Layer z and the small views, with no beam."""
        self.refresh()
        self.picture.draw(canvas, z, self.game.status > 0, small)
        if small:
            self.picture.draw_small(self._maybes, glyphs.SPARK)
            self.picture.draw_small(self.atoms, glyphs.PEG)

    def draw_beam(self, entry: int) -> None:
        """With no idea to explain a turn, a faint line shows only where the beam was aimed."""
        result = self.result_of(entry)
        faint = not self.traced and result != entry + 7 * first_step(entry)
        self._traced_end = self.picture.draw_path(self.traced, entry, faint)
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
        """The beam's two ends. With an idea: whether that explains the beam, and how many.

        It follows draw(), which traces the idea.
        """
        game, entry, y = self.game, self.shown_ray - 1, MESSAGE.y
        if game.status or not self._ideas or (game.ANSWERS and not self.traced):
            if canvas.renew(MESSAGE, self._updates << 10 | self.shown_ray):
                picture.write_end(canvas, y, b"In: ", -1, entry)
                picture.write_end(canvas, y + LINE, b"Out: ", entry, self.result_of(entry))
            return
        cleared = canvas.renew(MESSAGE, self._updates << 10)
        if cleared and len(self.fits) < len(game.shots):
            canvas.text(SIDEBAR, y + LINE, b"Checking...")
        elif cleared:
            x = canvas.number(canvas.text(SIDEBAR, y + LINE, b"Fits "), y + LINE, self._explained)
            canvas.number(canvas.text(x, y + LINE, b" of "), y + LINE, len(self.fits))
        if cleared or entry != self._compared:
            self._draw_comparison(canvas, entry, y)

    def _draw_comparison(self, canvas: Canvas, entry: int, y: int) -> None:
        self._compared, result = entry, self.result_of(entry)
        canvas.fill(SIDEBAR, y, WIDTH, LINE, DARK)
        if result < 0:
            picture.write_end(canvas, y, b"Idea: ", entry, self._traced_end)
            return
        picture.write_end(canvas, y, b"Out: ", entry, result)
        if result == self._traced_end:
            canvas.glyph(WIDTH - 5, y, glyphs.TICK)
        else:  # A cross would look like the one that marks the exit.
            canvas.text(WIDTH - 9, y, b"NO", glyphs.SMALL)
