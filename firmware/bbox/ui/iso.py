"""The cube in isometric view: x runs down to the right, y down to the left, and z up."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.ui.screen import Screen


class Iso:
    def __init__(self, screen: "Screen", x: int, y: int, run: int, rise: int) -> None:
        """The top corner is at x,y. A cell is `run` pixels across and a layer `rise` high."""
        self.screen = screen
        self.middle, self.top, self.run, self.rise = x, y, run, rise
        self.pen = 0

    def x(self, cell: int) -> int:
        return self.middle + self.run * ((cell & 7) - (cell >> 3 & 7))

    def y(self, cell: int) -> int:
        depth = self.run * ((cell & 7) + (cell >> 3 & 7)) // 2
        return self.top + depth + self.rise * (7 - (cell >> 6))

    def reach(self, cell: int) -> None:
        """Draw a line on from the cell `pen`."""
        self.screen.frame.line(self.x(self.pen), self.y(self.pen), self.x(cell), self.y(cell), 1)
        self.pen = cell

    def layer(self, z: int) -> None:
        self.pen = 64 * z
        for corner in b"\x07\x3f\x38\x00":
            self.reach(64 * z + corner)

    def edges(self) -> None:
        """Dot the nine edges that face the viewer, one dot for each cell."""
        frame = self.screen.frame
        run, rise = self.run, self.rise
        height = 7 * rise
        for n in range(8):
            for side in (-1, 1):
                x, y = self.middle + side * run * n, self.top + run * n // 2
                frame.pixel(x, y, 1)
                y = self.top + run * (14 - n) // 2
                frame.pixel(x, y, 1)
                frame.pixel(x, y + height, 1)
                frame.pixel(self.middle + side * run * 7, self.top + run * 7 // 2 + rise * n, 1)
            frame.pixel(self.middle, self.top + run * 7 + rise * n, 1)

    def spot(self, cell: int, solid: bool) -> None:
        """A 3x3 square, solid or hollow."""
        x, y = self.x(cell), self.y(cell)
        self.screen.frame.fill_rect(x - 1, y - 1, 3, 3, 1)
        self.screen.frame.pixel(x, y, solid)

    def invert(self, cell: int) -> None:
        self.screen.invert(self.x(cell) - 1, self.y(cell) - 1, b"\x02\x07\x02", 3)
