"""A button on a pin of its own. An interrupt reports each edge."""

from machine import Pin

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.inputs.controls import Controls


class Button:
    def __init__(self, controls: "Controls", switch: int, pin: int, pressed: int = 0) -> None:
        """`pressed` is the pin's level while the button is down. For 1, see high.py."""
        self._switch, self._pressed = controls.switches[switch], pressed
        line = Pin(pin, Pin.IN, Pin.PULL_DOWN if pressed else Pin.PULL_UP)
        line.irq(self._changed, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        controls.interrupts.append((line, self._changed))
        self._switch.down = line.value() == pressed

    def _changed(self, line: Pin) -> None:
        """The pin is read afresh, so a spike of noise that is already over makes no press."""
        self._switch.set(line.value() == self._pressed)
