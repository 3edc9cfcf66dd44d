"""Gets a Pico's heap ready for the game. This is in memory only at power-up."""

import gc

from bbox import MACHINE_CODE, const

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
    return decoy


def prepare() -> object:
    """Returns an object that must be kept for as long as the game runs."""
    decoy = _decoy() if MACHINE_CODE else None
    gc.collect()  # Inside _decoy(), its stack would still hold the large piece of garbage.
    gc.threshold(max(gc.mem_free() - _ROOM_FOR_A_SAVE, _LEAST_GARBAGE))
    return decoy
