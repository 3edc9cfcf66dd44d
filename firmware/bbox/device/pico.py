"""The Platform of a Pico, as in platform.pyi, built from its board's wiring."""

import time
from random import getrandbits

from machine import Pin

from bbox import const, wiring
from bbox.device import storage
from bbox.device.buttons import Buttons
from bbox.device.buzzer import Buzzer
from bbox.device.i2c import I2CBus
from bbox.device.panel import Panel
from bbox.device.spi import SPIBus

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Bus


def _open_bus() -> "Bus":
    """Reset the panel, if it has a pin for that, and open its bus."""
    if wiring.RESET is not None:
        reset = Pin(wiring.RESET, Pin.OUT, value=0)
        time.sleep_ms(10)
        reset.value(1)
        time.sleep_ms(10)
    if wiring.SPI:
        return SPIBus(*wiring.SPI)
    assert wiring.I2C
    return I2CBus(*wiring.I2C)


class Pico:
    files = storage
    clock = time
    options = ()

    def __init__(self) -> None:
        self.input = Buttons(wiring.BUTTONS, wiring.NAMES.split(b","), wiring.PROMPTS)
        self.sound = None if wiring.BUZZER is None else Buzzer(wiring.BUZZER, wiring.AMPLIFIER)
        self.display = Panel(_open_bus(), wiring.PANEL)
        # A panel takes 100 ms to light, so it is started, blank, before the app is loaded.
        self.display.light(1)
        while self.display.show(False):
            pass

    def roll(self, sides: int) -> int:
        """The chip seeds its generator at power-up. The player's timing stirs it, in case."""
        return (getrandbits(29) ^ time.ticks_us()) % sides  # pyright: ignore[reportOperatorIssue]
