"""Measuring the battery. Only a board file with `power.battery` installs this."""

from time import ticks_diff, ticks_ms

from machine import ADC, Pin

from bbox import const

_EVERY_MS = const(10_000)
_LOW = const(10)  # At this percentage the player is warned.
_RECHARGED = const(50)  # There is no second warning until the charge has been above this.
_SAMPLES = const(10)
_FULL_SCALE = const(4095)  # The converter has 12 bits, which read_u16() stretches to 16.


class Battery:
    """A Battery, as in platform.pyi."""

    def __init__(self, pin: int, enable: "int | None", scale: int, empty: int, full: int) -> None:
        """`scale` is the battery's voltage when the pin is at 3.3 V. All are in millivolts.

        `enable` is a pin that must be high during a reading. A Pico W needs that of GP25 to
        measure VSYS; on a plain Pico it only lights the LED, too briefly to see.
        """
        self._adc = ADC(Pin(pin))
        self._enable = None if enable is None else Pin(enable, Pin.OUT, value=0)
        self._scale, self._empty, self._full = scale, empty, full
        self._warned = False
        self._measured_at = ticks_ms()
        self.percent = self._measure()

    def has_run_low(self) -> bool:
        if 0 <= ticks_diff(ticks_ms(), self._measured_at) < _EVERY_MS:
            return False
        self._measured_at = ticks_ms()
        before, self.percent = self.percent, self._measure()
        if self.percent > _RECHARGED:
            self._warned = False
        if self._warned or max(before, self.percent) > _LOW:  # One low reading may be only a dip.
            return False
        self._warned = True
        return True

    def _measure(self) -> int:
        """The charge as a percentage, in proportion from empty to full. It allocates nothing."""
        if self._enable:
            self._enable.value(1)
        self._reading()  # The first samples after switching on are low.
        millivolts = self._reading() * self._scale // _FULL_SCALE
        if self._enable:
            self._enable.value(0)
        return max(0, min(100, 100 * (millivolts - self._empty) // (self._full - self._empty)))

    def _reading(self) -> int:
        """The mean of some samples, without the lowest and the highest, which may be spikes."""
        total, lowest, highest = 0, _FULL_SCALE, 0
        for _ in range(_SAMPLES):
            sample = self._adc.read_u16() >> 4
            total, lowest, highest = total + sample, min(lowest, sample), max(highest, sample)
        return (total - lowest - highest) // (_SAMPLES - 2)
