"""The settings. A change is saved at once, and applies from the next deal."""

from bbox.engine.choices import CHOICES
from bbox.engine.profile import CRYSTAL_ATOMS, CRYSTAL_SIZE, FAIR, PANEL, SOUND
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, RIGHT, UP
from bbox.ui.view import BAR, View

_NAMES = (
    b"CLASSIC ATOMS",
    b"CLASSIC RAYS",
    b"CRYSTAL BOX",
    b"CRYSTAL ATOMS",
    b"FAIR DEALS",
    b"CONTRAST",
    b"SOUND",
    b"SELF-TEST",
    b"BACK",
)


def _value(setting: int, value: int) -> bytes:
    if setting in (FAIR, SOUND):
        return b"ON" if value else b"OFF"
    if setting == CRYSTAL_SIZE:
        return b"%dX%d" % (value, value)
    return b"4 OR 5" if setting == CRYSTAL_ATOMS and not value else b"%d" % value


class Settings(View):
    row = 0

    def flip(self) -> None:
        self.screen.invert(0, 7 * self.row, BAR)

    def draw_value(self, row: int) -> None:
        self.screen.clear(64, 7 * row, 64, 7)
        value = _value(row, self.app.profile.settings[row])
        self.screen.text(68, 7 * row + 1, b"< " + value + b" >")

    def draw(self) -> None:
        self.screen.clear()
        for row, name in enumerate(_NAMES):
            self.screen.text(2, 7 * row + 1, name)
            if row < PANEL:
                self.draw_value(row)
        self.flip()

    def key(self, key: int) -> None:
        app, row = self.app, self.row
        if key == UP or key == DOWN:
            self.flip()
            self.row = (row + (1 if key == DOWN else -1)) % len(_NAMES)
            self.flip()
        elif key in (MENU, QUIT) or (key == ENTER and row > PANEL):
            app.close()
        elif key == ENTER and row == PANEL:
            from bbox.ui.selftest import SelfTest

            app.open(SelfTest(app))
        elif key in (LEFT, RIGHT, ENTER) and row < PANEL:
            settings, choices = app.profile.settings, list(CHOICES[row])
            step = -1 if key == LEFT else 1
            settings[row] = choices[(choices.index(settings[row]) + step) % len(choices)]
            self.draw_value(row)
            if row == SOUND:
                app.beep(b"\x58\x64")
            app.save()
