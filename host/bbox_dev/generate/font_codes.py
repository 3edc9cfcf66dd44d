"""Turns a text, as a person types it, into the codes of the game's fonts."""

import re
import unicodedata

from bbox.ui import glyphs
from bbox_host.errors import UserError

# Lessons and help, and their translations, call for an icon by its name.
ICONS = {
    "{atom}": glyphs.BALL,
    "{ring}": glyphs.RING,
    "{spot}": glyphs.SPOT,
    "{absorbed}": glyphs.BURST,
    "{reflected}": glyphs.U_TURN,
    "{trapped}": glyphs.SPIRAL,
    "{wall-absorbed}": glyphs.GAP,
    "{wall-reflected}": glyphs.BAR,
    "{wedge}": glyphs.WEDGE,
    "{entry}": glyphs.ENTRY,
    "{exit}": glyphs.EXIT,
    "{tick}": glyphs.TICK,
    "{wrong}": glyphs.WRONG,
    "{shade}": glyphs.SHADE,
}
PLACEHOLDER = re.compile(r"\{[^{}]*\}")

_CODES = (
    {chr(code): code for code in range(32, 128) if glyphs.LARGE[8 * (code - 32)]}
    | {letter: code for code, letter in enumerate(glyphs.ACCENTED, glyphs.FIRST_ACCENTED)}
    | {"\n": ord("\n")}
)
ONLY_LARGE = {
    each for each, code in _CODES.items() if code > 32 and not glyphs.SMALL[8 * (code - 32)]
}
# An editor may put in these for the plain ones.
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u201e\u2013\u00a0", '\'\'"""- ')


def encode(text: str, kept: "set[str]", icons: bool) -> bytes:
    """`kept` has the placeholders that the firmware fills in, and any tab that it lays out."""
    names = ICONS if icons else {}
    plain = unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).replace("\u2026", "...")
    built = b""
    for piece in re.findall(f"{PLACEHOLDER.pattern}|.", plain, re.DOTALL):
        if code := names.get(piece) or _CODES.get(piece):
            built += bytes([code])
        elif piece in kept:
            built += piece.encode()
        elif len(piece) > 1:
            raise UserError(f"{piece} is unknown; use {' '.join([*names, *sorted(kept)])}")
        else:
            raise UserError(f"the font has no {piece!r}")
    return built


def decode(text: bytes) -> str:
    """The other way. An icon becomes the character with its code."""
    return text.decode("latin-1").translate(dict(enumerate(glyphs.ACCENTED, glyphs.FIRST_ACCENTED)))
