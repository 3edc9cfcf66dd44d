"""Choosing whose "How to play" to read."""

from bbox import const
from bbox.games import GAMES, screen, title
from bbox.ui.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell


def show(app: "Shell") -> None:
    items = [(title(name), lambda name=name: screen(name, "help").show(app)) for name in GAMES]
    app.open(Menu(app, b"HOW TO PLAY", items + [(b"BACK", app.close)]))
