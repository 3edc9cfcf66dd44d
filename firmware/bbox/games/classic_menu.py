"""What Classic says when play stops: its part of the menu, its warnings, and its last words."""

from bbox import const
from bbox.engine.game import WON, WRONG
from bbox.keys import HINT
from bbox.ui.glyphs import CROSS, MISSED
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.classic import Classic
    from bbox.play.field import Field
    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Request


def items(play: "PlayScreen") -> "list[GameItem]":
    def log() -> "Request":
        from bbox.play.log import Log

        return Log(play.app, play.field)

    no_hint = play.game.status or play.playthrough.unaided
    hint: list[GameItem] = [] if no_hint else [(t(b"HINT"), HINT)]
    return hint + [(t(b"RAY LOG"), log)]


def risk(field: "Field") -> bytes:
    """What a guess at the cursor would cost, or a ray when none is left."""
    game, cell = field.game, field.cursor
    if game.is_port(cell):
        return t(b"No rays are left. One more loses the game.")
    warning = tf(b"If {square} has no atom, this guess loses the game.", square=field.name(cell))
    return warning if game.shots else t(b"You have fired no ray.") + b" " + warning


def last_words(game: "Classic", field: "Field") -> bytes:
    if game.status == WON:
        return t(b"Go to a port to see its ray.")
    # Translators: Each follows the icon of such an atom, on one line of 62 pixels.
    legend = b"\n%c %s\n%c %s" % (CROSS, t(b"found"), MISSED, t(b"missed"))
    for cell in game.guesses(WRONG):
        # Translators: One line of 62 pixels.
        return tf(b"No atom at {square}", square=field.name(cell)) + legend
    # Translators: Each has one line of 62 pixels.
    return (t(b"Out of rays") if game.extra_ray else t(b"You gave up.")) + legend
