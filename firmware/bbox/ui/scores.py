"""Statistics and best scores."""

from bbox import const
from bbox.ui.menu import GAMES
from bbox.ui.pages import Lines

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_BOXES = (b"CLASSIC", b"CRYSTAL 5X5", b"CRYSTAL 6X6", b"CRYSTAL", b"CUBE")


def _some(count: int, noun: bytes) -> bytes:
    return b"%d " % count + noun + (b"" if count == 1 else b"S")


def scores(app: "Shell") -> Lines:
    tallies = app.profile.tallies
    lines = [
        name + b": WON %d OF %d" % (tallies[2 * kind + 1], tallies[2 * kind])
        for kind, name in enumerate(GAMES)
    ]
    best = [(slot, merit - 1) for slot, merit in enumerate(app.profile.best) if merit]
    lines.append(b"BEST, WITHOUT HINTS:" + (b"" if best else b" NONE YET"))
    for slot, merit in best:
        result = _some(100 - merit, b"RAY") if slot < 10 else b"%d" % merit
        atoms = _some(slot % 10 + 1, b"ATOM")
        lines.append(b" " + _BOXES[slot // 10] + b", " + atoms + b": " + result)
    return Lines(app, b"SCORES", lines)
