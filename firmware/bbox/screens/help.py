"""Choosing whose "How to play" to read."""

from bbox import const
from bbox.games import GAMES, title
from bbox.loader import load
from bbox.ui.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell


def show(app: "Shell") -> None:
    items = [
        (title(name), lambda name=name: load("games.%s.help" % name).show(app)) for name in GAMES
    ]
    app.open(Menu(app, b"HOW TO PLAY", items + [(b"BACK", app.close)]))
