"""Large lettering."""

from bbox import const
from bbox.ui.grobs import FONT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.ui.screen import Screen

# W and N need five columns to be read at a glance.
_WIN = (
    b"\x03\x1c\x03\0\x0e\x11\x0e\0\x1f\x10\x1f\0\0\0"  # YOU
    b"\x0f\x10\x0c\x10\x0f\0\x11\x1f\x11\0\x1f\x02\x04\x08\x1f"  # WIN
)


def _double(screen: "Screen", x: int, y: int, columns: bytes, colour: int) -> None:
    for dots in columns:
        for row in range(5):
            if dots >> row & 1:
                screen.frame.fill_rect(x, y + 2 * row, 2, 2, colour)
        x += 2


def large(screen: "Screen", x: int, y: int, text: bytes) -> None:
    """Write at twice the size: eight pixels a letter, ten high."""
    for n, code in enumerate(text):
        _double(screen, x + 8 * n, y, FONT[3 * code - 96 : 3 * code - 93], 1)


def verdict(screen: "Screen", won: bool, y: int = 0) -> None:
    """Across the panel: dark on light for a win, and the reverse for a loss."""
    screen.frame.fill_rect(64, y, 64, 14, won)
    if won:
        _double(screen, 67, y + 2, _WIN, 0)
    else:
        large(screen, 65, y + 2, b"YOU LOSE")
