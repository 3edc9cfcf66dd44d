"""Sleep, in short timed naps with a look at the inputs after each. It is loaded only when needed.

A lightsleep() with no time would save a little more, but no button could end it. Naps serve every
kind of input, and one that ends early does no harm.
"""

from time import sleep_ms

import machine

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from bbox.inputs.controls import Controls

_NAP_MS = const(60)
_NAPS = const(16)
_USB_FRAME = 0x50110048  # On both chips, this register counts a computer's USB frames: one a ms.


def computer_attached() -> bool:
    frame = machine.mem32[_USB_FRAME]
    sleep_ms(2)
    return machine.mem32[_USB_FRAME] != frame


def sleep(woken: "Callable[[], bool]", stop_clocks: bool = True) -> bool:
    """Sleep for about a second, or until `woken` says so. Returns whether it did.

    The clocks keep running while a computer is attached, so that it can still reach the board.
    """
    if woken():
        return True
    stop_clocks = stop_clocks and not computer_attached()
    nap, speed = machine.lightsleep if stop_clocks else sleep_ms, machine.freq()
    try:
        for _ in range(_NAPS):
            nap(_NAP_MS)
            if woken():
                return True
        return False
    finally:
        if stop_clocks:
            # lightsleep() leaves every clock at its default, too fast for the display's bus.
            machine.freq(speed)  # pyright: ignore[reportArgumentType]


def sleep_until_pressed(controls: "Controls", stop_clocks: bool) -> bool:
    """As sleep(), until any switch is pressed. That press makes no key."""
    interrupts = controls.interrupts
    levels = [line.value() for line, _ in interrupts]

    def pressed() -> bool:
        # A pin's interrupt may not fire while the clocks are stopped, so look at each pin too.
        for number in range(len(levels)):
            line, handler = interrupts[number]
            if line.value() != levels[number]:
                levels[number] ^= 1
                handler(line)
        return controls.discard()

    return sleep(pressed, stop_clocks)
