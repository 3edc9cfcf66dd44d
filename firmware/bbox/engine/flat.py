"""A game in the flat box."""

from bbox import const
from bbox.engine.game import Game
from bbox.engine.rays import RIM, heading, new_box, squares, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Sequence


class Flat(Game):
    OPTIONS = range(3, 9)  # The size of the box, unless a game has other options.

    size = 8

    def hide(self, atoms: "Iterable[int]") -> None:
        self.atoms = sorted(atoms)
        self.box = new_box(self.size, self.atoms)

    def inside(self, cell: int) -> bool:
        return 0 <= cell < self.SPACE and self.box[cell] != RIM

    def places(self) -> "list[int]":
        return squares(self.size)

    def is_port(self, cell: int) -> bool:
        row, column, far = cell // 10, cell % 10, self.size + 1
        if row == 0 or row == far:
            return 0 < column < far
        return 0 < row < far and (column == 0 or column == far)

    def line(self, port: int) -> "Sequence[int]":
        step = heading(self.box, port)
        return range(port + step, port + step * (self.size + 1), step)

    def rays_left(self) -> "int | None":
        """How many more rays may be fired, or None if there is no limit."""
        return None

    def fire(self, port: int) -> None:
        if not self.ray[port]:
            self.log(port, trace(self.box, port))

    def log(self, port: int, result: int) -> None:
        super().log(port, result)
        if result:
            self.ray[result] = self.ray[port]

    def other_end(self, port: int) -> int:
        """The known result of a used port, whichever end the ray was fired from."""
        ray = self.ray[port] - 1
        return self.results[ray] if self.shots[ray] == port else self.shots[ray]

    def unexplained(self, box: bytearray) -> "list[int]":
        """The fired ports whose results the atoms in this box would not give."""
        return [
            port for port, result in zip(self.shots, self.results) if trace(box, port) != result
        ]
