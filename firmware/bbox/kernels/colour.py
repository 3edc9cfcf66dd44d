"""Enlarging the picture for a colour display, a tile at a time.

A tile is 8 pixels square, which is 8 bytes of one page. A strip is the 8 tiles that lie one above
another. A pixel belongs to the picture, and a dot to the display.

A tile becomes 8, 15 or 16 dots square. With 15, a dot that lies across two pixels is shaded by how
much of each it covers. Repeating whole pixels would be quicker, but would leave some grid lines
half as thick as the rest. A scale between 8 and 15 would leave some strokes with no full dot.
"""

from bbox import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import MutableSequence

    ptr16 = MutableSequence[int]
else:
    ptr16 = list
ptr8 = bytearray

_WIDTH = const(128)
_TILES = const(128)
_DOT = const(8)  # If a dot is this wide, a pixel is as wide as a tile's side is in dots.


def next_change(pixels: ptr8, shown: ptr8, tile: int) -> int:
    """The first tile from this one on that differs, or -1. They are numbered down each strip."""
    while tile < _TILES:
        at = (tile & 7) * _WIDTH + (tile & ~7)
        end = at + 8
        while at < end:
            if pixels[at] ^ shown[at]:
                return tile
            at += 1
        tile += 1
    return -1


def expand(pixels: ptr8, shown: ptr8, tile: int, side: int, shades: ptr16, dots: ptr16) -> object:
    """Colour a tile's dots, row by row, and note the tile in `shown`. It is `side` dots square.

    A dot that lies across two or four pixels gets the shade of ink that covers as much of it, from
    0 to 64 sixty-fourths. So every stroke has the same weight, whatever the scale.
    """
    first = (tile & 7) * _WIDTH + (tile & ~7)
    end = first + 8
    to = 0
    y = -1
    below = 0  # How much of pixel row y the rows of dots have yet to cover.
    while y < 7 or below:
        above = 0  # How much of this row of dots lies on the pixel row before y.
        if below < _DOT:
            above = below
            below += side
            y += 1
        below -= _DOT
        ink = 0  # In eighths, for the pixel that the dots have reached.
        ahead = 0  # How much of that pixel they have yet to cover.
        at = first
        while at < end:
            pair = (pixels[at] << 1) >> y
            before = ink
            ink = (pair & 1) * above + (pair >> 1 & 1) * (_DOT - above)
            dots[to] = shades[before * ahead + ink * (_DOT - ahead)]
            to += 1
            ahead += side - _DOT
            if ahead >= _DOT:  # No pixel is more than two dots wide.
                dots[to] = shades[ink * _DOT]
                to += 1
                ahead -= _DOT
            at += 1
    while first < end:
        shown[first] = pixels[first]
        first += 1
