"""Crystal's screen."""

from bbox import const
from bbox.engine.crystal import ICON_COST, UNTOLD, UNTOLD_COUNTS, Crystal
from bbox.engine.rays import new_box
from bbox.engine.replay import require
from bbox.flat.dealt import DealtPlay
from bbox.flat.field import FlatField
from bbox.games.crystal import ATOMS, CROWDED, SIZE, THREE_TO_SIX, USUAL
from bbox.keys import G
from bbox.play.sidebar import plural
from bbox.ui import glyphs
from bbox.ui.menu import ask

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.seams import Item, Record, Row

_LEGEND = b"\n%c missed\n%c wrong" % (glyphs.RING, glyphs.WRONG)


class CrystalField(FlatField):
    game: Crystal

    def answers(self) -> bytearray:
        if not self.game.twin:
            return super().answers()
        squares = bytearray(self.game.SPACE)
        for cell in self.game.guesses():
            squares[cell] = glyphs.BALL
        return squares


class CrystalPlay(DealtPlay):
    NAME = "crystal"
    RULES = Crystal
    FIELD = CrystalField
    game: Crystal

    def deal(self) -> Crystal:
        size, count = self.app.profile.get(SIZE), self.app.profile.get(ATOMS)
        roll = self.app.platform.roll
        game = Crystal(UNTOLD if count == THREE_TO_SIX else size, ())
        if count == THREE_TO_SIX:
            least, most = UNTOLD_COUNTS
            count = least + roll(most + 1 - least)
        elif count == USUAL:
            count = size - 1 if size in CROWDED else 4 + roll(2)
        self.scatter(game, count)
        return game

    def build(self, record: "Record") -> "Game":
        game = super().build(record)
        require(game.option != UNTOLD or UNTOLD_COUNTS[0] <= len(game.atoms) <= UNTOLD_COUNTS[1])
        return game

    def greeting(self) -> bytes:
        return b"Fire, or place a guess, with " + self.app.prompts["enter"]

    def category(self) -> bytes:
        game = self.game
        atoms = b"%d to %d atoms" % game.counts() if game.option == UNTOLD else super().category()
        return b"%dx%d, " % (game.size, game.size) + atoms

    def own_items(self) -> "list[Item]":
        if self.game.status:
            return [self.coach_item()]
        return [(b"MARK MY GUESS", self.ask_to_mark), (b"CHECK", self.check), self.coach_item()]

    def enter(self) -> None:
        game, cell = self.game, self.field.cursor
        was_ready = not game.missing()
        game.play(cell)
        if not game.inside(cell):
            self.field.go(cell)
        elif not game.missing():
            self.say(b"Ready? Mark your guess, in the menu.")
        elif was_ready:
            self.say_missing()

    def say_missing(self) -> None:
        missing = self.game.missing()
        guesses = b"1 guess" if abs(missing) == 1 else b"%d guesses" % abs(missing)
        self.say(guesses + (b"\nmissing." if missing > 0 else b"\ntoo many."))

    def ask_to_mark(self) -> None:
        if self.game.missing():
            self.say_missing()
        else:
            text = b"That ends this game, and shows the atoms."
            ask(self.app, b"MARK MY GUESS?", text, b"YES, MARK IT", lambda: self.key(G))

    def mark(self) -> None:
        game = self.game
        game.mark()
        if not game.marked:
            self.say_missing()
        elif game.misplaced():
            self.say(b"Score %d" % game.score() + _LEGEND)
        elif game.twin:
            self.say(b"Score %d\nA twin: just as good." % game.score())
        else:
            icons = plural(game.icons(), b"icon")
            self.say(b"Score %d\n%s cost %d." % (game.score(), icons, ICON_COST * game.icons()))

    def give_up(self) -> None:
        super().give_up()
        self.say(b"You gave up." + _LEGEND)

    def check(self) -> None:
        """Point at a ray that the placed guesses do not explain."""
        game = self.game
        for port in game.unexplained(new_box(game.size, game.guesses()))[:1]:
            self.field.go(port)
            self.say(b"Ray %s does not fit your guesses." % self.field.name(port))
            return
        self.say(b"All your rays fit your guesses.")

    def header(self) -> "list[Row]":
        game = self.game
        least, most = game.counts()
        atoms = b"%d" % least if least == most else b"%d-%d" % (least, most)
        placed = b"%d/%s" % (len(game.guesses()), atoms)
        return [(b"PLACED", placed), (b"SCORE", b"%d" % game.score())]


VIEW = CrystalPlay
