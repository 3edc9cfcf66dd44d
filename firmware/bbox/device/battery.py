"""Measuring the battery. Only a board file with `power.battery` installs this."""

from machine import ADC, Pin

from bbox import const

_SAMPLES = const(10)
_FULL_SCALE = const(4095)  # The converter has 12 bits, which read_u16() stretches to 16.


class Battery:
    def __init__(self, pin: int, enable: "int | None", scale: int, empty: int, full: int) -> None:
        """`scale` is the battery's voltage when the pin is at 3.3 V. All are in millivolts.

        `enable` is a pin that must be high during a reading. A Pico W needs that of GP25 to
        measure VSYS; on a plain Pico it only lights the LED, too briefly to see.
        """
        self._adc = ADC(Pin(pin))
        self._enable = None if enable is None else Pin(enable, Pin.OUT, value=0)
        self._scale, self._empty, self._full = scale, empty, full

    def percent(self) -> int:
        """From 0 to 100, in a straight line from empty to full. It allocates nothing."""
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
