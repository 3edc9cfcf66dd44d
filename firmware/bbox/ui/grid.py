"""The grid on the left of the screen: 10x10 cells at a 6-pixel pitch, numbered as in rays.py."""

from bbox import const
from bbox.ui.grobs import CURSOR_MASK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.ui.screen import Screen


class Grid:
    def __init__(self, screen: "Screen", size: int = 8) -> None:
        self.screen = screen
        self.size = size
        self.origin = 25 - 3 * size  # of cell 0's first pixel; a smaller box is centred
        self.pen = 0

    def draw(self, ruled: bool) -> None:
        """Clear the left half. Paths would be lost among rules, so those grids get only dots."""
        frame = self.screen.frame
        self.screen.clear(0, 0, 64, 64)
        start, length = self.origin + 5, 6 * self.size + 1
        for at in range(start, start + length, 6):
            frame.hline(start, at, length, 1)
        for at in range(start, start + length - 1, 6):
            if ruled:
                frame.vline(at, start, length, 1)
            else:
                frame.fill_rect(at + 1, start + 1, 5, length - 2, 0)
        frame.rect(start, start, length, length, 1)

    def put(self, cell: int, code: int) -> None:
        """Draw a letter or an icon, on a grid that has just been drawn."""
        if code:
            origin = self.origin
            self.screen.char(origin + cell % 10 * 6 + (code < 128), origin + cell // 10 * 6, code)

    def replace(self, cell: int, code: int) -> None:
        self.screen.clear(self.origin + cell % 10 * 6, self.origin + cell // 10 * 6, 5, 5)
        self.put(cell, code)

    def invert(self, cell: int, mask: bytes = CURSOR_MASK) -> None:
        """Flip a cell under a square mask."""
        size = len(mask)
        origin = self.origin + 2 - size // 2
        self.screen.invert(origin + cell % 10 * 6, origin + cell // 10 * 6, mask, size)

    def invert_port(self, port: int) -> None:
        """The cursor on the rim. It joins the box's edge, so that its digit has a whole margin."""
        x, y = self.origin + port % 10 * 6, self.origin + port // 10 * 6
        if 0 < port % 10 <= self.size:
            self.screen.invert(x - 1, y - (port < 10), b"\x3f\x3f\x3f\x3f\x3f\x3f\x3f", 6)
        else:
            self.screen.invert(x - (port % 10 == 0), y - 1, b"\x7f\x7f\x7f\x7f\x7f\x7f")

    def reach(self, cell: int) -> None:
        """Draw a path on from the cell `pen`."""
        middle, last = self.origin + 2, self.pen
        self.screen.frame.line(
            middle + last % 10 * 6,
            middle + last // 10 * 6,
            middle + cell % 10 * 6,
            middle + cell // 10 * 6,
            1,
        )
        self.pen = cell
