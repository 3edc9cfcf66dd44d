"""Crystal's sidebar."""

from bbox import const
from bbox.engine.crystal import Crystal
from bbox.keys import G
from bbox.play.flat import FlatSidebar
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
        from bbox.games.crystal_menu import last_words

        return last_words(self.game)

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        from bbox.games.crystal_menu import items

        return items(self.game, play)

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
