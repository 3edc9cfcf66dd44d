"""The sidebar of a match's seeker. It is Crystal's, with points in place of a score and no aids."""

from bbox import const
from bbox.games.crystal import CrystalSidebar
from bbox.keys import HINT, QUIT, G

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Row
    from bbox.ui.view import View


class MatchSidebar(CrystalSidebar):
    # match_seeking.py sets these.
    name = b""  # The seeker's.
    totals = (0, 0)  # The seeker's and the hider's, before this turn.

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        mark: list[GameItem] = [(b"MARK MY GUESS", G)]
        return ([], mark) if self.game.missing() else (mark, [])

    def risk(self, key: int) -> bytes:
        if key == QUIT:
            return b"That ends your turn, and each atom costs you 5 points."
        return b"That ends your turn, and shows the atoms." if super().risk(key) else b""

    def refusal(self, key: int) -> bytes:
        return b"A match has no hints." if key == HINT else super().refusal(key)

    def header(self) -> "list[Row]":
        game, totals = self.game, self.totals
        return [
            (self.name, b"%d/%d" % (len(game.guesses()), len(game.atoms))),
            (b"POINTS", b"%d-%d" % (totals[0] + game.points(), totals[1])),
        ]

    def result(self, play: "PlayScreen") -> "View":
        from bbox.games.match_answer import Answer

        return Answer(play, self)
