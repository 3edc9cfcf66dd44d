"""Making the devices that the board file names."""

from time import sleep_ms

from machine import Pin

from bbox import const, wiring
from bbox.device.buttons import Buttons

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.device.buzzer import Buzzer
    from bbox.seams import Bus


def make_bus() -> "Bus":
    if wiring.RESET is not None:
        reset = Pin(wiring.RESET, Pin.OUT, value=0)
        sleep_ms(10)
        reset.value(1)
        sleep_ms(10)
    if wiring.SPI:
        from bbox.device.spi import SPIBus

        return SPIBus(*wiring.SPI)
    from bbox.device.i2c import I2CBus

    assert wiring.I2C
    return I2CBus(*wiring.I2C)


def make_buzzer() -> "Buzzer | None":
    if wiring.BUZZER is None:
        return None
    from bbox.device.buzzer import Buzzer

    return Buzzer(wiring.BUZZER, wiring.AMPLIFIER)


def held_button(buttons: Buttons) -> bytes:
    """The name of a button that is down, if there is one."""
    for button, name in zip(buttons.all, wiring.NAMES.split(b",")):
        if not button.pin.value():
            sleep_ms(30)  # a capacitor across it may still be charging
            if not button.pin.value():
                return name
    return b""
