"""What happens while no key is pressed: saving, collecting garbage, dimming, and sleep."""

from bbox import const
from bbox.loader import bookmark, load, release
from bbox.records.profile import CONTRAST

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.platform import Chip

_LEVELS = const(b"\x00\x08\x30\x7f\xbf\xff")  # The display's contrast, for each setting.
_LOOK_MS = const(20)  # Between two looks at the clock the processor is mostly asleep.
_PAUSE_MS = const(250)  # This long after a key, other work is unlikely to hold up the next.
_THINKING_MS = const(1_500)  # This long after a key, there is time to write to flash.
_UNPLUGGED_MS = const(3_000)  # In this time a display can lose its power and get it back.
_UNSAVED_PLAY_MS = const(30_000)
_DIM_MS = const(60_000)
_OFF_MS = const(180_000)  # The display goes off after this, if the board gives no time to sleep.
_ALARM = const(b"\x16\xfa\x2c\xfa\x16\xfa")


class Rest:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.dimmed = self.dark = False
        power = app.platform.power
        self.off_ms = (power.sleep_after_ms if power else 0) or _OFF_MS
        self.battery = power.battery if power else None
        self._chip: Chip | None = None  # It is loaded only while the handheld sleeps.
        self._bookmark = 0  # The loader's bookmark from before the chip's code was loaded.
        self._pressed_at = self._looked_at = app.clock.ticks_ms()

    def interrupt(self) -> bool:
        """A key was pressed. Returns False if it only switches the display on again."""
        app, was_dark = self.app, self.dark
        now = app.clock.ticks_ms()
        self.dimmed = self.dark = False
        if was_dark:
            self._chip = None
            release(self._bookmark)
            app.set_watched(True)
            app.suspect_repeat(any_key=True)
            self._light()
            app.display.show(False)  # It has kept its picture, so it can light up at once.
        if was_dark or app.clock.ticks_diff(now, self._pressed_at) > _UNPLUGGED_MS:
            app.display.refresh()
        self._pressed_at = now
        return not was_dark

    def switch_off(self) -> None:
        """Save, and switch the display off. Sleep follows, if the platform has it."""
        app, power = self.app, self.app.platform.power
        self.dimmed = self.dark = True
        app.set_watched(False)
        app.input.stop_repeating()
        self._bookmark = bookmark()
        self._chip = power.chip() if power else None
        self._light()

    def tick(self) -> None:
        """Called when the app has nothing else to do, and the display is up to date."""
        app, now = self.app, self.app.clock.ticks_ms()
        if self._chip:
            if not (app.sound and app.sound.tune) and self._chip.sleep():
                self.interrupt()
            return
        if 0 <= app.clock.ticks_diff(now, self._looked_at) < _LOOK_MS:
            return
        self._looked_at, idle = now, app.clock.ticks_diff(now, self._pressed_at)
        app.count_time()
        long_unsaved = app.unsaved_play_ms >= _UNSAVED_PLAY_MS and idle >= _THINKING_MS
        if long_unsaved or 0 <= app.save_after_ms <= idle:
            app.save_now()
        if app.untidy and idle >= _PAUSE_MS:
            app.tidy()
        if self.battery and idle >= _THINKING_MS and self.battery.has_run_low():
            app.save_now()
            load("ui.menu").tell(app, b"BATTERY LOW", b"Change or charge it soon.")
        if app.display.complaint:
            print("BBOX: %s. Run `bbox doctor`." % app.display.complaint)
            app.display.complaint = ""
            app.beep(_ALARM)
        app.update_warning()
        if idle > min(_DIM_MS, self.off_ms // 2) and not self.dimmed:
            self.dimmed = True
            app.save_now()
        if idle > self.off_ms and not self.dark:
            self.switch_off()
        self._light()

    def _light(self) -> None:
        level = 1 if self.dimmed else _LEVELS[self.app.profile.get(CONTRAST)]
        self.app.display.light(0 if self.dark else level)
