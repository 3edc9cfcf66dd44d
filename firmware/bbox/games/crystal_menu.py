"""What Crystal says when play stops: its part of the menu, and its last words."""

from bbox import const
from bbox.engine.crystal import ICON_COST, Crystal
from bbox.engine.rays import new_box
from bbox.keys import HINT, G
from bbox.ui.glyphs import RING, WRONG
from bbox.words import t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.field import Field
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem


def items(game: Crystal, play: "PlayScreen") -> "tuple[list[GameItem], list[GameItem]]":
    """Once the guesses are complete, the menu opens on the item that marks them."""
    if game.status:
        return [], []
    mark: list[GameItem] = [(t(b"MARK MY GUESS"), G)]
    check: GameItem = t(b"CHECK"), lambda: play.say(_check(game, play.field))
    aids: list[GameItem] = [check, (t(b"HINT"), HINT)]
    return ([], mark + aids) if game.missing() else (mark, aids)


def _check(game: Crystal, field: "Field") -> bytes:
    """Point at a ray that the placed guesses do not explain."""
    for port in game.unexplained(new_box(game.size, game.guesses())):
        field.go(port)
        return tf(b"Ray {port} does not fit your guesses.", port=field.name(port))
    return t(b"All your rays fit your guesses.")


def last_words(game: Crystal) -> bytes:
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
