"""The field of a game in the cube: its cursor, and what its beams and the player's idea show."""

from bbox import const
from bbox.engine.beams import TRAPPED, first_step, follow, inner
from bbox.engine.game import GUESS, MAYBE
from bbox.keys import DOWN, LEFT, RIGHT, UP, J, K
from bbox.play.cube_picture import UNFOUND, Picture
from bbox.play.field import SPACE, Field
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, HEIGHT, LINE, WIDTH, Area, Canvas, kernel, measure
from bbox.ui.view import SIDEBAR
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

    from bbox.engine.cube import Cube
    from bbox.seams import Tap, Task

if __debug__:
    from bbox.keys import ENTER, MENU
    from bbox.play.field import Path
    from bbox.words import later

VIEWS = Area(0, 0, WIDTH, HEIGHT)  # All but the bottom right quarter of this is the three views.
SMALL_VIEWS = Area(64, 0, 64, 32)
MESSAGE = Area(SIDEBAR, 33, WIDTH - SIDEBAR, 2 * LINE)
COUNTS = Area(SIDEBAR - 1, 49, WIDTH, LINE)  # The line below the sidebar's message.

_READOUT = const(58)  # The y of the line below the layer.
_ONE = const(49)  # The code of the digit 1.
_COMMA = const(44)
_SLASH = const(47)

# The places of a field's words
_IN = const(0)
_OUT = const(1)
_IDEA = const(2)
_BACK = const(3)
_NEVER = const(4)
_CHECKING = const(5)
_FITS = const(6)
_NO = const(7)

_STEPS = const((0, -8, 8, -1, 1, -64, 64))  # What each key from UP to K adds to a cell.
_ROWS_AROUND = const((-9, -8, -7, -1, 0, 1, 7, 8, 9))  # From a row to those round it, and itself.
_INNER_BITS = const(0b01111110)
_START = const(216)  # This is 1,4,4.
_AT_ONCE = const(12)  # No more beams than this are checked between two looks at the buttons.


def layer_keys(prompts: "Mapping[str, bytes]") -> bytes:
    """A line that says how to change layer on this handheld."""
    keys = b""
    if "j" in prompts and "k" in prompts:
        keys = prompts["j"] + b" " + prompts["k"]
    elif "shift" in prompts:
        keys = b"%s+%c" % (prompts["shift"], glyphs.UP_DOWN)
    line = tf(b"Layer: {button}", button=keys)
    # Translators: One line of 62 pixels. The slider beside the layer changes the layer.
    return line if keys and measure(line) <= WIDTH - SIDEBAR else t(b"Layer: slider")


