"""A puzzle whose rays are already fired."""

from bbox import const
from bbox.engine.rays import new_box, ports, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.engine.reasoning.shapes import Ray


class Clues:
    """`rays` has a port and its result for each ray shown. `grade` is 0 if it is not known."""

    def __init__(
        self, size: int, atoms: "Iterable[int]", shown: "Iterable[int]", grade: int = 0
    ) -> None:
        self.size = size
        self.atoms = sorted(atoms)
        self.count = len(self.atoms)
        self.grade = grade
        box = new_box(size, self.atoms)
        self.rays: list[Ray] = [(port, trace(box, port)) for port in shown]


def first_ports(size: int, atoms: "Iterable[int]") -> "list[int]":
    """One port for each ray of a layout. Of a ray's two ends, it is the earlier in ports()."""
    box = new_box(size, atoms)
    firsts: list[int] = []
    exits: list[int] = []
    for port in ports(size):
        if port not in exits:
            firsts.append(port)
            exits.append(trace(box, port))
    return firsts
