"""Reads puzzles, daily boxes, lessons and help from content.bin, one item at a time.

`make content` builds that file from the text files in firmware/content, and
bbox_dev/generate/content.py lists its sections. It has four parts:

    1. The length of the directory.
    2. The directory. Each section has a line: its name, its first item and its number of items.
    3. Where each item starts in the file, and then where the last one ends.
    4. The items.

Outside the directory, which is text, a number has 16 bits with the low byte first.
"""

import json
from struct import unpack

from bbox import FOLDER, const
from bbox.words import t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    Page = tuple[dict[str, Any], list[bytes]]

_PATH = FOLDER + "content.bin"


def _find(file: "BinaryIO", section: str) -> "tuple[int, int]":
    """Where the section's part of the table of starts is, and its number of items."""
    directory = file.read(unpack("<H", file.read(2))[0])
    at = directory.find(b"\n" + section.encode() + b" ") + 1
    if not at:
        raise KeyError(section)
    _, first, length = directory[at : directory.find(b"\n", at)].split()
    return 2 + len(directory) + 2 * int(first), int(length)


def _item(file: "BinaryIO", table: int, index: int) -> bytes:
    file.seek(table + 2 * index)
    start, end = unpack("<HH", file.read(4))
    file.seek(start)
    return file.read(end - start)


def _page(item: bytes) -> "Page":
    """A page is its directions, as JSON, and then its texts, with a zero before each."""
    parts = item.split(b"\0")
    return json.loads(parts[0]), [t(text) for text in parts[1:]]


def count(section: str) -> int:
    """The number of items in a section. Every function raises KeyError for an unknown one."""
    with open(_PATH, "rb") as file:
        return _find(file, section)[1]


def read(section: str, index: int = 0) -> bytes:
    """One item. They are counted from 0."""
    with open(_PATH, "rb") as file:
        table, length = _find(file, section)
        if not 0 <= index < length:
            raise IndexError("%s has no item %d" % (section, index))
        return _item(file, table, index)


def numbers(section: str, index: int) -> "list[int]":
    """An item of numbers, such as a puzzle."""
    item = read(section, index)
    return list(unpack("<%dH" % (len(item) // 2), item))


def page(section: str, index: int) -> "Page":
    """A page's directions, and its texts in the player's language."""
    return _page(read(section, index))


def pages(section: str) -> "list[Page]":
    """Every page of a section."""
    with open(_PATH, "rb") as file:
        table, length = _find(file, section)
        return [_page(_item(file, table, index)) for index in range(length)]
