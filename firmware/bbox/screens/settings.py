"""The SETTINGS menu. A game's own settings apply from its next deal."""

from bbox import const
from bbox.games.table import GAMES, GameSpec
from bbox.keys import ENTER, LEFT, RIGHT
from bbox.records.languages import languages
from bbox.records.profile import ENDING, MOVE
from bbox.records.settings import SHARED, Setting, choose_language, choose_model, chosen_model
from bbox.ui.canvas import Canvas, measure
from bbox.ui.menu import RIGHT_EDGE, Menu, notice, question
from bbox.ui.view import BACK, MAIN_MENU, NEW_GAME, Go
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.app.loop import App
    from bbox.platform import Option
    from bbox.seams import Item, Request, Tap

if __debug__:
    from bbox.keys import POINTED
    from bbox.ui.menu import ROW

_BLIP = const(b"\x58\x64")
_ON_BLACK = const(64)  # This is a bit of Display.model.
_VALUE_END = RIGHT_EDGE - 7  # The chosen setting's right arrow stands beyond this.


class Language:
    """The language, as an Option. Each is shown in its own name, and they go round in a ring."""

    name = later(b"LANGUAGE")

    def __init__(self, app: "App") -> None:
        self.app, self.choices = app, list(languages())

    def _place(self) -> int:
        codes = [code for code, _ in self.choices]  # A stray file's language is not among them.
        return codes.index(self.app.language) if self.app.language in codes else 0

    def text(self) -> bytes:
        return self.choices[self._place()][1]

    def warning(self) -> bytes:
        return b""

    def change(self, step: int) -> None:
        code, _ = self.choices[(self._place() + step) % len(self.choices)]
        choose_language(self.app.profile, code)
        self.app.speak()


class Saved:
    """A setting of the profile, as an Option."""

    def __init__(self, app: "App", setting: Setting) -> None:
        self.app, self.setting, self.name = app, setting, setting.name

    def text(self) -> bytes:
        return self.setting.shown(self.app.profile)

    def warning(self) -> bytes:
        return b""

    def change(self, step: int) -> None:
        profile, setting = self.app.profile, self.setting
        choices = list(setting.allowed(profile))
        setting.set(profile, choices[(choices.index(setting.get(profile)) + step) % len(choices)])
        if setting.key == "sound":
            self.app.beep(_BLIP)


class LightOnBlack:
    """An LCD's colours, as an Option."""

    # Translators: Light text on a black screen.
    name = later(b"LIGHT ON BLACK")

    def __init__(self, app: "App") -> None:
        self.profile, self.display = app.profile, app.display

    def text(self) -> bytes:
        return t(b"ON") if chosen_model(self.profile, self.display) & _ON_BLACK else t(b"OFF")

    def warning(self) -> bytes:
        return b""

    def change(self, step: int) -> None:
        model = chosen_model(self.profile, self.display) ^ _ON_BLACK
        choose_model(self.profile, self.display, model)
        self.display.configure(model)


