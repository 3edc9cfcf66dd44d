"""The screen grob: one 128x64 picture, built once, and a record of where it may have changed.

Draw only on an area that you have just cleared: clear() and invert() are what mark it for
sending. Nothing here allocates.
"""

from framebuf import MONO_VLSB, FrameBuffer

from bbox.ui.grobs import FONT, ICONS


class Screen:
    def __init__(self, pixels: bytearray) -> None:
        self.pixels = pixels
        self.frame = FrameBuffer(self.pixels, 128, 64, MONO_VLSB)
        # The pixels are 16 strips of 64 bytes. Each has a bit in `dirty` and a changed span.
        self.dirty = 0
        self.starts = bytearray(16)
        self.ends = bytearray(16)
        self._columns = bytearray(5)
        self._letter = FrameBuffer(self._columns, 3, 5, MONO_VLSB)
        self._icon = FrameBuffer(self._columns, 5, 5, MONO_VLSB)

    def _touch(self, x: int, y: int, width: int, height: int) -> None:
        if x < 64 < x + width:
            self._touch(64, y, x + width - 64, height)
            width = 64 - x
        starts, ends = self.starts, self.ends
        start = x & 63
        end = start + width
        for strip in range((y >> 3) * 2 + (x >> 6), (y + height + 7 >> 3) * 2, 2):
            if not self.dirty >> strip & 1:
                self.dirty |= 1 << strip
                starts[strip] = start
                ends[strip] = end
            else:
                if start < starts[strip]:
                    starts[strip] = start
                if end > ends[strip]:
                    ends[strip] = end

    def clear(self, x: int = 0, y: int = 0, width: int = 128, height: int = 64) -> None:
        self.frame.fill_rect(x, y, width, height, 0)
        self._touch(x, y, width, height)

    def invert(self, x: int, y: int, mask: bytes, height: int = 7) -> None:
        """Flip the pixels under a mask. Doing so twice restores them."""
        pixels = self.pixels
        at = (y >> 3) * 128 + x
        shift = y & 7
        for column in mask:
            column <<= shift
            pixels[at] ^= column & 255
            if column > 255:
                pixels[at + 128] ^= column >> 8
            at += 1
        self._touch(x, y, len(mask), height)

    def char(self, x: int, y: int, code: int) -> int:
        """Draw a letter or an icon. Like the methods below, this returns the next x."""
        columns = self._columns
        if code < 128:
            at = 3 * code - 96
            columns[0] = FONT[at]
            columns[1] = FONT[at + 1]
            columns[2] = FONT[at + 2]
            self.frame.blit(self._letter, x, y)
            return x + 4
        at = 5 * code - 640
        for n in range(5):
            columns[n] = ICONS[at + n]
        self.frame.blit(self._icon, x, y)
        return x + 6

    def text(self, x: int, y: int, text: bytes) -> int:
        frame, letter, columns = self.frame, self._letter, self._columns
        font, left = FONT, x
        for code in text:
            if code > 127:
                x = self.char(x, y, code)
            elif code == 10:  # a new line
                x = left
                y += 6
            else:
                if code != 32:
                    at = 3 * code - 96
                    columns[0] = font[at]
                    columns[1] = font[at + 1]
                    columns[2] = font[at + 2]
                    frame.blit(letter, x, y)
                x += 4
        return x

    def number(self, x: int, y: int, number: int) -> int:
        if number > 9:
            x = self.number(x, y, number // 10)
        return self.char(x, y, 48 + number % 10)
