"""The game IDs of Black Box in Simon Tatham's Portable Puzzle Collection."""

import re
from hashlib import sha1
from typing import NamedTuple
from urllib.parse import unquote

from bbox_host.errors import UserError
from bbox_host.notation.names import square_cell, square_size

_ID = re.compile(
    r"\bw(\d{1,9})h(\d{1,9})m(\d{1,9})M(\d{1,9})(?:\s*([:#])\s*(\w*))?", re.IGNORECASE | re.ASCII
)
# A saved game has the two halves of its ID on lines of their own, as KEY:length:value.
_SAVED = re.compile(r"^(CPARAMS|DESC) *:\d+:(\w+)", re.MULTILINE)
_COPY_IT = "copy the whole game ID from Game > Specific, or the link by game ID"


class GameId(NamedTuple):
    size: int
    atoms: list[int]
    least: int  # Tatham's game tells the player only that there are `least` to `most` atoms.
    most: int


def _masked(data: bytes, seed: bytes) -> bytes:
    blocks = range(len(data) // sha1().digest_size + 1)
    mask = b"".join(sha1(seed + str(block).encode()).digest() for block in blocks)
    return bytes(a ^ b for a, b in zip(data, mask, strict=False))


def _unscrambled(data: bytes) -> bytes:
    """An ID hides its atoms: each half is masked with hashes of the other. This undoes that."""
    half = len(data) // 2
    second = _masked(data[half:], data[:half])
    return _masked(data[:half], second) + second


def has_game_id(text: str) -> bool:
    return bool(_ID.search(unquote(text)))


def parse_game_id(text: str) -> GameId | None:
    """The puzzle of an ID, an address that ends in one, or a saved game. None for other text."""
    saved = dict(_SAVED.findall(text))
    found = _ID.findall("{CPARAMS}:{DESC}".format(**saved) if len(saved) == 2 else unquote(text))
    if not found:
        return None
    if len(set(found)) > 1:
        raise UserError("there are several game IDs; give one, or one a line to `bbox trace -`")
    *numbers, kind, digits = found[0]
    width, height, least, most = map(int, numbers)
    size = square_size(width, height)
    if kind == "#":
        raise UserError(f"that is a random seed, which only Tatham's program can deal; {_COPY_IT}")
    count = len(digits) // 4 - 1  # two bytes for the box, and two for each atom
    if not re.fullmatch(r"(?:[0-9a-fA-F]{4})+", digits) or not least <= count <= most:
        raise UserError(f"the game ID is cut short or mistyped; {_COPY_IT}")
    data = _unscrambled(bytes.fromhex(digits))
    box, *places = zip(data[::2], data[1::2], strict=True)
    inside = {place for place in places if max(place) < size}
    if box != (size, size) or len(inside) != count:
        raise UserError(f"the game ID is corrupt; {_COPY_IT}")
    if not places:
        raise UserError("the game ID has no atoms; choose a game with at least one")
    return GameId(size, [square_cell(y + 1, x + 1, size) for x, y in places], least, most)
