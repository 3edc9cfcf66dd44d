"""The main loop and the stack of views: a key goes to the top view, which is then drawn and sent.

This is also what frees code. Each view keeps the modules that were loaded when it opened, and any
that are imported later are forgotten once the key or the task that needed them is done.
"""

import gc
import sys

from bbox import const, words
from bbox.app.timing import GameClock, Guard, Idle, Motion
from bbox.keys import ENTER, MODIFIERS, POINTED
from bbox.records.profile import ENDING, MOVE, Profile
from bbox.scope import Scope
from bbox.ui.canvas import Canvas
from bbox.ui.view import HOME, Back, Go, View
from bbox.words import later, t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Platform
    from bbox.seams import Request

_RESERVE = const(30_000)  # This many bytes of heap are kept free of garbage.
_LEAST_GARBAGE = const(8_000)


class App:
    """Every view is given this. Only launch.py uses its methods for the stack."""

    def __init__(self, platform: "Platform") -> None:
        self.platform = platform
        self.display, self.input, self.sound = platform.display, platform.input, platform.sound
        self.language, self.prompts = "en", platform.input.prompts  # speak() changes these.
        self.canvas = Canvas(self.display.pixels)
        self.profile = Profile(platform.files)
        self.guard = Guard(platform.clock)
        self.game_clock = GameClock(platform.clock)
        self.motion = Motion(platform.clock, self.profile)
        self.idle = Idle(self)
        self.views: list[View] = []
        # The app's own code, and then each view's. What started the board has done its work.
        self._scopes = [Scope(["bbox.wiring", "bbox.device.heap", "bbox.device.spare"])]
        self.ranked = True  # It is False if the deals could be foreseen, so that none sets a best.
        self.modifiers = 0  # HELD and SHIFTED, of the key being handled.
        self.warning = b""  # A lasting fault, for views to show.
        self._fault = b""  # The same in English.
        self.has_garbage = False  # There may be enough to be worth collecting in a pause.
        self._request: Request = None
        self._wipe = self._redraw = False
        self._sending = False  # Some of a motion's frame has yet to be sent.

    # The stack of views

    def follow(self, request: "Request") -> None:
        """Do what a request asks, and whatever that leads to."""
        self._request = request
        self._follow_all()

    def _follow_all(self) -> None:
        while self._request:  # Each has a call of its own, so that none keeps a closed view alive.
            self._follow_one()

    def _follow_one(self) -> None:
        request, self._request = self._request, None
        if isinstance(request, View):
            self.open(request, Scope())
        elif isinstance(request, Back):
            if self.views.pop().timed:  # A player goes straight on from a hint or a lesson.
                self.guard.in_a_run = False
            self._scopes.pop()
            self._reveal()
            self._request = request.then
        elif isinstance(request, Go):
            from bbox.app.launch import go

            self._request = go(self, request)
        elif request:
            self._scopes[-1].forget_later_imports()  # A view that it opens must not keep those.
            self._request = request()

    def open(self, view: View, scope: Scope) -> None:
        """Put a view on top. It keeps the modules of the scope until it closes."""
        if self.views:
            self.views[-1].covered()
        self.views.append(view)
        self._scopes.append(scope)
        self._reveal()

    def close_all(self, keep_code: bool = False) -> None:
        """Close every view. With `keep_code`, the lowest one's modules stay loaded for the next."""
        self.game_clock.count()
        self.game_clock.playthrough = self.motion.frame = None
        self.profile.put_work_away()
        self._scopes[1 if keep_code else 0].forget_later_imports()
        self.views, self._scopes = [], self._scopes[:1]

    def _reveal(self) -> None:
        self._scopes[-1].forget_later_imports()
        self._wipe = self._redraw = True
        self.motion.frame = None
        self.guard.screen_changed()
        self.input.stop_repeating()
        self.game_clock.count()
        self.game_clock.playthrough = self.views[-1].timed
        self.views[-1].revealed()

    # What views and platforms may ask for

    def speak(self) -> None:
        """Take up the language that the profile or else the platform gives, and name the buttons
        in it. A view that is open keeps any texts that it has already made."""
        from bbox.records.settings import adopt_language

        self.language = adopt_language(self.profile, self.platform.language)
        prompts = self.input.prompts
        if self.language != "en":
            from bbox.ui.buttons import translated

            prompts = {key: translated(prompts[key]) for key in prompts}
        self.prompts = prompts
        self._wipe = self._redraw = True
        self._fault = self.warning = b""
        self.update_warning()

    def beep(self, tune: bytes) -> None:
        if self.sound and self.profile.sound:
            self.sound.play(tune)

    def busy(self) -> bool:
        """Whether slow work or a motion is going on."""
        return bool(self.views[-1].task or self.motion.frame or self._sending)

    def set_watched(self, watched: bool) -> None:
        """Say whether the player can see the display. Looking away saves, and stops the clock."""
        self.game_clock.count()
        self.game_clock.watched = watched
        if not watched:
            self.profile.save_with_spare()

    def update_warning(self) -> None:
        """This is called again and again at rest, so it translates only a new fault."""
        # Translators: A warning at the edge of the screen. 15 letters at most.
        fault = later(b"CANNOT SAVE") if self.profile.failed else self.display.warning
        if fault != self._fault:
            self._fault, self.warning = fault, fault and t(fault)
            self._wipe = self._redraw = True

    if __debug__:  # A handheld has no tabs and no calendar.

        def redraw(self) -> None:
            """Draw the whole screen again, because what it shows has changed with no key."""
            self._wipe = self._redraw = True

    # The loop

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
        worked = True
        try:
            key = self.input.read(self.views[-1].wants)
            if key:
                self._press(key)
                if self._request:
                    self._follow_all()
            if self._redraw:
                self._show()
            elif self._sending:  # A frame goes in pieces, so that a press need not wait for it all.
                self._sending = self.display.show_piece()
            elif self.motion.frame:
                self.idle.save_if_due()
                self._sending = self.motion.advance()
                if self._sending:
                    self._draw()
                else:
                    worked = self.display.show(False)
            elif self.views[-1].task:
                self._work()
                self._follow_all()
                self.idle.save_if_due()
                self.display.show(False)
            elif not self.display.show(False):
                self._request = self.idle.tick()
                if self._request:
                    self._follow_all()
                worked = self._redraw
            if self.sound and self.sound.tune:
                self.sound.tick()
        except Exception as error:
            if self.views and self.views[-1].reports_crash:
                raise  # Even that screen fails. Stop at the REPL, and do not wear out the flash.
            sys.print_exception(error)
            self.profile.work = None  # It may be half changed, so it is not saved.
            self.close_all()  # This comes first, since the heap may have run out.
            self.follow(HOME)
            from bbox.screens.trouble import crash_notice

            self.follow(crash_notice(self, error))
        return worked

    def _press(self, key: int) -> None:
        self.motion.frame = None
        self._redraw = True
        if not self.idle.wake():
            return
        self.modifiers = modifiers = key & MODIFIERS
        key -= modifiers
        self.guard.note(key)
        view = self.views[-1]
        if key >= ENTER:
            self.has_garbage = True
            self.game_clock.count()
            if key == POINTED or (
                key == ENTER and self.guard.doubled and view.ignores_double_enter
            ):
                return
        self._request = view.key(key)

    def _work(self) -> None:
        """Move the top view's task on. A task may hand over to another as it ends."""
        view = self.views[-1]
        task = view.task
        assert task
        try:
            progress = next(task)
        except StopIteration as end:
            self._scopes[-1].forget_later_imports()
            self._request, progress = end.value, -1
            self.has_garbage = self._redraw = True
            if view.task is task:
                view.task = None
        if progress != view.progress:
            view.progress = progress
            self._redraw = True

    def _show(self) -> None:
        profile, wiped, due = self.profile, self._wipe, self.profile.due
        if due < MOVE:
            profile.save()
            self.update_warning()
        self._draw()
        self.display.show(True)
        if due == MOVE:
            profile.save()
            self.update_warning()
        elif due == ENDING:
            profile.save_with_spare()
            self._scopes[-1].forget_later_imports()  # The coach, which comes next, needs the room.
        if wiped or due <= MOVE:  # Code has come or gone, and no key follows these so soon.
            self.collect_garbage()
        if wiped:
            self.guard.shown_at = self.platform.clock.ticks_ms()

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
        if self.motion.frame:
            self.motion.frame(canvas, self.motion.ms)

    def collect_garbage(self) -> None:
        """Collect it now, and have it collected again before it can fill the heap.

        The heap is never compacted. If garbage filled it, the few objects that outlive a
        collection would lie all over it, and leave no gap for a large one.
        """
        self.has_garbage = False
        if not self.views[-1].task:
            self._scopes[-1].forget_later_imports()
        if words.language:
            words.language.close()
        gc.collect()
        gc.threshold(max(gc.mem_free() - _RESERVE, _LEAST_GARBAGE))


def start(platform: "Platform", welcome: bool = True, language: str = "") -> "App | None":
    """Returns the app on its first screen, or None if the REPL must be left free instead.

    `welcome` lets a new player begin with the first lesson. A `language` holds for this run only.
    """
    power = platform.power
    if power and (power.outdated or power.held_at_start):
        scope = Scope()
        from bbox.app.power_up import may_start

        if not may_start(platform, power):
            return None
        scope.forget_later_imports()
    app = App(platform)
    if language:
        app.profile.overruled["language"] = language
    from bbox.app.launch import first_screen

    app.follow(first_screen(app, welcome))
    return app
