"""A button on a pin of its own. An interrupt reports each edge."""

from machine import Pin

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.inputs.controls import Controls


def button(controls: "Controls", number: int, pin: int, pressed_level: int = 0) -> None:
    """Join a switch to its pin. For a `pressed_level` of 1, see high.py."""
    switch = controls.switches[number]
    switch.pressed_level = pressed_level
    line = Pin(pin, Pin.IN, Pin.PULL_DOWN if pressed_level else Pin.PULL_UP)
    line.irq(switch.set, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
    controls.interrupts.append((line, switch.set))
    switch.down = line.value() == pressed_level
