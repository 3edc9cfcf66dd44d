"""A list of choices on the right half of the screen."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, UP
from bbox.ui.view import BAR, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from bbox.seams import Shell

GAMES = (b"CLASSIC", b"CRYSTAL", b"CUBE")  # by Game.KIND


class Menu(View):
    def __init__(self, app: "Shell", items: "Sequence[tuple[bytes, Callable[[], None]]]") -> None:
        """There is room for nine items, each a name and what choosing it does."""
        super().__init__(app)
        self.items = items
        self.chosen = 0

    def flip(self) -> None:
        self.screen.invert(64, 7 * self.chosen, BAR)

    def draw(self) -> None:
        self.screen.clear(64, 0, 64, 64)
        for row, (name, _) in enumerate(self.items):
            self.screen.text(66, 7 * row + 1, name)
        self.flip()

    def key(self, key: int) -> None:
        if key == UP or key == DOWN:
            self.flip()
            self.chosen = (self.chosen + (1 if key == DOWN else -1)) % len(self.items)
            self.flip()
        elif key == ENTER:
            self.choose()
        elif key in (MENU, QUIT, LEFT):
            self.back()

    def choose(self) -> None:
        self.items[self.chosen][1]()

    def back(self) -> None:
        self.app.close()
