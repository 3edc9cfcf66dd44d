"""The flat box on the screen. A Grid draws any box, a FlatField draws a game on one, and a
FlatSidebar draws the words beside that.

Cells are numbered as in engine/rays.py.
"""

from bbox import const
from bbox.engine.game import GUESS, WON, WRONG
from bbox.engine.rays import ABSORBED, heading, new_box, ports, trace
from bbox.keys import DOWN, LEFT, RIGHT, UP, J
from bbox.play.field import SPACE, Field, draw_footer, draw_row
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, INVERT, LIGHT, LINE, WIDTH, Area, Canvas, kernel
from bbox.ui.glyphs import LARGE, SMALL
from bbox.ui.view import FOOT, SIDEBAR
from bbox.words import t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.engine.flat import Flat
    from bbox.play.paths import Paths
    from bbox.play.screen import PlayScreen
    from bbox.records.playthrough import Playthrough
    from bbox.seams import GameItem, Row

if __debug__:
    from bbox.play.field import Path
    from bbox.ui.view import nearest
    from bbox.words import later

BOX = Area(0, 0, 64, 64)

_PITCHES = const((12, 10, 8, 8, 6, 6))  # For each size of box, from 3.
_SPAN = const(10)  # There are this many cells in a row, and in a column.
_DOTS_Y = const(35)  # The sidebar shows here what an idea's path looks like.

MESSAGE = Area(SIDEBAR, 16, WIDTH - SIDEBAR, 3 * LINE)
_RAY = Area(SIDEBAR, MESSAGE.y, WIDTH, 2 * LINE)
_ROWS = [Area(SIDEBAR - 1, y, WIDTH, 7) for y in (0, 7, 49)]  # The header's two, and the last.
_BELOW_MESSAGE = Area(SIDEBAR - 1, 40, WIDTH, 9)  # It has a row of the body, or an idea's result.
_ALL_ROWS = Area(SIDEBAR - 1, 0, WIDTH, FOOT)

# A field's words begin with the names of the ports on its four sides. These follow.
_OUT = const(4)
_NOT_FIRED = const(5)
_REFLECTED = const(6)
_ABSORBED = const(7)
_YOUR_IDEA = const(8)
_FITS = const(9)
_NUMBER = const(b"{number}")

_STEPS = const((0, -10, 10, -1, 1))  # What each arrow key adds to a cell.
_BACKWARDS = (0, DOWN, UP, RIGHT, LEFT)


