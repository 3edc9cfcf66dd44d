"""A game in the flat box."""

from bbox import const
from bbox.engine.game import Game
from bbox.engine.rays import RIM, new_box, trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable


class Flat(Game):
    def __init__(self, option: int, atoms: "Iterable[int]", size: int = 8) -> None:
        super().__init__(option, atoms)
        self.size = size
        self.box = new_box(size, self.atoms)

    def inside(self, cell: int) -> bool:
        return self.box[cell] != RIM

    def coached(self) -> bool:
        return len(self.atoms) <= 5

    def fire(self, port: int) -> None:
        if not self.ray[port]:
            result = trace(self.box, port)
            self.log(port, result)
            if result:
                self.ray[result] = self.ray[port]

    def other_end(self, port: int) -> int:
        """The known result of a used port, whichever end the ray was fired from."""
        ray = self.ray[port] - 1
        return self.results[ray] if self.shots[ray] == port else self.shots[ray]
