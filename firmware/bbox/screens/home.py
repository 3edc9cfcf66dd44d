"""The main menu, beneath the logo."""

from bbox import const
from bbox.games import GAMES, about, title
from bbox.keys import DOWN, ENTER, RIGHT, UP
from bbox.loader import load
from bbox.screens.title import BOUNCE_MS, LOGO_HEIGHT, bounce, draw_logo
from bbox.ui.canvas import Canvas, measure
from bbox.ui.glyphs import SMALL, TO
from bbox.ui.menu import RIGHT_EDGE, Menu
from bbox.ui.view import FOOT, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.platform import Power
    from bbox.seams import Item

_SCREENS = (
    (b"ENTER A CODE", "screens.code"),
    (b"SCORES", "screens.scores"),
    (b"SETTINGS", "screens.settings"),
)


def _draw_battery(canvas: Canvas, percent: int) -> None:
    """Beside the logo, with up to three bars. It has none once the battery is low."""
    canvas.frame(114, 10, 12, 7)
    canvas.fill(126, 12, 1, 3)
    for bar in range((percent + 19) // 30):
        canvas.fill(116 + 3 * bar, 12, 2, 3)


class Home(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, b"BBOX", ())
        self.top = LOGO_HEIGHT
        self._rest = app.rest

    def revealed(self) -> None:
        app, latest = self.app, self.app.profile.latest()
        items: list[Item] = []
        if latest:
            name = b"CONTINUE " + title(latest)
            items.append((name, lambda: load("screens.launch").resume(app, latest)))
        self._first_game = len(items)
        for game in GAMES:
            items.append((title(game), lambda game=game: load("screens.launch").choose(app, game)))
        items.append((b"SANDBOX", lambda: load("screens.sandbox").show(app)))
        items.append((b"HOW TO PLAY", self._choose_help))
        for name, screen in _SCREENS:
            items.append((name, lambda screen=screen: load(screen).show(app)))
        power = app.platform.power
        if power:
            items.append((b"SLEEP", self._sleep))
            if power.launched:
                items.append((b"EXIT", lambda: self._exit(power)))
        self.chosen = max(0, self.chosen + len(items) - len(self.items)) if self.chosen else 0
        self.items = items

    def _choose_help(self) -> None:
        app = self.app
        items: list[Item] = [
            (title(name), lambda name=name: load("games.%s.help" % name).show(app))
            for name in GAMES
        ]
        app.open(Menu(app, b"HOW TO PLAY", items + [(b"BACK", app.close)]))

    def _sleep(self) -> None:
        """A double press that wakes the handheld must not put it back to sleep."""
        if not self.app.doubled:
            self._rest.switch_off()

    def _exit(self, power: "Power") -> None:
        """Go back to the menu of games. It takes a reset to undo BBOX's hold on the hardware."""
        self._rest.switch_off()
        while self.app.display.show(False):
            pass
        power.chip().restart()

    def rows(self) -> int:
        return 3 if self.app.warning else 4

    def game_with_settings(self) -> str:
        """The game on the chosen row, if it has settings of its own, or else an empty text."""
        place = self.chosen - self._first_game
        return GAMES[place] if 0 <= place < len(GAMES) and about(GAMES[place]).SETTINGS else ""

    def key(self, key: int) -> None:
        if key == RIGHT and self.game_with_settings():
            load("screens.settings").show_game(self.app, self.game_with_settings())
        elif key == UP or key == DOWN or key == ENTER:  # There is nothing to go back to.
            super().key(key)

    def draw_prompts(self, canvas: Canvas) -> None:
        """The chosen row names its button; see draw_cursor()."""

    def draw_surround(self, canvas: Canvas) -> None:
        draw_logo(canvas)
        draw_warning(canvas, FOOT, self.app.warning)

    def draw_cursor(self, canvas: Canvas) -> None:
        prompt = self.app.prompts["enter"]
        if self.game_with_settings() and "vertical" not in self.app.prompts:
            prompt = b"%c SETUP  " % TO + prompt + b" PLAY"
            if measure(prompt, SMALL) + measure(self.items[self.chosen][0]) > RIGHT_EDGE - 5:
                prompt = prompt[: -len(b" PLAY")]
        canvas.right(RIGHT_EDGE - 1, self.cursor_y() + 1, prompt, SMALL)
        super().draw_cursor(canvas)
        if self._rest.battery:
            _draw_battery(canvas, self._rest.battery.percent)


def show(app: "App") -> None:
    app.open(Home(app))


def greet(app: "App", welcome: bool) -> None:
    """At power-up, once the save is read and this menu is open.

    `welcome` allows the games to greet a new player.
    """
    model = app.profile.panel(app.display.model)
    if model != app.display.model:
        app.display.configure(model)
    if app.store.fault:
        load("screens.trouble").reject_save(app, app.store.fault, app.store.set_aside())
    elif welcome and app.store.fresh:
        for name in GAMES:
            if hasattr(about(name), "WELCOME"):
                load(about(name).WELCOME).show(app)
        app.save()  # With a save, the player is no longer new.
    else:
        app.animate(bounce, BOUNCE_MS)
