"""Choosing whose "How to play" to read."""

from bbox import const
from bbox.ui.menu import GAMES, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell


def open_help(app: "Shell", kind: int) -> None:
    if kind == 2:
        from bbox.ui.help_cube import CubeHelp

        app.open(CubeHelp(app, False))
    else:
        from bbox.ui.help_flat import FlatHelp

        app.open(FlatHelp(app, kind))


class Topics(Menu):
    def __init__(self, app: "Shell") -> None:
        items = [(name, lambda kind=kind: open_help(app, kind)) for kind, name in enumerate(GAMES)]
        super().__init__(app, items + [(b"BACK", app.close)])

    def draw(self) -> None:
        self.screen.clear(0, 0, 64, 64)
        self.screen.text(2, 1, b"HOW TO PLAY")
        super().draw()
