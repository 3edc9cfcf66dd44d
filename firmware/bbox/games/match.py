"""The sidebar of a match's seeker, who pays in points and has no hints."""

from bbox import const
from bbox.keys import HINT, QUIT, G
from bbox.play.flat import FlatSidebar
from bbox.words import t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.crystal import Crystal
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Row


class MatchSidebar(FlatSidebar):
    game: "Crystal"
    # match_steps.py sets these.
    name: bytes  # The seeker's.
    totals: "tuple[int, int]"  # The seeker's and the hider's, before this turn.

    def message(self, on_square: bool) -> bytes:
        missing, enter = self.game.missing(), self.app.prompts["enter"]
        if missing < 0:
            return self.refusal(G)
        if not missing:
            return t(b"To finish, open the menu.")
        if on_square:
            return tf(b"{enter} guesses.\nA miss costs 5.", enter=enter)
        return tf(b"{enter} fires.\nEach icon costs 1.", enter=enter)

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        mark: list[GameItem] = [(t(b"MARK MY GUESS"), G)]
        return ([], mark) if self.game.missing() else (mark, [])

    def risk(self, key: int) -> bytes:
        if key == QUIT:
            return t(b"That ends your turn, and each atom costs you 5 points.")
        ends = key == G and not self.game.missing()
        return t(b"That ends your turn, and shows the atoms.") if ends else b""

    def refusal(self, key: int) -> bytes:
        if key == G and self.game.missing():
            return tn(
                b"You need one guess.", b"You need exactly {count} guesses.", len(self.game.atoms)
            )
        return t(b"A match has no hints.") if key == HINT else b""

    def header(self) -> "list[Row]":
        game, totals = self.game, self.totals
        return [
            (self.name, b"%d/%d" % (len(game.guesses()), len(game.atoms))),
            # Translators: This stands beside both totals, with room for 7 letters.
            (t(b"POINTS"), b"%d-%d" % (totals[0] + game.points(), totals[1])),
        ]

    if __debug__:

        def counts(self) -> "list[bytes]":
            game, (mine, theirs) = self.game, self.totals
            return [
                tf(b"Seeking: {name}", name=self.name),
                tf(
                    b"Guesses: {number} of {total}",
                    number=len(game.guesses()),
                    total=len(game.atoms),
                ),
                tf(b"Points: {score}, against {other}", score=mine + game.points(), other=theirs),
            ]
