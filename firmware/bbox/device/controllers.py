"""The commands that set up an SSD1306, an SSD1309 or an SH1106.

The host works these out for a board file. So this is loaded only by a board that learns its wiring,
or when the player has chosen another model in the self-test.
"""

from bbox import const

# The commands that all three controllers share, and then their own.
_SHARED = const(b"\xa8\x3f\x40\xd3\x00\xa4\xda\x12\xa6")
_OWN = (
    b"\x20\x02\xd5\x80\xd9\xf1\xdb\x30",  # SSD1306
    b"\x20\x02\xd5\xa0\xd9\xd3\xdb\x20",  # SSD1309
    b"\xd5\x50\xd9\x22\xdb\x35",  # SH1106
)
_COLUMNS = const(0xA1)
_COLUMNS_REVERSED = const(0xA0)
_ROWS = const(0xC8)
_ROWS_REVERSED = const(0xC0)
_PUMP = const(b"\x8d\x14")  # An SSD1306 stays dark until this starts its charge pump.
_SSD1306 = const(0)


def setup(model: int, mirrored: bool, may_be_ssd1306: bool = False) -> bytes:
    """The commands for a model, as in Display.model, after I2C's control byte.

    Unless the board file rules out an SSD1306, its pump is always started. A wrong choice in the
    self-test would otherwise leave a dark display, on which it could not be undone.
    """
    controller, upside_down = model >> 1, bool(model & 1)
    columns = _COLUMNS_REVERSED if upside_down != mirrored else _COLUMNS
    rows = _ROWS_REVERSED if upside_down else _ROWS
    pump = _PUMP if may_be_ssd1306 or controller == _SSD1306 else b""
    return b"\0" + _SHARED + _OWN[controller] + bytes((columns, rows)) + pump
