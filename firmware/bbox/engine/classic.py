"""Classic: few rays, and one wrong guess loses."""

from bbox.engine.flat import Flat


class Classic(Flat):
    OPTIONS = range(1, 27)  # rays

    def rays_left(self) -> int:
        return self.option - len(self.shots)

    def play(self, cell: int) -> None:
        if self.status:
            return
        if self.inside(cell):
            if not self.guess(cell):
                self.give_up()
        elif self.rays_left() or self.ray[cell]:
            self.fire(cell)
        else:
            self.give_up()
