"""Classic: few rays, and one wrong guess loses."""

from bbox import const
from bbox.engine.flat import Flat
from bbox.engine.game import LOST, scatter
from bbox.engine.profile import ATOMS, RAYS
from bbox.engine.rays import squares

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Roll


class Classic(Flat):
    @staticmethod
    def deal(settings: bytearray, roll: "Roll") -> "Classic":
        return Classic(settings[RAYS], scatter(squares(8), settings[ATOMS], roll))

    def rays_left(self) -> int:
        return self.option - len(self.shots)

    def play(self, cell: int) -> None:
        if self.inside(cell):
            if not self.guess(cell):
                self.status = LOST
        elif self.rays_left() or self.ray[cell]:
            self.fire(cell)
        else:
            self.status = LOST
