"""Drawing on a frame, and finding what has changed in it.

A frame is 8 pages of 128 columns, with the top pixel of a page in bit 0. Whatever falls outside it
is left out. ui/glyphs.py describes a font. Viper does not take `-> None`, so a function with no
result says `-> object`.
"""

from bbox import Buffer as ptr8
from bbox import const

_WIDTH = const(128)
_HEIGHT = const(64)
_FONT_START = const(256)  # A font leaves out the first 32 codes, of eight bytes each.

_GAP = const(12)  # Sending fewer unchanged bytes than this is quicker than starting a transfer.
_SHORT = const(16)  # A run of changes that is longer than this is padded to a multiple of 8.
_HEADER = const(7)  # A packet has this many bytes before its pixels.


def fill(pixels: ptr8, x: int, y: int, width: int, height: int, ink: int) -> object:
    """Bit 0 of the ink lights the rectangle, and bit 1 then inverts it."""
    right = x + width if x + width < _WIDTH else _WIDTH
    bottom = y + height if y + height < _HEIGHT else _HEIGHT
    x = x if x > 0 else 0
    y = y if y > 0 else 0
    while y < bottom:
        top = y & 56
        mask = (255 << (y - top)) & 255
        if bottom - top < 8:
            mask &= (1 << (bottom - top)) - 1
        lit = mask if ink & 1 else 0
        flipped = mask if ink & 2 else 0
        at = (top << 4) + x
        end = (top << 4) + right
        while at < end:
            pixels[at] = (pixels[at] | lit) ^ flipped
            at += 1
        y = top + 8


def line(pixels: ptr8, x: int, y: int, to_x: int, to_y: int, dotted: int) -> object:
    """A dotted line has every second pixel."""
    step_x = 1 if to_x > x else -1
    step_y = 1 if to_y > y else -1
    across = (to_x - x) * step_x
    down = (to_y - y) * step_y
    error = across - down
    left = across if across > down else down
    while left >= 0:
        if ((x >> 7) | (y >> 6) | (left & dotted)) == 0:
            pixels[((y & 56) << 4) + x] |= 1 << (y & 7)
        twice = error + error
        if twice + down >= 0:
            error -= down
            x += step_x
        if twice <= across:
            error += across
            y += step_y
        left -= 1


def glyph(pixels: ptr8, font: ptr8, code: int, x: int, y: int) -> int:
    """Returns where the next one would go."""
    column = (code << 3) - _FONT_START
    end = x + font[column]
    upper = (y >> 3) << 7
    lower = upper + _WIDTH
    shift = y & 7
    while x < end:
        column += 1
        if x >> 7 == 0:
            dots = font[column] << shift
            if upper >> 10 == 0:
                pixels[upper + x] |= dots & 255
            if lower >> 10 == 0:
                pixels[lower + x] |= dots >> 8
        x += 1
    return end + 1


def write(pixels: ptr8, font: ptr8, text: ptr8, length: int, x: int, y: int) -> int:
    at = 0
    while at < length:
        x = int(glyph(pixels, font, text[at], x, y))
        at += 1
    return x


def fit(font: ptr8, text: ptr8, at: int, length: int, room: int) -> int:
    """Where a line that starts `at` must end: at a new line, at the last space that lets it fit,
    or, failing that, within a word."""
    space = 0
    while at < length and text[at] != 10:
        if text[at] == 32:
            space = at
        room -= font[(text[at] << 3) - _FONT_START] + 1
        if room < -1:
            return space if space else at
        at += 1
    return at


def stamp(
    pixels: ptr8, font: ptr8, tiles: ptr8, side: int, xs: ptr8, ys: ptr8, key: ptr8
) -> object:
    """Centre a glyph on each place of a square of tiles. A tile is a code, or, if it is below 32,
    the place of one in `key`. Zero is blank."""
    at = 0
    row = 0
    while row < side:
        column = 0
        while column < side:
            code = tiles[at]
            if code:
                if code < 32:
                    code = key[code]
                if code:
                    half = font[(code << 3) - _FONT_START] >> 1
                    glyph(pixels, font, code, xs[column] - half, ys[row] - 3)
            at += 1
            column += 1
        row += 1


def copy_half(pixels: ptr8, source: ptr8, step: int, source_step: int) -> object:
    """Copy 64 columns of each page, between buffers whose pages are these steps apart."""
    page = 0
    while page < 8:
        to = page * step
        at = page * source_step
        end = at + 64
        while at < end:
            pixels[to] = source[at]
            to += 1
            at += 1
        page += 1


def gather(pixels: ptr8, shown: ptr8, packet: ptr8, at: int, offset: int) -> int:
    """Make a packet of the next run of changes from `at` to the end of its page, and note the run
    in `shown`. Returns 256 times where the run ends, plus its length; or 0 if there is none.

    A run is padded to an even length, or a long one to a multiple of 8. The driver then needs only
    a few views of the packet.

    The packet is as I2C wants it: three commands, each after a control byte, and then the data.
    """
    limit = (at | 127) + 1
    while pixels[at] == shown[at]:
        at += 1
        if at == limit:
            return 0
    end = at + 1
    ahead = end
    while ahead < limit and ahead - end < _GAP:
        ahead += 1
        if pixels[ahead - 1] != shown[ahead - 1]:
            end = ahead
    step = 2 if end - at <= _SHORT else 8
    while (end - at) & (step - 1):
        if end < limit:
            end += 1
        else:
            at -= 1
    column = (at & 127) + offset
    packet[1] = 0xB0 + (at >> 7)
    packet[3] = column & 15
    packet[5] = 0x10 + (column >> 4)
    length = end - at
    to = _HEADER
    while at < end:
        byte = pixels[at]
        packet[to] = byte
        shown[at] = byte
        to += 1
        at += 1
    return (end << 8) + length
