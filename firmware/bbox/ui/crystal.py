"""Crystal's screen."""

from bbox import const
from bbox.engine.crystal import Crystal
from bbox.engine.game import GUESS
from bbox.keys import G
from bbox.ui.flat import FlatPlay
from bbox.ui.grobs import BALL, CROSS, PAIRS, PEG, RING, U_TURN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game


class CrystalPlay(FlatPlay):
    RULES = Crystal
    game: Crystal

    def begin(self, game: "Game | None" = None) -> None:
        super().begin(game)
        self.message = self.app.labels[0] + b" FIRES RAYS\nOR PLACES A \x85"

    def ray_code(self, ray: int) -> int:
        shots, results = self.game.shots, self.game.results
        if not results[ray - 1]:
            return BALL
        if results[ray - 1] == shots[ray - 1]:
            return U_TURN
        code = PAIRS
        for earlier in range(ray - 1):
            if results[earlier] and results[earlier] != shots[earlier]:
                code += 1
        return code

    def square_code(self, cell: int) -> int:
        game = self.game
        if game.marks[cell] == GUESS:
            return PEG if not game.status else BALL if game.twin or game.box[cell] else CROSS
        if game.status and game.box[cell] and not game.twin:
            return RING
        return super().square_code(cell)

    def enter(self) -> None:
        game, cell = self.game, self.cursor
        if not game.inside(cell):
            game.play(cell)
            self.told = cell
            self.draw_message()
            self.draw_score()
            return
        ready = not game.missing()
        game.play(cell)
        self.draw_header()
        if not game.missing():
            self.say(b"READY? IN MENU:\nMARK MY GUESS")
        elif ready:
            self.say_missing()

    def say_missing(self) -> None:
        missing = self.game.missing()
        count = b"1 GUESS" if abs(missing) == 1 else b"%d GUESSES" % abs(missing)
        self.say(count + (b"\nMISSING" if missing > 0 else b"\nTOO MANY"))

    def act(self, key: int) -> None:
        if key != G:
            super().act(key)
        elif self.game.missing():
            self.say_missing()
        else:
            self.game.mark()
            self.message = b"\x81RIGHT  \x80WRONG\n\x82MISSED"
            if not self.game.misplaced():
                twin = b"A TWIN: AS GOOD" if self.game.twin else b"ALL RIGHT"
                self.message = twin + b"\nRIM SHOWS PATHS"

    def check(self) -> None:
        """Point at a ray that the placed guesses do not explain."""
        port = self.game.contradicted()
        if port:
            self.go(port)
            self.say(b"RAY " + self.grid.name(port) + b" DOES NOT\nFIT YOUR GUESSES")
        else:
            self.say(b"ALL YOUR RAYS\nFIT YOUR GUESSES")

    def draw_header(self) -> None:
        game = self.game
        if game.status:
            self.draw_verdict()
            return
        self.screen.clear(64, 0, 64, 11)
        counts = (len(game.atoms), len(game.guesses()))
        self.screen.text(64, 0, b"%d ATOMS HIDDEN\n\x85%-4d SCORE" % counts)
        self.draw_score()

    def draw_score(self) -> None:
        self.screen.clear(114, 6, 11, 5)
        self.screen.text(114, 6, b"%3d" % self.game.score())

    def draw_body(self) -> None:
        game = self.game
        if not game.status:
            body = b"\x81 ABSORBED\n\x84 REFLECTED\nOTHER ICONS PAIR\nA RAY'S TWO ENDS"
        elif game.marked:
            icons, wrong = game.icons(), game.misplaced()
            sums = (icons, -2 * icons, wrong, -25 * wrong, game.score())
            body = b"START        100\n%2d ICONS %7d\n%2d WRONG %7d\nSCORE %10d" % sums
        else:
            body = b"\x81 RIGHT\n\x80 WRONG\n\x82 MISSED\nSCORE 0"
        self.screen.text(64, 32, body)
