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
        """Dot the cube's outline. Its inner edges would hide what is drawn within."""
        frame, run, rise = self.screen.frame, self.run, self.rise
        bottom = self.top + 7 * (run + rise)
        for n in range(8):
            for sign in (-1, 1):
                side = run * sign
                frame.pixel(self.middle + side * n, self.top + run * n // 2, 1)
                frame.pixel(self.middle + side * n, bottom - (run * n + 1) // 2, 1)
                frame.pixel(self.middle + side * 7, self.top + run * 7 // 2 + rise * n, 1)

    def spot(self, cell: int, solid: bool) -> None:
        """A 3x3 square, solid or hollow, clear of any line."""
        frame, x, y = self.screen.frame, self.x(cell), self.y(cell)
        frame.fill_rect(x - 2, y - 2, 5, 5, 0)
        frame.fill_rect(x - 1, y - 1, 3, 3, 1)
        frame.pixel(x, y, solid)

    def invert(self, cell: int) -> None:
        self.screen.invert(self.x(cell) - 2, self.y(cell) - 2, b"\x04\x04\x1b\x04\x04", 5)
