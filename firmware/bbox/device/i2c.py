"""The display's I2C bus, on any two pins. A transfer that fails is sent again."""

from machine import I2C, Pin, SoftI2C

from bbox import const

NO_OPS = const(b"\0\xe3\xe3")  # These end any command that was cut short.
_FAST = const(400_000)
_SOFT = const(250_000)  # SoftI2C's next speed above this would be over 400 kHz.
_SLOW = const(100_000)
_TRIES = const(4)
_MOST_FAULTS = const(3)  # This many faults make a bus bad.
_FORGIVEN_AFTER = const(1000)  # This many good transfers in a row clear its record.


class I2CBus:
    ANSWERS: bool = True
    SKIP: int = 0

    def __init__(self, sda: int, scl: int, address: int) -> None:
        self.wires = (sda, scl, address)
        self.address = address
        self.bad = False
        self._faults = self._until_forgiven = 0

    def open(self, speed: int) -> None:
        sda, scl, _ = self.wires
        if sda & 1 == 0 and scl & 3 == sda + 1 & 3:  # One of the chip's I2C blocks has them.
            self._i2c = I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(scl), freq=speed)
        else:
            data, clock = Pin(sda, Pin.IN, Pin.PULL_UP), Pin(scl, Pin.IN, Pin.PULL_UP)
            self._i2c = SoftI2C(sda=data, scl=clock, freq=min(speed, _SOFT))

    def connect(self) -> None:
        """Find the display at either address, or raise OSError. Poor wiring gets a slower clock."""
        sda, scl, address = self.wires
        for speed in (_SLOW,) if self.bad else (_FAST, _SLOW):
            self.open(speed)
            # Try each address twice, since the transfer after a timeout can fail needlessly.
            for self.address in (address, address, address ^ 1, address ^ 1):
                if self.sent(NO_OPS):
                    return
        clock = Pin(scl, Pin.OPEN_DRAIN)
        for level in range(1, 20):  # Nine pulses free a display that is stuck holding SDA low.
            clock.value(level & 1)
        raise OSError("nothing answers at 0x3C or 0x3D on SDA GP%d, SCL GP%d" % (sda, scl))

    def sent(self, data: "bytes | bytearray | memoryview") -> bool:
        """Whether every byte was acknowledged."""
        try:
            return self._i2c.writeto(self.address, data) == len(data)
        except OSError:
            return False

    def commands(self, data: "bytes | bytearray | memoryview") -> None:
        if not self.sent(data):
            self._retry(data)
        elif self._until_forgiven:
            self._until_forgiven -= 1
            if not self._until_forgiven:
                self._faults, self.bad = 0, False

    def pixels(self, packet: bytearray, run: memoryview) -> None:
        self.commands(run)

    def _retry(self, data: "bytes | bytearray | memoryview") -> None:
        """Send a failed transfer again. Each says where it goes, so a second copy does no harm."""
        self._faults += 1
        self._until_forgiven = _FORGIVEN_AFTER
        if self._faults == _MOST_FAULTS:
            self.bad = True
            self.open(_SLOW)
        for _ in range(_TRIES):
            if self.sent(NO_OPS) and self.sent(data):
                return
        raise OSError("the display has stopped answering")
