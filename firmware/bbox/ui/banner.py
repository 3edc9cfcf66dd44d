"""Large lettering."""

from bbox import const
from bbox.ui.grobs import FONT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.ui.screen import Screen


def large(screen: "Screen", x: int, y: int, text: bytes, colour: int = 1) -> None:
    """Write at twice the size: eight pixels a letter, ten high."""
    for code in text:
        for column in range(3):
            dots = FONT[3 * code - 96 + column]
            for row in range(5):
                if dots >> row & 1:
                    screen.frame.fill_rect(x + 2 * column, y + 2 * row, 2, 2, colour)
        x += 8


def verdict(screen: "Screen", won: bool, y: int = 0) -> None:
    """Across the panel: dark on light for a win, and the reverse for a loss."""
    screen.frame.fill_rect(64, y, 64, 14, won)
    large(screen, 69 if won else 65, y + 2, b"YOU WIN" if won else b"YOU LOSE", not won)
