"""Fair deals: layouts that the rays can tell from every other."""

from bbox import const
from bbox.engine.game import scatter
from bbox.engine.rays import new_box, ports, squares, trace
from bbox.engine.solver import Search

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.flat import Flat
    from bbox.seams import Roll, Task


def make_fair(game: "Flat", roll: "Roll") -> "Task":
    """Hide an untouched game's atoms afresh until the layout has no twin."""
    size, count = game.size, len(game.atoms)
    while True:
        rays: list[tuple[int, int]] = []
        for port in ports(size):
            result = trace(game.box, port)
            if not 0 < result < port:  # each pair once
                rays.append((port, result))
            yield 0
        layouts = 0
        for group in Search(size, count, rays).groups():
            layouts += group
            if layouts > 1:
                break
            yield 0
        else:
            return
        game.atoms = sorted(scatter(squares(size), count, roll))
        game.box = new_box(size, game.atoms)
