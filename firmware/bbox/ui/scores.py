"""Statistics and best scores."""

from bbox import const
from bbox.ui.games import NAMES
from bbox.ui.pages import Lines

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_BOXES = (b"CLASSIC", b"CRYSTAL 5X5", b"CRYSTAL 6X6", b"CRYSTAL", b"CUBE")


def scores(app: "Shell") -> Lines:
    tallies = app.profile.tallies
    lines = [
        name + b": WON %d OF %d" % (tallies[2 * kind + 1], tallies[2 * kind])
        for kind, name in enumerate(NAMES)
    ]
    best = [(slot, merit - 1) for slot, merit in enumerate(app.profile.best) if merit]
    lines.append(b"BEST, WITHOUT HINTS:" + (b"" if best else b" NONE YET"))
    for slot, merit in best:
        result = b"%d RAYS" % (100 - merit) if slot < 10 else b"%d" % merit
        lines.append(b" " + _BOXES[slot // 10] + b", %d ATOMS: " % (slot % 10 + 1) + result)
    return Lines(app, b"SCORES", lines)
