"""The panel's I2C bus."""

from machine import I2C, Pin


class I2CBus:
    ANSWERS: bool = True
    SKIP: int = 0

    def __init__(self, bus: int, sda: int, scl: int, address: int) -> None:
        self.wires = (bus, sda, scl, address)
        self.address = address

    def connect(self, failures: int) -> None:
        """Find the panel at either address, or raise OSError. Poor wiring gets a slower clock."""
        bus, sda, scl, address = self.wires
        for speed in (400_000, 100_000) if failures < 3 else (100_000,):
            self.i2c = I2C(bus, sda=Pin(sda), scl=Pin(scl), freq=speed)
            # Twice each: the transfer after a timeout can fail for that reason alone.
            for self.address in (address, address, address ^ 1, address ^ 1):
                try:
                    self.commands(b"\0\xe3\xe3")  # these no-ops end any cut command
                    return
                except OSError:
                    pass
        clock = Pin(scl, Pin.OPEN_DRAIN)
        for level in range(1, 20):  # nine pulses free a panel that was cut off holding SDA low
            clock.value(level & 1)
        raise OSError("nothing answers at 0x3C or 0x3D on SDA GP%d, SCL GP%d" % (sda, scl))

    def commands(self, data: "bytes | bytearray | memoryview") -> None:
        if self.i2c.writeto(self.address, data) < len(data):
            raise OSError(5)  # a byte went unacknowledged

    def pixels(self, packet: bytearray, run: memoryview) -> None:
        if self.i2c.writeto(self.address, run) < len(run):
            raise OSError(5)
