"""The cube on the screen. A Picture draws it from three sides, and a CubeField draws a game in it.

On the left is the cursor's layer, seen from above. At the top right, the whole cube is seen from
the front, with x running across, and from the side, with y running across. In both, z runs up.

A beam takes dozens of strokes, so these go straight to the drawing kernel. A call through a method
of Canvas would cost more than most of the strokes do.
"""

from bbox import const
from bbox.engine.beams import AROUND, TRAPPED, first_step, follow, inner
from bbox.engine.game import EMPTY, GUESS, MAYBE, WRONG
from bbox.keys import DOWN, LEFT, RIGHT, UP, J, K
from bbox.play.field import Field
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, HEIGHT, INVERT, LIGHT, LINE, WIDTH, Area, Canvas, kernel, measure
from bbox.ui.glyphs import SMALL, UP_DOWN
from bbox.ui.view import SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

    from bbox.engine.cube import Cube
    from bbox.seams import Row, Task

if __debug__:
    from bbox.ui.view import FINGER, nearest

_ROOM = const(33)  # The pixels that are left on the line after "Layer:".
LAYER_WIDTH = const(64)
VIEWS = Area(0, 0, WIDTH, HEIGHT)  # All but the bottom right quarter of this is the three views.
SMALL_VIEWS = Area(LAYER_WIDTH, 0, WIDTH - LAYER_WIDTH, 32)
COUNTS = Area(SIDEBAR - 1, 49, WIDTH, 8)  # The line below the sidebar's message.

# A cell's tile is the player's mark, a beam's label, or one of these.
_PORT = const(5)
_OPEN = const(6)
_SHADED = const(7)  # It is probably empty.
_MISSED = const(8)  # An atom that was never found.

# For each tile below 32, its glyph: during a game, and after it.
_DOT = glyphs.DOT
_PLAYING = bytes(
    (0, glyphs.EMPTY, glyphs.MAYBE, glyphs.BALL, glyphs.WRONG, _DOT, _DOT, glyphs.SHADE)
)
_OVER = bytes((0, _DOT, _DOT, glyphs.BALL, glyphs.WRONG, _DOT, _DOT, _DOT, glyphs.RING))

# The middles of the layer's cells, across and down. The surface cells stand clear of the wall.
_MIDDLES = const(b"\x04\x0c\x13\x1a\x21\x28\x2f\x37")
_FRONT = const(67)  # The x of the front view's first cells.
_SIDE = const(98)  # The same, for the side view.
_FLOOR = const(29)  # The y of the lowest layer in both.
_PITCH = const(4)  # From one cell to the next in both.
_SLIDER = const(60)  # The x of the layer's number, which stands beside the front view.

_READOUT = const(58)  # The y of the line below the layer.
_ONE = const(49)  # The code of the digit 1.
_COMMA = const(44)

MESSAGE = Area(SIDEBAR, 33, WIDTH - SIDEBAR, 2 * LINE)

_STEPS = const((0, -8, 8, -1, 1, -64, 64))  # What each key from UP to K adds to a cell.
_START = const(216)  # This is 1,4,4.
_AT_ONCE = const(12)  # No more beams than this are checked between two looks at the buttons.


def draw_cell_cursor(canvas: Canvas, cell: int, on_slider: bool) -> None:
    """The cursor in all three views. On the Z slider, it leaves the layer."""
    pixels, x, y = canvas.pixels, cell & 7, cell >> 3 & 7
    top = _FLOOR - 3 - _PITCH * (cell >> 6)
    kernel.glyph(pixels, SMALL, glyphs.CORNERS, _FRONT - 3 + _PITCH * x, top)
    kernel.glyph(pixels, SMALL, glyphs.CORNERS, _SIDE - 3 + _PITCH * y, top)
    if on_slider:
        kernel.fill(pixels, _SLIDER - 1, max(top, -1), 5, 7, INVERT)
        return
    left, top = _MIDDLES[x] - 4, _MIDDLES[y] - 4
    bottom = top + 8 if y < 7 else _READOUT
    kernel.fill(pixels, left, top, 9, 1, LIGHT)
    kernel.fill(pixels, left, bottom, 9, 1, LIGHT)
    kernel.fill(pixels, left, top, 1, bottom - top, LIGHT)
    kernel.fill(pixels, left + 8, top, 1, bottom - top, LIGHT)
    if not inner(cell):  # Open its sides, or it would run into the letters next to it.
        kernel.fill(pixels, left, top + 3, 1, 3, DARK)
        kernel.fill(pixels, left + 8, top + 3, 1, 3, DARK)
        kernel.fill(pixels, left + 3, top, 3, 1, DARK)
        gap = 1 if y < 7 else 4
        kernel.fill(pixels, left + 4 - gap, bottom, 2 * gap + 1, 1, DARK)


