"""Pins that are pulled down, such as those of buttons to 3V3.

Erratum RP2350-E9: while a pad's input is enabled, it leaks enough to stay high against its own
pull-down. The datasheet's remedy is to enable the input only for each reading, which rules out
interrupts.
"""

import sys

from machine import Pin, mem32

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.inputs.controls import Controls

_LEAKY = "RP2350" in sys.implementation._machine  # pyright: ignore[reportPrivateUsage]
_FIRST_PAD = 0x40038004 if _LEAKY else 0x4001C004  # The address of GPIO0's register in PADS_BANK0.
_SET = const(0x2000)  # Added to a register's address, these set or clear only the bits written.
_CLEAR = const(0x3000)
_INPUT_ENABLE = const(0x40)


class PulledDown:
    def __init__(self, pin: int) -> None:
        self._line = Pin(pin, Pin.IN, Pin.PULL_DOWN)
        self._set, self._clear = _FIRST_PAD + 4 * pin + _SET, _FIRST_PAD + 4 * pin + _CLEAR
        mem32[self._clear] = _INPUT_ENABLE

    def value(self) -> int:
        mem32[self._set] = _INPUT_ENABLE
        level = self._line.value()
        mem32[self._clear] = _INPUT_ENABLE
        return level


class _PolledButton:
    def __init__(self, controls: "Controls", switch: int, pin: int) -> None:
        self._switch, self._line = controls.switches[switch], PulledDown(pin)
        controls.polls.append(self._poll)

    def _poll(self) -> None:
        down = self._switch.down
        if self._line.value() != down and self._line.value() != down:  # Read twice, against noise.
            self._switch.set(not down)


def high_button(controls: "Controls", switch: int, pin: int) -> None:
    if _LEAKY:
        _PolledButton(controls, switch, pin)
    else:
        controls.switches[switch].pressed_level = 1
        controls.add_button(switch, Pin(pin, Pin.IN, Pin.PULL_DOWN))
