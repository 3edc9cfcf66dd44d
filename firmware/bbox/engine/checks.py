"""Refuses an impossible layout, with a ValueError that names the cause.

Code that is in memory during play imports this inside a function, so that it can be freed.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Sequence


def layout(atoms: "Iterable[int]", places: "Sequence[int]") -> "list[int]":
    """The atoms in rising order. Each must be on a different one of the places."""
    atoms = list(atoms)
    for atom in atoms:
        if atom not in places:
            raise ValueError("an atom must be inside the box, and cell %r is not" % (atom,))
        if atoms.count(atom) > 1:
            raise ValueError("two atoms are on cell %d" % atom)
    return sorted(atoms)
