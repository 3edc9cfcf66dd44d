"""The main loop: a key goes to the top view, that is drawn, and the display sends the change."""

import gc
import sys

from bbox import const
from bbox.games import GAMES
from bbox.keys import ENTER, HELD, SHIFTED
from bbox.loader import keep_borrowed, loaded, release
from bbox.records.profile import CONTRAST, SOUND
from bbox.records.save import Store
from bbox.screens.home import Home
from bbox.screens.trouble import Crash, report_crash, report_rejected_save
from bbox.ui.canvas import Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Platform
    from bbox.seams import Action
    from bbox.ui.view import View

_LEVELS = const(b"\x00\x08\x30\x7f\xbf\xff")  # by the contrast setting
_DIM_MS = const(60_000)
_OFF_MS = const(180_000)
_PAUSE_MS = const(3_000)  # long enough to unplug a panel and plug it in again, unseen
_SETTLE_MS = const(1_500)  # a setting that has stayed this long is saved
_REST_MS = const(20)  # between looks at the rest, so that the processor is mostly asleep
_TIDY_MS = const(250)  # this long after a key, a collection is unlikely to hold up the next
_RESERVE = const(30_000)  # bytes of heap that garbage may not reach
_LEAST_GARBAGE = const(8_000)
_ALARM = const(b"\x16\xfa\x2c\xfa\x16\xfa")


