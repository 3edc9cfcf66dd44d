"""The Platform of a Pico, as in platform.pyi, built from its board's wiring."""

import sys
import time
from random import randrange

import machine

from bbox import const, wiring
from bbox.device import storage
from bbox.device.display import Oled
from bbox.inputs.controls import Controls
from bbox.loader import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Chip, Clock

_OLDEST_MICROPYTHON = (1, 25)


def _reset_display(pin: int) -> None:
    reset = machine.Pin(pin, machine.Pin.OUT, value=0)
    time.sleep_ms(10)
    reset.value(1)
    time.sleep_ms(10)


class PicoPower:
    """A Power, as in platform.pyi."""

    sleep_after_ms = wiring.SLEEP_AFTER_MS

    def __init__(self, controls: Controls, launched: bool) -> None:
        self._controls = controls
        self.launched = launched
        self.outdated = sys.implementation.version[:2] < _OLDEST_MICROPYTHON
        self.battery = wiring.battery()
        for poll in controls.polls:
            poll()
        self.held_at_start = any(switch.down for switch in controls.switches)

    def chip(self) -> "Chip":
        return load("device.chip").PicoChip(self._controls, self.sleep_after_ms > 0)


class Pico:
    files = storage
    clock: "Clock" = time  # pyright: ignore[reportAssignmentType]
    options = wiring.OPTIONS

    def __init__(self, launched: bool = False) -> None:
        """`launched` means that a menu of games has started BBOX."""
        if wiring.CLOCK_MHZ:  # This comes first, because the buses take their speeds from it.
            machine.freq(1_000_000 * wiring.CLOCK_MHZ)
        # idle() sleeps until an interrupt, or for a millisecond at most.
        self.input = Controls(wiring.ROLES, wiring.NAMES, wiring.PROMPTS, machine.idle)
        wiring.connect(self.input)
        self.power = PicoPower(self.input, launched)
        self.sound = wiring.buzzer()
        if wiring.RESET is not None:
            _reset_display(wiring.RESET)
        self.display = Oled(wiring.bus(), wiring.DISPLAY_MODEL, wiring.GUESSED, wiring.MIRRORED)
        # A display takes 100 ms to light, so it is started, blank, before the app is loaded.
        self.display.light(1)
        while self.display.show(False):
            pass

    def roll(self, sides: int) -> int:
        """MicroPython seeds the generator from the chip's noise, once at each power-up."""
        return randrange(sides)

    def today(self) -> None:
        """A Pico has no calendar."""
