"""The main loop: a key goes to the top view, the view draws, and the panel sends the change."""

import gc
from time import ticks_diff, ticks_ms

from bbox import const
from bbox.engine.profile import CONTRAST, SOUND
from bbox.keys import HELD, NOTES, PLANE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.engine.profile import Profile
    from bbox.platform import Platform
    from bbox.seams import Task
    from bbox.ui.screen import Screen
    from bbox.ui.view import View

_LEVELS = const(b"\x00\x08\x30\x7f\xbf\xff")  # by the contrast setting
_DIM_MS = const(60_000)
_OFF_MS = const(180_000)
# A panel can be unplugged and plugged in again between two presses, and cannot be asked.
_PAUSE_MS = const(3_000)


class App:
    def __init__(self, screen: "Screen", platform: "Platform", profile: "Profile") -> None:
        self.screen = screen
        self.platform = platform
        self.panel = platform.display
        self.buttons = platform.input
        self.buzzer = platform.sound
        self.roll = platform.roll
        self.configure = self.panel.configure
        self.profile = profile
        prompts = self.buttons.prompts
        self.labels = (prompts["enter"], prompts["menu"], prompts["back"])
        self.views: list[View] = []
        self.task: Task | None = None
        self.unsaved = False  # the last save failed
        self.protected = False  # a save that could be neither read nor moved is in the way
        self._redraw = False
        self._untidy = False
        self._save: tuple[Game | None, int] | None = None
        self._pressed = ticks_ms()
        self._asleep = False

    def open(self, view: "View") -> None:
        self.views.append(view)
        self._changed_view()

    def close(self) -> None:
        self.views.pop()
        self._changed_view()

    def reset(self) -> None:
        """Close every view. Another must be opened next."""
        self.task = None
        while self.views:
            self.close()

    def home(self) -> None:
        self.reset()
        from bbox.ui.home import Home

        self.open(Home(self))

    def reject_game(self) -> None:
        from bbox.app.trouble import reject_game

        reject_game(self)

    def button(self) -> int:
        """Which button made the last key."""
        return self.buttons.last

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
        key = self.buttons.read(NOTES + PLANE if self.views[-1].takes_note() else 0) % HELD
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
        busy = self.panel.show(self.screen.dirty > 0)
        self.screen.dirty = 0
        if self.panel.complaint:
            print("BBOX: %s. Run `bbox doctor`." % self.panel.complaint)
            self.panel.complaint = ""
            self.beep(b"\x16\xfa\x2c\xfa\x16\xfa")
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
            gc.collect()
        idle = ticks_diff(ticks_ms(), self._pressed)
        if self._asleep or idle > _OFF_MS:
            self._asleep = True
            self.panel.light(0)
        else:
            self.panel.light(1 if idle > _DIM_MS else _LEVELS[self.profile.settings[CONTRAST]])

    def _write(self, game: "Game | None", cursor: int) -> None:
        from bbox.app.save import HEADER, SAVE, seal
        from bbox.engine.records import note_game, profile_record

        self._save = None
        self._untidy = True
        if game:
            note_game(self.profile, game, cursor)
        failed = self.protected
        try:
            if not failed:
                self.platform.files.write(SAVE, seal(HEADER + profile_record(self.profile)))
        except OSError:
            failed = True
        if failed != self.unsaved:
            self.unsaved = failed
            self._redraw = True
