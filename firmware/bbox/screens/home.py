"""The main menu."""

from bbox import const
from bbox.games import GAMES, title
from bbox.keys import DOWN, ENTER, UP
from bbox.loader import borrow
from bbox.screens.launch import choose, resume
from bbox.ui.canvas import Canvas
from bbox.ui.glyphs import BALL, SMALL
from bbox.ui.menu import Menu
from bbox.ui.view import FOOT, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item, Shell

_SCREENS = (
    (b"SANDBOX", "sandbox"),
    (b"HOW TO PLAY", "help"),
    (b"ENTER A CODE", "code"),
    (b"SCORES", "scores"),
    (b"SETTINGS", "settings"),
)


class Home(Menu):
    left = 33

    def __init__(self, app: "Shell") -> None:
        super().__init__(app, b"BBOX", ())
        self.top = 0
        self.revealed()

    def revealed(self) -> None:
        app, latest = self.app, self.app.profile.latest()
        items: list[Item] = []
        if latest:
            name = b"CONTINUE " + title(latest)
            items.append((name, lambda: resume(app, latest)))
        for game in GAMES:
            items.append((title(game), lambda game=game: choose(app, game)))
        for name, screen in _SCREENS:
            items.append((name, lambda screen=screen: borrow("screens." + screen).show(app)))
        self.chosen = max(0, self.chosen + len(items) - len(self.items)) if self.chosen else 0
        self.items = items

    def rows(self) -> int:
        return super().rows() - (1 if self.app.warning else 0)

    def key(self, key: int) -> None:
        if key == UP or key == DOWN or key == ENTER:  # there is nothing to go back to
            super().key(key)

    def draw_surround(self, canvas: Canvas) -> None:
        """The name, and a ray that is turned by an atom."""
        canvas.text(3, 1, self.title)
        canvas.frame(3, 16, 24, 24)
        canvas.glyph(17, 27, BALL)
        canvas.glyph(6, 31, BALL)
        canvas.line(0, 24, 13, 24)
        canvas.line(13, 24, 13, 12)
        canvas.lines(0, FOOT - 8, [self.app.prompts["enter"], b"PICKS"], SMALL)
        draw_warning(canvas, FOOT, self.app.warning)
