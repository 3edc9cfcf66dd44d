"""The table that answers "Will mine work?", as plain text, for the manual and the page."""

from typing import NamedTuple


class Row(NamedTuple):
    hardware: str
    answer: str


HEADINGS = Row("You have", "Will it work, and as which board?")
ROWS = (
    Row(
        "A Pico, a 128x64 I2C OLED and buttons",
        "Yes: pico is the breadboard, and auto learns any wiring. Use auto only with an I2C OLED",
    ),
    Row(
        "A plug-on display: a Pico-LCD, Pico-OLED-1.3, Display Pack or GFX Pack",
        "Yes: waveshare-lcd-0.96, waveshare-lcd-1.14, waveshare-lcd-1.3, waveshare-lcd-1.44, "
        "waveshare-oled-1.3, pimoroni-display, pimoroni-display-2.0, pimoroni-gfx-pack, "
        "and oled-bonnet on a Linux Pi",
    ),
    Row(
        "A handheld or a kit",
        "Yes: picosystem, picopad, picoboy, picoboy-color, sprig, youmaketech, "
        "youmaketech-game-boy, macropad, bitdoglab",
    ),
    Row(
        "Another display, such as a Pico-LCD-2",
        "With a board file: an ST7789, ST7735 or ILI9341 on SPI; or, at 128x64, an SSD1306, "
        "SSD1309, SH1106 or SH1107, or an ST7567 on SPI",
    ),
    Row("Thumby, Pico-OLED-2.23", "No: too small"),
    Row("Tufty 2040, Tufty 2350, Explorer (RP2350)", "No: the display is on a parallel bus"),
    Row("Badger 2040, Badger 2350", "No: e-paper"),
    Row("Thumby Color, PicoCalc", "No: BBOX has no driver"),
)
