"""The main loop: a key goes to the top view, the view draws, and the panel sends the change."""

import gc
import sys
from time import ticks_diff, ticks_ms

from bbox import const
from bbox.device.buttons import Buttons
from bbox.device.chip import roll, wait
from bbox.device.panel import Panel
from bbox.device.storage import write_save
from bbox.engine.profile import CONTRAST, SOUND, Profile
from bbox.ui.screen import Screen
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from bbox.device.buzzer import Buzzer
    from bbox.seams import Task

_LEVELS = b"\x00\x08\x30\x7f\xbf\xff"  # by the contrast setting
_DIM_MS = const(60_000)
_OFF_MS = const(180_000)
# A panel can be unplugged and plugged in again between two presses, and cannot be asked.
_PAUSE_MS = const(5_000)


def main() -> None:
    from bbox.app.start import start

    app = start()
    del start
    if app:
        try:
            while True:
                if not app.step():
                    wait()
        finally:  # Ctrl-C
            if app.buzzer:
                app.buzzer.play(b"")
                app.buzzer.tick()


def _forget(keep: "tuple[str, ...]") -> None:
    """Unload our other modules. The collector frees each once nothing uses it."""
    modules = sys.modules
    for name in sorted(modules, reverse=True):
        if name not in keep and name.startswith("bbox."):
            package, module = name.rsplit(".", 1)
            delattr(modules[package], module)
            del modules[name]


_CORE = tuple(sys.modules)


class App:
    def __init__(
        self,
        screen: Screen,
        panel: Panel,
        buttons: Buttons,
        buzzer: "Buzzer | None",
        profile: Profile,
        labels: "tuple[bytes, bytes, bytes]",
    ) -> None:
        self.screen = screen
        self.panel = panel
        self.buttons = buttons
        self.buzzer = buzzer
        self.profile = profile
        self.labels = labels
        self.views: list[View] = []
        self.task: Task | None = None
        self.unsaved = False  # the last save failed
        self.protected = False  # a save that could be neither read nor moved is in the way
        self._needs = [_CORE]  # the modules in use, with each view of the stack
        self._redraw = False
        self._untidy = False
        self._save = False
        self._game: Callable[[], bytes] | None = None
        self._saved = profile.record()
        self._pressed = ticks_ms()
        self._asleep = False
        self._lost = False

    def open(self, view: View) -> None:
        self.views.append(view)
        self._needs.append(tuple(sys.modules))
        self._changed_view()

    def close(self) -> None:
        self.views.pop()
        self._needs.pop()
        self._changed_view()

    def reset(self) -> None:
        """Close every view and unload its code. Another must be opened next."""
        self.task = None
        while self.views:
            self.close()
        _forget(_CORE)

    def home(self) -> None:
        self.reset()
        from bbox.ui.home import Home

        self.open(Home(self))

    def _changed_view(self) -> None:
        self._redraw = self._untidy = True
        self.buttons.stop_repeating()

    def finish(self) -> None:
        """Do the rest of the task now."""
        if self.task:
            for _ in self.task:
                pass
            self.task = None
            self._untidy = True

    def save(self, game: "Callable[[], bytes] | None" = None) -> None:
        """Save once the screen has answered. `game` gives the record of the game in progress."""
        self._save = self._untidy = True
        self._game = game

    def beep(self, tune: bytes) -> None:
        if self.buzzer and self.profile.settings[SOUND]:
            self.buzzer.play(tune)

    def roll(self, sides: int) -> int:
        return roll(sides)

    def configure(self, panel: int) -> None:
        self.panel.configure(panel)

    def button(self) -> int:
        """Which button made the last key."""
        return self.buttons.all.index(self.buttons.last)

    def set_aside(self) -> None:
        """The saved game cannot be played."""
        from bbox.app.trouble import reject_save

        self.profile.game = b""
        self.home()
        reject_save(self, "DAMAGED")
        self.save()

    def step(self) -> bool:
        """Do one small piece of work. Returns whether there was any."""
        try:
            return self._step()
        except Exception as error:
            from bbox.app.trouble import report_crash

            report_crash(self, error)
            return True

    def _step(self) -> bool:
        key = self.buttons.read(self.views[-1].takes_note())
        if key:
            self._press(key)
        elif self.task and not self._redraw:
            try:
                next(self.task)
            except StopIteration:
                self.task = None
                self._untidy = True
        if self._redraw:
            self._redraw = False
            self.views[-1].draw()
        busy = self.panel.show()
        if self.buzzer and self.buzzer.tune:
            self.buzzer.tick()
        if not key and not busy:
            self._rest()
        return busy or key > 0 or self.task is not None

    def _press(self, key: int) -> None:
        now = ticks_ms()
        if self._asleep or ticks_diff(now, self._pressed) > _PAUSE_MS:
            self.panel.refresh()
        self._pressed = now
        if self._asleep:
            self._asleep = False
            self.buttons.stop_repeating()
        else:
            self.views[-1].key(key)

    def _rest(self) -> None:
        """The screen has answered: save, free memory, and see to the panel."""
        if self._save:
            self._write()
        if self._untidy and not self.task:
            self._untidy = False
            _forget(self._needs[-1])
            gc.collect()
        idle = ticks_diff(ticks_ms(), self._pressed)
        if self._asleep or idle > _OFF_MS:
            self._asleep = True
            self.panel.light(0)
        else:
            self.panel.light(1 if idle > _DIM_MS else _LEVELS[self.profile.settings[CONTRAST]])
        if self._lost != bool(self.panel.fault):
            self._lost = not self._lost
            if self._lost:
                print("BBOX: no display: %s. Run `bbox doctor`." % self.panel.fault)
                self.beep(b"\x16\xfa\x2c\xfa\x16\xfa")

    def _write(self) -> None:
        self._save = False
        if self._game:
            self.profile.game = self._game()
            self._game = None
        record = self.profile.record()
        if record != self._saved:
            failed = self.protected or not write_save(record)
            if not failed:
                self._saved = record
            if failed != self.unsaved:
                self.unsaved = failed
                self._redraw = True