class Options(Menu):
    """A menu that starts with some options. It is given its title and its other items in English,
    since one of the options may change the language."""

    def __init__(
        self, app: "App", title: bytes, options: "Sequence[Option]", items: "list[Item]"
    ) -> None:
        super().__init__(app, b"", ())
        self.options, self.language = options, app.language
        rows: list[Item] = [(option.name, None) for option in options]
        self.english = title, rows + items + [(later(b"BACK"), BACK)]
        self.revealed()

    def revealed(self) -> None:
        title, items = self.english
        self.title, self.items = t(title), [(t(name), request) for name, request in items]
        self._verb = b""  # The prompts are worded again too.

    def enter_verb(self) -> bytes:
        if self.chosen < len(self.options):
            # Translators: {enter} is a button, which changes the chosen setting. Keep it short.
            return later(b"{enter} CHANGES")
        return later(b"{enter} PICKS")

    def key(self, key: int) -> "Request":
        if self.chosen < len(self.options) and (key == LEFT or key == RIGHT or key == ENTER):
            return self._change(self.options[self.chosen], -1 if key == LEFT else 1)
        request = super().key(key)
        if request:  # The player has finished here, so the settings need not wait for a pause.
            # A new language goes into the spare copy too, so that an update cannot undo it.
            self.app.profile.changed(MOVE if self.app.language == self.language else ENDING)
        return request

    def _change(self, option: "Option", step: int) -> "Request":
        self.revision += 1
        if option.warning():
            title, yes = t(option.name), t(b"YES, GO ON")
            return question(self.app, title, option.warning(), yes, lambda: option.change(step))
        option.change(step)
        self.revealed()
        return None

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        super().draw_item(canvas, item, y)
        if item < len(self.options):
            canvas.right(_VALUE_END, y, self.options[item].text())

    def draw_cursor(self, canvas: Canvas) -> None:
        """The chosen setting stands between arrows, on a board that has Left and Right."""
        if self.chosen < len(self.options) and "vertical" not in self.app.prompts:
            y = self.cursor_y() + 1
            canvas.right(_VALUE_END - self._value_width() - 3, y, b"<")
            canvas.text(_VALUE_END + 3, y, b">")
        super().draw_cursor(canvas)

    def _value_width(self) -> int:
        return measure(self.options[self.chosen].text())

    if __debug__:

        def describe_item(self, item: int) -> bytes:
            name = super().describe_item(item)
            return name + b" " + self.options[item].text() if item < len(self.options) else name

        def tap(self, tap: "Tap") -> int:
            """A setting changes only once it is the chosen row, the way of the nearer arrow."""
            on_chosen = self.chosen < len(self.options) and 0 <= tap.y - self.cursor_y() < ROW
            if on_chosen and not tap.long and tap.x > measure(self.items[self.chosen][0]) + 2:
                return LEFT if tap.x < _VALUE_END - self._value_width() // 2 else RIGHT
            before, key = self.chosen, super().tap(tap)
            return POINTED if key == ENTER and before != self.chosen < len(self.options) else key


def _ask_to_erase(app: "App") -> "Request":
    text = t(b"BBOX will be as new. The old save is kept as a file.")
    again = question(app, t(b"ARE YOU SURE?"), text, t(b"YES, ERASE IT ALL"), lambda: _erase(app))
    text = t(b"Erase all scores, solved puzzles and games in progress? Settings stay.")
    return question(app, t(b"ERASE PROGRESS"), text, t(b"YES, ERASE"), again)


def _erase(app: "App") -> "Request":
    from bbox.records.save import erase

    copy = erase(app.profile)
    if copy:
        title, text = t(b"ERASED"), tf(b"The old save is kept as {name}", name=copy.encode())
    else:
        title, text = t(b"SORRY"), t(b"The old save cannot be kept, so nothing is erased.")
    return Go(MAIN_MENU, then=notice(app, title, text))


def _self_test(app: "App") -> "Request":
    from bbox.screens.selftest import SelfTest

    return SelfTest(app)


def all_settings(app: "App") -> Options:
    settings = [setting for spec in GAMES for setting in spec.settings]
    options: list[Option] = [Language(app)]
    options += [Saved(app, setting) for setting in settings + list(SHARED)]
    if app.display.model | _ON_BLACK in app.display.models:
        options.append(LightOnBlack(app))
    options += app.platform.options
    items: list[Item] = [(later(b"ERASE PROGRESS"), lambda: _ask_to_erase(app))]
    if app.display.models:
        items.append((later(b"SELF-TEST"), lambda: _self_test(app)))
    return Options(app, later(b"SETTINGS"), options, items)


def game_settings(app: "App", spec: GameSpec) -> Options:
    """One game's settings, and a way to start it with them."""
    options = [Saved(app, setting) for setting in spec.settings]
    return Options(app, spec.title, options, [(later(b"NEW GAME"), Go(NEW_GAME, spec.name))])