class CubeField(Field):
    """`shown_ray` is one more than a beam's entry. The margin is the Z slider."""

    game: "Cube"

    def __init__(self, game: "Cube", traces_ideas: bool) -> None:
        super().__init__(game, traces_ideas)
        self.cursor = _START if game.ANSWERS else game.shots[0]  # A puzzle starts on a beam.
        self.traced: list[int] = []  # The atoms through which a beam's path is drawn.
        self.fits = bytearray()  # For each beam checked so far, 1 if those atoms explain it.
        # This beam is on show while the cursor is at an inner cell.
        self.chosen = game.shots[-1 if game.ANSWERS else 0] + 1 if game.shots else 0
        self.atoms: list[int] = []  # Those on show: the player's, or at the end all of them.
        self._explained = 0
        self._traced_end = 0  # Where the path that was drawn last came out.
        self._compared = 0  # The entry of the beam that the sidebar last compared with that.
        self._found: list[int] = []
        self._maybes: list[int] = []
        self.picture = Picture()
        self._tiles = bytearray(64)  # Those of one layer.
        self._tiles_of = -1  # Which layer that is, or -1 if they must be worked out again.
        self._shade = bytearray(64)  # For each row of each layer, a bit for each shaded cell.
        self._beams = self._shaded = 0  # How many beams refresh() and the shading have seen.
        self._revision = -game.SPACE  # The game's, when refresh() last looked.
        self._updates = 0
        self.words = (  # They are translated once, because moving the cursor must not allocate.
            # Translators: Where a beam went in, such as 1,4,4, follows it in 62 pixels.
            t(b"In:"),
            t(b"Out:"),
            # Translators: Where the player's idea would lead a beam follows it, in 62 pixels.
            t(b"Idea:"),
            # Translators: The beam was reflected. With "Out:" and "NO" it has 62 pixels.
            t(b"back", b"beam"),
            # Translators: The beam was trapped. With "Out:" and "NO" it has 62 pixels.
            t(b"never", b"beam"),
            t(b"Checking..."),
            t(b"Fits"),
            # Translators: The idea does not explain this beam. There is room for 3 or 4 letters.
            t(b"NO"),
        )

    # What the screen shows besides the marks

    def refresh(self) -> None:
        """Catch up with the game. With many beams, the task from work() must finish the work."""
        game = self.game
        if self._revision == game.revision:
            return
        if game.revision - self._revision != len(game.shots) - self._beams:  # A mark has changed.
            self.atoms, maybes = game.guesses(), game.guesses(MAYBE)
            if len(maybes) > len(self._maybes):  # A new idea is tried at once, even on a remark.
                self.shown_ray = self.shown_ray or self.chosen
            traced = self.atoms + maybes if self.traces_ideas else []
            found = game.found() if self.traces_ideas else []
            if game.status:
                maybes, self.atoms, traced = [], game.atoms, game.atoms
            self._maybes, self._tiles_of = maybes, -1
            if traced != self.traced:
                self.traced, self.fits, self._explained = traced, bytearray(), 0
            if found != self._found or game.status:
                self._found, self._shaded, self._shade = found, 0, bytearray(64)
        for beam in range(self._beams, len(game.shots)):  # A new beam changes only its two ends.
            for end in (game.shots[beam], game.results[beam]):
                if end >> 6 == self._tiles_of:
                    self._tiles[end & 63] = self.label(game.ray[end])
        self._revision, self._beams = game.revision, len(game.shots)
        self._check()

    def layer(self, z: int) -> bytearray:
        """The tiles of a layer. Once the game is over, the notes give way to the atoms."""
        self.refresh()
        game, tiles = self.game, self._tiles
        if self._tiles_of == z:
            return tiles
        self._tiles_of = z
        marks, ray, shade = game.marks, game.ray, self._shade
        dot, least = glyphs.DOT, GUESS if game.status else 1
        for cell in range(64 * z, 64 * z + 64):
            if ray[cell]:
                tiles[cell & 63] = self.label(ray[cell])
            elif marks[cell] >= least:
                tiles[cell & 63] = marks[cell]
            else:
                tiles[cell & 63] = glyphs.SHADE if shade[cell >> 3] >> (cell & 7) & 1 else dot
        for atom in game.atoms if game.status else ():
            if atom >> 6 == z and marks[atom] != GUESS:
                tiles[atom & 63] = GUESS if self.sandbox else UNFOUND
        return tiles

    def behind(self) -> bool:
        self.refresh()
        return not self.game.status and min(len(self.fits), self._shaded) < len(self.game.shots)

    def work(self) -> "Task | None":
        return self._check_all() if self.behind() else None

    def _check_all(self) -> "Task":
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
            fits.append(follow(self.traced, shots[at]) == results[at])
            self._explained += fits[at]
        for at in range(self._shaded, min(count, self._shaded + _AT_ONCE // 2)):
            self._shaded += 1
            known = at < len(fits) and self._found == self.traced  # It has just been traced.
            if fits[at] if known else follow(self._found, shots[at]) == results[at]:
                follow(self._found, shots[at], self)
                self._tiles_of = -1
        self._updates += 1

    def reach(self, cell: int) -> None:
        """Shade the inner cells round a cell of a beam's path."""
        for offset in _ROWS_AROUND if inner(cell) else ():
            row = (cell >> 3) + offset
            if 0 < row & 7 < 7 and 8 <= row < 56:
                self._shade[row] |= 7 << (cell & 7) >> 1 & _INNER_BITS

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

    def steps_to_beams(self) -> bool:
        """On a port of a puzzle, where the beams are given, ENTER goes from one to the next."""
        game = self.game
        on_port = not (inner(self.cursor) or self.in_margin)
        return on_port and len(game.shots) > 1 and not (game.ANSWERS or game.status)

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
        return follow(game.atoms, entry) if game.status else -1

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
        canvas.text(10, _READOUT, b"X     Y     Z", glyphs.SMALL)
        kernel.glyph(canvas.pixels, glyphs.SMALL, _ONE + z, 46, _READOUT)
        if self.shown_ray:
            self.draw_beam(self.shown_ray - 1)
        elif small and not (self.game.moves or self.game.status):
            self.picture.name_views(canvas)

    def draw_cube(self, canvas: Canvas, z: int, small: bool = True) -> None:
        """Layer z and the small views, with no beam."""
        picture = self.picture
        picture.draw(canvas, self.layer(z), z, small)
        if small:
            for cell in self._maybes:
                picture.draw_small(cell, glyphs.SPARK)
            for cell in self.atoms:
                picture.draw_small(cell, glyphs.PEG)

    def draw_beam(self, entry: int) -> None:
        """Its path is true only once the game is over. With no idea, it shows the beam's aim."""
        self._traced_end = self.picture.draw_path(self.traced, entry, self.game.status > 0)
        self.picture.draw_ends(entry, self.result_of(entry))

    def draw_cursor(self, canvas: Canvas) -> None:
        """With it go its x and y, after the names of those axes."""
        cell = self.cursor
        self.picture.draw_cursor(canvas, cell, self.in_margin)
        kernel.glyph(canvas.pixels, glyphs.SMALL, _ONE + (cell & 7), 16, _READOUT)
        kernel.glyph(canvas.pixels, glyphs.SMALL, _ONE + (cell >> 3 & 7), 30, _READOUT)

    def draw_pulse(self, canvas: Canvas, ms: int) -> None:
        """The motion of the beam on show: a ripple closes on its entry, and opens from its exit."""
        entry, size = self.shown_ray - 1, (ms - self.PULSE_MS // 2) // 32
        end = entry if size < 0 else self.result_of(entry)
        if end != TRAPPED:
            self.picture.surround(canvas, end, 2 + abs(size))

    def draw_shown_ray(self, canvas: Canvas) -> None:
        """The beam's two ends. With an idea: whether that explains the beam, and how many.

        It follows draw(), which traces the idea.
        """
        game, entry, y = self.game, self.shown_ray - 1, MESSAGE.y
        if game.status or not self.traces_ideas or (game.ANSWERS and not self.traced):
            if canvas.renew(MESSAGE, self._updates << 10 | self.shown_ray):
                self._write_end(canvas, y, _IN, -1, entry)
                self._write_end(canvas, y + LINE, _OUT, entry, self.result_of(entry))
            return
        cleared = canvas.renew(MESSAGE, self._updates << 10)
        if cleared and len(self.fits) < len(game.shots):
            canvas.text(SIDEBAR, y + LINE, self.words[_CHECKING])
        elif cleared:
            x = canvas.text(SIDEBAR, y + LINE, self.words[_FITS])
            x += SPACE if self._explained < 100 else SPACE - 1  # Six digits need the room.
            x = canvas.glyph(canvas.number(x, y + LINE, self._explained), y + LINE, _SLASH)
            canvas.number(x, y + LINE, len(self.fits))
        elif entry == self._compared:
            return
        self._compared, result = entry, self.result_of(entry)
        canvas.fill(SIDEBAR, y, WIDTH, LINE, DARK)
        if result < 0:
            self._write_end(canvas, y, _IDEA, entry, self._traced_end)
            return
        self._write_end(canvas, y, _OUT, entry, result)
        if result == self._traced_end:
            canvas.glyph(WIDTH - 5, y, glyphs.TICK)
        else:  # A cross would look like the one that marks the exit.
            canvas.right(WIDTH, y, self.words[_NO], glyphs.SMALL)

    def _write_end(self, canvas: Canvas, y: int, label: int, entry: int, end: int) -> None:
        """A line of the sidebar that names a beam's end. It allocates nothing."""
        x = canvas.text(SIDEBAR, y, self.words[label]) + SPACE
        if end == TRAPPED or end == entry:
            canvas.text(x, y, self.words[_BACK if end == entry else _NEVER])
            return
        for axis in range(3):
            if axis:
                x = kernel.glyph(canvas.pixels, glyphs.LARGE, _COMMA, x, y)
            x = kernel.glyph(canvas.pixels, glyphs.LARGE, _ONE + (end >> 3 * axis & 7), x, y)

    if __debug__:
        SHOWN_RAY = (
            later(b"Beam from {port}: not fired"),
            later(b"Beam from {port}: trapped"),
            later(b"Beam from {port}: reflected"),
            later(b"Beam from {port}: out at {other}"),
        )
        BY_THE_IDEA = (
            b"",
            later(b"Your idea: trapped"),
            later(b"Your idea: reflected"),
            later(b"Your idea: out at {other}"),
        )
        LISTED_RAY = (
            b"",
            later(b"{port}: trapped"),
            later(b"{port}: reflected"),
            later(b"{port}: out at {other}"),
        )

        def ray_results(self) -> "tuple[int, int, int]":
            idea, entry = [] if self.game.status else self.traced, self.shown_ray - 1
            return entry, self.result_of(entry), follow(idea, entry) if idea else -1

        def describe_shown_ray(self) -> bytes:
            words = super().describe_shown_ray()
            if self.game.status or (self.game.ANSWERS and not self.traced):
                return words
            if self.behind():
                return words + b". " + self.words[_CHECKING]
            count, total = self._explained, len(self.fits)
            fits = tf(b"Your idea fits {count} of {total}", count=count, total=total)
            return words + b". " + fits

        def describe(self, verdict: bytes, lines: "list[bytes]") -> bytes:
            if self.in_margin:
                layer = self.place(self.cursor)[2]
                return tf(b"Layer {layer}. Up and down change it. Left goes back", layer=layer)
            return super().describe(verdict, lines)

        def describe_idea(self) -> "list[bytes]":
            z, shots, entry = self.cursor >> 6, self.game.shots, self.shown_ray - 1
            shaded = [64 * z + at for at, tile in enumerate(self.layer(z)) if tile == glyphs.SHADE]
            misfits = [shots[at] for at, fits in enumerate(self.fits) if self.traced and not fits]
            words = [
                self.naming(t(b"Probably empty, on this layer: {cell}"), shaded),
                self.naming(t(b"Beams that your idea does not fit: {cell}"), misfits),
            ]
            if self.shown_ray:
                path, over = Path(entry), self.game.status
                follow(self.traced, entry, path)
                which = t(b"The path: {cell}") if over else t(b"Your idea's path: {cell}")
                which = which if self.traced else t(b"Its aim: {cell}")
                words.append(self.naming(which, path.cells))
            return words

        def cell_at(self, x: int, y: int) -> int:
            return self.picture.cell_at(x, y, self.cursor)

        def tap(self, tap: "Tap") -> int:
            """The sidebar's foot may offer the next beam in place of the menu."""
            key = super().tap(tap)
            return ENTER if key == MENU and self.steps_to_beams() and not tap.long else key

        def acts_at(self, x: int) -> bool:
            return self.picture.is_on_layer(x)
