"""Looking for an I2C display on unknown pins. A pin is only ever pulled low, and briefly."""

from time import sleep_ms

from machine import Pin, SoftI2C

from bbox import const
from bbox.device import storage
from bbox.device.i2c import NO_OPS
from bbox.inputs.high import PulledDown
from bbox.records import learnt
from bbox.records.learnt import ANALOGUE, PINS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.auto.learning import Learnt

_NOBODY = const(0x7F)  # No device may have this address.
_TIMEOUT_US = const(500)


def _unlikeliness(pair: "tuple[int, int]") -> int:
    """The order of the search. Most displays are on one of the chip's own I2C pairs, and then no
    other pin is touched. A stick can read high, so its pins come later."""
    sda, scl = pair
    return abs(scl - sda - 1) + (sda in ANALOGUE) + 100 * (sda & 1)


def _answers(bus: SoftI2C, address: int) -> bool:
    try:
        return bus.writeto(address, NO_OPS) == len(NO_OPS)
    except OSError:
        return False


def _address(sda: int, scl: int) -> int:
    bus = SoftI2C(sda=Pin(sda), scl=Pin(scl), freq=100_000, timeout=_TIMEOUT_US)
    for address in (0x3C, 0x3D):
        # A line that is slow to rise, such as a button's with a capacitor, seems to answer at
        # every address.
        if _answers(bus, address) and not _answers(bus, _NOBODY):
            return address
    return 0


class Finder:
    def __init__(self) -> None:
        self._tied: set[int] = set()  # Pins that are joined to 3V3, or to something's output.

    def look(self) -> "tuple[int, int, int] | None":
        """The display's SDA pin, SCL pin and address, if it is found."""
        lines = [(pin, PulledDown(pin)) for pin in PINS]
        sleep_ms(2)
        high = {pin for pin, line in lines if line.value()}  # A display has its own pull-ups.
        self._tied &= high
        for sda, scl in sorted([(a, b) for a in high for b in high if a != b], key=_unlikeliness):
            address = self._can_pull_low(sda) and self._can_pull_low(scl) and _address(sda, scl)
            PulledDown(sda)
            PulledDown(scl)
            if address:
                return sda, scl, address
        return None

    def _can_pull_low(self, pin: int) -> bool:
        """A pin that is tied high is remembered, so it is shorted only once, for microseconds."""
        if pin not in self._tied:
            line = Pin(pin, Pin.OPEN_DRAIN, Pin.PULL_UP)
            line.value(0)
            stayed = line.value()
            line.value(1)
            if stayed:
                self._tied.add(pin)
        return pin not in self._tied


def follow_display(wiring: "Learnt") -> "Learnt | None":
    """The display is not on its learnt pins. Returns the wiring with its new pins, or as it was if
    it is nowhere; or None if it has taken the pin of a button or the buzzer."""
    found = Finder().look()
    if found and found[:2] != (wiring["sda"], wiring["scl"]):
        wiring["sda"], wiring["scl"], wiring["address"] = found
        if not learnt.valid(wiring):
            return None
        learnt.store(storage, wiring)
    return wiring


def light_led(lit: bool) -> None:
    """A Pico W's LED is on its radio, which only the W's own MicroPython can reach."""
    try:
        Pin("LED", Pin.OUT, value=lit)
    except ValueError:  # This board has no LED.
        pass
