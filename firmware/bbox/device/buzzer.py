"""Short tunes on a buzzer. The main loop moves them on, so they never block."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import PWM, Pin


class Buzzer:
    def __init__(self, pin: int, amplifier: "int | None") -> None:
        self._pwm = PWM(Pin(pin), freq=440, duty_u16=0)
        self._amplifier = None if amplifier is None else Pin(amplifier, Pin.OUT, value=0)
        self._next = 0
        self._due = 0
        self.tune = b""

    def play(self, tune: bytes) -> None:
        """A tune is pairs of bytes: tens of hertz, and milliseconds."""
        self.tune = tune
        self._next = 0

    def tick(self) -> None:
        now, at = ticks_ms(), self._next
        if at and ticks_diff(self._due, now) > 0:
            return
        sounding = at < len(self.tune)
        if sounding:
            self._pwm.freq(10 * self.tune[at])
            self._due = ticks_add(now, self.tune[at + 1])
            self._next = at + 2
        else:
            self.tune = b""
        self._pwm.duty_u16(32768 if sounding else 0)
        if self._amplifier:
            self._amplifier.value(sounding)
