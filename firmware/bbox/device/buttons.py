"""A button on a pin of its own, to ground or to 3V3. An interrupt reports each edge."""

from machine import Pin

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.device.controls import Switch


class Button:
    def __init__(self, switch: "Switch", pin: int, pressed: int = 0) -> None:
        """`pressed` is the pin's level while the button is down."""
        self._switch, self._pressed = switch, pressed
        self._pin = Pin(pin, Pin.IN, Pin.PULL_DOWN if pressed else Pin.PULL_UP)
        self._pin.irq(self._changed, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        switch.down = self._pin.value() == pressed

    def _changed(self, pin: Pin) -> None:
        """A spike of noise is over before the pin is read."""
        self._switch.set(pin.value() == self._pressed)
