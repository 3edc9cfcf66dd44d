"""Catches text that overlaps other text, or lies outside the screen or the area that it is for."""

import re
from functools import cache

from bbox.ui.canvas import DARK, HEIGHT, WIDTH
from bbox.ui.glyphs import SMALL
from bbox_dev.reader import columns


@cache
def _rectangle(x, y, width, height):
    """A number with a bit for each of its pixels that is on the screen."""
    left, right = max(x, 0), min(x + width, WIDTH)
    row = (1 << right) - (1 << left) if left < right else 0
    return sum(row << WIDTH * down for down in range(max(y, 0), min(y + height, HEIGHT)))


@cache
def _extent(font, text):
    """The width of some text, and the first and last rows that it lights."""
    dots = columns(text.decode("latin-1"), font)
    rows = [row for row in range(8) if any(column >> row & 1 for column in dots)]
    return (len(dots), rows[0], rows[-1]) if rows else None


@cache
def _room(font, text, x, y):
    """The box round each letter, with the blank column after it, which no other text may use."""
    room = 0
    for code in text:
        width = font[8 * (code - 32)] + 1
        if extent := _extent(font, bytes([code])):
            room |= _rectangle(x, y + extent[1], width, extent[2] - extent[1] + 1)
        x += width
    return room


class _Watcher:
    """It follows the text that is on each picture, from when it is drawn until it is cleared."""

    def __init__(self, canvas, complain):
        self.canvas, self.complain = canvas, complain
        self.areas = []  # Those that have been renewed in this frame.
        self.pixels = None  # The picture that was last drawn on.
        self.pieces = {}  # For each text and its place, the room that is left of it.
        self.scene = {}  # The same, without the cursor.
        self.writing = False
        kernel, methods = canvas.kernel, canvas.Canvas
        for name in ("write", "glyph", "fill", "fit"):
            setattr(kernel, name, self._before(getattr(self, name), getattr(kernel, name)))
        for name in ("renew", "keep_scene", "restore_scene"):
            setattr(methods, name, self._before(getattr(self, name), getattr(methods, name)))

    @staticmethod
    def _before(hook, original):
        return lambda *arguments: hook(original, *arguments)

    def _on(self, pixels):
        """A test may draw a view again, on a canvas of its own. Only the app's is followed."""
        if self.pixels is None:
            self.pixels = pixels
        return pixels is self.pixels

    def _add(self, pixels, font, text, x, y, areas):
        assert min(text, default=32) >= 32, text
        if not all(font[8 * (code - 32)] for code in text):  # Such as a placeholder's brace.
            self.complain(f"{text} has a character that its font lacks")
        if font == SMALL and re.search(rb"[a-z]{2}", text):
            self.complain(f"{text} has small letters in the font of capitals")
        if not (extent := _extent(font, text)):
            return
        width, top, bottom = extent
        for area in [self.canvas.SCREEN, *areas]:
            across = area.x <= x <= area.x + area.width - width
            if not (across and area.y <= y + top and y + bottom < area.y + area.height):
                self.complain(f"{text} is cut off")
        if self._on(pixels):
            room = _room(font, text, x, y)
            for other, taken in self.pieces.items():
                if room & taken and other != (text, x, y):
                    self.complain(f"{text} overlaps {other[0]}")
            self.pieces[text, x, y] = room

    def _clear(self, room):
        self.pieces = {key: left for key, old in self.pieces.items() if (left := old & ~room)}

    def write(self, original, pixels, font, text, length, x, y):
        self._add(pixels, font, bytes(text[:length]), x, y, self.areas[-1:])
        self.writing = True
        end = original(pixels, font, text, length, x, y)
        self.writing = False
        return end

    def glyph(self, original, pixels, font, code, x, y):
        """A letter or a digit on its own is text too, such as a port's number. An icon is not."""
        if not self.writing and code < 128:
            self._add(pixels, font, bytes([code]), x, y, [])
        return original(pixels, font, code, x, y)

    def fit(self, original, font, text, at, length, room):
        end = original(font, text, at, length, room)
        if end < length and text[end] > 32 and text[end - 1] != ord("-"):
            self.complain(f"{bytes(text)} is broken within a word")
        return end

    def fill(self, original, pixels, x, y, width, height, ink):
        if ink == DARK and self._on(pixels):
            self._clear(_rectangle(x, y, width, height))
        return original(pixels, x, y, width, height, ink)

    def renew(self, original, canvas, area, *rest):
        renewed = original(canvas, area, *rest)
        self.areas += [area] * renewed
        return renewed

    def keep_scene(self, original, canvas):
        self.areas, self.scene = [], dict(self.pieces)
        original(canvas)

    def restore_scene(self, original, canvas):
        self.pieces = dict(self.scene)
        original(canvas)


def _fail(fault):
    raise AssertionError(fault)


def watch_text(handheld, complain=_fail):
    """Call it before the handheld boots. Each fault then raises, or else goes to `complain`."""
    handheld.watcher = _Watcher(handheld.firmware.load("bbox.ui.canvas"), complain)
    menu = handheld.firmware.load("bbox.ui.menu").Menu
    draw = menu.draw

    def checked_draw(self, canvas):
        if self.rows() < min(len(self.items), 2):
            complain(f"{self.lines} leaves no room for the answers")
        draw(self, canvas)

    menu.draw = checked_draw
    return handheld
