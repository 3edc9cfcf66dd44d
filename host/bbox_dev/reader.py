"""Reading a panel's picture as a player does."""

from bbox.ui.glyphs import ACCENTED, FIRST_ACCENTED, LARGE, SMALL
from bbox_host.sim.picture import lit

_LINE = 8
_ACCENTED_CODES = {ord(letter): code for code, letter in enumerate(ACCENTED, FIRST_ACCENTED)}


def dots(picture: bytes, x: int, y: int, width: int, height: int) -> list[str]:
    return [
        "".join(".#"[lit(picture, x + across, y + down)] for across in range(width))
        for down in range(height)
    ]


def columns(text: str, font: bytes) -> bytes:
    """The text's pixels, with the top one of each column in bit 0."""
    glyphs = (font[8 * (ord(letter) - 32) :][:8] for letter in text)
    return b"\0".join(glyph[1 : 1 + glyph[0]] for glyph in glyphs)


def _heights(picture: bytes, text: str, font: bytes) -> set[int]:
    """Where one line of text stands, light or dark."""
    rows = 0x3E if font is SMALL else 0xFF
    light = bytes(column & rows for column in columns(text.translate(_ACCENTED_CODES), font))
    dark = bytes(column ^ rows for column in light)
    whole = [int.from_bytes(picture[x::128], "little") << 1 for x in range(128)]
    bands = {y: bytes(column >> y + 1 & rows for column in whole) for y in range(-1, 58)}
    return {y for y, band in bands.items() if light in band or dark in band}


def _wrapped(picture: bytes, words: list[str], y: int | None) -> bool:
    for count in range(len(words), 0, -1):
        for found in _heights(picture, " ".join(words[:count]), LARGE):
            rest = words[count:]
            if y in (None, found) and (not rest or _wrapped(picture, rest, found + _LINE)):
                return True
    return False


def shows(picture: bytes, text: str) -> bool:
    """Whether the text is anywhere: in small capitals, or large and perhaps over several lines."""
    small = text == text.upper() and bool(_heights(picture, text, SMALL))
    return small or _wrapped(picture, text.split(" "), None)


def verdict(picture: bytes) -> str | None:
    """Which banner is showing, "won" or "lost", if either is."""
    return "won" if shows(picture, "YOU WIN") else "lost" if shows(picture, "YOU LOSE") else None
