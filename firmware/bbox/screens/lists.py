"""MORE GAMES and EXTRAS, and the lists that they lead to. A start need not wait for these."""

from bbox import const
from bbox.games.table import GAMES, NAMES, GameSpec
from bbox.ui.menu import Menu
from bbox.ui.view import BACK, FRONT, MAIN_MENU, SANDBOX, Go, View
from bbox.words import t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.platform import Power
    from bbox.seams import Item


def _list(app: "App", title: bytes, items: "list[Item]") -> Menu:
    return Menu(app, title, items + [(t(b"BACK"), BACK)])


def more_games(app: "App", first: "tuple[str, ...]") -> Menu:
    """Every game but the `first` ones, which the main menu has."""
    games = [spec for spec in GAMES if spec.name not in first]
    games.sort(key=lambda spec: (spec.name != "match", NAMES.index(spec.name)))
    items: list[Item] = [(t(spec.title), Go(FRONT, spec.name)) for spec in games]
    items.append((t(b"SANDBOX"), lambda: _sandboxes(app)))
    items.append((t(b"ENTER A CODE"), lambda: _code_entry(app)))
    return _list(app, t(b"MORE GAMES"), items)


def _sandboxes(app: "App") -> Menu:
    games = [spec for spec in GAMES if spec.sandbox is not None]
    items: list[Item] = [(t(spec.title), Go(SANDBOX, spec.name)) for spec in games]
    # Translators: This is the title of a list of games.
    return _list(app, t(b"A SANDBOX FOR"), items)


def _code_entry(app: "App") -> View:
    from bbox.screens.code import CodeEntry

    return CodeEntry(app)


class Extras(Menu):
    def revealed(self) -> None:
        """The words are made each time, since SETTINGS may have changed the language."""
        app, power = self.app, self.app.platform.power
        items: list[Item] = [
            (t(b"HOW TO PLAY"), lambda: _guides(app)),
            (t(b"SCORES"), lambda: _scores(app)),
            (t(b"SETTINGS"), lambda: _settings(app)),
        ]
        if power:
            items.append((t(b"SLEEP"), Go(MAIN_MENU, then=app.idle.switch_off)))
            if power.launched:
                items.append((t(b"EXIT"), lambda: _exit(app, power)))
        self.title, self.items, self._verb = t(b"EXTRAS"), items + [(t(b"BACK"), BACK)], b""


def _guides(app: "App") -> Menu:
    items: list[Item] = [(t(spec.title), lambda spec=spec: _guide(app, spec)) for spec in GAMES]
    return _list(app, t(b"HOW TO PLAY"), items)


def _guide(app: "App", spec: GameSpec) -> View:
    from bbox.play.manual import Manual

    return Manual(app, spec.guide)


def _scores(app: "App") -> View:
    from bbox.screens.scores import Scores

    return Scores(app)


def _settings(app: "App") -> View:
    from bbox.screens.settings import all_settings

    return all_settings(app)


def _exit(app: "App", power: "Power") -> None:
    """Go back to the menu of games. It takes a reset to undo BBOX's hold on the hardware."""
    app.idle.switch_off()
    while app.display.show(False):
        pass
    power.chip().restart()
