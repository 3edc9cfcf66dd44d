"""A display's 1,024 bytes as rows of dots, and as an image."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image

DARK = (0, 0, 0)
LIT = (225, 242, 255)


def lit(picture: bytes, x: int, y: int) -> int:
    return picture[(y >> 3) * 128 + x] >> (y & 7) & 1


def to_image(picture: bytes, scale: int = 1) -> "Image.Image":
    from PIL import Image  # Imported here, as the terminal and the bonnet need no Pillow.

    dots = bytes(lit(picture, x, y) for y in range(64) for x in range(128))
    image = Image.frombytes("P", (128, 64), dots)
    image.putpalette([*DARK, *LIT])
    return image.resize((128 * scale, 64 * scale), Image.Resampling.NEAREST).convert("RGB")
