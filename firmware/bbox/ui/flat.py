"""The flat box and its cursor, for Classic, Crystal and the sandbox."""

from bbox import const
from bbox.engine.game import GUESS, WON
from bbox.engine.rays import RIM, heading, trace
from bbox.keys import ENTER, NOTE, J
from bbox.ui.grid import Grid
from bbox.ui.grobs import CURSOR_MASK, FRAME_MASK
from bbox.ui.play import NOTES, Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.flat import Flat
    from bbox.engine.game import Game
    from bbox.seams import Task

_STEPS = const((0, -10, 10, -1, 1))  # by key


class BoxGrid(Grid):
    """A grid whose rim is ports."""

    def number(self, cell: int) -> int:
        """The digit that a cell of the rim shows, or 0 for any other cell."""
        row, column, size = cell // 10, cell % 10, self.size
        if row == 0 or row == size + 1:
            return 48 + column if 0 < column <= size else 0
        return 48 + row if row <= size and (column == 0 or column == size + 1) else 0

    def side(self, port: int) -> int:
        """The letter of a port's side."""
        if port < 10:
            return 84  # T
        if port // 10 > self.size:
            return 66  # B
        return 82 if port % 10 else 76  # R, L

    def name(self, port: int) -> bytes:
        return bytes((self.side(port), self.number(port)))

    def write_port(self, x: int, y: int, port: int) -> int:
        """Write a port's name without allocating."""
        screen = self.screen
        return screen.char(screen.char(x, y, self.side(port)), y, self.number(port))


class FlatPlay(Play):
    game: "Flat"

    def begin(self, game: "Game | None" = None) -> None:
        super().begin(game)
        size = self.game.size
        self.grid = BoxGrid(self.screen, size)
        self.cursor = self.port = 10 * size + 14  # the bottom 4; `port` is the last one visited

    def vet(self) -> "Task":
        from bbox.engine.fair import make_fair

        yield from make_fair(self.game, self.app.roll)

    if TYPE_CHECKING:  # subclasses supply these

        def ray_code(self, ray: int) -> int:
            """The letter or icon of a ray, counted from 1."""
            ...

        def draw_header(self) -> None: ...

        def draw_body(self) -> None: ...

        def enter(self) -> None:
            """Play the cell under the cursor, and draw the panel unless that ends the game."""
            ...

    def square_code(self, cell: int) -> int:
        mark = self.game.marks[cell]
        return NOTES[mark] if mark < GUESS and not self.game.status else 0

    def act(self, key: int) -> None:
        game, cell = self.game, self.cursor
        self.flip()
        if key == NOTE:
            game.note(cell)
        elif key == ENTER:
            self.enter()
        self.grid.replace(cell, self.code(cell))
        if game.ray[cell] and game.other_end(cell):
            self.grid.replace(game.other_end(cell), self.code(cell))
        self.flip()

    def move(self, key: int) -> None:
        if self.game.box[self.cursor] == RIM:
            self.port = self.cursor
        if key >= J:
            self.go(self.round_the_rim(self.port, key == J))
            return
        to = self.cursor + _STEPS[key]
        if 0 < to < 99 and -2 < to % 10 - self.cursor % 10 < 2:  # neither off nor round the grid
            if self.game.box[to] != RIM or self.grid.number(to):
                self.go(to)

    def round_the_rim(self, port: int, anticlockwise: bool) -> int:
        inward = heading(self.game.box, port)
        along = 10 * inward if inward & 1 else -inward // 10
        port += along if anticlockwise else -along
        return port if self.grid.number(port) else port + inward

    def go(self, to: int) -> None:
        """Move the cursor. On a used port, or any port once the game is over, tell its result."""
        game, told = self.game, self.told
        self.flip()
        self.cursor = to
        if game.box[to] == RIM:
            if game.ray[to] or game.status:
                self.told = to
        elif game.status:
            self.told = 0
        if self.told != told:
            self.draw_message()
            if game.status:
                self.draw_box()
                return
        self.flip()

    def flip(self) -> None:
        """Show or hide the cursor, and the frame round the other end of its ray."""
        game, cell = self.game, self.cursor
        if game.box[cell] != RIM:
            self.grid.invert(cell, FRAME_MASK if game.status else CURSOR_MASK)
            return
        self.grid.invert_port(cell)
        if game.ray[cell]:
            other = game.other_end(cell)
            if other and other != cell:
                self.grid.invert(other, FRAME_MASK)

    def code(self, cell: int) -> int:
        game = self.game
        if game.box[cell] != RIM:
            return self.square_code(cell)
        return self.ray_code(game.ray[cell]) if game.ray[cell] else self.grid.number(cell)

    def draw_box(self) -> None:
        game, grid = self.game, self.grid
        grid.draw(not game.status)
        if game.status and self.told:
            grid.pen = self.told
            result = trace(game.box, self.told, grid)
            grid.replace(self.told, 0)
            if result:
                grid.replace(result, 0)
        box, marks = game.box, game.marks
        for cell in range(99):
            if box[cell] or marks[cell]:
                grid.put(cell, self.code(cell))
        self.flip()

    def draw_message(self) -> None:
        screen, game, port = self.screen, self.game, self.told
        screen.clear(64, 16, 64, 11)
        if not port:
            screen.text(64, 16, self.message)
            return
        x = screen.text(64, 16, b"RAY ")
        if game.ray[port]:
            x = screen.char(x, 16, self.ray_code(game.ray[port])) + 4
        self.grid.write_port(screen.text(x, 16, b"FROM "), 16, port)
        result = game.other_end(port) if game.ray[port] else trace(game.box, port)
        if not result:
            screen.text(64, 22, b"ABSORBED")
        elif result == port:
            screen.text(64, 22, b"REFLECTED")
        else:
            self.grid.write_port(screen.text(64, 22, b"OUT AT "), 22, result)

    def draw(self) -> None:
        screen = self.screen
        screen.clear(64, 0, 64, 64)
        screen.frame.hline(64, 13, 64, 1)
        screen.frame.hline(64, 29, 64, 1)
        self.draw_box()
        self.draw_header()
        self.draw_message()
        self.draw_body()
        self.draw_footer()

    def draw_verdict(self) -> None:
        from bbox.ui.banner import verdict

        verdict(self.screen, self.game.status == WON)
