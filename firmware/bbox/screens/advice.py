"""A hint in a game with rays to fire."""

from bbox import const
from bbox.engine.advice import Advice
from bbox.screens.hint import HintView

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.screens.flat_play import FlatPlay
    from bbox.seams import Shell


def show(app: "Shell", play: "FlatPlay") -> None:
    app.open(HintView(app, play, Advice(play.game)))
