"""The main loop: a key goes to the top view, the view draws, and the panel sends the change."""

import gc
import sys
from random import getrandbits
from time import ticks_diff, ticks_ms, ticks_us

from bbox import const
from bbox.engine.profile import CONTRAST, SOUND

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.device.buttons import Buttons
    from bbox.device.buzzer import Buzzer
    from bbox.device.panel import Panel
    from bbox.engine.game import Game
    from bbox.engine.profile import Profile
    from bbox.seams import Task
    from bbox.ui.screen import Screen
    from bbox.ui.view import View

_LEVELS = const(b"\x00\x08\x30\x7f\xbf\xff")  # by the contrast setting
_DIM_MS = const(60_000)
_OFF_MS = const(180_000)
# A panel can be unplugged and plugged in again between two presses, and cannot be asked.
_PAUSE_MS = const(3_000)


# A module that is unloaded lives on for as long as its objects do. These stay loaded so that
# later imports do not make second copies.
_CORE = const(("bbox.engine.profile", "bbox.ui.grobs", "bbox.ui.view"))


def _unload(keep: "tuple[str, ...]") -> None:
    for name in list(sys.modules):
        if name not in keep and name.startswith("bbox."):
            package, short = name.rsplit(".", 1)
            if hasattr(sys.modules[name], "__file__"):  # and so is no package
                delattr(sys.modules[package], short)
                del sys.modules[name]


class App:
    def __init__(
        self,
        screen: "Screen",
        panel: "Panel",
        buttons: "Buttons",
        buzzer: "Buzzer | None",
        profile: "Profile",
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
        self._needs: list[tuple[str, ...]] = [_CORE]  # modules in use, at each depth of `views`
        self._redraw = False
        self._untidy = False
        self._save: tuple[Game | None, int] | None = None
        self._pressed = ticks_ms()
        self._asleep = False

    def open(self, view: "View") -> None:
        self.views.append(view)
        self._needs.append(tuple(sys.modules))
        self._changed_view()

    def close(self) -> None:
        self.views.pop()
        self._needs.pop()
        _unload(self._needs[-1])
        self._changed_view()

    def reset(self) -> None:
        """Close every view and unload its code. Another must be opened next."""
        self.task = None
        while self.views:
            self.close()
        _unload(_CORE)

    def home(self) -> None:
        self.reset()
        from bbox.ui.home import Home

        self.open(Home(self))

    def reject_game(self) -> None:
        from bbox.app.trouble import reject_game

        reject_game(self)

    def configure(self, model: int) -> None:
        from bbox.device.controllers import configure

        configure(self.panel, model)

    def button(self) -> int:
        """Which button made the last key."""
        return self.buttons.all.index(self.buttons.last)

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

    def save(self, game: "Game | None" = None, cursor: int = 0) -> None:
        """Save the profile, with any game that has just changed, once the screen has answered."""
        self._save = (game, cursor)

    def beep(self, tune: bytes) -> None:
        if self.buzzer and self.profile.settings[SOUND]:
            self.buzzer.play(tune)

    def roll(self, sides: int) -> int:
        """The chip seeds its generator at power-up. The player's timing stirs it, in case."""
        return (getrandbits(29) ^ ticks_us()) % sides  # pyright: ignore[reportOperatorIssue]

    def run(self) -> None:
        try:
            while True:
                if not self.step():
                    self.buttons.wait()
        finally:  # Ctrl-C
            if self.buzzer:
                self.buzzer.play(b"")
                self.buzzer.tick()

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
        if self.panel.lost and self.panel.due():
            from bbox.app.trouble import revive_panel

            revive_panel(self)
            self._untidy = busy = True
        if self._save:
            self._write(*self._save)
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
        """With nothing else to do: free memory, and see to the panel."""
        if self._untidy and not self.task:
            self._untidy = False
            _unload(self._needs[-1])
            gc.collect()
        idle = ticks_diff(ticks_ms(), self._pressed)
        if self._asleep or idle > _OFF_MS:
            self._asleep = True
            self.panel.light(0)
        else:
            self.panel.light(1 if idle > _DIM_MS else _LEVELS[self.profile.settings[CONTRAST]])

    def _write(self, game: "Game | None", cursor: int) -> None:
        from bbox.device.storage import write_save
        from bbox.engine.records import note_game, profile_record

        self._save = None
        self._untidy = True
        if game:
            note_game(self.profile, game, cursor)
        failed = self.protected or not write_save(profile_record(self.profile))
        if failed != self.unsaved:
            self.unsaved = failed
            self._redraw = True
