"""Helps a player to make a puzzle of their own layout: it chooses the rays, and finds the grade.

Each function here is slow work. It yields every few milliseconds, and then returns its answer.
"""

from bbox import const
from bbox.engine.puzzles.endless import advance
from bbox.engine.rays import ABSORBED, ATOM
from bbox.engine.reasoning.patterns import OPEN, Evidence
from bbox.engine.solver import Search

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Sequence

    from bbox.engine.puzzles.clues import Clues
    from bbox.engine.reasoning.shapes import Ray

_WIDEST_HINT = const(3)  # A hint weighs at most this many rays together.
_NO_LIMIT = const(1_000_000_000)  # on the atoms that a search may try


def _most_telling_first(puzzle: "Clues") -> "list[Ray]":
    """A ray that comes out elsewhere says most about the box, and an absorbed one says least."""
    return sorted(puzzle.rays, key=lambda ray: (ray[1] == ABSORBED, ray[1] == ray[0], ray))


def few_rays(puzzle: "Clues") -> "Generator[None, None, list[Ray]]":
    """Rays that have one answer, with none to spare. Another choice may need fewer.

    If hints can find the atoms at all, they can from these rays. For a layout with a twin, which no
    rays give one answer, this is every ray.
    """
    known = Evidence(puzzle.size, puzzle.count, ())
    for ray in _most_telling_first(puzzle):
        known.add(ray)
        if (yield from advance(known, 1)):
            break
    rays = known.rays
    has_hints = yield from advance(known, _WIDEST_HINT)
    for ray in rays[::-1]:
        fewer = [other for other in rays if other != ray]
        # Counting is much quicker than finding that no hint works, and settles most cases.
        search = Search(puzzle.size, puzzle.count, fewer)
        for _ in search.run():
            yield None
        known = Evidence(puzzle.size, puzzle.count, fewer)
        if search.layouts == 1 and (not has_hints or (yield from advance(known, _WIDEST_HINT))):
            rays = fewer
    return rays


def _settle_a_square(
    known: Evidence, rays: "Sequence[Ray]", atoms: "list[int]"
) -> "Generator[None, None, bool]":
    """Settle a square for which these rays allow only the truth. Returns whether there was one."""
    seen = bytearray(len(known.box))  # What each square has been in the ways found so far.
    for cell in known.open:
        untruth = OPEN if cell in atoms else ATOM
        if seen[cell] & untruth:
            continue
        box = bytearray(known.box)
        box[cell] = untruth & ATOM
        for way in known.ways(rays, _NO_LIMIT, (box, known.left - box[cell], len(known.open) - 1)):
            yield None
            if way and known.spare_room(way) >= 0:
                known.tally(way, seen)
                break
        else:
            known.settle([cell] * (untruth == OPEN), [cell] * (untruth == ATOM))
            return True
    return False


def grade(puzzle: "Clues") -> "Generator[None, None, int]":
    """The grade of a puzzle that has only one answer, as docs/playing.md defines it."""
    rays = _most_telling_first(puzzle)
    known = Evidence(puzzle.size, puzzle.count, rays)
    singles = [(ray,) for ray in rays]
    pairs = [(one, other) for n, other in enumerate(rays) for one in rays[:n]]
    for width, groups in ((1, singles), (2, pairs)):
        # A hint's steps are quick to find. Only when they run out is every way tried.
        while not (yield from advance(known, width)):
            for group in groups:
                if (yield from _settle_a_square(known, group, puzzle.atoms)):
                    break
            else:
                break
        if known.solved():
            return width
    return 3
