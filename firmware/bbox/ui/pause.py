"""The menu in a game. It closes before its choice takes effect."""

from bbox import const
from bbox.keys import NOTE, QUIT, G
from bbox.ui.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from bbox.seams import Shell


class Pause(Menu):
    def __init__(self, app: "Shell", play: "Any") -> None:
        """`play` is the Play below; the game's kind decides which of its methods are used."""
        self.play = play
        game = play.game
        over, flat, crystal = game.status, game.KIND != 2, game.KIND == 1
        offers: list[tuple[bool, bytes, Callable[[], None]]] = [
            (play.takes_note(), b"NOTE", lambda: play.key(NOTE)),
            (over, b"NEW GAME", play.begin),
            (True, b"BACK", lambda: None),
            (crystal and not over, b"MARK MY GUESS", lambda: play.key(G)),
            (crystal and not over, b"CHECK", lambda: play.check()),
            (flat and not over, b"HINT", self.hint),
            (flat and over, b"REVIEW", self.review),
            (not crystal, b"RAY LOG" if flat else b"BEAM LOG", self.log),
            (True, b"HOW TO PLAY", self.help),
            (not flat, b"INTRODUCTION", self.introduction),
            (True, b"PUZZLE CODE", self.code),
            (not over, b"GIVE UP", lambda: play.key(QUIT)),
            (True, b"MAIN MENU", app.home),
        ]
        super().__init__(app, [(name, action) for offered, name, action in offers if offered])

    def choose(self) -> None:
        self.app.close()
        super().choose()

    def hint(self) -> None:
        from bbox.ui.hint import hint

        self.app.open(hint(self.app, self.play))

    def review(self) -> None:
        from bbox.ui.review import review

        self.app.open(review(self.app, self.play))

    def log(self) -> None:
        from bbox.ui.log import Log

        self.app.open(Log(self.app, self.play))

    def help(self) -> None:
        from bbox.ui.help import open_help

        open_help(self.app, self.play.game.KIND)

    def introduction(self) -> None:
        from bbox.ui.help_cube import CubeHelp

        self.app.open(CubeHelp(self.app, True))

    def code(self) -> None:
        from bbox.ui.code import ShowCode

        self.app.open(ShowCode(self.app, self.play.game))
