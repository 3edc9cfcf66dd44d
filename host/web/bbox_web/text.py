"""The game's texts are in the codes of its fonts, and the browser needs letters."""

from bbox.ui.glyphs import ACCENTED, FIRST_ACCENTED


def letter(code: int) -> str:
    return ACCENTED[code - FIRST_ACCENTED] if code >= FIRST_ACCENTED else chr(code)


def letters(text: bytes) -> str:
    return "".join(map(letter, text))
