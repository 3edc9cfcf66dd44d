"""Finds a step by trying every way that some rays could go, where a hint has no short reason.

With these, an explanation never weighs more rays together than the puzzle's grade says it must.
"""

from collections.abc import Sequence
from itertools import combinations

from bbox.engine.rays import ATOM
from bbox.engine.reasoning.patterns import OPEN, Evidence

Ray = tuple[int, int]
Proof = tuple[Sequence[Ray], list[int], list[int]]  # The rays, and the atoms and empty squares.

_PATIENCE = 600_000  # The atoms to try in a whole solution, which takes some seconds.


class _OutOfPatience(Exception):
    pass


class Prover:
    """`atoms` and `empty` are what all the rays make certain, so only those are tried."""

    def __init__(self, known: Evidence, atoms: list[int], empty: list[int]) -> None:
        self.known = known
        self.atoms = atoms
        self.empty = empty
        self.patience = _PATIENCE

    def remaining(self) -> Proof:
        """The step of all the rays, which settles every certain square that is still open."""
        known = self.known
        atoms = [cell for cell in self.atoms if cell in known.open]
        return known.rays, atoms, [cell for cell in self.empty if cell in known.open]

    def prove(self, width: int) -> Proof | None:
        """A step of this many rays that finds an atom, or else the one that clears most squares.

        It is None if there is no such step, or if none was found in time.
        """
        best: Proof | None = None
        _, atoms, empty = self.remaining()
        near = self._near_misses(atoms)
        # A ray that came out elsewhere has the fewest ways, so the search takes it first.
        ordered = sorted(self.known.rays, key=lambda ray: (ray[1] == 0, ray[1] == ray[0]))
        try:
            for rays in combinations(ordered, width):
                self._spend(len(near) // 16)
                doubted = {cell for cells, fits in near if fits.issuperset(rays) for cell in cells}
                seen = bytearray(len(self.known.box))
                found = [
                    [
                        cell
                        for cell in cells
                        if cell not in doubted and self._never(rays, cell, value, seen)
                    ]
                    for cells, value in ((atoms, OPEN), (empty, ATOM))
                ]
                if found[0]:
                    return rays, found[0], found[1]
                if len(found[1]) > (len(best[2]) if best else 0):
                    best = rays, [], found[1]
        except _OutOfPatience:
            pass
        return best

    def _spend(self, tries: int) -> None:
        self.patience -= tries
        if self.patience < 0:
            raise _OutOfPatience

    def _near_misses(self, atoms: list[int]) -> list[tuple[tuple[int, int], set[Ray]]]:
        """For each move of one atom of the answer: its two squares, and the rays that still fit.

        Those rays cannot settle either square, which saves most of the searching.
        """
        if len(atoms) != self.known.left:
            return []
        misses: list[tuple[tuple[int, int], set[Ray]]] = []
        trial = self.known.copy()
        for cell in atoms:
            trial.box[cell] = ATOM
        for old in atoms:
            for new in set(trial.open) - set(atoms):
                trial.box[old], trial.box[new] = OPEN, ATOM
                fits = {ray for ray in trial.rays if trial.follow(ray[0])[0] == ray[1]}
                misses.append(((old, new), fits))
                trial.box[old], trial.box[new] = ATOM, OPEN
        return misses

    def _never(self, rays: Sequence[Ray], cell: int, value: int, seen: bytearray) -> bool:
        """Whether the rays rule out this value for a square: ATOM, or OPEN for no atom."""
        known = self.known
        if seen[cell] & value:
            return False
        box = bytearray(known.box)
        box[cell] = value & ATOM
        start = box, known.left - box[cell], len(known.open) - 1
        ways = filter(None, known.ways(rays, self.patience, start))
        way = next((way for way in ways if known.spare_room(way) >= 0), None)
        self._spend(1 + known.tries)
        if way:
            known.tally(way, seen)
        return not way
