"""The [display] table of a board file, and the PNG of each kind of display."""

import pytest
from PIL import Image

from bbox_host.boards.panel import Panel
from bbox_host.install.build import loose_files
from support_displays import board_text, board_with

WIDE = Panel("st7789", (240, 135), 90, (40, 53), invert=True)
NO_SPI = dict.fromkeys(("sck", "mosi", "dc", "cs"))


@pytest.mark.parametrize(
    "keys",
    [
        *({"size": size} for size in ("240 x 135", "240X135", "240\xd7135", "240*135", [240, 135])),
        *({"offset": offset} for offset in ([40, 53], "40, 53", ["40", "53"])),
        {"controller": "ST7789VW"},
        {"rotation": 90, "invert": True, "spi_mode": "0", "backlight_on": "HIGH"},
    ],
    ids=str,
)
def test_a_colour_display_reads_the_same_however_it_is_typed(keys):
    assert board_with(**{"controller": "st7789", "size": "240x135"} | keys).panel == WIDE


def test_a_monochrome_display_may_be_given_its_own_size_and_no_offset():
    assert board_with("st7567", "128x64", offset=[0, 0], invert=False).panel == Panel("st7567")


@pytest.mark.parametrize(
    ("size", "offset", "turned"),
    [  # Adafruit's library has these variants of the ST7735's glass.
        ("160x128", [0, 0], (0, 0)),
        ("160x128", [1, 2], (1, 2)),
        ("160x80", [0, 24], (0, 24)),
        ("128x128", [2, 3], (2, 1)),
        ("128x128", [0, 32], (0, 0)),
    ],
)
def test_an_offset_says_how_large_an_st7735s_memory_is(size, offset, turned):
    panel = board_with("st7735", size, offset=offset).panel
    upside_down = next(each for each in panel.turns() if each.rotation == panel.rotation + 180)
    assert upside_down.offset == turned


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (board_text("st7789"), "display.size is missing"),
        (board_text("ssd1306", "72x40"), "72x40 is too small for the picture, which is 128x64"),
        (board_text("ssd1305", "128x32"), "128x32 is too small"),
        (board_text("st7735", "80x160"), "on its side it is 160x80"),
        (board_text("st7735", "240x240"), "an ST7735 has 162x132 dots at most"),
        (board_text("st7789", "320x320"), "an ST7789 has 320x240 dots at most"),
        (board_text("sh1107", "128x128"), "BBOX drives an SH1107 of 128x64"),
        (board_text("st7789", 240), "display.size cannot be 240; use two whole numbers"),
        (board_text("st7789", "1.3 inch"), 'such as "240x135"'),
        (board_text("st7789", []), "display.size must be a list"),
        (board_text("st7789", "320x240", wr=14, rd=15, d0=16), "on a parallel bus"),
        (board_text("st7789", "320x240", bus="8-bit parallel"), "on a parallel bus"),
        (board_text("st7789", "240x240", sck=None, CLK=10), "'display.clk'; call it sck"),
        (board_text("st7789", "240x240", backlight=None, blk=13), "call it backlight"),
        (board_text("st7789", "240x240", miso=16), "leave it out"),
        (board_text("st7789", width=240, height=240), 'give both as size = "240x135"'),
        (board_text("st7789", "240x240", backlight="3V3"), "if it goes to no GPIO, leave it out"),
        (board_text("st7789", "240x240", cs=-1), "if it goes to no GPIO, leave it out"),
        (board_text("st7567", more="hold_high = [20]"), "under [buttons]; put it above the first"),
        (board_text("st7735", "160x80", offset=[26, 1]), "try exchanging them"),
        (board_text("ili9488", "320x320"), "display.controller cannot be 'ili9488'"),
        (board_text("st7789", "240x240", **NO_SPI, scl=10, sda=11), "SCL and SDA are sck and mosi"),
        (board_text("st7789", "240x280", rotation=90), 'on its side it is "280x240"'),
        (board_text("st7789", "240x240", rotation=1), "use 0 or 90 or 180 or 270"),
        (board_text("st7789", "240x135", offset=[100, 53]), "outside an ST7789's memory"),
        (board_text("st7789", "240x135", offset=[-1, 0]), "display.offset cannot be"),
        (board_text("sh1106", offset=[2, 0]), "display.offset is for colour displays"),
        (board_text("sh1107", invert=True), "display.invert is for LCDs"),
        (board_text("sh1107", backlight=13), "an OLED, with no backlight"),
        (board_text("st7567", backlight=None, backlight_on="low"), "display.backlight is missing"),
        (board_text("st7567", backlight=8), "GP8 is used twice"),
        (board_text("st7567", spi_mode=1), "use 0 or 3"),
        (board_text("sh1107", **NO_SPI, sda=6, scl=7, spi_mode=0), "display.spi_mode is for SPI"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_display_that_cannot_work_is_refused_with_the_cause(bbox, tmp_path, text, words):
    (tmp_path / "mine.toml").write_text(text)
    assert words in bbox.refuses("boards", tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("panel", "size", "corner"),
    [
        (("st7789", "240x135"), (960, 540), (164, 182, 164)),
        (("st7567",), (512, 256), (214, 222, 214)),
        (("sh1107",), (512, 256), (0, 0, 0)),
    ],
)
def test_the_png_shows_the_whole_panel_in_its_colours(bbox, tmp_path, panel, size, corner):
    board, png = tmp_path / "mine.toml", tmp_path / "out.png"
    board.write_text(board_text(*panel))
    bbox("play", "classic", "--board", board, "--keys", "enter", "--png", png)
    image = Image.open(png)
    assert (image.size, image.getpixel((0, 0))) == (size, corner) and len(image.getcolors()) > 1


@pytest.mark.parametrize(
    ("panel", "own"),
    [
        (("sh1106",), {"display", "controllers", "spi"}),
        (("sh1107",), {"display", "sh1107", "sideways", "spi"}),
        (("st7567",), {"display", "st7567", "backlight", "spi"}),
        (("st7735", "160x80"), {"colour_lcd", "colour", "backlight"}),
    ],
)
def test_a_board_gets_only_its_own_displays_code(panel, own):
    drivers = {"display", "controllers", "sh1107", "sideways", "st7567", "colour_lcd", "colour"}
    names = {
        path.rpartition("/")[2].removesuffix(".mpy") for path in loose_files(board_with(*panel))
    }
    assert names & (drivers | {"backlight", "spi", "i2c"}) == own
