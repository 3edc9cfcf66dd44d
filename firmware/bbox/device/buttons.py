"""Buttons to ground. Interrupts catch each press, so none is lost while the app is busy."""

from collections import deque
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from machine import Pin, idle

from bbox import const
from bbox.keys import ENTER, MENU, NOTE, NOTES

_QUIET_MS = const(20)  # a contact has stopped bouncing once it has been still this long
_HOLD_MS = const(450)
_REPEAT_AFTER_MS = const(350)
_REPEAT_MS = const(110)
_QUEUE = const(32)


class Button:
    def __init__(self, presses: "deque[Button]", pin: int, key: int, dual: bool) -> None:
        self.presses = presses
        self.key = key
        self.dual = dual  # holding it means MENU
        self.pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self.edge = ticks_add(ticks_ms(), -_QUIET_MS)
        self.up = self.pin.value()
        self.armed = False
        self.pin.irq(self._changed, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _changed(self, pin: Pin) -> None:
        """A press is the first low level after a quiet time up. Bounces cannot make another, and
        a spike of noise is over before the pin is read."""
        up = pin.value()
        now = ticks_ms()
        if self.up and not 0 <= ticks_diff(now, self.edge) < _QUIET_MS:
            self.armed = True
        if self.armed and not up and len(self.presses) < _QUEUE:
            self.armed = False
            self.presses.append(self)
        self.edge = now
        self.up = up

    def still(self) -> int:
        """Milliseconds since the last edge."""
        edge = self.edge  # read first: an interrupt may come before the clock is read
        return ticks_diff(ticks_ms(), edge)


class Buttons:
    def __init__(
        self,
        wiring: "tuple[tuple[int, int, bool], ...]",
        names: "list[bytes]",
        prompts: "dict[str, bytes]",
    ) -> None:
        self.names, self.prompts = names, prompts
        self.presses: deque[Button] = deque((), _QUEUE)
        self.all = [Button(self.presses, *button) for button in wiring]
        self.last = 0
        self._deciding = False  # `last` is a dual button, and may yet be a tap or a hold
        self._repeat_ms = 0  # how long `last` must be down to repeat next; 0 if it will not

    def read(self, wants: int) -> int:
        """The next key, or 0."""
        button, presses = self.all[self.last], self.presses
        if self._deciding:
            up = button.up  # read before still(), so that a fresh edge is never taken as old
            again = bool(presses) and presses[0] is button
            if not again and button.still() < (_QUIET_MS if up else _HOLD_MS):
                return 0
            self._deciding = False
            return button.key if again or up else MENU
        if presses:
            button = presses.popleft()
            self.last = self.all.index(button)
            self._repeat_ms = _REPEAT_AFTER_MS if button.key < ENTER else 0
            if not button.dual:
                return button.key
            if button.key == NOTE and not wants & NOTES:
                return MENU
            self._deciding = True
        elif self._repeat_ms and not button.up and button.still() >= self._repeat_ms:
            self._repeat_ms = button.still() + _REPEAT_MS
            return button.key
        return 0

    def held(self) -> bytes:
        for button, name in zip(self.all, self.names):
            if not button.pin.value():
                sleep_ms(30)  # a capacitor across it may still be charging
                if not button.pin.value():
                    return name
        return b""

    def wait(self) -> None:
        """Sleep until an interrupt, or for a millisecond at most."""
        idle()

    def stop_repeating(self) -> None:
        self._repeat_ms = 0
