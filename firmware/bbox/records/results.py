"""What a finished game adds to its part of the profile: counts, a best score and the chart.

The chart has the rays, the par and whether it was won, for each recent game. A par takes seconds to
work out, so it is 0 at first, and the layout of a won game waits in the profile until it is known.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Record

RECENT = const(12)  # The chart shows this many games.


def count(part: "Record", won: bool) -> None:
    part["played"] = part.get("played", 0) + 1
    part["won"] = part.get("won", 0) + won
    part["streak"] = part.get("streak", 0) + 1 if won else 0


def beat(part: "Record", category: str, result: int, fewest: bool) -> bool:
    """Keep a result if it is better than any before in its category. Returns whether it was."""
    old = part.get("best", {}).get(category)
    if not result or (old and (result >= old if fewest else result <= old)):
        return False
    part.setdefault("best", {})[category] = result
    return True


def chart(part: "Record", rays: int, won: bool, layout: "list[int]") -> None:
    """Add a game to the chart.

    `layout` is the box's size, the least and the most atoms that the player was told of, and then
    the atoms.
    """
    part["recent"] = (part.get("recent", []) + [[rays, 0, int(won)]])[-RECENT:]
    _keep_waiting(part, part.get("waiting", []) + [layout] * won)


def chart_par(part: "Record", layout: "list[int]", par: int) -> None:
    """Give its par to every game on the chart that is waiting with this layout."""
    waiting = part.get("waiting", [])
    for game, its_layout in zip(_without_par(part)[::-1], waiting[::-1]):
        if its_layout == layout:
            game[1] = par
    _keep_waiting(part, [other for other in waiting if other != layout])


def _without_par(part: "Record") -> "list[list[int]]":
    return [game for game in part.get("recent", []) if game[2] and not game[1]]


def _keep_waiting(part: "Record", layouts: "list[list[int]]") -> None:
    """Keep the layouts of those games that are still on the chart."""
    part["waiting"] = layouts[max(0, len(layouts) - len(_without_par(part))) :]
    if not part["waiting"]:
        del part["waiting"]
