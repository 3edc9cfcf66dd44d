"""Turns switches into keys: presses, repeats, long presses and chords.

Switch.set() is called by a button's interrupt, or by a function that a driver adds to
Controls.polls. The press waits in a queue until the app is ready. scheme.py says what each switch
means.

A chord is a press made while the switch's partner is down, such as Up with B. The partner is
called the chord's leader.

An interrupt handler must not call another Python function. It shares the stack with whatever it
has interrupted, and if it overflows that, MicroPython removes it until the next reset.
"""

from collections import deque
from time import ticks_add, ticks_diff, ticks_ms

from bbox import const
from bbox.keys import ENTER, HELD, MENU, NOTE, NOTES, PLANE, SHIFTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Mapping, Sequence

    from machine import Pin

    from bbox.device.ticks import Ticks
    from bbox.wiring import Role

_WAITED_MS = const(1200)  # A button that is held alone for this long acts without being let go.
_REPEAT_AFTER_MS = const(350)
_REPEAT_MS = const(110)
_REPEAT_UNTIL_MS = const(10_000)  # Repeats end, so that a stuck button lets the handheld sleep.
IN_CHORD = const(128)  # This is added to a queued press if the switch's partner was down.


class Switch:
    """One thing that can be pressed: a button, a key, or one direction of a stick or a knob."""

    quiet_ms = 20  # A contact has stopped bouncing once it has been still for this long.
    pressed_level = 0  # The level of its pin while it is down, if it has a pin of its own.
    is_button = True  # Only a button that is held at power-up can skip the game.

    def __init__(self, controls: "Controls", number: int, role: "Role") -> None:
        self.keys, self.long_key, self.long_ms, self.partner = role
        self.controls, self.number = controls, number
        self.down = False
        self._armed = False  # The next time that the contact closes will be a press.
        # When the contact last opened or closed, and when it was last pressed.
        self.edge = self.pressed_at = ticks_add(ticks_ms(), -self.quiet_ms)

    def set(self, contact: "bool | Pin") -> None:
        """Note that the contact has closed or opened, and queue the press if that is one.

        It must stay open for a while between two presses, so that bouncing cannot make a second.
        As a pin's interrupt handler, this is given the pin. It reads that afresh, so a spike of
        noise that is already over makes no press.
        """
        down = contact if isinstance(contact, bool) else contact.value() == self.pressed_level
        now, quiet = ticks_ms(), self.quiet_ms
        if not (self.down or 0 <= ticks_diff(now, self.edge) < quiet):
            self._armed = True
        if down and self._armed:
            self._armed, self.pressed_at = False, now
            controls, press = self.controls, self.number
            if self.partner >= 0:
                leader = controls.switches[self.partner]
                if leader.down or abs(ticks_diff(now, leader.edge)) < quiet:  # As in_use().
                    press += IN_CHORD
            if len(controls.presses) < controls.room:
                controls.presses.append(press)
        self.edge = now
        self.down = down

    def in_use(self, now: "Ticks") -> bool:
        """Whether it is down, or opened so lately that it may only be bouncing."""
        return self.down or abs(ticks_diff(now, self.edge)) < self.quiet_ms


