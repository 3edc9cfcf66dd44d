"""Classic's screen, after Chris Tham's BBOX for the HP-48SX."""

from bbox import const
from bbox.engine.classic import Classic
from bbox.engine.game import GUESS, WON, WRONG
from bbox.ui.flat import FlatPlay
from bbox.ui.grobs import CROSS, RING

_LOG = const(8)  # rays on show; after that each new one takes the oldest one's place


class ClassicPlay(FlatPlay):
    RULES = Classic
    game: Classic

    def ray_code(self, ray: int) -> int:
        return 64 + ray

    def square_code(self, cell: int) -> int:
        game = self.game
        if game.marks[cell] == GUESS or (game.status and game.box[cell]):
            return CROSS
        return RING if game.marks[cell] == WRONG else super().square_code(cell)

    def enter(self) -> None:
        game, cell = self.game, self.cursor
        fired, known = len(game.shots), game.marks[cell] == GUESS
        game.play(cell)
        square = divmod(cell, 10)
        if game.status:
            if game.status == WON:
                reason = b"RAYS USED: %d" % fired
            else:
                reason = b"NO ATOM AT %d,%d" % square if game.inside(cell) else b"OUT OF RAYS"
            self.message = reason + b"\nRIM SHOWS PATHS"
        elif game.inside(cell):
            self.say((b"ALREADY FOUND" if known else b"RIGHT!") + b"\nATOM AT %d,%d" % square)
            self.draw_found()
        else:
            self.told = cell
            self.draw_message()
            if len(game.shots) > fired:
                self.draw_rays_left()
                if not fired:
                    self.screen.clear(64, 32, 64, 23)  # the credits
                self.draw_log_entry(fired)
                if not game.rays_left():
                    self.draw_footer()

    def draw_header(self) -> None:
        if self.game.status:
            self.draw_verdict()
        else:
            self.screen.text(64, 0, b"RAYS LEFT\nATOMS FOUND")
            self.draw_rays_left()
            self.draw_found()

    def draw_rays_left(self) -> None:
        left = self.game.rays_left()
        self.screen.clear(120, 0, 7, 5)
        self.screen.number(120 if left > 9 else 124, 0, left)

    def draw_found(self) -> None:
        found = b"%d/%d" % (len(self.game.found()), len(self.game.atoms))
        self.screen.clear(108, 6, 20, 5)
        self.screen.text(128 - 4 * len(found), 6, found)

    def draw_body(self) -> None:
        fired = len(self.game.shots)
        if not fired:
            self.screen.text(64, 32, b"BBOX BY\nCHRIS THAM\nGAME BY\nERIC SOLOMON")
        for ray in range(max(0, fired - _LOG), fired):
            self.draw_log_entry(ray)

    def draw_log_entry(self, ray: int) -> None:
        screen, port, result = self.screen, self.game.shots[ray], self.game.results[ray]
        x, y = 64 + ray % _LOG // 4 * 34, 32 + ray % 4 * 6
        screen.clear(x, y, 30, 5)
        x = self.grid.write_port(screen.char(x, y, 65 + ray) + 3, y, port)
        if result and result != port:
            self.grid.write_port(screen.text(x + 1, y, b">") + 1, y, result)
        else:
            screen.text(x + 3, y, b"REF" if result else b"ABS")

    def draw_footer(self, warning: bytes = b"") -> None:
        spent = not self.game.status and not self.game.rays_left()
        super().draw_footer(b"NEXT RAY LOSES!" if spent else warning)
