"""Looking for an I2C panel on unknown pins, which are only ever pulled low, and briefly."""

from time import sleep_ms

from machine import Pin, SoftI2C

from bbox import const
from bbox.auto.learnt import ANALOGUE, PINS
from bbox.device.i2c import NOTHING
from bbox.inputs.high import PulledDown

_NOBODY = const(0x7F)  # a reserved address
_STRETCH_US = const(500)


def _unlikeliness(pair: "tuple[int, int]") -> int:
    """Most panels are on one of the chip's own pairs, and then no other pin is touched."""
    sda, scl = pair
    return abs(scl - sda - 1) + (sda in ANALOGUE) + 100 * (sda & 1)  # a stick can read high


def _answers(bus: SoftI2C, address: int) -> bool:
    try:
        return bus.writeto(address, NOTHING) == len(NOTHING)
    except OSError:
        return False


def _address(sda: int, scl: int) -> int:
    bus = SoftI2C(sda=Pin(sda), scl=Pin(scl), freq=100_000, timeout=_STRETCH_US)
    for address in (0x3C, 0x3D):
        # A line that is slow to rise, such as a button's with a capacitor, seems to answer all.
        if _answers(bus, address) and not _answers(bus, _NOBODY):
            return address
    return 0


class Finder:
    def __init__(self) -> None:
        self._tied: set[int] = set()  # to 3V3, or to something's output

    def look(self) -> "tuple[int, int, int] | None":
        """SDA, SCL and the address."""
        lines = [(pin, PulledDown(pin)) for pin in PINS]
        sleep_ms(2)
        high = {pin for pin, line in lines if line.value()}  # a module has pull-ups of its own
        self._tied &= high
        for sda, scl in sorted([(a, b) for a in high for b in high if a != b], key=_unlikeliness):
            address = self._yields(sda) and self._yields(scl) and _address(sda, scl)
            PulledDown(sda)
            PulledDown(scl)
            if address:
                return sda, scl, address
        return None

    def _yields(self, pin: int) -> bool:
        """Whether it can be pulled low. One that cannot is fought once, for microseconds."""
        if pin not in self._tied:
            line = Pin(pin, Pin.OPEN_DRAIN, Pin.PULL_UP)
            line.value(0)
            stayed = line.value()
            line.value(1)
            if stayed:
                self._tied.add(pin)
        return pin not in self._tied


def light_led(lit: bool) -> None:
    """MicroPython knows where it is: on GP25, or on a Pico W's radio."""
    try:
        Pin("LED", Pin.OUT, value=lit)
    except ValueError:  # this board has none
        pass
