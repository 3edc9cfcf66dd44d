"""The Platform of a Pico, as in platform.pyi, built from its board's wiring."""

import gc
import sys
import time
from random import randrange

from bbox import MACHINE_CODE, const
from bbox.device import storage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Chip, Clock

_OLDEST_MICROPYTHON = const((1, 25))

# The machine code for a comparison reads as this address. The collector takes that for a pointer,
# and so never frees the object that starts there, nor any code that the object leads to.
_FALSE_POINTER = const(0x2001E000)
_PROBE = const(2048)  # This many bytes fit in no gap that starting up has left.

# Loading the app makes garbage, and what lives on lies scattered among it. So that is collected
# before it reaches the last part of the heap, where the largest save needs room to be read.
_ROOM_FOR_A_SAVE = const(100_000)
_LEAST_GARBAGE = const(30_000)


def _decoy() -> object:
    """An empty object at the false pointer, if that place is still free.

    The heap is handed out from its low end, so one large piece of garbage covers most of the way.
    """
    distance = _FALSE_POINTER - id((0,) * (_PROBE // 4)) - 2 * _PROBE
    try:
        bytearray(max(0, distance))
    except MemoryError:  # A menu of games has split the heap. BBOX then only wastes a little.
        return None
    while id(decoy := object()) < _FALSE_POINTER:
        pass
    gc.collect()
    return decoy


class Pico:
    """Both a Platform and its Power."""

    files = storage
    language = "en"
    clock: "Clock" = time  # pyright: ignore[reportAssignmentType]
    outdated = sys.implementation.version[:2] < _OLDEST_MICROPYTHON

    def __init__(self, launched: bool = False) -> None:
        """`launched` means that a menu of games has started BBOX."""
        self._decoy = _decoy() if MACHINE_CODE else None
        gc.threshold(max(gc.mem_free() - _ROOM_FOR_A_SAVE, _LEAST_GARBAGE))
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
