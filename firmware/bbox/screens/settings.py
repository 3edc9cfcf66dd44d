"""The SETTINGS menu. A game's own settings apply from its next deal."""

from bbox import const
from bbox.games import GAMES, about, title
from bbox.keys import ENTER, LEFT, RIGHT
from bbox.loader import load
from bbox.records.profile import SHARED_SETTINGS, SOUND, Setting
from bbox.ui.canvas import Canvas
from bbox.ui.menu import RIGHT_EDGE, Menu, ask, nothing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.platform import Option
    from bbox.seams import Item, Shell

_BLIP = const(b"\x58\x64")


class Saved:
    """A setting of the profile, as an Option."""

    def __init__(self, app: "Shell", setting: Setting) -> None:
        self.app, self.setting, self.name = app, setting, setting.name

    def text(self) -> bytes:
        return self.setting.shown(self.app.profile)

    def warning(self) -> bytes:
        return b""

    def change(self, step: int) -> None:
        profile, setting = self.app.profile, self.setting
        choices = list(setting.allowed(profile))
        profile.set(setting, choices[(choices.index(profile.get(setting)) + step) % len(choices)])
        self.app.save_when_settled()
        if setting is SOUND:
            self.app.beep(_BLIP)


class Options(Menu):
    """A menu that starts with some options."""

    def __init__(
        self, app: "Shell", title: bytes, options: "Sequence[Option]", items: "list[Item]"
    ) -> None:
        self.options = options
        rows: list[Item] = [(option.name, nothing) for option in options]
        super().__init__(app, title, rows + items + [(b"BACK", app.close)])

    def enter_deed(self) -> bytes:
        return b"CHANGES" if self.chosen < len(self.options) else b"PICKS"

    def key(self, key: int) -> None:
        if self.chosen < len(self.options) and (key == LEFT or key == RIGHT or key == ENTER):
            self._change(self.options[self.chosen], -1 if key == LEFT else 1)
        else:
            super().key(key)
            if self.app.views[-1:] != [self]:  # It has been left, perhaps for a new game.
                self.app.save()

    def _change(self, option: "Option", step: int) -> None:
        if option.warning():
            ask(self.app, option.name, option.warning(), b"YES, GO ON", lambda: option.change(step))
        else:
            option.change(step)
        self.revision += 1

    def describe(self) -> bytes:
        value = self.options[self.chosen].text() if self.chosen < len(self.options) else b""
        return super().describe() + b" " + value

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        super().draw_item(canvas, item, y)
        if item < len(self.options):
            canvas.right(RIGHT_EDGE - 1, y, self.options[item].text())


def _ask_to_erase(app: "Shell") -> None:
    def ask_again() -> None:
        text = b"BBOX will be as new. The old save is kept as a file."
        ask(app, b"ARE YOU SURE?", text, b"YES, ERASE IT ALL", lambda: _erase(app))

    text = b"Erase all scores, solved puzzles and games in progress? Settings stay."
    ask(app, b"ERASE PROGRESS", text, b"YES, ERASE", ask_again)


def _erase(app: "Shell") -> None:
    app.close_all()
    app.save_now()
    kept = app.store.keep_copy()
    if kept:
        for part in [part for part in app.profile.parts if part != "settings"]:
            del app.profile.parts[part]
        app.save_now()
        title, text = b"ERASED", b"The old save is kept as " + kept.encode()
    else:
        title, text = b"SORRY", b"The old save cannot be kept, so nothing is erased."
    app.home()
    load("ui.menu").tell(app, title, text)


def show(app: "Shell") -> None:
    settings = [setting for name in GAMES for setting in about(name).SETTINGS]
    options: list[Option] = [Saved(app, each) for each in settings + list(SHARED_SETTINGS)]
    options += app.platform.options
    items: list[Item] = [(b"ERASE PROGRESS", lambda: _ask_to_erase(app))]
    if app.display.model >= 0:
        items.append((b"SELF-TEST", lambda: load("screens.selftest").show(app)))
    app.open(Options(app, b"SETTINGS", options, items))


def show_game(app: "Shell", name: str) -> None:
    """One game's settings, and a way to start it with them."""
    options: list[Option] = [Saved(app, setting) for setting in about(name).SETTINGS]
    start: Item = (b"NEW GAME", lambda: load("screens.launch").offer(app, name, None))
    app.open(Options(app, title(name), options, [start]))
