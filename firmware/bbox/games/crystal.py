"""Crystal's sidebar."""

from bbox import const
from bbox.engine.crystal import ICON_COST, Crystal
from bbox.engine.rays import new_box
from bbox.keys import HINT, G
from bbox.play.flat import FlatSidebar
from bbox.ui.glyphs import RING, WRONG
from bbox.ui.view import plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Row


class CrystalSidebar(FlatSidebar):
    game: Crystal

    def message(self, on_square: bool) -> bytes:
        game, prompts = self.game, self.app.prompts
        if game.missing() > 0:
            return b"Fire, or place a guess, with " + prompts["enter"]
        if game.missing():
            return self.refusal(G)
        if "g" in prompts:
            return b"To finish, press " + prompts["g"]
        then = b", then " + prompts["enter"] if "note" in prompts else b" for the menu."
        return b"To finish,\n" + prompts["menu"] + then

    def last_words(self) -> bytes:
        game, score = self.game, b"Score %d" % self.game.score()
        if game.misplaced() or not game.marked:
            return (score if game.marked else b"You gave up.") + b"\n%c missed\n%c wrong" % (
                RING,
                WRONG,
            )
        if game.twin:
            return score + b"\nA twin: just as good."
        return score + b"\n%s cost %d." % (plural(game.icons(), b"icon"), ICON_COST * game.icons())

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        """Once the guesses are complete, the menu opens on the item that marks them."""
        if self.game.status:
            return [], []
        mark: list[GameItem] = [(b"MARK MY GUESS", G)]
        aids: list[GameItem] = [(b"CHECK", lambda: play.say(self._check())), (b"HINT", HINT)]
        return ([], mark + aids) if self.game.missing() else (mark, aids)

    def _check(self) -> bytes:
        """Point at a ray that the placed guesses do not explain."""
        game = self.game
        for port in game.unexplained(new_box(game.size, game.guesses())):
            self.field.go(port)
            return b"Ray %s does not fit your guesses." % self.field.name(port)
        return b"All your rays fit your guesses."

    def risk(self, key: int) -> bytes:
        ends = key == G and not self.game.missing()
        return b"That ends this game, and shows the atoms." if ends else b""

    def refusal(self, key: int) -> bytes:
        missing = self.game.missing() if key == G else 0
        if not missing:
            return b""
        guesses = b"1 guess" if abs(missing) == 1 else b"%d guesses" % abs(missing)
        return guesses + (b"\nmissing." if missing > 0 else b"\ntoo many.")

    def header(self) -> "list[Row]":
        game = self.game
        least, most = game.counts()
        atoms = b"%d" % least if least == most else b"%d-%d" % (least, most)
        placed = b"%d/%s" % (len(game.guesses()), atoms)
        return [(b"PLACED", placed), (b"SCORE", b"%d" % game.score())]
