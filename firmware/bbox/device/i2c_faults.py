"""What the I2C bus does when transfers fail. A display that is well wired never loads this."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin

from bbox import const
from bbox.words import later

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.device.i2c import I2CBus

_NO_OPS = const(b"\0\xe3\xe3")  # These end any command that was cut short.
_ABSENT = const("no display: nothing answers at 0x3C or 0x3D on SDA GP%d, SCL GP%d")
_SLOW = const(100_000)
_TRIES = const(4)
_MOST_FAULTS = const(3)  # This many faults make a bus bad, and a bad bus is run slowly.
_MOST_LOSSES = const(3)  # After more than this many, searches are spaced out so play can go on.
_STEADY_AFTER = const(10)  # This many good transfers in a row are enough for a whole picture.
_FORGIVEN_AFTER = const(1000)  # This many clear the bus's record.
_POWER_UP_MS = const(100)
_PAUSE_MS = const(500)


class Faults:
    """The record of a bus that has failed of late. The bus keeps it until it is forgiven."""

    def __init__(self, bus: "I2CBus") -> None:
        self._bus = bus
        self._faults = 0  # How many transfers have failed.
        self._losses = 0  # How many of those failed at every try, since the bus was last steady.
        self._absences = 0  # How many searches in a row have found no display.
        self._good = 0  # How many transfers in a row have gone well.
        self._search_at = ticks_ms()

    def note_success(self) -> None:
        self._good += 1
        if self._good == _STEADY_AFTER:
            self._losses = 0
        elif self._good == _FORGIVEN_AFTER:
            self._bus.faults, self._bus.warning = None, b""

    def retry(self, data: "bytes | bytearray | memoryview") -> None:
        """Send a failed transfer again. Each says where it goes, so a second copy does no harm."""
        bus = self._bus
        self._good = 0
        self._faults += 1
        if self._faults == _MOST_FAULTS:
            # Translators: A warning at the edge of the screen. 15 letters at most.
            bus.warning = later(b"BAD I2C WIRING")
            bus.complaint = "bad I2C bus: transfers to the display keep failing"
            bus.open(_SLOW)
        for _ in range(_TRIES):
            if bus.sent(_NO_OPS) and bus.sent(data):
                return
        self._losses += 1
        self._search_at = ticks_add(ticks_ms(), _PAUSE_MS if self._losses > _MOST_LOSSES else 0)
        raise OSError("the display has stopped answering")

    def search(self) -> bool:
        """Look for the display, if it is time to. Returns whether it was found."""
        if 0 < ticks_diff(self._search_at, ticks_ms()) <= _PAUSE_MS:
            return False
        if self._found():
            self._absences = 0
            return True
        bus = self._bus
        clock = Pin(bus.scl, Pin.OPEN_DRAIN)
        for level in range(1, 20):  # Nine pulses free a display that is stuck holding SDA low.
            clock.value(level & 1)
        self._absences += 1
        if self._absences == 2:  # The first search may have come before it had power.
            bus.complaint = _ABSENT % (bus.sda, bus.scl)
        self._search_at = ticks_add(ticks_ms(), _PAUSE_MS if self._absences > 1 else _POWER_UP_MS)
        return False

    def _found(self) -> bool:
        """Whether the display answers at full speed, or else at a speed that suits poor wiring."""
        if self._faults < _MOST_FAULTS:
            self._bus.open()
            if self._answers():
                return True
        self._bus.open(_SLOW)
        return self._answers()

    def _answers(self) -> bool:
        """Whether it answers at either address. The bus is left with the one that does."""
        bus = self._bus
        for _ in range(2):
            # Try twice, since the transfer after a timeout can fail needlessly.
            if bus.sent(_NO_OPS) or bus.sent(_NO_OPS):
                return True
            bus.address ^= 1
        return False
