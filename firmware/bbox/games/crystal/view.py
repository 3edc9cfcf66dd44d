"""Crystal's screen."""

from bbox import const
from bbox.engine.crystal import ICON_COST, UNTOLD, UNTOLD_COUNTS, Crystal
from bbox.engine.rays import new_box
from bbox.flat.dealt import DealtPlay
from bbox.flat.field import FlatField
from bbox.games.crystal import ATOMS, CROWDED, SIZE, THREE_TO_SIX, USUAL
from bbox.keys import G
from bbox.loader import load
from bbox.ui import glyphs
from bbox.ui.view import plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.seams import Item, Record, Row

_SUBMIT = const(b"MARK MY GUESS")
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
        self.hide_atoms(game, count)
        return game

    def build(self, record: "Record") -> "Game":
        game = super().build(record)
        if game.option == UNTOLD and not UNTOLD_COUNTS[0] <= len(game.atoms) <= UNTOLD_COUNTS[1]:
            raise ValueError("impossible game")
        return game

    def message(self, on_square: bool) -> bytes:
        game, prompts = self.game, self.app.prompts
        if game.status:
            return self._result_in_words()
        if game.missing() > 0:
            return b"Fire, or place a guess, with " + prompts["enter"]
        if game.missing():
            return self._wrong_count()
        if "g" in prompts:
            return b"To finish, press " + prompts["g"]
        then = b", then " + prompts["enter"] if "note" in prompts else b" for the menu."
        return b"To finish,\n" + prompts["menu"] + then

    def _wrong_count(self) -> bytes:
        missing = self.game.missing()
        guesses = b"1 guess" if abs(missing) == 1 else b"%d guesses" % abs(missing)
        return guesses + (b"\nmissing." if missing > 0 else b"\ntoo many.")

    def _result_in_words(self) -> bytes:
        game, score = self.game, b"Score %d" % self.game.score()
        if not game.marked:
            return b"You gave up." + _LEGEND
        if game.misplaced():
            return score + _LEGEND
        if game.twin:
            return score + b"\nA twin: just as good."
        return score + b"\n%s cost %d." % (plural(game.icons(), b"icon"), ICON_COST * game.icons())

    def category(self) -> bytes:
        game = self.game
        atoms = b"%d to %d atoms" % game.counts() if game.option == UNTOLD else super().category()
        return b"%dx%d, " % (game.size, game.size) + atoms

    def show_menu(self) -> None:
        """Once the guesses are complete, the menu opens on the item that submits them."""
        ready = not (self.game.status or self.game.missing())
        load("play.menu").show(self, [(_SUBMIT, lambda: self.act(G))] if ready else None)

    def own_items(self) -> "list[Item]":
        if self.game.status:
            return [self.coach_item()]
        early: list[Item] = [(_SUBMIT, lambda: self.act(G))] if self.game.missing() else []
        return early + [(b"CHECK", self.check), self.coach_item()]

    def risk(self, key: int) -> bytes:
        if key == G and not self.game.missing():
            return b"That ends this game, and shows the atoms."
        return super().risk(key)

    def enter(self) -> None:
        self.game.play(self.field.cursor)
        self.field.go(self.field.cursor)

    def submit_guess(self) -> None:
        self.game.mark()
        if not self.game.marked:
            self.say(self._wrong_count())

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
