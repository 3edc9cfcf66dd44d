"""Counting and numbering the ways to choose some cells."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence


def choose(cells: int, count: int) -> int:
    ways = 1
    for taken in range(count):
        ways = ways * (cells - taken) // (taken + 1)
    return ways


def rank(cells: "Sequence[int]", chosen: "Sequence[int]") -> int:
    """Number a choice from 0. Both lists are in rising order."""
    return sum(choose(cells.index(cell), n + 1) for n, cell in enumerate(chosen))


def unrank(cells: "Sequence[int]", count: int, number: int) -> "list[int]":
    """The choice that rank() gives this number."""
    chosen: list[int] = []
    place = len(cells)
    for left in range(count, 0, -1):
        place -= 1
        ways = choose(place, left)
        while ways > number:
            ways = ways * (place - left) // place
            place -= 1
        number -= ways
        chosen.insert(0, cells[place])
    return chosen
