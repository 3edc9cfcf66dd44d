"""Crystal's sidebar."""

from bbox import const
from bbox.engine.crystal import ICON_COST, Crystal
from bbox.engine.rays import new_box
from bbox.keys import HINT, G
from bbox.play.flat import FlatSidebar
from bbox.ui.glyphs import RING, WRONG
from bbox.words import t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Row


class CrystalSidebar(FlatSidebar):
    game: Crystal

    def message(self, on_square: bool) -> bytes:
        game, prompts = self.game, self.app.prompts
        if game.missing() > 0:
            return tf(b"Fire, or place a guess, with {enter}", enter=prompts["enter"])
        if game.missing():
            return self.refusal(G)
        if "g" in prompts:
            return tf(b"To finish, press {button}", button=prompts["g"])
        menu = prompts["menu"]
        if "note" in prompts:
            return tf(b"To finish,\n{menu}, then {enter}", menu=menu, enter=prompts["enter"])
        return tf(b"To finish,\n{menu} for the menu.", menu=menu)

    def last_words(self) -> bytes:
        game = self.game
        score = tf(b"Score {score}", score=game.score())
        if game.misplaced() or not game.marked:
            # Translators: Each follows the icon of such an atom or guess, on one line of 62 pixels.
            legend = b"\n%c %s\n%c %s" % (RING, t(b"missed"), WRONG, t(b"wrong"))
            return (score if game.marked else t(b"You gave up.")) + legend
        if game.twin:
            # Translators: A twin is another layout with all the same rays. 62 pixels by 2 lines.
            return score + b"\n" + t(b"A twin: just as good.")
        icons, cost = game.icons(), ICON_COST * game.icons()
        # Translators: The rays' icons on the rim took this from the score. 62 pixels by 2 lines.
        cost = tn(b"{count} icon cost {score}.", b"{count} icons cost {score}.", icons, score=cost)
        return score + b"\n" + cost

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        """Once the guesses are complete, the menu opens on the item that marks them."""
        if self.game.status:
            return [], []
        mark: list[GameItem] = [(t(b"MARK MY GUESS"), G)]
        aids: list[GameItem] = [(t(b"CHECK"), lambda: play.say(self._check())), (t(b"HINT"), HINT)]
        return ([], mark + aids) if self.game.missing() else (mark, aids)

    def _check(self) -> bytes:
        """Point at a ray that the placed guesses do not explain."""
        game = self.game
        for port in game.unexplained(new_box(game.size, game.guesses())):
            self.field.go(port)
            return tf(b"Ray {port} does not fit your guesses.", port=self.field.name(port))
        return t(b"All your rays fit your guesses.")

    def risk(self, key: int) -> bytes:
        ends = key == G and not self.game.missing()
        return t(b"That ends this game, and shows the atoms.") if ends else b""

    def refusal(self, key: int) -> bytes:
        missing = self.game.missing() if key == G else 0
        if missing > 0:
            return tn(b"{count} guess\nmissing.", b"{count} guesses\nmissing.", missing)
        if missing < 0:
            return tn(b"{count} guess\ntoo many.", b"{count} guesses\ntoo many.", -missing)
        return b""

    def header(self) -> "list[Row]":
        game = self.game
        least, most = game.counts()
        atoms = b"%d" % least if least == most else b"%d-%d" % (least, most)
        placed = b"%d/%s" % (len(game.guesses()), atoms)
        # Translators: Each shares 62 pixels with its figure, such as 4/3-6 or 1000.
        return [(t(b"PLACED"), placed), (t(b"SCORE"), b"%d" % game.score())]
