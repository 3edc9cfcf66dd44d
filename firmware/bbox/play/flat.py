"""The flat box on the screen. A Grid draws any box, a FlatField draws a game on one, and a
FlatSidebar draws the words beside that.

Cells are numbered as in engine/rays.py.
"""

from bbox import const
from bbox.engine.game import GUESS, WON, WRONG
from bbox.engine.rays import ABSORBED, heading, new_box, ports, trace
from bbox.keys import DOWN, LEFT, RIGHT, UP, J
from bbox.play.field import Field, draw_footer
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, INVERT, LINE, WIDTH, Area, Canvas
from bbox.ui.glyphs import DOT, LARGE, SMALL
from bbox.ui.view import FOOT, SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.app.loop import App
    from bbox.engine.flat import Flat
    from bbox.play.screen import PlayScreen
    from bbox.records.playthrough import Playthrough
    from bbox.seams import GameItem, Row

if __debug__:
    from bbox.ui.view import nearest

BOX = Area(0, 0, 64, 64)

_PITCHES = {3: 12, 4: 10, 5: 8, 6: 8, 7: 6, 8: 6}
_SPAN = const(10)  # There are this many cells in a row, and in a column.
_ZERO = const(48)  # The character "0".
_SIDES = const(b"TBLR")

MESSAGE = Area(SIDEBAR, 16, WIDTH - SIDEBAR, 3 * LINE)
_ROWS = [Area(SIDEBAR - 1, y, WIDTH, 7) for y in (-1, 7, 42, 49)]
_ALL_ROWS = Area(SIDEBAR - 1, 0, WIDTH, FOOT)

_STEPS = const((0, -10, 10, -1, 1))  # What each arrow key adds to a cell.
_BACKWARDS = (0, DOWN, UP, RIGHT, LEFT)


