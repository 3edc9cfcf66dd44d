"""The main menu."""

from bbox import const
from bbox.ui.banner import large
from bbox.ui.grobs import BALL
from bbox.ui.menu import GAMES, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell


class Home(Menu):
    def __init__(self, app: "Shell") -> None:
        items = [(b"CONTINUE", self.resume)] if app.profile.game else []
        items += [(name, lambda kind=kind: self.play(kind)) for kind, name in enumerate(GAMES)]
        items += [
            (b"SANDBOX", self.sandbox),
            (b"HOW TO PLAY", self.help),
            (b"ENTER A CODE", self.code),
            (b"SCORES", self.scores),
            (b"SETTINGS", self.settings),
        ]
        super().__init__(app, items)

    def draw(self) -> None:
        screen = self.screen
        screen.clear(0, 0, 64, 64)
        large(screen, 15, 2, b"BBOX")
        screen.frame.rect(11, 17, 38, 31, 1)
        screen.char(34, 34, BALL)
        screen.char(17, 38, BALL)
        screen.frame.hline(2, 30, 29, 1)
        screen.frame.vline(30, 14, 17, 1)
        screen.text(2, 57, self.app.labels[0] + b" CHOOSES")
        super().draw()

    def back(self) -> None:
        """There is nothing behind the main menu."""

    def resume(self) -> None:
        from bbox.ui.games import resume

        resume(self.app)

    def play(self, kind: int) -> None:
        from bbox.ui.games import deal, introduce

        deal(self.app, kind)
        introduce(self.app, kind)

    def sandbox(self) -> None:
        self.app.reset()
        from bbox.ui.sandbox import Sandbox

        self.app.open(Sandbox(self.app))

    def help(self) -> None:
        from bbox.ui.help import Topics

        self.app.open(Topics(self.app))

    def code(self) -> None:
        from bbox.ui.code import CodeEntry

        self.app.open(CodeEntry(self.app))

    def scores(self) -> None:
        from bbox.ui.scores import scores

        self.app.open(scores(self.app))

    def settings(self) -> None:
        from bbox.ui.settings import Settings

        self.app.open(Settings(self.app))
