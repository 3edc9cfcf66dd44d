"""One page-addressing driver for the SSD1306, SSD1309 and SH1106, which sends only what changed.

It keeps a copy of what the display holds, and allocates nothing while the bus is healthy.
"""

from time import ticks_add, ticks_diff, ticks_ms

from bbox import const
from bbox.kernels.pixels import gather

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.device.bus import Bus

# The commands that set a display up: those that all three controllers share, and then their own.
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
_OFF = const(0xAE)
_ON = const(0xAF)
_SSD1306 = const(0)
_SH1106 = const(2)
_SETTLE_MS = const(100)  # An SH1106 needs this long between its setup and switching on.
_RETRY_MS = const(500)
_POWER_UP_MS = const(600)  # An SPI display is set up again after this, in case it was not ready.

_PAGES = const(8)
_WIDTH = const(128)
_HEADER = const(b"\x80\0\x80\0\x80\0\x40")  # A packet of pixels starts with this; see gather().
_SHORT = const(16)  # Longer runs are a multiple of 8 bytes, as in kernels/pixels.py.

# A refresh has ten steps: the setup, the eight pages, and switching on. `_todo` counts them down.
_REFRESH = const(10)


def _pages(pixels: bytearray) -> "list[memoryview]":
    return [memoryview(pixels)[at : at + _WIDTH] for at in range(0, _PAGES * _WIDTH, _WIDTH)]


class Oled:
    """A Display, as in platform.pyi. Every buffer that goes to the bus starts with I2C's control
    bytes, which an SPI bus skips."""

    def __init__(self, bus: "Bus", model: int, guessed: bool, mirrored: bool = False) -> None:
        """`guessed` means that the model does not come from a board file, and may be wrong."""
        self.bus = bus
        self._mirrored = mirrored
        self._may_be_ssd1306 = guessed or model >> 1 == _SSD1306
        self.model = model
        self.complaint = ""
        self.warning = b""
        self.pixels = bytearray(_PAGES * _WIDTH)
        self._shown = bytearray(_PAGES * _WIDTH)
        self._pages, self._shown_pages = _pages(self.pixels), _pages(self._shown)
        self._packet = bytearray(_HEADER) + bytearray(_WIDTH)
        # Slicing would allocate, so there is a view of the packet for each length that gather()
        # can give.
        whole = memoryview(self._packet)
        self._runs = {
            length: whole[bus.SKIP : len(_HEADER) + length]
            for length in range(2, _WIDTH + 1, 2)
            if length <= _SHORT or length % 8 == 0
        }
        self._lighting = bytearray(b"\0\x81\1\0")
        self._contrast = 0
        self._warned = False
        self._todo = 0
        self._absences = 0  # How many tries in a row have found no display.
        self._failures = 0  # How many transfers have failed since the last whole refresh.
        self._setup_again_at = None if bus.ANSWERS else ticks_add(ticks_ms(), _POWER_UP_MS)
        self.configure(model)

    def configure(self, model: int) -> None:
        controller = model >> 1
        upside_down = bool(model & 1)
        columns = _COLUMNS_REVERSED if upside_down != self._mirrored else _COLUMNS
        rows = _ROWS_REVERSED if upside_down else _ROWS
        self._setup = b"\0" + _SHARED + _OWN[controller] + bytes((columns, rows))
        # Unless the board file rules out an SSD1306, its pump is always started. A wrong choice in
        # the self-test would otherwise leave a dark display, on which it could not be undone.
        if self._may_be_ssd1306 or controller == _SSD1306:
            self._setup += _PUMP
        self._offset = 2 if controller == _SH1106 else 0
        self._lost = self._new_model = True
        self._delay(0)

    def light(self, contrast: int) -> None:
        if contrast != self._contrast:
            self._contrast = contrast
            self._todo = self._todo or 1

    def refresh(self) -> None:
        self._todo = _REFRESH

    def show(self, changed: bool) -> bool:
        try:
            if self._lost:
                return self._due() and self._connect()
            if changed:
                pages, shown = self._pages, self._shown_pages
                for page in range(_PAGES):
                    if pages[page] != shown[page]:
                        self._send_changes(page * _WIDTH)
                return True
            if self.bus.bad != self._warned:
                self._warn()
            if (
                self._setup_again_at is not None
                and ticks_diff(ticks_ms(), self._setup_again_at) > 0
            ):
                self._setup_again_at = None
                self.refresh()
            return self._todo > 0 and self._refresh_a_little()
        except OSError:
            self._lose()
            return True

    def show_piece(self) -> bool:
        """Send the first page that has changed, which takes about 3 ms at most on I2C. Returns
        whether there was one. A display that is not answering is left for show() to find."""
        if self._lost:
            return False
        for page in range(_PAGES):
            if self._pages[page] != self._shown_pages[page]:
                try:
                    self._send_changes(page * _WIDTH)
                except OSError:
                    self._lose()
                return True
        return False

    def _lose(self) -> None:
        """A transfer has failed. If that keeps happening, pause between tries so play can go on."""
        self._lost = True
        self._failures += 1
        self._delay(_RETRY_MS if self._failures > 3 else 0)

    def _warn(self) -> None:
        self._warned = self.bus.bad
        self.warning = b"BAD I2C WIRING" if self._warned else b""
        if self._warned:
            self.complaint = "bad I2C bus: transfers to the display keep failing"

    def _delay(self, ms: int) -> None:
        """Neither connect nor switch on for this long."""
        self._later = ticks_add(ticks_ms(), ms)

    def _due(self) -> bool:
        return not 0 < ticks_diff(self._later, ticks_ms()) <= _RETRY_MS

    def _connect(self) -> bool:
        try:
            self.bus.connect()
            if self._new_model:  # After a fault on the bus it is left on, and keeps its picture.
                self.bus.commands(bytes((0, _OFF)))
        except OSError as error:
            self._absences += 1
            if self._absences == 2:  # The first try may have come before it had power.
                self.complaint = "no display: %s" % error
            self._delay(_RETRY_MS if self._absences > 1 else _SETTLE_MS)
            return False
        self._lost = self._new_model = False
        self._absences = 0
        self.refresh()
        self._delay(_SETTLE_MS if self._offset else 0)
        return True

    def _send_changes(self, at: int) -> None:
        packet = self._packet
        while run := gather(self.pixels, self._shown, packet, at, self._offset):
            self.bus.pixels(packet, self._runs[run & 255])
            at = run >> 8
            if not at % _WIDTH:
                return

    def _refresh_a_little(self) -> bool:
        if self._todo == _REFRESH:
            self.bus.commands(self._setup)
        elif self._todo > 1:
            start = (self._todo - 2) * _WIDTH
            # Spoil the copy at short intervals, so that the whole page is sent as one run.
            for at in range(0, _WIDTH, 8):
                self._shown[start + at] = self.pixels[start + at] ^ 255
            self._shown[start + _WIDTH - 1] = self.pixels[start + _WIDTH - 1] ^ 255
            self._send_changes(start)
        elif self._due():
            self._lighting[2] = self._contrast or 1
            self._lighting[3] = _ON if self._contrast else _OFF
            self.bus.commands(self._lighting)
            self._failures = 0
        else:
            return False
        self._todo -= 1
        return True