class Controls:
    """An Input, as in platform.pyi."""

    def __init__(
        self,
        roles: "Sequence[Role]",
        names: "Sequence[bytes]",
        prompts: "dict[str, bytes]",
        wait: "Callable[[], None]",
        room: int = 96,
    ) -> None:
        """`room` is how many presses can wait to be read. Any more are dropped."""
        self.names, self.wait, self.room = names, wait, room
        self.prompts: Mapping[str, bytes] = prompts
        self.presses: deque[int] = deque((), room)
        self.switches: list[Switch] = []
        for number, role in enumerate(roles):
            self.switches.append(Switch(self, number, role))
        self.polls: list[Callable[[], None]] = []
        self.interrupts: dict[Pin, Callable[[Pin], None]] = {}  # Each pin's handler.
        self.last = 0  # The number of the switch whose press was read last.
        self.undecided = False  # That press may yet prove short, long or the start of a chord.
        self._short_key = 0  # The key that it makes if it proves short.
        self._leader = -1  # The switch that began a chord, and has made no key of its own.
        self._repeat = 0  # The key that the last switch repeats, if any.
        self._repeat_ms = 0  # How long that switch must have been down at its next repeat.

    def add_button(self, number: int, line: "Pin") -> None:
        """Join a switch to a pin of its own, which must already be an input with its pull."""
        switch = self.switches[number]
        self.interrupts[line] = handler = switch.set
        line.irq(handler, line.IRQ_FALLING | line.IRQ_RISING, hard=True)
        switch.down = line.value() == switch.pressed_level

    def read(self, wants: int) -> int:
        for poll in self.polls:
            poll()
        if self.undecided:
            key = self._decide()
            if key or self.undecided:
                return key
        if not self.presses:
            return self._repeat and self._repeated()
        press = self.presses.popleft()
        before, self.last = self.last, press & ~IN_CHORD
        switch = self.switches[self.last]
        plane = 1 if wants & PLANE else 0
        if press & IN_CHORD and switch.partner == self._leader:
            key = switch.keys[2 + plane]
            if key & ~SHIFTED >= ENTER:  # Only moves can follow each other under one leader.
                self._leader = -1
        else:
            key = switch.keys[plane]
            if switch.long_ms and (plane or key != MENU):
                self._begin(MENU if key == NOTE and not wants & NOTES else key, before)
                return 0
            if self.last == self._leader or switch.partner == self._leader:
                self._leader = -1
        self._repeat = key if key & ~SHIFTED < ENTER else 0
        self._repeat_ms = _REPEAT_AFTER_MS
        return key

    def _begin(self, short_key: int, before: int) -> None:
        """A switch that has several meanings has gone down."""
        began, other = self.switches[self.last].pressed_at, self.switches[before]
        # If a chord was made in the wrong order, or a stick was nudged as it was clicked, the
        # cursor has just moved by mistake. ENTER would then act in the wrong place.
        slipped = other.partner == self.last and other.in_use(began)
        self._short_key = 0 if short_key == ENTER and slipped else short_key
        self.undecided, self._leader, self._repeat = True, self.last, 0

    def _decide(self) -> int:
        """The key that the undecided press makes, or 0 if it makes none or it is too soon to say.

        A long press waits for its release, since a slow finger may still make a chord of it. But a
        player who holds on and waits for the menu gets it soon after. An arrow cannot wait at all,
        since it must start to move and repeat.
        """
        switch, presses = self.switches[self.last], self.presses
        down = switch.down  # Read before the clock, so that a fresh release is never taken as old.
        now = ticks_ms()
        is_arrow = 0 < switch.long_key < ENTER
        follower = self.switches[presses[0] & ~IN_CHORD] if presses else None
        if follower and presses[0] & IN_CHORD and follower.partner == self.last:
            if not is_arrow or ticks_diff(follower.pressed_at, switch.pressed_at) < switch.long_ms:
                self.undecided = False
                return 0
        lasted = ticks_diff(now if down else switch.edge, switch.pressed_at)
        is_long = lasted >= switch.long_ms
        overdue = is_long if is_arrow else switch.long_key and lasted >= _WAITED_MS
        if not (follower or overdue) and (down or switch.in_use(now)):
            return 0
        self.undecided = False
        if down and is_long and not overdue:  # Another button has cut in, so no menu is wanted.
            return 0
        key = switch.long_key if is_long else self._short_key
        self._leader = -1
        self._repeat, self._repeat_ms = key if key < ENTER else 0, _REPEAT_AFTER_MS
        return key

    def _repeated(self) -> int:
        switch = self.switches[self.last]
        pressed_at = switch.pressed_at
        lasted = ticks_diff(ticks_ms(), pressed_at)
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
        if self.undecided:
            self.undecided, self._leader = False, -1
