"""The small things that go by the time: the guard, a game's clock, motion, and idling."""

from bbox import const
from bbox.keys import ENTER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.platform import Chip, Clock
    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Frame, Request

_REACTION_MS = const(250)  # Nobody can see a new screen and answer it more quickly than this.
_ANY_KEY = const(-1)
_FRAME_MS = const(25)

_LEVELS = const(b"\x00\x08\x30\x7f\xbf\xff")  # The display's contrast, for each setting.
_LOOK_MS = const(20)  # Between two looks at the clock the processor is mostly asleep.
_PAUSE_MS = const(250)  # This long after a key, other work is unlikely to hold up the next.
_THINKING_MS = const(1_500)  # This long after a key, there is time to measure the battery.
_UNPLUGGED_MS = const(3_000)  # In this time a display can lose its power and get it back.
_DIM_MS = const(60_000)
_OFF_MS = const(180_000)  # The display goes off after this, if the board gives no time to sleep.


class Guard:
    """Notices a press too many, which would act on a screen that the player has not yet seen."""

    repeated = False  # The key being handled is the same one that has just changed the screen.
    doubled = False  # It is repeated, and either came at once or follows a run of such presses.
    scripted = False  # The keys come from a script, which cannot answer an unexpected question.
    in_a_run = False  # The last key was the same as the one before it, as when turning pages.

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.last_key = 0
        self._suspect = 0  # If this key comes next, it may be one press too many.
        self.shown_at = clock.ticks_ms()  # When the new screen appeared.

    def screen_changed(self, by_any_key: bool = False) -> None:
        self._suspect = _ANY_KEY if by_any_key else self.last_key
        self.in_a_run = self.in_a_run and not by_any_key
        self.shown_at = self._clock.ticks_ms()

    def note(self, key: int) -> None:
        if key >= ENTER:
            self.repeated = key == self._suspect or self._suspect == _ANY_KEY
            waited = self._clock.ticks_diff(self._clock.ticks_ms(), self.shown_at)
            self.doubled = self.repeated and (self.in_a_run or 0 <= waited < _REACTION_MS)
        self.in_a_run = key == self.last_key and not self._suspect
        self.last_key, self._suspect = key, 0


class GameClock:
    """Gives the time that passes to the game that the player can see."""

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self._counted_at = clock.ticks_ms()
        self.playthrough: Playthrough | None = None  # Call count() before changing this,
        self.watched = True  # or this, which says that the display is lit and in view.

    def count(self) -> None:
        now = self._clock.ticks_ms()
        if self.playthrough and self.watched:
            # On the web page the ticks follow the computer's clock, which can be set back.
            self.playthrough.add_time(max(0, self._clock.ticks_diff(now, self._counted_at)))
        self._counted_at = now


class Motion:
    """An animation. It is drawn over the top view until its time is up or a key is pressed."""

    _still = False

    def __init__(self, clock: "Clock", profile: "Profile") -> None:
        self._clock, self._profile = clock, profile
        self.frame: Frame | None = None  # It draws the motion that is running, if one is.
        self.ms = self._length_ms = 0  # How far the motion has got, and how long it lasts.
        self._began: int | None = None

    def start(self, frame: "Frame", length_ms: int) -> None:
        if self._profile.motion and not self._still:
            self.frame, self._length_ms = frame, length_ms  # Assigning four at once would allocate.
            self.ms, self._began = 0, None

    def keep_still(self, still: bool) -> None:
        """Say whether the platform wants no motion, whatever the setting is."""
        self._still = still
        if still:
            self.frame = None

    def advance(self) -> bool:
        """Move on to the next frame, or to the end, if it is time. Returns whether it was."""
        now = self._clock.ticks_ms()
        if self._began is None:  # A save may have followed the key, so the time starts only now.
            self._began = now
            return True
        elapsed = self._clock.ticks_diff(now, self._began)
        if elapsed >= self._length_ms:
            self.frame = None
        elif elapsed - self.ms < _FRAME_MS:
            return False
        self.ms = elapsed
        return True


class Idle:
    """What happens while no key is pressed: saving, collecting garbage, dimming, and sleep."""

    def __init__(self, app: "App") -> None:
        self.app, self._clock = app, app.platform.clock
        self.dimmed = self.dark = False
        power = app.platform.power
        self.off_ms = (power.sleep_after_ms if power else 0) or _OFF_MS
        self.battery = power.battery if power else None
        self._chip: Chip | None = None  # It is in memory only while the handheld sleeps.
        self._pressed_at = self._looked_at = self._clock.ticks_ms()

    def wake(self) -> bool:
        """A key was pressed. Returns False if it only switches the display on again."""
        app, clock, was_dark = self.app, self._clock, self.dark
        now = clock.ticks_ms()
        self.dimmed = False
        if was_dark:
            self.dark = False
            self._chip, app.has_garbage = None, True  # The next collection forgets its code.
            app.set_watched(True)
            app.guard.screen_changed(True)
            app.input.stop_repeating()
            self._light()
            app.display.show(False)  # It has kept its picture, so it can light up at once.
        if was_dark or clock.ticks_diff(now, self._pressed_at) > _UNPLUGGED_MS:
            app.display.refresh()
        self._pressed_at = now
        return not was_dark

    def switch_off(self) -> None:
        """Save, and switch the display off. Sleep follows, if the platform has it."""
        app, power = self.app, self.app.platform.power
        self.dimmed = self.dark = True
        app.set_watched(False)
        app.input.stop_repeating()
        self._chip = power.chip() if power else None
        self._light()

    def tick(self) -> "Request":
        """Called when the app has nothing else to do, and the display is up to date."""
        app, now = self.app, self._clock.ticks_ms()
        if self._chip:
            if not (app.sound and app.sound.tune) and self._chip.sleep():
                self.wake()
            return None
        if 0 <= self._clock.ticks_diff(now, self._looked_at) < _LOOK_MS:
            return None
        self._looked_at, idle = now, self._clock.ticks_diff(now, self._pressed_at)
        app.game_clock.count()
        self.save_if_due()
        if app.has_garbage and idle >= _PAUSE_MS:
            app.collect_garbage()
        if app.display.complaint:
            from bbox.screens.trouble import complain_of_display

            complain_of_display(app)
        app.update_warning()
        if app.platform.power:  # A web page has no battery to save and no pixels to wear.
            if idle > min(_DIM_MS, self.off_ms // 2) and not self.dimmed:
                self.dimmed = True
                app.profile.save_with_spare()
            if idle > self.off_ms and not self.dark:
                self.switch_off()
        self._light()
        if self.battery and idle >= _THINKING_MS and self.battery.has_run_low():
            app.profile.save()
            from bbox.screens.trouble import battery_notice

            return battery_notice(app)
        return None

    def save_if_due(self) -> None:
        """This is also called during a task or a motion, which may outlast a note's wait."""
        app, clock = self.app, self._clock
        if clock.ticks_diff(clock.ticks_ms(), self._pressed_at) >= app.profile.due:
            app.profile.save()
            app.has_garbage = True

    def _light(self) -> None:
        level = 1 if self.dimmed else _LEVELS[self.app.profile.contrast]
        self.app.display.light(0 if self.dark else level)
