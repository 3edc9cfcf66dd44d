"""Turns switches into keys: presses, repeats, taps, holds and chords. It knows no pins.

A driver calls Switch.set(), from an interrupt or from a function that it adds to Controls.polls.
The press waits in a queue until the app is ready. scheme.py says what each switch means.
"""

from collections import deque
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from bbox import const
from bbox.keys import ENTER, HELD, MENU, NOTE, NOTES, PLANE, SHIFTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Mapping, Sequence

    from bbox.device.ticks import Ticks
    from bbox.wiring import Role

_QUIET_MS = const(20)  # a contact has stopped bouncing once it has been still this long
_CHARGE_MS = const(30)  # for a capacitor across a button, at power-up
_REPEAT_AFTER_MS = const(350)
_REPEAT_MS = const(110)
_REPEAT_UNTIL_MS = const(10_000)  # so that a stuck button lets the panel sleep
_QUEUE = const(96)  # four turns of a knob
_JOINED = const(128)  # added to a press if the switch's partner was down


class Switch:
    def __init__(self, controls: "Controls", number: int, role: "Role") -> None:
        self.keys, self.held_key, self.patience_ms, self.partner = role
        self._presses, self._all, self._number = controls.presses, controls.switches, number
        self.down = False
        self.skips = True  # the game, if it is down at power-up
        self._armed = False
        self.edge = self.pressed = ticks_add(ticks_ms(), -_QUIET_MS)

    def set(self, down: bool) -> None:
        """A press is the first closing after a quiet time open. Bounces cannot make another."""
        now = ticks_ms()
        if not (self.down or 0 <= ticks_diff(now, self.edge) < _QUIET_MS):
            self._armed = True
        if down and self._armed:
            self._armed = False
            self.press(now)
        self.edge = now
        self.down = down

    def press(self, now: "Ticks") -> None:
        """With no debouncing, and no release to follow: a step of a knob, say."""
        self.edge = self.pressed = now
        joined = self.partner >= 0 and self._all[self.partner].in_use(now)
        if len(self._presses) < _QUEUE:
            self._presses.append(self._number + _JOINED if joined else self._number)

    def in_use(self, now: "Ticks") -> bool:
        """Down, or perhaps only bouncing."""
        return self.down or -_QUIET_MS < ticks_diff(now, self.edge) < _QUIET_MS


class Controls:
    """An Input, as in platform.pyi."""

    def __init__(
        self,
        roles: "Sequence[Role]",
        names: "Sequence[bytes]",
        prompts: "dict[str, bytes]",
        wait: "Callable[[], None]",
    ) -> None:
        self.names, self.wait = names, wait
        self.prompts: Mapping[str, bytes] = prompts
        self.presses: deque[int] = deque((), _QUEUE)
        self.switches: list[Switch] = []
        for number, role in enumerate(roles):
            self.switches.append(Switch(self, number, role))
        self.polls: list[Callable[[], None]] = []
        self.last = 0
        self._undecided = False  # `last` may yet be a tap, a hold or half of a chord
        self._tap = 0  # its key if it is a tap
        self._leader = -1  # the switch that began a chord, and has made no key of its own
        self._repeat = 0  # the key that `last` repeats, if any
        self._repeat_ms = 0  # how long it must be down to do so next

    def read(self, wants: int) -> int:
        for poll in self.polls:
            poll()
        if self._undecided:
            key = self._decide()
            if key or self._undecided:
                return key
        if not self.presses:
            return self._repeat and self._repeated()
        press = self.presses.popleft()
        before, self.last = self.last, press & ~_JOINED
        switch = self.switches[self.last]
        plane = 1 if wants & PLANE else 0
        if press & _JOINED and switch.partner == self._leader:
            key = switch.keys[2 + plane]
            if key & ~SHIFTED >= ENTER:  # each ENTER takes a whole new chord
                self._leader = -1
        else:
            key = switch.keys[plane]
            if switch.patience_ms and (plane or key != MENU):
                self._begin(MENU if key == NOTE and not wants & NOTES else key, before)
                return 0
            if self.last == self._leader or switch.partner == self._leader:
                self._leader = -1
        self._repeat = key if key & ~SHIFTED < ENTER else 0
        self._repeat_ms = _REPEAT_AFTER_MS
        return key

    def _begin(self, tap: int, before: int) -> None:
        """A switch of several meanings has gone down."""
        began, other = self.switches[self.last].pressed, self.switches[before]
        # A chord made in the wrong order, or a stick nudged as it is clicked, has moved the cursor.
        slipped = other.partner == self.last and other.in_use(began)
        self._tap = 0 if tap == ENTER and slipped else tap
        self._undecided, self._leader, self._repeat = True, self.last, 0

    def _decide(self) -> int:
        switch, presses = self.switches[self.last], self.presses
        down = switch.down  # read before the clock, so that a fresh edge is never taken as old
        now = ticks_ms()
        follower = self.switches[presses[0] & ~_JOINED] if presses else None
        if follower and presses[0] & _JOINED and follower.partner == self.last:
            if ticks_diff(follower.pressed, switch.pressed) < switch.patience_ms:
                self._undecided = False
                return 0
        lasted = ticks_diff(now if down else switch.edge, switch.pressed)
        if lasted < switch.patience_ms and not follower and (down or switch.in_use(now)):
            return 0
        key = self._tap if lasted < switch.patience_ms else switch.held_key
        self._undecided, self._leader = False, -1
        self._repeat, self._repeat_ms = key if key < ENTER else 0, _REPEAT_AFTER_MS
        return key

    def _repeated(self) -> int:
        switch = self.switches[self.last]
        pressed = switch.pressed
        lasted = ticks_diff(ticks_ms(), pressed)
        if lasted < self._repeat_ms:
            return 0
        chord_over = switch.partner == self._leader >= 0 and not self.switches[self._leader].down
        if not switch.down or chord_over or lasted > _REPEAT_UNTIL_MS:
            self._repeat = 0
            return 0
        self._repeat_ms = lasted + _REPEAT_MS
        return self._repeat + HELD

    def stop_repeating(self) -> None:
        self._repeat = 0
        if self._undecided:
            self._undecided, self._leader = False, -1

    def held(self) -> bytes:
        for poll in self.polls:
            poll()
        for switch, name in zip(self.switches, self.names):
            if switch.down and switch.skips:
                sleep_ms(_CHARGE_MS)
                for poll in self.polls:
                    poll()
                if switch.down:
                    return name
        return b""
