"""Puzzle codes. A code holds the layout itself, so it depends on no random generator.

docs/formats.md describes the format, which must never change.
"""

from bbox import const
from bbox.engine.beams import inner_cells
from bbox.engine.rays import squares

ALPHABET = b"2345679ACEFHJKLNPRTUXYZ"
LONGEST = const(16)
_BASE = const(23)  # It is a prime, so the check catches one wrong or two swapped characters.
_SHAPES = const(400)  # There is room for 40 variants of 1 to 10 atoms.
_COUNTS = const(10)

# Each variant's Game.KIND and Game.option. Codes hold places in this table: only append.
_CUBE = (2, 0)
_UNTOLD = (1, 0)  # Crystal, with a number of atoms that is not told
_UNTOLD_COUNTS = range(3, 7)
# The size of the box, for each variant that is not 8x8.
_SMALL = {(1, size): size for size in range(3, 8)}
_CLASSIC = [(0, rays) for rays in range(1, 27)]
VARIANTS = _CLASSIC + [(1, 5), (1, 6), (1, 8), _CUBE, (1, 3), (1, 4), (1, 7), _UNTOLD]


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


def places(kind: int, option: int) -> "list[int]":
    """The cells that may hold an atom, in rising order."""
    variant = (kind, option)
    return inner_cells() if variant == _CUBE else squares(_SMALL.get(variant, 8))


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


def read(code: bytes) -> int:
    """The number that a code spells. To check the code, spell that again."""
    digits = [ALPHABET.find(bytes([letter])) for letter in code[:LONGEST]]
    number = 0
    for n in range(len(digits) - 2, -1, -1):
        number = number * _BASE + (digits[n] - (7 * digits[n - 1] if n else 0) - 11) % _BASE
    return number


def encode(kind: int, option: int, atoms: "list[int]") -> bytes:
    cells = places(kind, option)
    shape = _COUNTS * VARIANTS.index((kind, option)) + len(atoms) - 1
    # The code's length must not tell a number that the game does not.
    most = _UNTOLD_COUNTS[-1] if (kind, option) == _UNTOLD else len(atoms)
    return spell(_SHAPES * rank(cells, atoms) + shape, _SHAPES * choose(len(cells), most))


def decode(code: bytes) -> "tuple[int, int, list[int]]":
    """The kind, option and atoms. Raises ValueError for a mistyped code."""
    code = code.upper()
    number, shape = divmod(read(code), _SHAPES)
    variant, count = shape // _COUNTS, shape % _COUNTS + 1
    if variant < len(VARIANTS):
        kind, option = VARIANTS[variant]
        cells = places(kind, option)
        if number < choose(len(cells), count) and (
            (kind, option) != _UNTOLD or count in _UNTOLD_COUNTS
        ):
            atoms = unrank(cells, count, number)
            if encode(kind, option, atoms) == code:
                return kind, option, atoms
    raise ValueError("no such puzzle")