if __debug__:

    def _cell_at(x: int, y: int, cursor: int) -> int:
        """The cell at a point, or -1. A view gives two coordinates, and the cursor the third."""
        if x < _SLIDER:
            return cursor & ~63 | nearest(_MIDDLES, y) << 3 | nearest(_MIDDLES, x)
        if y > _FLOOR + FINGER:
            return -1
        steps = range(0, 8 * _PITCH, _PITCH)
        cell = nearest(steps, _FLOOR - y) << 6 | cursor & 63
        if x >= _SIDE - _PITCH // 2:
            return cell & ~56 | nearest(steps, x - _SIDE) << 3
        return cell & ~7 | nearest(steps, x - _FRONT) if x >= _FRONT - _PITCH // 2 else cell


def _name_axes(canvas: Canvas, z: int) -> None:
    """The part of the readout that stays while the cursor is on layer z."""
    canvas.text(10, _READOUT, b"X     Y     Z", SMALL)
    kernel.glyph(canvas.pixels, SMALL, _ONE + z, 46, _READOUT)


def name_views(canvas: Canvas) -> None:
    canvas.text(_FRONT + 3, 2, b"FRONT", SMALL)
    canvas.text(_SIDE + 6, 2, b"SIDE", SMALL)


def _draw_readout(canvas: Canvas, cell: int) -> None:
    """The cursor's x and y, after the names of those axes."""
    kernel.glyph(canvas.pixels, SMALL, _ONE + (cell & 7), 16, _READOUT)
    kernel.glyph(canvas.pixels, SMALL, _ONE + (cell >> 3 & 7), 30, _READOUT)


def _write_end(canvas: Canvas, y: int, label: bytes, entry: int, end: int) -> None:
    """A line of the sidebar that names a beam's end. It allocates nothing."""
    x = canvas.text(SIDEBAR, y, label)
    if end == TRAPPED or end == entry:
        canvas.text(x, y, b"back" if end == entry else b"never")
        return
    for axis in range(3):
        if axis:
            x = kernel.glyph(canvas.pixels, glyphs.LARGE, _COMMA, x, y)
        x = kernel.glyph(canvas.pixels, glyphs.LARGE, _ONE + (end >> 3 * axis & 7), x, y)


def draw_counts(canvas: Canvas, counts: "Row") -> None:
    canvas.text(SIDEBAR, COUNTS.y, counts[0], SMALL)
    canvas.right(WIDTH, COUNTS.y, counts[1], SMALL)


def draw_words(canvas: Canvas, words: bytes, prompt: bytes) -> None:
    """Four lines of a hint or a lesson, and what to press, in place of the sidebar and readout."""
    canvas.fill(LAYER_WIDTH, _FLOOR + 2, WIDTH, 2, DARK)  # The cursor may reach down this far.
    canvas.paragraph(SIDEBAR, _FLOOR + 3, words)
    canvas.text(2, _READOUT, prompt, SMALL)


def _draw_ripple(canvas: Canvas, cell: int, size: int) -> None:
    """A square round a cell in each view, which reaches so many pixels from its middle."""
    x, y = cell & 7, cell >> 3 & 7
    top, side = _FLOOR - _PITCH * (cell >> 6) - size, 2 * size + 1
    canvas.frame(_MIDDLES[x] - size, _MIDDLES[y] - size, side, side)
    canvas.frame(_FRONT + _PITCH * x - size, top, side, side)
    canvas.frame(_SIDE + _PITCH * y - size, top, side, side)


