"""What happens while no key is pressed: saving, collecting garbage, and dimming the display."""

from bbox import const
from bbox.records.profile import CONTRAST

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App

_LEVELS = const(b"\x00\x08\x30\x7f\xbf\xff")  # The display's contrast, for each setting.
_LOOK_MS = const(20)  # Between two looks at the clock the processor is mostly asleep.
_PAUSE_MS = const(250)  # This long after a key, other work is unlikely to hold up the next.
_THINKING_MS = const(1_500)  # This long after a key, there is time to write to flash.
_UNPLUGGED_MS = const(3_000)  # In this time a display can lose its power and get it back.
_UNSAVED_PLAY_MS = const(30_000)
_DIM_MS = const(60_000)
_OFF_MS = const(180_000)
_ALARM = const(b"\x16\xfa\x2c\xfa\x16\xfa")


class Rest:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.dimmed = self.dark = False
        self._pressed_at = self._looked_at = app.clock.ticks_ms()

    def interrupt(self) -> bool:
        """A key was pressed. Returns False if it only switches the display on again."""
        app, was_dark = self.app, self.dark
        now = app.clock.ticks_ms()
        if was_dark or app.clock.ticks_diff(now, self._pressed_at) > _UNPLUGGED_MS:
            app.display.refresh()
        self._pressed_at = now
        self.dimmed = self.dark = False
        if was_dark:
            app.set_watched(True)
        return not was_dark

    def tick(self) -> None:
        """The app has nothing else to do."""
        app, now = self.app, self.app.clock.ticks_ms()
        if 0 <= app.clock.ticks_diff(now, self._looked_at) < _LOOK_MS:
            return
        self._looked_at, idle = now, app.clock.ticks_diff(now, self._pressed_at)
        app.count_time()
        long_unsaved = app.unsaved_play_ms >= _UNSAVED_PLAY_MS and idle >= _THINKING_MS
        if long_unsaved or 0 <= app.save_after_ms <= idle:
            app.save_now()
        if app.untidy and idle >= _PAUSE_MS:
            app.tidy()
        self._light(idle)

    def _light(self, idle: int) -> None:
        app, display = self.app, self.app.display
        if display.complaint:
            print("BBOX: %s. Run `bbox doctor`." % display.complaint)
            display.complaint = ""
            app.beep(_ALARM)
        app.update_warning()
        if idle > _DIM_MS and not self.dimmed:
            self.dimmed = True
            app.save_now()
        if idle > _OFF_MS and not self.dark:
            self.dark = True
            app.set_watched(False)
        display.light(0 if self.dark else 1 if self.dimmed else _LEVELS[app.profile.get(CONTRAST)])
