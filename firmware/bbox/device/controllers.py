"""Setting up an SSD1306, SSD1309 or SH1106. This is loaded only while a panel is started."""

from time import sleep_ms

from machine import Pin

from bbox import const, wiring

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.device.panel import Panel
    from bbox.seams import Bus

# Commands go three bytes at a time, padded with the no-op E3.
_SHARED = const(b"\xa8\x3f\x40\xd3\x00\xa4\xda\x12\xa6")
_OWN = (
    b"\x20\x02\xe3\xd5\x80\xe3\xd9\xf1\xe3\xdb\x30\xe3",  # SSD1306
    b"\x20\x02\xe3\xd5\xa0\xe3\xd9\xd3\xe3\xdb\x20\xe3",  # SSD1309
    b"\xd5\x50\xe3\xd9\x22\xe3\xdb\x35\xe3",  # SH1106, whose converter is on from reset
)
_UPRIGHT = const(b"\xa1\xc8\xe3")
_UPSIDE_DOWN = const(b"\xa0\xc0\xe3")
_PUMP = const(b"\x8d\x14\xe3")
_SSD1306 = const(0)
_SH1106 = const(2)
_SETTLE_MS = const(100)  # the SH1106 wants this long between its setup and switching on


def open_bus() -> "Bus":
    """Reset the panel, if it has a pin for that, and open its bus."""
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


def configure(panel: "Panel", model: int) -> None:
    """Choose the controller and which way up it is; `model` is as PANEL in wiring.pyi."""
    panel.setup = _SHARED + _OWN[model >> 1] + (_UPSIDE_DOWN if model & 1 else _UPRIGHT)
    # Only the board file can do without the SSD1306's pump. A wrong choice in the self-test
    # would otherwise leave a dark panel, on which it could not be undone.
    if _SSD1306 in (model >> 1, wiring.PANEL >> 1):
        panel.setup += _PUMP
    panel.offset = 2 if model >> 1 == _SH1106 else 0
    panel.lost = True
    panel.delay(0)


def connect(panel: "Panel") -> "OSError | None":
    """Find a lost panel and start to refresh it, or return why not."""
    try:
        panel.bus.connect(panel.failures)
        panel.command(0xAE)
    except OSError as error:
        panel.missing = True
        panel.delay(500)
        return error
    panel.lost = panel.missing = False
    panel.frame.dirty = 0
    panel.refresh()
    panel.delay(_SETTLE_MS if panel.offset else 0)
    return None
