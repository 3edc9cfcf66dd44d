"""A picture of a board's wiring, lettered in the game's own font."""

from PIL import Image, ImageDraw

from bbox.ui.glyphs import LARGE
from bbox_dev.reader import columns
from bbox_host.boards.board import Board
from bbox_host.commands.boards import HEADER

_PITCH = 26
_LEFT, _RIGHT, _TOP = 330, 530, 50
_COLOURS = {"Display": "#1565c0", "Button": "#ad1457", "Buzzer": "#6a4c00"}


def _write(draw: ImageDraw.ImageDraw, x: int, y: int, text: str, colour: str, right: bool) -> None:
    """Write a text that is centred on y, and that starts at x, or ends there if `right`."""
    pixels = columns(text, LARGE)
    x -= 2 * len(pixels) * right
    for column, dots in enumerate(pixels):
        for row in range(8):
            if dots >> row & 1:
                left, top = x + 2 * column, y - 7 + 2 * row
                draw.rectangle((left, top, left + 1, top + 1), colour)


def wiring_picture(board: Board) -> Image.Image:
    """The Pico from above, with its USB socket at the top."""
    parts = {HEADER.index(f"GP{pin}"): part for part, pin in board.connections}
    parts |= {HEADER.index("3V3"): "Display VCC", 37: "Display GND"}
    parts |= {17: "Button other legs", 22: "Buzzer other leg"}
    image = Image.new("RGB", (860, _TOP + 20 * _PITCH + 20), "white")
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((_LEFT, _TOP - 20, _RIGHT, _TOP + 20 * _PITCH - 6), 10, "#1b5e20")
    draw.rectangle((400, _TOP - 42, 460, _TOP - 10), "#b0bec5")
    _write(draw, 413, _TOP - 26, "USB", "black", False)
    for index, name in enumerate(HEADER):
        left = index < 20
        x, out = (_LEFT, -1) if left else (_RIGHT, 1)
        y = _TOP + _PITCH * (index if left else 39 - index)
        _write(draw, x - 16 * out, y, name, "white", not left)
        if index in parts:
            colour = _COLOURS[parts[index].split()[0]]
            draw.line((x, y, x + 70 * out, y), colour, 3)
            _write(draw, x + 80 * out, y, parts[index], colour, left)
        draw.ellipse((x - 7, y - 7, x + 7, y + 7), "#f9c440")
    return image