class Picture:
    """`tiles` has a byte for each cell. Call draw() first, as the other methods add to that."""

    def __init__(self, tiles: bytearray) -> None:
        self._layers = [memoryview(tiles)[at : at + 64] for at in range(0, len(tiles), 64)]
        self._pixels = bytearray()
        self._z = 0
        self._small = True  # The small views are being drawn too.
        # A path is drawn one straight run at a time, from its start to the pen, by equal steps.
        self._start = self._pen = self._step = 0
        self._faint = False

    def draw(self, canvas: Canvas, z: int, over: bool, small: bool) -> None:
        """The tiles and the number of layer z. If `small`, the other two views, still empty."""
        self._pixels = pixels = canvas.pixels
        self._z, self._small = z, small
        kernel.fill(pixels, 0, 0, LAYER_WIDTH, HEIGHT, DARK)
        if 0 < z < 7:
            canvas.frame(8, 8, 44, 44)
        key = _OVER if over else _PLAYING
        kernel.stamp(pixels, SMALL, self._layers[z], len(_MIDDLES), _MIDDLES, _MIDDLES, key)
        kernel.glyph(pixels, SMALL, _ONE + z, _SLIDER, max(_FLOOR - 3 - _PITCH * z, -1))
        if small:
            kernel.fill(pixels, LAYER_WIDTH, 0, WIDTH, SMALL_VIEWS.height, DARK)
            canvas.frame(_FRONT, 1, _FLOOR, _FLOOR)
            canvas.frame(_SIDE, 1, _FLOOR, _FLOOR)

    def draw_small(self, cells: "list[int]", code: int) -> None:
        """A glyph that is 3 pixels wide for each cell, in the front view and the side view."""
        for cell in cells:
            top = _FLOOR - 3 - _PITCH * (cell >> 6)
            kernel.glyph(self._pixels, SMALL, code, _FRONT - 1 + _PITCH * (cell & 7), top)
            kernel.glyph(self._pixels, SMALL, code, _SIDE - 1 + _PITCH * (cell >> 3 & 7), top)

    def cover(self, cell: int, code: int, width: int) -> None:
        """Draw a glyph of this width in the layer, in place of whatever is there."""
        x, y = _MIDDLES[cell & 7], _MIDDLES[cell >> 3 & 7]
        kernel.fill(self._pixels, x - 3, y - 3, 7, 7, DARK)
        kernel.glyph(self._pixels, SMALL, code, x - width // 2, y - 3)

    def draw_path(self, atoms: "list[int]", entry: int, faint: bool = False) -> int:
        """Returns the beam's result. A faint path is dotted, and so is any off this layer."""
        self._start = self._pen = entry
        self._step, self._faint = 0, faint
        result = follow(atoms, entry, self)
        self._draw_run()
        return result

    def reach(self, cell: int) -> None:
        if cell - self._pen != self._step:
            if self._step:
                self._draw_run()
            self._start, self._step = self._pen, cell - self._pen
        self._pen = cell
        if self._layers[self._z][cell & 63] == _SHADED and self._step & 63:
            self._clear_shade(cell)

    def _clear_shade(self, cell: int) -> None:
        """It would hide a path that crosses the cell."""
        kernel.fill(self._pixels, _MIDDLES[cell & 7] - 2, _MIDDLES[cell >> 3 & 7] - 2, 5, 5, DARK)

    def _draw_run(self) -> None:
        start, end = self._start, self._pen
        if start == end:
            return
        pixels, faint = self._pixels, self._faint
        x, y = start & 7, start >> 3 & 7
        to_x, to_y = end & 7, end >> 3 & 7
        dotted = faint or start >> 6 != self._z or end >> 6 != self._z
        kernel.line(pixels, _MIDDLES[x], _MIDDLES[y], _MIDDLES[to_x], _MIDDLES[to_y], dotted)
        if self._small:
            start, end = _FLOOR - _PITCH * (start >> 6), _FLOOR - _PITCH * (end >> 6)
            kernel.line(pixels, _FRONT + _PITCH * x, start, _FRONT + _PITCH * to_x, end, faint)
            kernel.line(pixels, _SIDE + _PITCH * y, start, _SIDE + _PITCH * to_y, end, faint)

    def draw_ends(self, entry: int, result: int) -> None:
        """Where a beam went in and came out, on whichever layers. An unknown result is -1."""
        if result == entry or result == TRAPPED:
            self._draw_end(entry, glyphs.ENTRY, glyphs.U_TURN if result == entry else glyphs.SPIRAL)
            return
        self._draw_end(entry, glyphs.ENTRY, 0)
        if result >= 0:
            self._draw_end(result, glyphs.EXIT, 0)
            if entry >> 6 == self._z and not (entry ^ result) & 63:  # The exit is above or below.
                self.cover(entry, glyphs.ENTRY, 3)

    def _draw_end(self, cell: int, code: int, icon: int) -> None:
        """The layer shows the icon instead, if there is one. Neither hides a player's mark."""
        if self._small:
            pixels, y = self._pixels, _FLOOR - _PITCH * (cell >> 6)
            front, side = _FRONT + _PITCH * (cell & 7), _SIDE + _PITCH * (cell >> 3 & 7)
            kernel.fill(pixels, front - 2, y - 2, 5, 5, DARK)
            kernel.glyph(pixels, SMALL, code, front - 1, y - 3)
            kernel.fill(pixels, side - 2, y - 2, 5, 5, DARK)
            kernel.glyph(pixels, SMALL, code, side - 1, y - 3)
        if self._layers[self._z][cell & 63] > WRONG:
            self.cover(cell, icon or code, 5 if icon else 3)


def layer_keys(prompts: "Mapping[str, bytes]") -> bytes:
    """A line that says how to change layer on this handheld."""
    if "j" in prompts and "k" in prompts:
        layer = b"%s %s" % (prompts["j"], prompts["k"])
    elif "shift" in prompts:
        layer = b"%s+%c" % (prompts["shift"], UP_DOWN)
    else:
        layer = b"slider"
    return b"Layer: " + (layer if measure(layer) < _ROOM else b"slider")


class CubeField(Field):
    """`shown_ray` is one more than a beam's entry. The margin is the Z slider."""

    RAY = b"Beam"
    LOST_RAY = b"trapped"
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
        port = bytes((_PORT,))
        layer = port * 8 + (port + bytes((_OPEN,)) * 6 + port) * 6 + port * 8
        self._ground = bytearray(port * 64 + layer * 6 + port * 64)  # The tiles, with no marks.
        self._tiles = bytearray(game.SPACE)
        self.picture = Picture(self._tiles)
        self._labelled = self._shaded = 0  # How many beams the ground shows.
        self._revision = -game.SPACE  # The game's, when refresh() last looked.
        self._updates = 0

    # What the screen shows besides the marks

    def refresh(self) -> None:
        """Catch up with the game. With many beams, the task from work() must finish the work."""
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
        traced = self.atoms + self._maybes if self.traces_ideas else []
        found = game.found() if self.traces_ideas else []
        if game.status:
            self._maybes, self.atoms, traced = [], game.atoms, game.atoms
        if traced != self.traced:
            self.traced, self.fits, self._explained = traced, bytearray(), 0
        if found != self._found:
            self._found, self._shaded = found, 0
            self._ground[:] = bytes(self._ground).replace(bytes((_SHADED,)), bytes((_OPEN,)))
        tiles[:] = self._ground
        for mark, cells in enumerate(marked, EMPTY):
            for cell in cells:
                tiles[cell] = mark
        for atom in game.atoms if game.status else ():
            tiles[atom] = GUESS if self.sandbox or tiles[atom] == GUESS else _MISSED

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
        self._updates += 1

    def reach(self, cell: int) -> None:
        """Shade the open cells round a cell of a beam's path."""
        ground, tiles = self._ground, self._tiles
        for offset in AROUND if inner(cell) else ():
            near = cell + offset
            if ground[near] == _OPEN:
                ground[near] = _SHADED
                if tiles[near] == _OPEN:
                    tiles[near] = _SHADED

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
        _name_axes(canvas, z)
        if self.shown_ray:
            self.draw_beam(self.shown_ray - 1)
        elif small and not (self.game.moves or self.game.status):
            name_views(canvas)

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
        draw_cell_cursor(canvas, self.cursor, self.in_margin)
        _draw_readout(canvas, self.cursor)

    def draw_pulse(self, canvas: Canvas, ms: int) -> None:
        """The motion of the beam on show: a ripple closes on its entry, and opens from its exit."""
        entry, size = self.shown_ray - 1, (ms - self.PULSE_MS // 2) // 32
        end = entry if size < 0 else self.result_of(entry)
        if end != TRAPPED:
            _draw_ripple(canvas, end, 2 + abs(size))

    def draw_shown_ray(self, canvas: Canvas) -> None:
        """The beam's two ends. With an idea: whether that explains the beam, and how many.

        It follows draw(), which traces the idea.
        """
        game, entry, y = self.game, self.shown_ray - 1, MESSAGE.y
        if game.status or not self.traces_ideas or (game.ANSWERS and not self.traced):
            if canvas.renew(MESSAGE, self._updates << 10 | self.shown_ray):
                _write_end(canvas, y, b"In: ", -1, entry)
                _write_end(canvas, y + LINE, b"Out: ", entry, self.result_of(entry))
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
            _write_end(canvas, y, b"Idea: ", entry, self._traced_end)
            return
        _write_end(canvas, y, b"Out: ", entry, result)
        if result == self._traced_end:
            canvas.glyph(WIDTH - 5, y, glyphs.TICK)
        else:  # A cross would look like the one that marks the exit.
            canvas.text(WIDTH - 9, y, b"NO", glyphs.SMALL)

    if __debug__:

        def ray_results(self) -> "tuple[int, int, int]":
            idea, entry = [] if self.game.status else self.traced, self.shown_ray - 1
            return entry, self.result_of(entry), follow(idea, entry) if idea else -1

        def describe_shown_ray(self) -> bytes:
            words = super().describe_shown_ray()
            if self.traced and not (self.game.status or self.behind()):
                return words + b". It fits %d of %d" % (self._explained, len(self.fits))
            return words

        def describe(self, verdict: bytes, lines: "list[bytes]") -> bytes:
            if self.in_margin:
                layer = self.place(self.cursor)[2]
                return b"Layer %d. Up and down change it. Left goes back" % layer
            return super().describe(verdict, lines)

        def cell_at(self, x: int, y: int) -> int:
            return _cell_at(x, y, self.cursor)

        def acts_at(self, x: int) -> bool:
            return x < _SLIDER
