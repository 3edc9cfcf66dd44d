"""One page-addressing driver for the SSD1306, SSD1309 and SH1106, which sends only what changed.

It keeps a copy of what the panel holds, and allocates nothing while the bus is healthy.
"""

from time import ticks_add, ticks_diff, ticks_ms

from framebuf import GS8, FrameBuffer

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Bus, Frame

# Commands go three bytes at a time, padded with the no-op E3.
_NOP = const(0xE3)
_SHARED = const(b"\xa8\x3f\x40\xd3\x00\xa4\xda\x12\xa6")
_SETUPS = (
    b"\x20\x02\xe3\xd5\x80\xe3\xd9\xf1\xe3\xdb\x30\xe3\x8d\x14\xe3",  # SSD1306, with its pump
    b"\x20\x02\xe3\xd5\xa0\xe3\xd9\xd3\xe3\xdb\x20\xe3",  # SSD1309
    b"\xd5\x50\xe3\xd9\x22\xe3\xdb\x35\xe3",  # SH1106, whose converter is on from reset
)
_SH1106 = const(2)

# Slicing would allocate, so a transfer is rounded up to one of these lengths.
_LENGTHS = const(b"\x03\x05\x07\x0b\x0d\x14\x1e\x28\x34\x40")

# A refresh is the setup, the 16 strips, then switching on. `_todo` counts these down.
_REFRESH = const(18)
_RETRY_MS = const(250)
_SETTLE_MS = const(100)  # the SH1106 wants this long between setup and switching on


class Panel:
    def __init__(self, bus: "Bus", frame: "Frame", model: int) -> None:
        self._bus = bus
        self._frame = frame
        self._model = model
        self._shown = bytearray(1024)
        self._out = bytearray(65)
        out = memoryview(self._out)
        self._transfers = [out[bus.SKIP : 1 + length] for length in _LENGTHS]
        # Seen as one grey pixel a byte, a strip is a row, and blit() copies it without allocating.
        self._strips = FrameBuffer(frame.pixels, 64, 16, GS8)
        self._shown_strips = FrameBuffer(self._shown, 64, 16, GS8)
        self._out_strip = FrameBuffer(out[1:], 64, 1, GS8)
        self._contrast = 0
        self._todo = 0
        self._online = False
        self._failures = 0  # transfers that failed since the last whole refresh
        self._due = ticks_ms()
        self.fault: OSError | None = None  # why the panel cannot be reached

    def configure(self, model: int) -> None:
        """Drive the panel as another controller, or the other way up."""
        if self._model < 2 <= model and self._online:
            try:  # a real SSD1306 goes dark now, and not at the next power-up
                self._command(0xAE, 0x8D, 0x10)
            except OSError:
                pass  # show() will find it missing
        self._model = model
        self._online = False
        self._due = ticks_ms()

    def light(self, contrast: int) -> None:
        """0 switches the panel off."""
        if contrast != self._contrast:
            self._contrast = contrast
            self._todo = self._todo or 1

    def refresh(self) -> None:
        """Send everything again, in the background, in case the panel lost power unseen."""
        self._todo = _REFRESH

    def show(self) -> bool:
        """Send the changes, or else do one step of a refresh. Returns whether it sent anything."""
        frame = self._frame
        try:
            if self._online and frame.dirty:
                dirty, strip = frame.dirty, 0
                frame.dirty = 0
                while dirty:
                    while not dirty & 1:
                        dirty >>= 1
                        strip += 1
                    self._send_changes(strip, frame.starts[strip], frame.ends[strip])
                    dirty -= 1
            elif self._online and not self._todo:
                return False
            elif self._todo < 2 and 0 < ticks_diff(self._due, ticks_ms()) <= _RETRY_MS:
                return False
            elif self._online:
                self._restore()
            else:
                self._connect()
        except OSError as error:
            if self._online:
                self._failures += 1
            else:
                self.fault = error
            # One bad transfer is retried at once; a run of them must leave time to play.
            self._due = ticks_add(ticks_ms(), _RETRY_MS if self.fault or self._failures > 3 else 0)
            self._online = False
            self._todo = 0
        return True

    def _connect(self) -> None:
        self._bus.connect(self._failures)
        self._online = True
        self.fault = None
        self._command(0xAE)
        self._frame.dirty = 0
        self._todo = _REFRESH
        self._restore()
        self._due = ticks_add(ticks_ms(), _SETTLE_MS if self._model >> 1 == _SH1106 else 0)

    def _restore(self) -> None:
        self._todo -= 1
        if self._todo == _REFRESH - 1:
            self._commands(_SHARED)
            self._commands(_SETUPS[self._model >> 1])
            self._command(0xA1 - (self._model & 1), 0xC8 - 8 * (self._model & 1))
        elif self._todo:
            self._send(16 - self._todo, 0, len(_LENGTHS) - 1)
        else:
            self._command(0x81, self._contrast or 1, 0xAF if self._contrast else 0xAE)
            self._failures = 0

    def _commands(self, commands: bytes) -> None:
        for at in range(0, len(commands), 3):
            self._command(commands[at], commands[at + 1], commands[at + 2])

    def _command(self, first: int, second: int = _NOP, third: int = _NOP) -> None:
        out = self._out
        out[0] = 0
        out[1] = first
        out[2] = second
        out[3] = third
        self._bus.write(self._transfers[0], 0)

    def _send_changes(self, strip: int, start: int, end: int) -> None:
        pixels, shown = self._frame.pixels, self._shown
        start += 64 * strip
        end += 64 * strip - 1
        while pixels[start] == shown[start]:
            if start == end:
                return
            start += 1
        while pixels[end] == shown[end]:
            end -= 1
        size = 0
        while _LENGTHS[size] <= end - start:
            size += 1
        self._send(strip, min(start & 63, 64 - _LENGTHS[size]), size)

    def _send(self, strip: int, start: int, size: int) -> None:
        column = 64 * (strip & 1) + start + (2 if self._model >> 1 == _SH1106 else 0)
        self._command(0xB0 + (strip >> 1), column & 15, 0x10 + (column >> 4))
        self._out_strip.blit(self._strips, -start, -strip)
        self._shown_strips.blit(self._out_strip, start, strip)
        self._out[0] = 0x40
        self._bus.write(self._transfers[size], 0x40)