def _middles(wall: int, size: int, pitch: int, rim: int) -> bytes:
    """The middle of each row or column of cells. The rim's are `rim` outside the walls."""
    squares = [wall + pitch * n + pitch // 2 for n in range(size)]
    return bytes([wall - rim] + squares + [wall + pitch * size + rim] * (_SPAN - 1 - size))


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.pitch = pitch = _PITCHES[size]
        self.wall = (62 - size * pitch) // 2  # The y of the top wall, and the x of the left one.
        self.font = LARGE if pitch > 6 else SMALL
        self.rim_font = LARGE if size < 6 else SMALL
        self._reach = 4 if size < 6 else 3  # From the middle of a port to the cursor's edge.
        self.middles = _middles(self.wall, size, pitch, self._reach + 2)
        self.turns = _middles(self.wall, size, pitch, 0)  # Where paths turn. They end on the walls.
        self.rim = bytearray(_SPAN * _SPAN)  # What each port shows, at first its number.
        for n, port in enumerate(ports(size)):
            self.rim[port] = ord("1") + n % size
        self._name: Any = bytearray(2)
        self._inner, self._dots = self.middles[1 : size + 1], bytearray([DOT] * size**2)
        self._grob = bytearray(BOX.width * BOX.height // 8)  # The empty box, as it was last drawn.
        self._grob_is_ruled: bool | None = None
        self._canvas: Any = None  # This and `_pen` are used while a path is drawn.
        self._pen = 0

    def side(self, port: int) -> int:
        """0 to 3 for the top, the bottom, the left and the right."""
        if 0 < port // _SPAN <= self.size:
            return 3 if port % _SPAN else 2
        return 1 if port > _SPAN else 0

    def spell_port(self, port: int) -> bytes:
        """A port's name, in a buffer that the next call uses again, so as not to allocate."""
        side, name = self.side(port), self._name
        name[0], name[1] = _SIDES[side], _ZERO + (port % _SPAN if side < 2 else port // _SPAN)
        return name

    def _draw_empty(self, canvas: Canvas, ruled: bool) -> None:
        """The empty box has rules, or else dots, among which a path stands out."""
        if ruled == self._grob_is_ruled:
            canvas.paste_grob(self._grob)
            return
        wall, length = self.wall, self.size * self.pitch + 1
        canvas.fill(BOX.x, BOX.y, BOX.width, BOX.height, DARK)
        if ruled:
            for line in range(self.size + 1):
                canvas.fill(wall, wall + self.pitch * line, length, 1)
                canvas.fill(wall + self.pitch * line, wall, 1, length)
        else:
            canvas.frame(wall, wall, length, length)
            canvas.stamp(self._dots, self._inner, self._inner, SMALL)
        canvas.cut_grob(self._grob)
        self._grob_is_ruled = ruled

    def draw(
        self, canvas: Canvas, ruled: bool, squares: bytearray, key: bytes, icons: bool = False
    ) -> None:
        """Draw all of BOX. The squares and the key are as for Canvas.stamp().

        A dot would show through some `icons`, so for those it is rubbed out first.
        """
        self._draw_empty(canvas, ruled)
        for cell in range(len(squares) if icons and not ruled else 0):
            if squares[cell]:
                canvas.fill(self.middles[cell % _SPAN], self.middles[cell // _SPAN], 1, 1, DARK)
        canvas.stamp(self.rim, self.middles, self.middles, self.rim_font)
        canvas.stamp(squares, self.middles, self.middles, self.font, key)

    def draw_on_walls(self, canvas: Canvas, tiles: bytearray) -> None:
        canvas.stamp(tiles, self.turns, self.turns, SMALL)

    def draw_path(self, canvas: Canvas, box: bytearray, port: int) -> int:
        """Trace a ray through a box of atoms, and return its result."""
        self._canvas, self._pen = canvas, port
        return trace(box, port, self)

    def reach(self, cell: int) -> None:
        self.join(self._canvas, self._pen, cell)
        self._pen = cell

    def join(self, canvas: Canvas, cell: int, to: int, dotted: bool = False) -> None:
        at = self.turns
        canvas.line(at[cell % _SPAN], at[cell // _SPAN], at[to % _SPAN], at[to // _SPAN], dotted)

    def draw_arrow(self, canvas: Canvas, port: int, inside: int = 0) -> None:
        """Show a ray going in. The arrow starts this many pixels inside the wall."""
        x, y = self.turns[port % _SPAN], self.turns[port // _SPAN]
        side = self.side(port)
        inward = -1 if side & 1 else 1
        for half in range(3):
            depth = inside + 3 - half
            if side < 2:
                canvas.fill(x - half, y + inward * depth, 2 * half + 1, 1)
            else:
                canvas.fill(x + inward * depth, y - half, 1, 2 * half + 1)

    def cover(self, canvas: Canvas, cell: int, icon: int) -> None:
        """An icon in place of whatever is on a square, even a path."""
        x, y, radius = self.middles[cell % _SPAN], self.middles[cell // _SPAN], self.pitch // 2 - 1
        canvas.fill(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, DARK)
        canvas.stamp(bytearray((icon,)), bytes((x,)), bytes((y,)), self.font)

    def invert(self, canvas: Canvas, cell: int) -> None:
        """The cursor mask, which inverts whatever is on the cell."""
        radius = self._reach if self.rim[cell] else self.pitch // 2 - 1
        x, y = self.middles[cell % _SPAN] - radius, self.middles[cell // _SPAN] - radius
        canvas.fill(x, y, 2 * radius + 1, 2 * radius + 1, INVERT)

    def surround(self, canvas: Canvas, cell: int, wider: int = 0) -> None:
        """A frame that leaves what is on the cell as it is."""
        radius = wider + 1 + (self._reach if self.rim[cell] else self.pitch // 2)
        x, y = self.middles[cell % _SPAN] - radius, self.middles[cell // _SPAN] - radius
        canvas.frame(x, y, 2 * radius + 1, 2 * radius + 1)


class FlatField(Field):
    """Here `shown_ray` is a port. Rays leave icons on the rim, and guesses are pegs."""

    RAY = b"Ray"
    LOST_RAY = b"absorbed"
    MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.PEG, glyphs.WRONG))
    FOUND, MISSED = glyphs.BALL, glyphs.RING  # The icons of the atoms, once the game is over.
    game: "Flat"

    def __init__(self, game: "Flat", traces_ideas: bool) -> None:
        super().__init__(game, traces_ideas)
        self.grid = Grid(game.size)
        self.cursor = 10 * (game.size + 1) + min(4, game.size)  # It starts on B4.
        self._port = self.cursor  # The port that the cursor visited last.
        self.on_path = False  # That port's path is on show.
        self._labels = bytearray()  # The letter or icon of each ray.
        self._walls = bytearray(game.SPACE)
        self._revision = -1  # The game's revision when refresh() last looked.

    def refresh(self) -> None:
        """Work out what the screen shows besides the marks, if the game has changed."""
        game, grid = self.game, self.grid
        if self._revision == game.revision:
            return
        self._revision = game.revision
        for ray in range(len(self._labels), len(game.shots)):
            port, result = game.shots[ray], game.results[ray]
            self._labels.append(self.new_label(port, result))
            grid.rim[port] = grid.rim[result or port] = self._labels[ray]
            self._walls[port] = self.wall(port, result)
        idea = self.idea()
        self.traced = game.box if game.status else new_box(game.size, idea) if idea else None
        self._doubts = bytearray(game.SPACE if idea else 0)
        for port in game.unexplained(self.traced) if self.traced and idea else ():
            for end in (port, game.other_end(port) or port):
                self._doubts[end] = glyphs.DOUBTS + grid.side(end)
        self._squares = self.answers() if game.status else game.marks
        self.on_path = bool(self.traced) and (self.sandbox or self.cursor == self._port)

    def new_label(self, port: int, result: int) -> int:
        if result == ABSORBED or result == port:
            return glyphs.U_TURN if result else glyphs.BURST
        return max(glyphs.PAIRS - 1, max(self._labels or b"\0")) + 1

    def wall(self, port: int, result: int) -> int:
        """What a ray leaves on the wall at its port."""
        return 0

    def answers(self) -> bytearray:
        """What the squares show once the game is over."""
        game = self.game
        squares = bytearray(game.SPACE)
        for cell in game.guesses(GUESS) + game.guesses(WRONG):
            squares[cell] = glyphs.WRONG
        for cell in game.found() if game.status == WON else game.atoms:  # A twin may have won.
            squares[cell] = self.FOUND if self.sandbox or squares[cell] else self.MISSED
        return squares

    def label(self, ray: int) -> int:
        self.refresh()
        return self._labels[ray - 1]

    def comes_out(self, result: int) -> bool:
        return result != ABSORBED

    def place(self, cell: int) -> "list[int]":
        return list(divmod(cell, 10))

    def name(self, cell: int) -> bytes:
        return bytes(self.grid.spell_port(cell)) if self.game.is_port(cell) else super().name(cell)

    def go(self, cell: int) -> None:
        if self._revision != self.game.revision:
            self.refresh()
        self.cursor = cell
        if self.grid.rim[cell]:
            self._port = cell
            self.on_path = bool(self.traced)
            if self.on_path or self.game.ray[cell]:
                self.shown_ray = cell
        elif not self.sandbox:
            self.on_path = False
            if self.game.status:
                self.shown_ray = 0

    def step(self, key: int) -> bool:
        if key >= J:
            inward = heading(self.game.box, self._port)
            along = 10 * inward if inward & 1 else -inward // 10  # anticlockwise
            port = self._port + (along if key == J else -along)
            self.go(port if self.game.is_port(port) else port + inward)
            return True
        cell, rim = self.cursor + _STEPS[key], self.grid.rim
        if rim[self.cursor]:  # From the rim it could leave the grid, or wrap to the next row.
            wrapped = abs(cell % 10 - self.cursor % 10) > 1
            if wrapped or not (0 < cell < len(rim) and (rim[cell] or self.game.inside(cell))):
                return False
        self.go(cell)
        return True

    def leap(self, key: int) -> None:
        """Go to the nearest port on that side."""
        size = self.game.size
        row, column = min(max(self.cursor // 10, 1), size), min(max(self.cursor % 10, 1), size)
        far = size + 1 if key == DOWN or key == RIGHT else 0
        self.go(10 * far + column if key <= DOWN else 10 * row + far)

    def pass_edge(self, key: int) -> None:
        game, cell = self.game, self.cursor
        outward = game.is_port(cell) and _STEPS[key] == -heading(game.box, cell)
        self.leap(_BACKWARDS[key] if outward else key)

    def state(self, changes: int) -> int:
        return (self.game.revision + changes) << 8 | self.shown_ray << 1 | self.on_path

    def draw(self, canvas: Canvas) -> None:
        self.refresh()
        ruled = not (self.game.status or self.on_path)
        if canvas.renew(BOX, 2 * self._revision + ruled, False):
            self.draw_box(canvas, ruled, self._squares)
            if self._doubts:
                self.grid.draw_on_walls(canvas, self._doubts)

    def draw_box(self, canvas: Canvas, ruled: bool, squares: bytearray) -> None:
        """Draw the box. Each of the squares is a mark, or else the code of an icon."""
        self.grid.draw(canvas, ruled, squares, self.MARKS, squares is not self.game.marks)
        self.grid.draw_on_walls(canvas, self._walls)

    def inverts(self, cell: int) -> bool:
        """An icon would look like another if it were inverted, so the cursor goes round those."""
        return not (self.game.ray[cell] or self._squares[cell] >= GUESS)

    def highlight(self, canvas: Canvas, cell: int) -> None:
        """Point a cell out, as the cursor does."""
        if self.inverts(cell):
            self.grid.invert(canvas, cell)
        else:
            self.grid.surround(canvas, cell)

    def draw_cursor(self, canvas: Canvas) -> None:
        if self.on_path and self.traced:
            self.grid.draw_path(canvas, self.traced, self._port)
        self.highlight(canvas, self.cursor)

    def draw_pulse(self, canvas: Canvas, ms: int) -> None:
        """The ray goes in, and its exit flashes. Every ray takes the same time."""
        game, half = self.game, self.PULSE_MS // 2
        if ms < half:
            self.grid.draw_arrow(canvas, game.shots[-1], 4 * ms // half)
        elif game.results[-1]:
            self.grid.surround(canvas, game.results[-1], 3 * ms // half - 3)

    def _result(self) -> int:
        """The shown ray's result, or -1 if it is not known."""
        game, port = self.game, self.shown_ray
        if game.ray[port]:
            return game.other_end(port)
        return trace(game.box, port) if game.status else -1

    def draw_shown_ray(self, canvas: Canvas) -> None:
        game, grid, port = self.game, self.grid, self.shown_ray
        if not canvas.renew(MESSAGE, self._revision << 7 | port):
            return
        x, y, result = SIDEBAR, MESSAGE.y, self._result()
        canvas.text(canvas.text(x, y, b"Ray "), y, grid.spell_port(port))
        if game.ray[port]:
            canvas.glyph(WIDTH - 6, y, self._labels[game.ray[port] - 1], glyphs.SMALL)
        y += LINE
        if result > 0 and result != port:
            canvas.text(canvas.text(x, y, b"Out at "), y, grid.spell_port(result))
        else:
            word = b"Not fired" if result < 0 else b"Reflected" if result else b"Absorbed"
            canvas.text(x, y, word)
        if self.traced and not game.status:
            y += LINE
            x, mine = canvas.text(x, y, b"Idea: "), trace(self.traced, port)
            if mine == result:
                canvas.text(x, y, b"fits")
            elif mine and mine != port:
                canvas.text(x, y, grid.spell_port(mine))
            else:
                canvas.text(x, y, b"reflect" if mine else b"absorb")

    if __debug__:

        def ray_results(self) -> "tuple[int, int, int]":
            idea = None if self.game.status else self.traced
            return self.shown_ray, self._result(), trace(idea, self.shown_ray) if idea else -1

        def cell_at(self, x: int, y: int) -> int:
            middles = self.grid.middles
            return _SPAN * nearest(middles, y) + nearest(middles, x) if x < SIDEBAR else -1


class FlatSidebar:
    """What the sidebars of the flat box share. seams.pyi says what a sidebar is.

    From the top, it has a header, the message, a body and a footer. The header and the body have
    two rows each, and a row has some words at its left and some at its right.
    """

    ASKS_BEFORE_A_BLIND_GUESS: bool = False

    def __init__(self, app: "App", playthrough: "Playthrough", field: FlatField) -> None:
        self.app, self.playthrough, self.field, self.game = app, playthrough, field, field.game

    if TYPE_CHECKING:  # Each game supplies these, and may replace any of the others.

        def message(self, on_square: bool) -> bytes: ...

        def last_words(self) -> bytes:
            """The message once the game is over."""
            ...

        def header(self) -> "list[Row]": ...

        def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]": ...

    def body(self) -> "list[Row]":
        return [(b"%c ABSORBED" % glyphs.BURST, b""), (b"%c REFLECTED" % glyphs.U_TURN, b"")]

    def warning(self) -> bytes:
        """It takes the place of the footer."""
        return b""

    def risk(self, key: int) -> bytes:
        return b""

    def refusal(self, key: int) -> bytes:
        return b""

    def entered(self, changed: bool) -> bytes:
        return b""

    def draw(self, canvas: Canvas, play: "PlayScreen") -> None:
        self.draw_field(canvas, play.lines)
        if canvas.renew(_ALL_ROWS, self.game.revision, False):
            for area, row in zip(_ROWS, self.header() + self.body()):
                if canvas.renew(area, row):
                    draw_row(canvas, area.y, row)
            canvas.fill(SIDEBAR, 14, WIDTH, 1)
            canvas.fill(SIDEBAR, 41, WIDTH, 1)
        draw_footer(canvas, self.app, self.warning())

    def draw_field(self, canvas: Canvas, lines: "list[bytes]") -> None:
        """Draw the box, and beside it the shown ray or else these lines."""
        self.field.draw(canvas)
        if self.field.shown_ray:
            self.field.draw_shown_ray(canvas)
        elif canvas.renew(MESSAGE, lines):
            canvas.lines(SIDEBAR, MESSAGE.y, lines)


def draw_row(canvas: Canvas, y: int, row: "Row") -> None:
    canvas.text(SIDEBAR, y, row[0], SMALL)
    canvas.right(WIDTH, y, row[1], SMALL)