class App:
    """The Shell of seams.pyi."""

    def __init__(self, platform: "Platform") -> None:
        self.platform = platform
        self.display, self.input, self.sound = platform.display, platform.input, platform.sound
        self.clock = platform.clock
        self.prompts = platform.input.prompts
        self.canvas = Canvas(self.display.pixels)
        self._resident = loaded()
        self.store = Store(platform.files, GAMES)
        self.profile = self.store.profile
        self.ranked = True  # false if the deals could be foreseen
        self.modifiers = 0  # of the last key: HELD and SHIFTED
        self.active_ms = 0  # spent with the panel on, up to the last key
        self.warning = b""
        self.views: list[View] = []
        self.asleep = False
        self._pressed = self.clock.ticks_ms()
        self._save_ms = -1  # how long after the last key to save; negative if there is no need
        self._update: Action | None = None
        self._unsaved = self._untidy = False
        self._tasks = False  # whether a view may have begun one, since the last look
        self._rested = self._pressed
        self.home()

    def open(self, view: "View") -> None:
        self.views.append(view)
        self._changed_view()

    def replace(self, view: "View") -> None:
        """Close every view but the main menu, and open this one."""
        del self.views[1:]
        self.open(view)

    def close(self) -> None:
        self.views.pop()
        self.views[-1].revealed()
        self._changed_view()

    def home(self) -> None:
        self.views = []
        self.open(Home(self))

    def _changed_view(self) -> None:
        self._wipe = self._redraw = True
        self.input.stop_repeating()

    def save(self, update: "Action | None" = None) -> None:
        """Once the screen has answered, make any update to the profile, and save it."""
        self._update = update or self._update
        self._save_ms = 0

    def save_when_settled(self) -> None:
        self._save_ms = _SETTLE_MS

    def save_now(self) -> None:
        update, self._update, self._save_ms = self._update, None, -1
        if update:
            update()
        self._unsaved = not self.store.write()
        self._untidy = True
        self._update_warning()

    def reject_save(self, fault: str) -> None:
        """Keep the file under another name, say so, and save afresh whatever could be read."""
        report_rejected_save(self, fault, self.store.set_aside())
        self.save()

    def beep(self, tune: bytes) -> None:
        if self.sound and self.profile.get(SOUND):
            self.sound.play(tune)

    def sample(self, cells: "list[int]", count: int) -> "list[int]":
        """Take different cells at random out of the list."""
        return [cells.pop(self.platform.roll(len(cells))) for _ in range(count)]

    def busy(self) -> bool:
        """Whether slow work is going on."""
        return any(view.task for view in self.views)

    def run(self) -> None:
        try:
            while True:
                if not self.step():
                    self.input.wait()
        finally:  # Ctrl-C
            keep_borrowed()
            if self.sound:
                self.sound.play(b"")
                self.sound.tick()

    def step(self) -> bool:
        """Do one small piece of work. Returns whether there was any."""
        try:
            return self._step()
        except Exception as error:
            if isinstance(self.views[-1], Crash):
                raise  # even that screen fails: stop at the REPL, and do not wear out the flash
            sys.print_exception(error)
            report_crash(self, error)
            return True

    def _step(self) -> bool:
        key = self.input.read(self.views[-1].wants)
        if key:
            self._press(key)
        drawn, wiped = self._redraw, self._wipe
        if drawn:
            self._draw()
        worked = self._tasks and not drawn and self._work()
        sent = self.display.show(drawn)
        if self.sound and self.sound.tune:
            self.sound.tick()
        if self._save_ms == 0:
            self.save_now()
        if wiped:  # code may have come or gone, and no key follows so soon
            self._tidy()
        if key or drawn or worked or sent:
            return True
        self._rest()
        return self._redraw

    def _press(self, key: int) -> None:
        now = self.clock.ticks_ms()
        pause = _OFF_MS if self.asleep else self.clock.ticks_diff(now, self._pressed)
        self._pressed = now
        self.active_ms += pause
        if pause > _PAUSE_MS:
            self.display.refresh()
        if self.asleep:
            self.asleep = False
            self.input.stop_repeating()
            return
        self.modifiers = key & (HELD | SHIFTED)
        key -= self.modifiers
        self._redraw = True
        if key >= ENTER:
            self._untidy = True
        self.views[-1].key(key)

    def _work(self) -> bool:
        """Move on the task of the highest view that has one."""
        for depth in range(len(self.views), 0, -1):
            view = self.views[depth - 1]
            if view.task:
                try:
                    progress = next(view.task)
                except StopIteration:
                    view.task, progress = None, -1
                    self._untidy = True
                if progress != view.progress or not view.task:
                    view.progress = progress
                    self._redraw = True
                return True
        self._tasks = False
        return False

    def _draw(self) -> None:
        canvas, view = self.canvas, self.views[-1]
        if self._wipe:
            canvas.clear()
            if len(self.views) == 1:
                release(self._resident)
        else:
            canvas.restore_scene()
        self._wipe = self._redraw = False
        self._tasks = True
        view.draw(canvas)
        canvas.keep_scene()
        view.draw_cursor(canvas)

    def _update_warning(self) -> None:
        warning = b"CANNOT SAVE" if self._unsaved else self.display.warning
        if warning != self.warning:
            self.warning = warning
            self._wipe = self._redraw = True

    def _tidy(self) -> None:
        """The heap is never compacted. If garbage could fill it, the few objects that outlive a
        collection would lie all over it, and leave no gap for a large one."""
        self._untidy = False
        gc.collect()
        gc.threshold(max(gc.mem_free() - _RESERVE, _LEAST_GARBAGE))

    def _rest(self) -> None:
        """With nothing else to do: see to the save, the heap and the panel."""
        display, clock, now = self.display, self.clock, self.clock.ticks_ms()
        if 0 <= clock.ticks_diff(now, self._rested) < _REST_MS:
            return
        self._rested, idle = now, clock.ticks_diff(now, self._pressed)
        if 0 < self._save_ms <= idle:
            self.save_now()
        if self._untidy and idle >= _TIDY_MS:
            self._tidy()
        if display.complaint:
            print("BBOX: %s. Run `bbox doctor`." % display.complaint)
            display.complaint = ""
            self.beep(_ALARM)
        self._update_warning()
        if idle > _OFF_MS:
            self.asleep = True
        if self.asleep:
            display.light(0)
        else:
            display.light(1 if idle > _DIM_MS else _LEVELS[self.profile.get(CONTRAST)])
