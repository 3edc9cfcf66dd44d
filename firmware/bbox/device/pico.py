"""The Platform of a Pico, as in platform.pyi, built from its board's wiring."""

import time
from random import randrange

from machine import Pin, idle

from bbox import const, wiring
from bbox.device import storage
from bbox.device.display import Oled
from bbox.inputs.controls import Controls

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Clock


def _reset_panel(pin: int) -> None:
    reset = Pin(pin, Pin.OUT, value=0)
    time.sleep_ms(10)
    reset.value(1)
    time.sleep_ms(10)


class Pico:
    files = storage
    clock: "Clock" = time  # pyright: ignore[reportAssignmentType]
    options = wiring.OPTIONS

    def __init__(self) -> None:
        # idle() sleeps until an interrupt, or for a millisecond at most.
        self.input = Controls(wiring.ROLES, wiring.NAMES, wiring.PROMPTS, idle)
        wiring.connect(self.input)
        self.sound = wiring.buzzer()
        if wiring.RESET is not None:
            _reset_panel(wiring.RESET)
        self.display = Oled(wiring.bus(), wiring.DISPLAY_MODEL, wiring.GUESSED)
        # A panel takes 100 ms to light, so it is started, blank, before the app is loaded.
        self.display.light(1)
        while self.display.show(False):
            pass

    def roll(self, sides: int) -> int:
        """MicroPython seeds the generator from the chip's noise, once at each power-up."""
        return randrange(sides)
