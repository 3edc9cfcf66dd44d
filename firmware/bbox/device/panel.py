"""One page-addressing driver for the SSD1306, SSD1309 and SH1106, which sends only what changed.

It keeps a copy of what the panel holds, and allocates nothing while the bus is healthy.
"""

from time import ticks_add, ticks_diff, ticks_ms

from framebuf import GS8, FrameBuffer

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Bus, Frame

_NOP = const(0xE3)

# Slicing would allocate, so a transfer is rounded up to one of these lengths.
_LENGTHS = const(b"\x03\x05\x07\x0b\x0d\x14\x1e\x28\x34\x40")

# A refresh is the setup, the 16 strips, then switching on. `_todo` counts these down.
_REFRESH = const(18)
_LONGEST_DELAY_MS = const(500)


class Panel:
    """It starts out lost: controllers.py configures and connects it."""

    def __init__(self, bus: "Bus", frame: "Frame") -> None:
        self.bus = bus
        self.frame = frame
        self.setup = b""  # commands, in threes
        self.offset = 0  # of the first column
        self.lost = True  # it must be connected before anything more is sent
        self.missing = False  # and the last try failed
        self.failures = 0  # transfers that failed since the last whole refresh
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
        self._due = 0

    def delay(self, ms: int) -> None:
        """Neither connect nor switch on for this long."""
        self._due = ticks_add(ticks_ms(), ms)

    def due(self) -> bool:
        return not 0 < ticks_diff(self._due, ticks_ms()) <= _LONGEST_DELAY_MS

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
        frame = self.frame
        if self.lost:
            return False
        try:
            if frame.dirty:
                dirty, strip = frame.dirty, 0
                frame.dirty = 0
                while dirty:
                    while not dirty & 1:
                        dirty >>= 1
                        strip += 1
                    self._send_changes(strip, frame.starts[strip], frame.ends[strip])
                    dirty -= 1
            elif self._todo == _REFRESH:
                for at in range(0, len(self.setup), 3):
                    self.command(self.setup[at], self.setup[at + 1], self.setup[at + 2])
                self._todo -= 1
            elif self._todo > 1:
                self._todo -= 1
                self._send(16 - self._todo, 0, len(_LENGTHS) - 1)
            elif self._todo and self.due():
                self.command(0x81, self._contrast or 1, 0xAF if self._contrast else 0xAE)
                self._todo = self.failures = 0
            else:
                return False
        except OSError:
            self.lost = True
            self.failures += 1
            self.delay(_LONGEST_DELAY_MS if self.failures > 3 else 0)  # leave time to play
        return True

    def command(self, first: int, second: int = _NOP, third: int = _NOP) -> None:
        out = self._out
        out[0] = 0
        out[1] = first
        out[2] = second
        out[3] = third
        self.bus.write(self._transfers[0], 0)

    def _send_changes(self, strip: int, start: int, end: int) -> None:
        pixels, shown = self.frame.pixels, self._shown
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
        column = 64 * (strip & 1) + start + self.offset
        self.command(0xB0 + (strip >> 1), column & 15, 0x10 + (column >> 4))
        self._out_strip.blit(self._strips, -start, -strip)
        self._shown_strips.blit(self._out_strip, start, strip)
        self._out[0] = 0x40
        self.bus.write(self._transfers[size], 0x40)
