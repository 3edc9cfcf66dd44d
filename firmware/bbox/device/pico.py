"""The Platform of a Pico, as in platform.pyi, built from its board's wiring."""

import sys
import time
from random import randrange

from bbox import const
from bbox.device import storage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Chip, Clock

_OLDEST_MICROPYTHON = const((1, 25))


class Pico:
    """Both a Platform and its Power."""

    files = storage
    language = "en"
    clock: "Clock" = time  # pyright: ignore[reportAssignmentType]
    outdated = sys.implementation.version[:2] < _OLDEST_MICROPYTHON

    def __init__(self, launched: bool = False) -> None:
        """`launched` means that a menu of games has started BBOX."""
        from bbox.device.heap import prepare

        self._decoy = prepare()
        storage.keep_spare(True)  # After a new image, this brings back the learnt wiring too.
        from bbox import wiring  # Nothing here keeps it, so that the app can free it.

        self.power, self.launched = self, launched
        self.options, self.sleep_after_ms = wiring.OPTIONS, wiring.SLEEP_AFTER_MS
        controls, self.display, self.sound, self.battery = wiring.start()
        self.input = controls
        for poll in controls.polls:
            poll()
        self.held_at_start = False
        for switch in controls.switches:
            self.held_at_start = self.held_at_start or switch.down
        # A display takes 100 ms to light, so it is started, blank, before the app is loaded.
        self.display.light(1)
        while self.display.show(False):
            pass

    def chip(self) -> "Chip":
        from bbox.device.chip import PicoChip

        return PicoChip(self.input, self.sleep_after_ms > 0)

    def roll(self, sides: int) -> int:
        """MicroPython seeds the generator from the chip's noise, once at each power-up."""
        return randrange(sides)

    def today(self) -> None:
        """A Pico has no calendar."""
