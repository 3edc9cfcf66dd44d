"""A game as the coach is allowed to see it."""

from bbox import const
from bbox.engine.coach import Coach

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.flat import Flat

FEW = const(8)  # layouts that a player can be shown one by one


def coach_for(game: "Flat") -> Coach:
    """Guesses are evidence only if they have been answered."""
    least, most = game.counts()
    found = game.guesses() if game.ANSWERS else ()
    return Coach(game.size, least, zip(game.shots, game.results), found, most, game.rays_left())
