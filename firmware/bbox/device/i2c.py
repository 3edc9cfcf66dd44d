"""The display's I2C bus, on any two pins. i2c_faults.py takes over when a transfer fails."""

from machine import I2C, Pin, SoftI2C

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.device.i2c_faults import Faults

NO_OPS = const(b"\0\xe3\xe3")  # These end any command that was cut short.
_FAST = const(400_000)
_SOFT = const(250_000)  # SoftI2C's next speed above this would be over 400 kHz.


class I2CBus:
    """A Bus, as in bus.pyi."""

    ANSWERS: bool = True
    SKIP: int = 0

    def __init__(self, sda: int, scl: int, address: int) -> None:
        self.sda, self.scl, self.address = sda, scl, address
        self.warning, self.complaint = b"", ""
        self.faults: Faults | None = None

    def open(self, speed: int = _FAST) -> None:
        sda, scl = self.sda, self.scl
        if sda & 1 == 0 and scl & 3 == sda + 1 & 3:  # One of the chip's I2C blocks has them.
            self._i2c = I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(scl), freq=speed)
        else:
            data, clock = Pin(sda, Pin.IN, Pin.PULL_UP), Pin(scl, Pin.IN, Pin.PULL_UP)
            self._i2c = SoftI2C(sda=data, scl=clock, freq=min(speed, _SOFT))

    def connect(self) -> bool:
        if not self.faults:
            self.open()
            if self.sent(NO_OPS):
                return True
        return self._failed().search()

    def sent(self, data: "bytes | bytearray | memoryview") -> bool:
        """Whether every byte was acknowledged."""
        try:
            return self._i2c.writeto(self.address, data) == len(data)
        except OSError:
            return False

    def send(
        self, data: "bytes | bytearray | memoryview", packet: "bytearray | None" = None
    ) -> None:
        if not self.sent(data):
            self._failed().retry(data)
        elif self.faults:
            self.faults.note_success()

    def _failed(self) -> "Faults":
        if not self.faults:
            from bbox.device.i2c_faults import Faults

            self.faults = Faults(self)
        return self.faults
