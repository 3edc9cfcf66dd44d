"""MicroPython's `machine` module, wired to a simulated circuit."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import ClassVar

from bbox_host.sim.circuit import Circuit


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN, IRQ_FALLING, IRQ_RISING = 0, 1, 2, 1, 2, 4, 8
    circuit: ClassVar[Circuit]

    def __init__(self, number: int, mode: int = -1, pull: int = -1, value: int = 0) -> None:
        self.number = number
        self.pulled_up = pull == Pin.PULL_UP
        if mode == Pin.OUT:
            self.value(value)

    def value(self, level: int | None = None) -> int:
        if level is not None:
            self.circuit.drive(self.number, int(bool(level)))
        return int(self.pulled_up and self.number not in self.circuit.grounded)

    def irq(self, handler: Callable[["Pin"], None], trigger: int, hard: bool) -> None:
        def edge() -> None:
            if trigger & (Pin.IRQ_RISING if self.value() else Pin.IRQ_FALLING):
                handler(self)

        self.circuit.interrupts[self.number] = edge


class SoftI2C:
    def __init__(self, sda: Pin, scl: Pin, freq: int) -> None:
        self._write = partial(sda.circuit.i2c_write, sda.number, scl.number, freq)

    def writeto(self, address: int, data: bytes | memoryview) -> int:
        return self._write(address, bytes(data))


class I2C(SoftI2C):
    def __init__(self, bus: int, sda: Pin, scl: Pin, freq: int) -> None:
        if (sda.number % 4, scl.number % 4) != (2 * bus, 2 * bus + 1):
            raise ValueError("bad SDA or SCL pin")
        super().__init__(sda, scl, freq)


class SPI:
    def __init__(
        self, bus: int, baudrate: int, polarity: int, phase: int, sck: Pin, mosi: Pin, miso: None
    ) -> None:
        if (sck.number & 11, mosi.number & 11) != (8 * bus + 2, 8 * bus + 3) or polarity != phase:
            raise ValueError("bad SCK or MOSI pin, or a mode that the panel cannot read")
        self._write = partial(sck.circuit.spi_write, sck.number, mosi.number, baudrate)

    def write(self, data: memoryview) -> None:
        self._write(bytes(data))


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._pin = pin
        self._hertz = freq
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self._pin.circuit.sound(self._pin.number, self._hertz if duty else 0)


def machine_module(circuit: Circuit) -> SimpleNamespace:
    pin = type("Pin", (Pin,), {"circuit": circuit})
    idle = partial(circuit.clock.sleep_ms, 1)
    return SimpleNamespace(Pin=pin, I2C=I2C, SoftI2C=SoftI2C, SPI=SPI, PWM=PWM, idle=idle)
