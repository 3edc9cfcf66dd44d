"""Fair deals: layouts that the rays can tell from every other."""

from bbox import const
from bbox.engine.rays import new_box, ports, trace
from bbox.engine.solver import Search

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Sequence


def has_twin(
    size: int, atoms: "Sequence[int]", least: int = 0, most: int = 0
) -> "Generator[int, None, bool]":
    """A task: does another layout, of as many atoms or of `least` to `most`, give the same rays?"""
    box = new_box(size, atoms)
    rays: list[tuple[int, int]] = []
    for port in ports(size):
        result = trace(box, port)
        if not 0 < result < port:  # each pair once
            rays.append((port, result))
        yield 0
    search = Search(size, least or len(atoms), rays, most=most)
    yield from search.run()
    return search.layouts > 1
