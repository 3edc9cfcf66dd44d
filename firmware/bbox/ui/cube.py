"""Cube's screen: one layer on the left; the whole cube, the counts and a message on the right."""

from bbox import const
from bbox.engine.beams import TRAPPED, inner, shoot
from bbox.engine.cube import Cube
from bbox.engine.game import GUESS, WON
from bbox.keys import ENTER, LEFT, NOTE, RIGHT
from bbox.ui.grobs import CURSOR_MASK, FRAME_MASK, WIDE_MASK
from bbox.ui.iso import Iso
from bbox.ui.layer import Layer, beam_code, notch, square
from bbox.ui.play import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game

_STEPS = const((0, -8, 8, -1, 1, -64, 64))  # by key
_SLIDING = const(b"UP, DOWN: LAYER\nLEFT: BACK")


class CubePlay(Play):
    """`told` is one more than the entry of the beam that the panel shows."""

    RULES = Cube
    START = 216  # 1,4,4
    game: Cube

    def begin(self, game: "Game | None" = None) -> None:
        super().begin(game)
        self.layer = Layer(self.screen, self.game)
        self.iso = Iso(self.screen, 111, 2, 2, 3)
        self.sliding = False  # whether the cursor is on the Z slider

    def takes_note(self) -> bool:
        return not self.sliding and super().takes_note()

    def key(self, key: int) -> None:
        super().key(LEFT if self.sliding and key == ENTER else key)

    def move(self, key: int) -> None:
        cell, sliding = self.cursor, self.sliding
        if key == LEFT and sliding:
            self.go(cell)
        elif key == RIGHT and cell & 7 == 7:
            self.go(cell, True)
        else:
            step = -8 * _STEPS[key] if sliding and key < LEFT else _STEPS[key]
            if cell // abs(step) % 8 != (7 if step > 0 else 0):  # not off the cube
                self.go(cell + step, sliding)

    def subject(self, cell: int) -> int:
        """What `told` becomes with the cursor on this cell."""
        game = self.game
        if inner(cell):
            return self.told
        if game.status or game.fired(cell):
            return cell + 1
        ray = game.ray[cell]
        return game.shots[ray - 1] + 1 if ray and game.results[ray - 1] == cell else self.told

    def go(self, to: int, sliding: bool = False) -> None:
        told = self.told if sliding else self.subject(to)
        moved = to ^ self.cursor
        other_layer = moved >> 6
        other_beam = told != self.told
        other_message = other_beam or (sliding != self.sliding and not self.game.status)
        self.flip()
        self.cursor, self.sliding, self.told = to, sliding, told
        if other_layer or (other_beam and self.game.status):
            self.draw_layer()
        if other_layer or other_beam:
            self.draw_cube()
        if other_message:
            self.draw_message()
        self.draw_place(moved)
        self.flip()

    def act(self, key: int) -> None:
        game, cell = self.game, self.cursor
        self.flip()
        if key == NOTE:
            game.note(cell)
            self.layer.replace(cell)
        elif key == ENTER:
            self.enter()
        self.flip()

    def enter(self) -> None:
        game, cell = self.game, self.cursor
        game.play(cell)
        if game.status:
            return
        if inner(cell):
            right = game.marks[cell] == GUESS
            self.told = 0
            self.message = b"RIGHT!\nAN ATOM IS HERE" if right else b"WRONG!\nNO ATOM IS HERE"
            self.draw_layer()
        else:
            self.told = cell + 1
            ray = game.ray[cell]
            for near in range(cell & 448, (cell & 448) + 64):
                if game.ray[near] == ray:
                    self.layer.replace(near)
        self.draw_cube()
        self.draw_counts()
        self.draw_message()

    def result(self) -> int:
        game, entry = self.game, self.told - 1
        return game.results[game.ray[entry] - 1] if game.fired(entry) else shoot(game.atoms, entry)

    def flip(self) -> None:
        """Show or hide the cursor, and the frame round the other end of its beam, or its layer."""
        grid, cell, game = self.layer.grid, self.cursor, self.game
        self.iso.invert(cell)
        if self.sliding:
            grid.invert_port(notch(cell))
        else:
            mask = CURSOR_MASK
            if not inner(cell) and game.ray[cell]:
                mask = WIDE_MASK  # a letter needs a margin
            elif game.status:
                mask = FRAME_MASK
            grid.invert(square(cell), mask)
        ray = game.ray[cell]
        if ray and not self.sliding:
            entry, result = game.shots[ray - 1], game.results[ray - 1]
            other = result if cell == entry else entry if cell == result else TRAPPED
            if other != TRAPPED and other != cell:
                grid.invert(square(other) if other >> 6 == cell >> 6 else notch(other), FRAME_MASK)

    def draw_layer(self) -> None:
        layer = self.layer
        layer.draw(self.cursor >> 6)
        if self.game.status and self.told:
            layer.pen = self.told - 1
            shoot(self.game.atoms, layer.pen, layer)

    def draw_cube(self) -> None:
        game, iso = self.game, self.iso
        self.screen.clear(95, 0, 33, 40)
        iso.edges()
        if game.status:
            for atom in game.atoms:
                iso.spot(atom, True)
        else:
            iso.layer(self.cursor >> 6)
        if self.told:
            iso.pen = self.told - 1
            iso.spot(iso.pen, False)
            if game.status:
                shoot(game.atoms, iso.pen, iso)
            elif self.result() != TRAPPED and self.result() != iso.pen:
                iso.spot(self.result(), True)

    def write_cell(self, x: int, y: int, cell: int) -> None:
        for shift in range(0, 9, 3):
            if shift:
                x = self.screen.char(x, y, 44)  # a comma
            x = self.screen.char(x, y, 49 + (cell >> shift & 7))

    def draw_place(self, moved: int) -> None:
        """Write each coordinate that has a bit in `moved`."""
        for axis in range(3):
            if moved >> 3 * axis & 7:
                self.screen.clear(68 + 12 * axis, 0, 3, 5)
                self.screen.char(68 + 12 * axis, 0, 49 + (self.cursor >> 3 * axis & 7))

    def draw_counts(self) -> None:
        game, screen = self.game, self.screen
        screen.clear(64, 18, 31, 5)
        screen.text(64, 18, b"%d OF %d" % (len(game.found()), len(game.atoms)))
        screen.clear(64, 30, 31, 5)
        screen.number(64, 30, game.score())

    def draw_message(self) -> None:
        screen, game = self.screen, self.game
        screen.clear(64, 41, 64, 14)
        sliding = self.sliding and not game.status
        if game.status and not self.told:
            from bbox.ui.banner import verdict

            verdict(screen, game.status == WON, 41)
        elif sliding or not self.told:
            screen.text(64, 42, _SLIDING if sliding else self.message)
        else:
            entry, result = self.told - 1, self.result()
            x = screen.text(64, 42, b"BEAM ")
            if game.fired(entry):
                x = screen.char(x, 42, beam_code(game, game.ray[entry])) + 4
            self.write_cell(x, 42, entry)
            if result == TRAPPED:
                screen.text(64, 48, b"TRAPPED")
            elif result == entry:
                screen.text(64, 48, b"REFLECTED")
            else:
                self.write_cell(screen.text(64, 48, b"OUT AT "), 48, result)

    def draw(self) -> None:
        self.screen.clear(64, 0, 64, 64)
        self.screen.text(64, 0, b"X  Y  Z\n\nFOUND\n\nSCORE")
        self.draw_place(511)
        self.draw_layer()
        self.draw_cube()
        self.draw_counts()
        self.draw_message()
        self.draw_footer()
        self.flip()
