"""A hint in a game with rays to fire."""

from bbox import const
from bbox.engine.reasoning.advice import Advice
from bbox.flat.hint import HintView

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.flat.view import FlatPlay
    from bbox.seams import Shell


def show(app: "Shell", play: "FlatPlay") -> None:
    app.open(HintView(app, play, Advice(play.game)))
