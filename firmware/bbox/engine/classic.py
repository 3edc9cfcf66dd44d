"""Classic: few rays, and one wrong guess loses."""

from bbox import const
from bbox.engine.flat import Flat

_MOST_RAYS = const(26)  # Each ray has a letter.


class Classic(Flat):
    OPTIONS = range(1, _MOST_RAYS + 1)  # The number of rays.

    extra_ray = 0  # The port of the ray that lost the game by being one too many.

    def rays_left(self) -> int:
        return self.option - len(self.shots)

    def play(self, cell: int) -> None:
        self.check(cell)
        if self.status:
            return
        if self.inside(cell):
            if not self.guess(cell):
                self.give_up()
        elif self.rays_left() or self.ray[cell]:
            self.fire(cell)
        else:
            self.extra_ray = cell
            self.give_up()
