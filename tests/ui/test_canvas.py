"""The drawing kernels against plain models, on buffers that refuse a stray index; and the art."""

import random
from itertools import combinations

import pytest

from bbox.kernels import pixels
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, INVERT, LIGHT, measure, wrap
from bbox_dev.generate import art
from bbox_dev.reader import columns
from bbox_host.sim.picture import lit
from support_kernels import checked, checked_module

kernel = checked_module(pixels)


def dots_of(frame):
    return {(x, y) for x in range(128) for y in range(64) if lit(frame, x, y)}


def on_screen(dots):
    return {(x, y) for x, y in dots if 0 <= x < 128 and 0 <= y < 64}


def test_rectangles_text_and_lines_anywhere_are_clipped_to_the_frame():
    rng = random.Random(1)
    for _ in range(60):
        x, y, width, height = (rng.randrange(-20, most) for most in (140, 80, 150, 80))
        frame = bytearray(rng.randbytes(1024))
        before, ink = dots_of(frame), rng.choice([LIGHT, INVERT, DARK])
        area = on_screen({(x + a, y + b) for a in range(width) for b in range(height)})
        kernel.fill(frame, x, y, width, height, ink)
        expected = {LIGHT: before | area, INVERT: before ^ area, DARK: before - area}
        assert dots_of(frame) == expected[ink]

        frame, text = bytearray(1024), bytes(rng.randrange(32, glyphs.SPARK + 1) for _ in range(9))
        shape = columns(text.decode("latin-1"), glyphs.LARGE)
        assert kernel.write(frame, glyphs.LARGE, text, 9, x, y) == x + len(shape) + 1
        drawn = {(x + a, y + b) for a, dots in enumerate(shape) for b in range(8) if dots >> b & 1}
        assert dots_of(frame) == on_screen(drawn) and measure(text) == len(shape)

        frame = bytearray(1024)
        kernel.line(frame, x, y, width, height, 0)
        ends = on_screen({(x, y), (width, height)})
        assert ends <= dots_of(frame)
        if len(ends) == 2:
            assert len(dots_of(frame)) == max(abs(width - x), abs(height - y)) + 1


def test_tiles_are_centred_and_looked_up():
    frame, same = bytearray(1024), bytearray(1024)
    kernel.stamp(frame, glyphs.SMALL, b"\0\1" + b"7\2", 2, b"\2\x7f", b"\2\x3f", b"\0A\0")
    kernel.glyph(same, glyphs.SMALL, ord("A"), 125, -1)
    kernel.glyph(same, glyphs.SMALL, ord("7"), 1, 60)
    assert frame == same and any(frame)


def test_packets_carry_every_change_in_a_page_and_nothing_stale():
    rng, gather = random.Random(2), checked(pixels.gather)
    for _ in range(300):
        shown = bytearray(rng.randbytes(1024))
        frame, panel, packet = bytearray(shown), bytearray(shown), bytearray(135)
        at = 128 * rng.randrange(8)
        for column in rng.sample([0, 127, *range(128)], rng.choice([1, 2, 5, 100])):
            frame[at + column] ^= 1
        while run := gather(frame, shown, packet, at, 2):
            start = 128 * (packet[1] - 0xB0) + packet[3] + 16 * (packet[5] - 0x10) - 2
            panel[start : start + run % 256] = packet[7 : 7 + run % 256]
            at = run >> 8
            if at % 128 == 0:
                break
        assert panel == frame == shown


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (b"one two three", [b"one two", b"three"]),
        (b"one\n\ntwo", [b"one", b"", b"two"]),
        (b"WWWWWWWWW", [b"WWWWWW", b"WWW"]),
    ],
)
def test_wrapping(text, lines):
    assert wrap(text, 40) == lines


def test_the_glyphs_module_is_that_of_the_sheets():
    assert art.MODULE.read_text(encoding="utf-8") == art.source(), "run `make art`"


def difference(one, other, font):
    first, second = (columns(letter, font).center(7, b"\0") for letter in (one, other))
    return (int.from_bytes(first) ^ int.from_bytes(second)).bit_count()


def test_the_rims_icons_differ_in_at_least_six_pixels():
    icons = map(chr, [glyphs.BALL, glyphs.U_TURN, *range(glyphs.PAIRS, glyphs.PAIRS + 16)])
    assert min(difference(*pair, glyphs.SMALL) for pair in combinations(icons, 2)) >= 6


def test_a_rays_letter_is_wider_than_any_digit():
    widths = [
        {len(columns(each, glyphs.SMALL)) for each in some}
        for some in ("12345678", "abcdefghijklmnopqrstuvwxyz")
    ]
    assert widths == [{3}, {5}]
