"""A puzzle whose rays are already fired."""

from bbox import const
from bbox.engine.rays import new_box, ports, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.engine.reasoning.shapes import Ray


class Clues:
    """`rays` has each pair of ends once, from its first port. A `grade` of 0 is not known."""

    def __init__(
        self, size: int, atoms: "Iterable[int]", shown: "Iterable[int]", grade: int = 0
    ) -> None:
        self.size = size
        self.atoms = sorted(atoms)
        self.count = len(self.atoms)
        self.grade = grade
        box = new_box(size, self.atoms)
        self.rays: list[Ray] = [(port, trace(box, port)) for port in shown]

    def fits(self, atoms: "list[int]") -> bool:
        """Do these atoms solve it? Any that explain every ray do, if there are enough."""
        box = new_box(self.size, atoms)
        return len(atoms) == self.count and all(trace(box, port) == end for port, end in self.rays)


def first_ports(size: int, atoms: "Iterable[int]") -> "list[int]":
    """A port for each ray that a layout has: of a pair, the one that rays.ports() gives first."""
    box = new_box(size, atoms)
    firsts: list[int] = []
    exits: list[int] = []
    for port in ports(size):
        if port not in exits:
            firsts.append(port)
            exits.append(trace(box, port))
    return firsts
