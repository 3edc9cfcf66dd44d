"""Drawing on a frame, and finding what has changed in it.

A frame is 8 pages of 128 columns, with the top pixel of a page in bit 0. Whatever falls outside it
is left out. ui/glyphs.py describes a font. Viper does not take `-> None`, so a function with no
result says `-> object`.

This machine code is always in memory. A comparison takes about 30 bytes of it, a conditional
expression 50, and a test for zero only 15.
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
    right = x + width
    if right > _WIDTH:
        right = _WIDTH
    bottom = y + height
    if bottom > _HEIGHT:
        bottom = _HEIGHT
    if x < 0:
        x = 0
    if y < 0:
        y = 0
    while y < bottom:
        page = (y & 56) << 4
        mask = (255 << (y & 7)) & 255
        y = (y | 7) + 1
        if y > bottom:
            mask &= 255 >> (y - bottom)
        lit = mask * (ink & 1)
        flipped = mask * (ink >> 1)
        at = page + x
        end = page + right
        while at < end:
            pixels[at] = (pixels[at] | lit) ^ flipped
            at += 1


def line(pixels: ptr8, x: int, y: int, to_x: int, to_y: int, dotted: int) -> object:
    """A dotted line has every second pixel."""
    across = to_x - x
    down = to_y - y
    step_x = (across >> 31) | 1  # This is -1 for a negative number, and otherwise 1.
    step_y = (down >> 31) | 1
    across *= step_x
    down *= step_y
    error = across - down
    left = across
    if error < 0:
        left = down
    while left >= 0:
        if not ((x >> 7) | (y >> 6) | (left & dotted)):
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
        if not x >> 7:
            dots = font[column] << shift
            if not upper >> 10:
                pixels[upper + x] |= dots & 255
            if not lower >> 10:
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


def gather(pixels: ptr8, shown: ptr8, packet: ptr8, at: int, offset: int) -> int:
    """Make a packet of the next run of changes from `at` to the end of its page, and note the run
    in `shown`. Returns 256 times where the run ends, plus its length; or 0 if there is none.

    A run is padded to an even length, or a long one to a multiple of 8. The driver then needs only
    a few views of the packet.

    The packet is as I2C wants it: three commands, each after a control byte, and then the data.
    """
    limit = (at | 127) + 1
    while not pixels[at] ^ shown[at]:
        at += 1
        if at == limit:
            return 0
    end = at + 1
    ahead = end
    while ahead < limit and ahead - end < _GAP:
        if pixels[ahead] ^ shown[ahead]:
            end = ahead + 1
        ahead += 1
    spare = 7  # The bits of the length that must be zero.
    if end - at <= _SHORT:
        spare = 1
    while (end - at) & spare:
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
