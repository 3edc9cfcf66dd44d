"""The picture that views draw on, 128x64 and built once. Only wrapping text allocates.

The HP-48 calls a picture a "grob", and the original game built three: the screen, the cursor mask
and the cross. This is the first.
"""

from struct import pack_into

from bbox import const
from bbox.kernels import pixels as kernel
from bbox.ui.glyphs import LARGE

WIDTH = const(128)
HEIGHT = const(64)
LINE = const(8)  # The distance between lines of text. The small font's top row is for accents.

# Inks
LIGHT = const(1)
INVERT = const(2)
DARK = const(3)

_WHOLE = "1024s"  # With this, pack_into() copies a frame quickly and allocates nothing.


def measure(text: bytes, font: bytes = LARGE) -> int:
    width = len(text) - 1  # There is a blank column between each two glyphs.
    for code in text:
        width += font[8 * (code - 32)]
    return width


def wrap(text: bytes, width: int, font: bytes = LARGE) -> "list[bytes]":
    lines: list[bytes] = []
    at = 0
    while at < len(text):
        end = kernel.fit(font, text, at, len(text), width)
        lines.append(text[at:end])
        at = end + (end == len(text) or text[end] <= 32)
    return lines


class Area:
    """A rectangle that a view draws as one piece."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x, self.y = x, y
        self.width, self.height = width, height


SCREEN = Area(0, 0, WIDTH, HEIGHT)


class Canvas:
    def __init__(self, pixels: bytearray) -> None:
        self.pixels = pixels
        self._scene = bytearray(len(pixels))  # The picture without its cursor.
        self._states: dict[Area, object] = {}

    def clear(self) -> None:
        self._wipe(SCREEN)
        self.keep_scene()
        self._states.clear()

    def keep_scene(self) -> None:
        pack_into(_WHOLE, self._scene, 0, self.pixels)

    def restore_scene(self) -> None:
        pack_into(_WHOLE, self.pixels, 0, self._scene)

    def renew(self, area: Area, state: object, clear: bool = True) -> bool:
        """Whether the area shows another state, and so must be drawn. If so, it is cleared."""
        if self._states.get(area) == state:
            return False
        self._states[area] = state
        if clear:
            self._wipe(area)
        return True

    def _wipe(self, area: Area) -> None:
        """With this call inside it, renew() would have a large frame; see docs/architecture.md."""
        kernel.fill(self.pixels, area.x, area.y, area.width, area.height, DARK)

    def fill(self, x: int, y: int, width: int, height: int, ink: int = LIGHT) -> None:
        kernel.fill(self.pixels, x, y, width, height, ink)

    def frame(self, x: int, y: int, width: int, height: int, ink: int = LIGHT) -> None:
        kernel.fill(self.pixels, x, y, width, 1, ink)
        kernel.fill(self.pixels, x, y + height - 1, width, 1, ink)
        kernel.fill(self.pixels, x, y + 1, 1, height - 2, ink)
        kernel.fill(self.pixels, x + width - 1, y + 1, 1, height - 2, ink)

    def line(self, x: int, y: int, to_x: int, to_y: int, dotted: bool = False) -> None:
        kernel.line(self.pixels, x, y, to_x, to_y, dotted)

    def glyph(self, x: int, y: int, code: int, font: bytes = LARGE) -> int:
        """Draw one character. Like text() and number(), it returns the x for the next."""
        return kernel.glyph(self.pixels, font, code, x, y)

    def text(self, x: int, y: int, text: bytes, font: bytes = LARGE) -> int:
        return kernel.write(self.pixels, font, text, len(text), x, y)

    def number(self, x: int, y: int, number: int, font: bytes = LARGE) -> int:
        if number > 9:
            x = self.number(x, y, number // 10, font)
        return kernel.glyph(self.pixels, font, ord("0") + number % 10, x, y)

    def right(self, x: int, y: int, text: bytes, font: bytes = LARGE) -> None:
        """Draw text so that it ends just before x."""
        self.text(x - measure(text, font), y, text, font)

    def lines(self, x: int, y: int, lines: "list[bytes]", font: bytes = LARGE) -> None:
        for line in lines:
            kernel.write(self.pixels, font, line, len(line), x, y)
            y += LINE

    def paragraph(self, x: int, y: int, text: bytes, width: int = 0) -> None:
        """Draw text wrapped to the width, or else to the screen's edge."""
        self.lines(x, y, wrap(text, width or WIDTH - x))

    def stamp(
        self, tiles: "bytearray | memoryview", xs: bytes, ys: bytes, font: bytes, key: bytes = b""
    ) -> None:
        """Draw a square of glyphs; see stamp() in kernels/pixels.py."""
        kernel.stamp(self.pixels, font, tiles, len(xs), xs, ys, key)
