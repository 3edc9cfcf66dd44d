"""`make art`: the sheets in firmware/art, packed into the firmware's `glyphs` module."""

import sys
from collections.abc import Iterator
from pathlib import Path

from bbox_host import paths

SHEETS = Path(__file__).parents[3] / "firmware" / "art"
MODULE = paths.PACKAGE / "ui" / "glyphs.py"

_FIRST_CHARACTER, _FIRST_ICON, _CODES = 32, 128, 256
_MOST_COLUMNS = 7
_HEAD = '''"""The fonts and icons. `make art` writes this file from the sheets in firmware/art.

A font has eight bytes for each code from 32: the width, then the columns, top pixel in bit 0.
"""

from bbox import const

'''
_LETTERS = """
if __debug__:  # The characters beyond ASCII have the codes after the icons, in this order.
    FIRST_ACCENTED = {first}
    ACCENTED = "{letters}"
"""


def _pack(rows: tuple[str, ...]) -> bytes:
    width, top = len(rows[0]), (8 - len(rows)) // 2
    if width > _MOST_COLUMNS or top < 0 or any(len(row) != width for row in rows):
        raise ValueError("this glyph is ragged, or over 7 by 8:\n" + "\n".join(rows))
    columns = [sum((row[x] == "#") << top + y for y, row in enumerate(rows)) for x in range(width)]
    return bytes([width, *columns]).ljust(8, b"\0")


def read_sheet(name: str) -> Iterator[tuple[str, bytes]]:
    for block in (SHEETS / f"{name}.txt").read_text(encoding="utf-8").strip().split("\n\n"):
        if not block.startswith(";"):
            for glyph in zip(*(line.split() for line in block.splitlines()), strict=True):
                yield " " if glyph[0] == "space" else glyph[0], _pack(glyph[1:])


def _letter(drawn: dict[str, bytes], letter: str, sheet: str) -> bytes:
    glyph = drawn.get(letter) or drawn.get(letter.upper())
    if not glyph:
        raise ValueError(f"{sheet}.txt has no {letter}")
    return glyph


def source() -> str:
    icons = list(read_sheet("icons"))
    codes = {name: code for code, (name, _) in enumerate(icons, _FIRST_ICON) if name != "_"}
    text = _HEAD + "".join(f"{name} = const({code})\n" for name, code in codes.items())
    letters = "".join(key for key, _ in read_sheet("large") if not key.isascii())
    first = _FIRST_ICON + len(icons)
    if first + len(letters) > _CODES:
        raise ValueError(f"a font has room for only {_CODES - first} characters beyond ASCII")
    text += _LETTERS.format(first=first, letters=letters)
    for name in ("large", "small"):
        glyphs = [bytes(8)] * (_FIRST_ICON - _FIRST_CHARACTER) + [glyph for _, glyph in icons]
        drawn = dict(read_sheet(name))
        glyphs += [_letter(drawn, letter, name) for letter in letters]
        for key in filter(str.isascii, drawn):
            glyphs[(codes.get(key) or ord(key)) - _FIRST_CHARACTER] = drawn[key]
        font = b"".join(glyphs)
        lines = (font[at : at + 16] for at in range(0, len(font), 16))
        escaped = ("".join(f"\\x{byte:02x}" for byte in line) for line in lines)
        text += f"\n{name.upper()} = (\n" + "".join(f'    b"{line}"\n' for line in escaped) + ")\n"
    return text


if __name__ == "__main__":
    try:
        MODULE.write_text(source(), encoding="utf-8")
    except ValueError as error:
        sys.exit(f"{SHEETS}: {error}")
