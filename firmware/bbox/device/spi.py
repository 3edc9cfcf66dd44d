"""The panel's SPI bus. A panel never answers on it."""

from machine import SPI, Pin


class SPIBus:
    SKIP: int = 1  # the DC pin does the control byte's job

    def __init__(self, bus: int, sck: int, mosi: int, dc: int, cs: "int | None") -> None:
        self.dc = Pin(dc, Pin.OUT, value=0)
        self.cs = None if cs is None else Pin(cs, Pin.OUT, value=1)
        # 2 MHz is the SH1106's limit on a coin cell. An omitted MISO would claim a default pin.
        self.spi = SPI(bus, 2_000_000, polarity=0, phase=0, sck=Pin(sck), mosi=Pin(mosi), miso=None)

    def connect(self, failures: int) -> None:
        self.write(memoryview(b"\xe3\xe3"), 0)  # these no-ops end any cut command

    def write(self, data: memoryview, control: int) -> None:
        self.dc.value(control)
        if self.cs:
            self.cs.value(0)
        self.spi.write(data)
        if self.cs:
            self.cs.value(1)
