"""Puzzle codes. A code holds the layout itself, so it depends on no random generator.

docs/reference.md describes the format, which must never change.
"""

from bbox import const
from bbox.engine.beams import inner_cells
from bbox.engine.checks import layout
from bbox.engine.rays import squares

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

ALPHABET = b"2345679ACEFHJKLNPRTUXYZ"
LONGEST = const(16)
_BASE = const(23)  # It is a prime, so the check catches one wrong or two swapped characters.
_SHAPES = const(400)  # There is room for 40 variants of 1 to 10 atoms.
_COUNTS = const(10)

# These pairs of a kind of game and an option have a variant, and so a shorter code, of their own.
_CUBE = (2, 0)
_UNTOLD = (1, 0)  # This is Crystal with a number of atoms that is not told.
_UNTOLD_COUNTS = range(3, 7)
_OTHERS = [(1, 5), (1, 6), (1, 8), _CUBE, (1, 3), (1, 4), (1, 7), _UNTOLD]
VARIANTS = [(0, rays) for rays in range(1, 27)] + _OTHERS

# Any other pair is written out in the code, under one of these two variants.
_ANY_FLAT = const(34)
_ANY_CUBE = const(35)
_KINDS = const(64)
_OPTIONS = const(256)


def choose(cells: int, count: int) -> int:
    ways = 1
    for taken in range(count):
        ways = ways * (cells - taken) // (taken + 1)
    return ways


def rank(cells: "list[int]", chosen: "list[int]") -> int:
    """Number a choice from 0. Both lists are in rising order."""
    return sum(choose(cells.index(cell), n + 1) for n, cell in enumerate(chosen))


def unrank(cells: "list[int]", count: int, number: int) -> "list[int]":
    """The choice that rank() gives this number."""
    chosen: list[int] = []
    place = len(cells)
    for left in range(count, 0, -1):
        place -= 1
        ways = choose(place, left)
        while ways > number:
            ways = ways * (place - left) // place
            place -= 1
        number -= ways
        chosen.insert(0, cells[place])
    return chosen


def places(variant: int) -> "list[int]":
    """The cells that may hold an atom, in rising order."""
    if variant >= _ANY_FLAT:
        return squares(8) if variant == _ANY_FLAT else inner_cells()
    kind, option = VARIANTS[variant]
    if (kind, option) == _CUBE:
        return inner_cells()
    return squares(option if kind == 1 and option else 8)  # Crystal's option is its size.


def _check(digits: "list[int]") -> int:
    return sum((n + 1) * digit for n, digit in enumerate(digits)) % _BASE


def spell(number: int, room: int) -> bytes:
    """Write a number in as many characters as `room` would need, and add a check digit."""
    digits: list[int] = []
    last = 0
    while room:
        last = (number + 7 * last + 11) % _BASE
        digits.append(last)
        number //= _BASE
        room //= _BASE
    # The check digit makes the weighted sum of all the digits zero.
    digits.append(next(digit for digit in range(_BASE) if _check(digits + [digit]) == 0))
    return bytes([ALPHABET[digit] for digit in digits])


def tidy(code: "str | bytes") -> bytes:
    """A code as spell() writes it. Players may use lower case, and add spaces or hyphens."""
    text = code if isinstance(code, str) else code.decode()
    return "".join(text.replace("-", " ").split()).encode().upper()


def read(code: bytes) -> int:
    """The number that a code spells. To check the code, spell that again."""
    digits = [ALPHABET.find(bytes([letter])) for letter in code[:LONGEST]]
    number = 0
    for n in range(len(digits) - 2, -1, -1):
        number = number * _BASE + (digits[n] - (7 * digits[n - 1] if n else 0) - 11) % _BASE
    return number


def encode(kind: int, option: int, atoms: "Iterable[int]") -> bytes:
    """Raises ValueError if the puzzle is impossible, or if no code can hold it."""
    atoms = list(atoms)
    pair, count = (kind, option), len(atoms)
    if not (0 <= kind < _KINDS and 0 <= option < _OPTIONS and 0 < count <= _COUNTS):
        raise ValueError("a code needs a kind of 0 to 63, an option of 0 to 255 and 1 to 10 atoms")
    if pair in VARIANTS:
        variant, number, pairs = VARIANTS.index(pair), 0, 1
    elif kind in [known for known, _ in VARIANTS]:
        raise ValueError("a game of kind %d cannot have the option %d" % pair)
    else:
        variant = _ANY_FLAT if set(atoms) <= set(squares(8)) else _ANY_CUBE
        number, pairs = _OPTIONS * kind + option, _OPTIONS * _KINDS
    if pair == _UNTOLD and count not in _UNTOLD_COUNTS:
        raise ValueError("this game has 3 to 6 atoms, not %d" % count)
    cells = places(variant)
    number += pairs * rank(cells, layout(atoms, cells))
    # The code's length must not tell a number that the game does not.
    layouts = choose(len(cells), _UNTOLD_COUNTS[-1] if pair == _UNTOLD else count)
    code = spell(_SHAPES * number + _COUNTS * variant + count - 1, _SHAPES * pairs * layouts)
    if len(code) > LONGEST:
        raise ValueError("a code for %d atoms would be over 16 characters long" % count)
    return code


def decode(code: "str | bytes") -> "tuple[int, int, list[int]]":
    """The kind, option and atoms. Raises ValueError for a mistyped code.

    The code may come from a later release, so check that there is a game for what it holds.
    """
    code = tidy(code)
    number, shape = divmod(read(code), _SHAPES)
    variant, count = shape // _COUNTS, shape % _COUNTS + 1
    if variant <= _ANY_CUBE:
        if variant < _ANY_FLAT:
            kind, option = VARIANTS[variant]
        else:
            number, option = divmod(number, _OPTIONS)
            number, kind = divmod(number, _KINDS)
        cells = places(variant)
        if number < choose(len(cells), count):
            atoms = unrank(cells, count, number)
            try:
                if encode(kind, option, atoms) == code:
                    return kind, option, atoms
            except ValueError:  # The puzzle has no code, so this cannot be its code.
                pass
    raise ValueError("no such puzzle: that is not the code of a game")
