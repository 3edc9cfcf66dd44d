"""The sidebar of a puzzle or a lesson in the flat box."""

from bbox import const
from bbox.engine.rays import new_box
from bbox.keys import HINT
from bbox.play.flat import FlatSidebar
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Row


class PuzzleSidebar(FlatSidebar):
    def message(self, on_square: bool) -> bytes:
        game, enter = self.game, self.app.prompts["enter"]
        guesses = game.guesses()
        if len(guesses) < len(game.atoms):
            return tf(b"Place atoms with {enter}", enter=enter)
        if len(guesses) > len(game.atoms):
            return tf(b"Too many atoms. {enter} lifts one.", enter=enter)
        for port in game.unexplained(new_box(game.size, guesses)):
            return tf(b"Not yet: ray {port} does not fit.", port=self.field.name(port))
        return b""

    def last_words(self) -> bytes:
        if not self.playthrough.lesson:
            return t(b"Every ray is explained.")
        from bbox import content

        _, (_, praise) = content.page(str(self.playthrough.puzzle), 0)
        return praise

    def items(self, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
        return [], [] if self.game.status else [(t(b"HINT"), HINT)]

    def entered(self, changed: bool) -> bytes:
        return t(b"No firing here: the rays are given.") if self.field.would_fire() else b""

    def header(self) -> "list[Row]":
        placed = b"%d/%d" % (len(self.game.guesses()), len(self.game.atoms))
        return [(self.playthrough.heading, b""), (t(b"ATOMS"), placed)]
