"""The main loop: a key goes to the top view, the view is drawn, and the change is sent."""

import gc
import sys

from bbox import const
from bbox.app.rest import Rest
from bbox.games import GAMES
from bbox.keys import ENTER, HELD, POINTED, SHIFTED
from bbox.loader import bookmark, load, release
from bbox.records.profile import MOTION, SOUND
from bbox.records.save import Store
from bbox.ui.canvas import Canvas
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Platform
    from bbox.seams import Action, Motion

_SETTLE_MS = const(1_500)  # A pause this long ends a run of notes, which is then saved once.
_REACTION_MS = const(250)  # Nobody can see a new screen and answer it more quickly than this.
_ANY_KEY = const(-1)
_FRAME_MS = const(25)
_RESERVE = const(30_000)  # This many bytes of heap are kept free of garbage.
_LEAST_GARBAGE = const(8_000)


class App:
    """What every view is given. seams.pyi lists the part that a view may use, as `Shell`."""

    def __init__(self, platform: "Platform") -> None:
        self.platform = platform
        self.display, self.input, self.sound = platform.display, platform.input, platform.sound
        self.clock = platform.clock
        self.prompts = platform.input.prompts
        self.canvas = Canvas(self.display.pixels)
        self.store = Store(platform.files, GAMES)
        self.profile = self.store.profile
        self.rest = Rest(self)
        self.views: list[View] = []
        self.ranked = True
        self.scripted = self.still = False
        self.modifiers = 0
        self.repeated = self.doubled = False
        self.warning = b""
        self.unsaved_play_ms = 0
        self.save_after_ms = -1  # How long after the last key to save, or -1 if there is no need.
        self.untidy = False  # There may be garbage that is worth collecting in a pause.
        self._watched = True  # The player can see the display, so a game's clock may run.
        self._save_failed = False
        self._in_view = False  # A view is answering a key, or running its task.
        self._next: Action | None = None
        self._last_key = 0
        self._in_a_run = False  # The last key was the same as the one before it.
        self._suspect = 0  # If this key comes next, it may be one press too many.
        self._motion: Motion | None = None
        self._motion_ms = 0  # How long the motion lasts.
        self._frame_ms = 0  # How far into it the last frame was, or -1 before the first.
        self._sending = False  # Some of that frame has yet to be sent.
        self._counted_at = self._shown_at = self._motion_began = self.clock.ticks_ms()
        self.home()

    # The stack of views

    def open(self, view: View) -> None:
        self.count_time()
        if self.views:
            self.views[-1].covered()
        self.views.append(view)
        view.bookmark = bookmark()
        self._change_view()

    def close(self) -> None:
        """Go back to the view beneath, and release the code that was loaded since it opened."""
        self.count_time()
        if self.views.pop().timed:  # After a hint, one more press is meant: it takes the advice.
            self._in_a_run = False
        release(self.views[-1].bookmark)
        self._change_view()

    def close_all(self, keep: int = 0) -> None:
        """Save and close every view, and release all code but a bookmark's. Open another next."""
        if self.views:
            self.update_profile()
            self.save()
        self.views = []
        release(keep)

    def afterwards(self, action: "Action") -> None:
        """Do something once the view that is answering a key, or running its task, has returned.

        Until then that view and its code stay in memory, even after close_all(). So this is how
        to open something large in its place.
        """
        if self._in_view:
            self._next = action
        else:
            action()

    def home(self) -> None:
        self.close_all()
        load("screens.home").show(self)

    def _change_view(self) -> None:
        self._wipe = self._redraw = True
        self._motion = None
        self.suspect_repeat()
        self.views[-1].revealed()

    def suspect_repeat(self, any_key: bool = False) -> None:
        """What a key means has just changed, so the same key again may be one press too many."""
        self._suspect = _ANY_KEY if any_key else self._last_key
        self._in_a_run = self._in_a_run and not any_key
        self._shown_at = self.clock.ticks_ms()
        self.input.stop_repeating()

    # The clock of a game

    def count_time(self) -> None:
        """Give the time since the last call to the game on the display, if there is one."""
        now = self.clock.ticks_ms()
        elapsed, self._counted_at = self.clock.ticks_diff(now, self._counted_at), now
        play = self.views[-1].timed if self.views and self._watched else None
        if play and not play.game.status:
            play.played_ms += elapsed
            self.unsaved_play_ms += elapsed

    def set_watched(self, watched: bool) -> None:
        """Say whether the player can see the display. Looking away saves, and stops the clock."""
        self.count_time()
        self._watched = watched
        if not watched:
            self.save_now()

    # Saving

    def save(self) -> None:
        """Save as soon as the display has answered the key."""
        self.save_after_ms = 0

    def save_when_settled(self) -> None:
        """Save at the next pause, so that a run of small changes is written to flash once."""
        if self.save_after_ms:
            self.save_after_ms = _SETTLE_MS

    def save_now(self) -> None:
        self.update_profile()
        self.save_after_ms, self.unsaved_play_ms = -1, 0
        self._save_failed = not self.store.write()
        self.untidy = True
        self.update_warning()

    def update_profile(self) -> None:
        self.count_time()
        for view in self.views:
            view.update_profile()

    # Sound, motion and warnings

    def beep(self, tune: bytes) -> None:
        if self.sound and self.profile.get(SOUND):
            self.sound.play(tune)

    def animate(self, motion: "Motion", length_ms: int) -> None:
        """Have a motion drawn over the top view, until its time is up or a key is pressed."""
        self._motion, self._motion_ms, self._frame_ms = motion, length_ms, -1
        self._redraw = True

    def moving(self) -> bool:
        return not self.still and self.profile.get(MOTION) == 1

    def update_warning(self) -> None:
        warning = b"CANNOT SAVE" if self._save_failed else self.display.warning
        if warning != self.warning:
            self.warning = warning
            self._wipe = self._redraw = True

    # The loop

    def busy(self) -> bool:
        """Whether slow work or a motion is going on."""
        return bool(self.views[-1].task or self._motion)

    def run(self) -> None:
        try:
            while True:
                if not self.step():
                    self.input.wait()
        finally:  # Ctrl-C must not leave the buzzer sounding.
            if self.sound:
                self.sound.play(b"")
                self.sound.tick()

    def step(self) -> bool:
        """Do one small piece of work. Returns whether there was any."""
        try:
            return self._step()
        except Exception as error:
            if self.views and self.views[-1].reports_crash:
                raise  # Even that screen fails. Stop at the REPL, and do not wear out the flash.
            sys.print_exception(error)
            self.views = []  # They may be half changed, so they are not saved.
            self._next, self._in_view = None, False
            release(0)
            load("screens.trouble").report_crash(self, error)
            return True

    def _step(self) -> bool:
        key = self.input.read(self.views[-1].wants)
        if key:
            self._in_view = True
            self._press(key)
            self._in_view = False
            if self._next:
                self._do_next()
        worked = True
        if self._redraw:
            self._show()
        elif self._motion:
            worked = self._move_on()
        elif self.views[-1].task:
            self._in_view = True
            self._work()
            self._in_view = False
            self._do_next()
            self.display.show(False)
        elif not self.display.show(False):
            self.rest.tick()
            worked = self._redraw
        if self.sound and self.sound.tune:
            self.sound.tick()
        return worked

    def _do_next(self) -> None:
        action, self._next = self._next, None
        if action:
            action()

    def _press(self, key: int) -> None:
        self._motion = None
        self._redraw = True
        if not self.rest.interrupt():
            return
        self.modifiers = key & (HELD | SHIFTED)
        key -= self.modifiers
        if key >= ENTER:
            self.untidy = True
            self.repeated = key == self._suspect or self._suspect == _ANY_KEY
            waited = self.clock.ticks_diff(self.clock.ticks_ms(), self._shown_at)
            self.doubled = self.repeated and (self._in_a_run or 0 <= waited < _REACTION_MS)
        self._in_a_run = key == self._last_key and not self._suspect
        self._last_key, self._suspect = key, 0
        if key != POINTED:
            self.views[-1].key(key)

    def _work(self) -> None:
        """Move the top view's task on. A task may hand over to another as it ends."""
        view = self.views[-1]
        task = view.task
        assert task
        progress = next(task, -1)
        if progress < 0:
            self.untidy = True
            if view.task is task:
                view.task = None
        if progress != view.progress or progress < 0:
            view.progress = progress
            self._redraw = True

    def _show(self) -> None:
        wiped = self._wipe
        self._draw()
        self.display.show(True)
        if not self.save_after_ms:
            self.save_now()
        if wiped:  # Code may have come or gone, and no key follows a new screen so soon.
            self.tidy()
            self._shown_at = self.clock.ticks_ms()

    def _draw(self) -> None:
        canvas, view = self.canvas, self.views[-1]
        if self._wipe:
            canvas.clear()
        else:
            canvas.restore_scene()
        self._wipe = self._redraw = False
        view.draw(canvas)
        canvas.keep_scene()
        view.draw_cursor(canvas)
        if self._motion and self._frame_ms < self._motion_ms and self.moving():
            self._motion(canvas, max(0, self._frame_ms))
        else:
            self._motion = None

    def _move_on(self) -> bool:
        """Send a piece of a motion's frame, or draw the next when it is due."""
        if self._frame_ms < 0:  # A save may have followed the first frame, so time starts now.
            self._motion_began, self._frame_ms = self.clock.ticks_ms(), 0
        if self._sending:
            self._sending = self.display.show_piece()
            return True
        elapsed = self.clock.ticks_diff(self.clock.ticks_ms(), self._motion_began)
        if self._frame_ms >= self._motion_ms:  # The view at rest has been sent.
            self._motion = None
        elif elapsed >= self._motion_ms:
            self.canvas.restore_scene()
            self.views[-1].draw_cursor(self.canvas)
            self._frame_ms, self._sending = elapsed, True
        elif elapsed - self._frame_ms >= _FRAME_MS:
            self._frame_ms, self._sending = elapsed, True
            self._draw()
        else:
            return self.display.show(False)
        return True

    def tidy(self) -> None:
        """Collect garbage, and have it collected again before it can fill the heap.

        The heap is never compacted. If garbage filled it, the few objects that outlive a
        collection would lie all over it, and leave no gap for a large one.
        """
        self.untidy = False
        gc.collect()
        gc.threshold(max(gc.mem_free() - _RESERVE, _LEAST_GARBAGE))