def _middles(wall: int, size: int, pitch: int, rim: int) -> bytes:
    """The middle of each row or column of cells. The rim's are `rim` outside the walls."""
    squares = [wall + pitch * n + pitch // 2 for n in range(size)]
    return bytes([wall - rim] + squares + [wall + pitch * size + rim] * (_SPAN - 1 - size))


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.pitch = pitch = _PITCHES[size - 3]
        wall = (62 - size * pitch) // 2  # The y of the top wall, and the x of the left one.
        self.font = LARGE if pitch > 6 else SMALL
        self.rim_font = LARGE if size < 6 else SMALL
        self._reach = 4 if size < 6 else 3  # From the middle of a port to the cursor's edge.
        self.middles = _middles(wall, size, pitch, self._reach + 2)
        self.turns = _middles(wall, size, pitch, 0)  # Where paths turn. They end on the walls.
        self.rim = bytearray(_SPAN * _SPAN)  # What each port shows, at first its number.
        for n, port in enumerate(ports(size)):
            self.rim[port] = (ord("1") if size < 6 else glyphs.NUMBERS) + n % size
        self.squares = self.rim  # What was last drawn on the squares, which a path must not hide.

    def side(self, port: int) -> int:
        """0 to 3 for the top, the bottom, the left and the right."""
        if 0 < port // _SPAN <= self.size:
            return 3 if port % _SPAN else 2
        return 1 if port > _SPAN else 0

    def draw(
        self, canvas: Canvas, ruled: bool, squares: bytearray, key: bytes, icons: bool = False
    ) -> None:
        """Draw all of BOX. The squares and the key are as for Canvas.stamp().

        The box has rules, or else dots, among which a path stands out.
        A dot would show through some `icons`, so for those it is rubbed out first.
        """
        pixels, turns, fill = canvas.pixels, self.turns, kernel.fill
        wall, length = turns[0], self.size * self.pitch + 1
        fill(pixels, BOX.x, BOX.y, BOX.width, BOX.height, DARK)
        if ruled:
            for n in range(self.size + 1):
                at = wall + self.pitch * n
                fill(pixels, wall, at, length, 1, LIGHT)
                fill(pixels, at, wall, 1, length, LIGHT)
        else:
            for n in range(1, self.size + 1):
                fill(pixels, wall, turns[n], length, 1, LIGHT)
            for n in range(self.size + 1):  # This cuts those rows into dots.
                fill(pixels, turns[n] + 1, wall, turns[n + 1] - turns[n] - 1, length, DARK)
            canvas.frame(wall, wall, length, length)
        self.squares = squares
        for cell in range(len(squares) if icons and not ruled else 0):
            if squares[cell]:
                canvas.fill(self.middles[cell % _SPAN], self.middles[cell // _SPAN], 1, 1, DARK)
        canvas.stamp(self.rim, self.middles, self.middles, self.rim_font)
        canvas.stamp(squares, self.middles, self.middles, self.font, key)

    def draw_bar(self, canvas: Canvas, port: int, inside: int, half: int, ink: int = LIGHT) -> None:
        """Draw a line in front of a port. It is this many pixels inside the wall, and along it."""
        x, y = self.turns[port % _SPAN], self.turns[port // _SPAN]
        side = self.side(port)
        if side & 1:
            inside = -inside
        if side < 2:
            kernel.fill(canvas.pixels, x - half, y + inside, 2 * half + 1, 1, ink)
        else:
            kernel.fill(canvas.pixels, x + inside, y - half, 1, 2 * half + 1, ink)

    def draw_arrow(self, canvas: Canvas, port: int, inside: int = 0, length: int = 3) -> None:
        """Show a ray going in. The arrow starts this many pixels inside the wall."""
        for half in range(length):
            self.draw_bar(canvas, port, inside + length - half, half)

    def invert(self, canvas: Canvas, cell: int) -> None:
        """The cursor mask, which inverts whatever is on the cell."""
        radius = self._reach if self.rim[cell] else self.pitch // 2 - 1
        x, y = self.middles[cell % _SPAN] - radius, self.middles[cell // _SPAN] - radius
        kernel.fill(canvas.pixels, x, y, 2 * radius + 1, 2 * radius + 1, INVERT)

    def surround(self, canvas: Canvas, cell: int, wider: int = 0) -> None:
        """A frame that leaves what is on the cell as it is."""
        radius = wider + 1 + (self._reach if self.rim[cell] else self.pitch // 2)
        x, y = self.middles[cell % _SPAN] - radius, self.middles[cell // _SPAN] - radius
        canvas.frame(x, y, 2 * radius + 1, 2 * radius + 1)


class FlatField(Field):
    """Here `shown_ray` is a port. Rays leave icons on the rim, and guesses are pegs."""

    MARKS = bytes((0, glyphs.EMPTY, glyphs.MAYBE, glyphs.PEG, glyphs.WRONG))
    FOUND, MISSED = glyphs.BALL, glyphs.RING  # The icons of the atoms, once the game is over.
    PAST_BAR: int = 0  # A reflected ray's wedge is this much further in, to clear its sign.
    game: "Flat"

    def __init__(self, game: "Flat", traces_ideas: bool) -> None:
        super().__init__(game, traces_ideas)
        self.grid = Grid(game.size)
        self.cursor = 10 * (game.size + 1) + min(4, game.size)  # It starts on B4.
        self._port = self.cursor  # The port that the cursor visited last.
        self.on_path = False  # That port's path is on show.
        self.paths: Paths | None = None  # It is here only while there is a box to trace.
        self._labels = bytearray()  # The letter or icon of each ray.
        self._revision = -1  # The game's revision when refresh() last looked.
        self.words = (  # They are translated once, because moving the cursor must not allocate.
            # Translators: A port. After "Out:" it must fit 62 pixels. Two share a line of the log.
            t(b"Top {number}"),
            t(b"Bottom {number}"),
            t(b"Left {number}"),
            t(b"Right {number}"),
            # Translators: The port where a ray came out follows it. Keep it very short.
            t(b"Out:"),
            t(b"Not fired"),
            t(b"Reflected"),
            t(b"Absorbed"),
            t(b"YOUR IDEA"),
            # Translators: The player's idea explains this ray. In the cube, 10/12 follows it.
            t(b"Fits"),
        )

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
        idea = self.idea()
        self.traced = game.box if game.status else new_box(game.size, idea) if idea else None
        if not self.traced:
            self.paths = None
        elif not self.paths:
            from bbox.play.paths import Paths

            self.paths = Paths(grid)
        self._doubts = game.unexplained(self.traced) if self.traced and idea else []
        self._squares = self.answers() if game.status else game.marks
        self.on_path = bool(self.traced) and (self.sandbox or self.cursor == self._port)

    def new_label(self, port: int, result: int) -> int:
        if result == ABSORBED or result == port:
            return glyphs.U_TURN if result else glyphs.BURST
        return max(glyphs.PAIRS - 1, max(self._labels or b"\0")) + 1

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
        if not self.game.is_port(cell):
            return super().name(cell)
        side = self.grid.side(cell)
        return b"%c%d" % (b"TBLR"[side], cell % _SPAN if side < 2 else cell // _SPAN)

    def long_name(self, cell: int) -> bytes:
        """A port's side is spelt out, so that B is not taken for the letter of a ray."""
        name = self.name(cell)
        if not self.game.is_port(cell):
            return name
        return self.words[self.grid.side(cell)].replace(_NUMBER, name[1:])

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
        changes = 2 * (self.game.revision + changes) + (self.cursor == self._port != self.shown_ray)
        return changes << 8 | self.shown_ray << 1 | self.on_path

    def draw(self, canvas: Canvas) -> None:
        self.refresh()
        ruled = not (self.game.status or self.on_path)
        if canvas.renew(BOX, 2 * self._revision + ruled, False):
            self.draw_box(canvas, ruled, self._squares)
            for port in self._doubts:  # Each end of these rays gets a wedge.
                end = self.game.other_end(port)
                self.grid.draw_arrow(canvas, port, self.PAST_BAR * (end == port), 2)
                if end and end != port:
                    self.grid.draw_arrow(canvas, end, 0, 2)

    def draw_box(self, canvas: Canvas, ruled: bool, squares: bytearray) -> None:
        """Draw the box. Each of the squares is a mark, or else the code of an icon."""
        self.grid.draw(canvas, ruled, squares, self.MARKS, squares is not self.game.marks)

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
        if self.on_path and self.traced and self.paths:
            self.paths.draw_path(canvas, self.traced, self._port, not self.game.status)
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
        """If the player has an idea, this ends with the heading of what draw_idea() shows."""
        game, port, state = self.game, self.shown_ray, self._revision << 7
        if canvas.renew(MESSAGE, state) and self.traced and not game.status:
            x = canvas.text(SIDEBAR, _RAY.y + _RAY.height, self.words[_YOUR_IDEA], SMALL)
            canvas.line(x + 1, _DOTS_Y, WIDTH - 2, _DOTS_Y, True)
        if self.cursor == self._port != port:
            # The cursor is on an unused port. Its name would have to be sent again at every move.
            if canvas.renew(_RAY, state):
                canvas.text(SIDEBAR, _RAY.y, self.words[_NOT_FIRED])
        elif canvas.renew(_RAY, state | port):
            self._draw_port(canvas, SIDEBAR, _RAY.y, port)
            self._draw_result(canvas, _RAY.y + LINE, self._result())
            if game.ray[port]:
                canvas.glyph(WIDTH - 6, _RAY.y, self._labels[game.ray[port] - 1], SMALL)

    def draw_idea(self, canvas: Canvas, box: bytearray) -> None:
        """Say how the shown ray would end if the atoms were those of this box."""
        mine, result, y = trace(box, self.shown_ray), self._result(), _BELOW_MESSAGE.y
        if not canvas.renew(_BELOW_MESSAGE, -1 if mine == result else mine << 7 | self.shown_ray):
            return
        if mine == result:
            canvas.text(SIDEBAR, y, self.words[_FITS])
        else:
            self._draw_result(canvas, y, mine)

    def _draw_result(self, canvas: Canvas, y: int, result: int) -> None:
        if result > 0 and result != self.shown_ray:
            self._draw_port(canvas, canvas.text(SIDEBAR, y, self.words[_OUT]) + SPACE, y, result)
        else:
            word = _NOT_FIRED if result < 0 else _REFLECTED if result else _ABSORBED
            canvas.text(SIDEBAR, y, self.words[word])

    def _draw_port(self, canvas: Canvas, x: int, y: int, port: int) -> None:
        """Draw its long_name(), without allocating."""
        side = self.grid.side(port)
        name = self.words[side]
        before = name.find(_NUMBER)
        x = kernel.write(canvas.pixels, LARGE, name, before, x, y)
        digit = ord("0") + (port % _SPAN if side < 2 else port // _SPAN)
        x = kernel.glyph(canvas.pixels, LARGE, digit, x, y)
        for after in range(before + len(_NUMBER), len(name)):
            x = canvas.glyph(x, y, name[after])

    if __debug__:
        SHOWN_RAY = (
            later(b"Ray from {port}: not fired"),
            later(b"Ray from {port}: absorbed"),
            later(b"Ray from {port}: reflected"),
            later(b"Ray from {port}: out at {other}"),
        )
        BY_THE_IDEA = (
            b"",
            later(b"Your idea: absorbed"),
            later(b"Your idea: reflected"),
            later(b"Your idea: out at {other}"),
        )
        LISTED_RAY = (
            b"",
            later(b"{port}: absorbed"),
            later(b"{port}: reflected"),
            later(b"{port}: out at {other}"),
        )

        def ray_results(self) -> "tuple[int, int, int]":
            if self.cursor == self._port != self.shown_ray:
                return self.cursor, -1, -1
            idea = None if self.game.status else self.traced
            return self.shown_ray, self._result(), trace(idea, self.shown_ray) if idea else -1

        def describe_idea(self) -> "list[bytes]":
            self.refresh()
            words = [self.naming(t(b"Rays that your idea does not fit: {cell}"), self._doubts)]
            if self.on_path and self.traced:
                path, over = Path(self._port), self.game.status
                trace(self.traced, self._port, path)
                which = t(b"The path: {cell}") if over else t(b"Your idea's path: {cell}")
                words.append(self.naming(which, path.cells))
            return words

        def cell_at(self, x: int, y: int) -> int:
            middles = self.grid.middles
            return _SPAN * nearest(middles, y) + nearest(middles, x) if x < SIDEBAR else -1


class FlatSidebar:
    """What the sidebars of the flat box share. seams.pyi says what a sidebar is.

    From the top, it has a header, the message, a body and a footer. The header and the body have
    two rows each, and a row has some words at its left and some at its right. The result of an idea
    takes the place of the body, and in a practice try the last row always says that it is one.
    """

    ASKS_BEFORE_A_BLIND_GUESS: bool = False
    SIGNS = bytes((glyphs.BURST, glyphs.U_TURN))  # Those of an absorbed and a reflected ray.

    def __init__(self, app: "App", playthrough: "Playthrough", field: FlatField) -> None:
        self.app, self.playthrough, self.field, self.game = app, playthrough, field, field.game
        self._body: list[Row] = []  # It is kept, because moving the cursor must not allocate.

    if TYPE_CHECKING:  # Each game supplies these, and may replace any of the others.

        def message(self, on_square: bool) -> bytes: ...

        def last_words(self) -> bytes:
            """The message once the game is over."""
            ...

        def header(self) -> "list[Row]": ...

        def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]": ...

    def body(self) -> "list[Row]":
        """What the signs of two kinds of ray mean."""
        return [
            # Translators: A row of the sidebar has 62 pixels. This one begins with an icon.
            (b"%c %s" % (self.SIGNS[0], t(b"ABSORBED")), b""),
            (b"%c %s" % (self.SIGNS[1], t(b"REFLECTED")), b""),
        ]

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
        field, playthrough = self.field, self.playthrough
        self.draw_field(canvas, play.lines)
        if canvas.renew(_ALL_ROWS, self.game.revision, False):
            header, name = self.header(), playthrough.heading
            for area, row in zip(_ROWS, header):
                if canvas.renew(area, row):
                    draw_row(canvas, area.y, row)
            canvas.fill(SIDEBAR, 14, WIDTH, 1)
            if playthrough.practice:
                self._body = [(b"" if name in header[0] else name, b""), (b"", t(b"PRACTICE"))]
            else:
                self._body = self.body()
        first, last = self._body
        if field.shown_ray and field.traced:
            field.draw_idea(canvas, field.traced)
            last = last if playthrough.practice else (b"", b"")
        elif canvas.renew(_BELOW_MESSAGE, first):
            canvas.fill(SIDEBAR, 41, WIDTH, 1)
            draw_row(canvas, 42, first)
        if canvas.renew(_ROWS[2], last):
            draw_row(canvas, _ROWS[2].y, last)
        draw_footer(canvas, self.app, self.warning())

    def draw_field(self, canvas: Canvas, lines: "list[bytes]") -> None:
        """Draw the box, and beside it the shown ray or else these lines."""
        self.field.draw(canvas)
        if self.field.shown_ray:
            self.field.draw_shown_ray(canvas)
            return
        canvas.renew(_RAY, -1, False)  # The message covers it.
        if canvas.renew(MESSAGE, lines):
            canvas.lines(SIDEBAR, MESSAGE.y, lines)

    if __debug__:

        def counts(self) -> "list[bytes]":
            return [b"%s: %s" % row if row[1] else row[0] for row in self.header()]

        def details(self) -> "list[bytes]":
            """The rows of the body, apart from those that only say what an icon means."""
            rows = [row for row in self.body() if not (row[0] and row[0][0] in self.SIGNS)]
            return [b" ".join([b" ".join(row) for row in rows])]
