"""Puzzle codes. A code holds the layout itself, so it depends on no random generator.

docs/formats.md describes the format, which must never change.
"""

from bbox import const
from bbox.engine.combinations import choose, rank, unrank
from bbox.engine.puzzles import MOST_ATOMS, VARIANTS, places

ALPHABET = b"2345679ACEFHJKLNPRTUXYZ"
LONGEST = const(16)
_BASE = const(23)  # a prime, so the check catches any one wrong or two swapped characters
_SHAPES = const(400)  # room for 40 variants of 1 to 10 atoms


def _check(digits: "list[int]") -> int:
    return sum((n + 1) * digit for n, digit in enumerate(digits)) % _BASE


def spell(number: int, room: int) -> bytes:
    """In as many characters as `room` needs, and then the check."""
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
    shape = MOST_ATOMS * VARIANTS.index((kind, option)) + len(atoms) - 1
    return spell(_SHAPES * rank(cells, atoms) + shape, _SHAPES * choose(len(cells), len(atoms)))


def decode(code: bytes) -> "tuple[int, int, list[int]]":
    """The kind, option and atoms. Raises ValueError for a mistyped code."""
    code = code.upper()
    number, shape = divmod(read(code), _SHAPES)
    variant, count = shape // MOST_ATOMS, shape % MOST_ATOMS + 1
    if variant < len(VARIANTS):
        kind, option = VARIANTS[variant]
        cells = places(kind, option)
        if number < choose(len(cells), count):
            atoms = unrank(cells, count, number)
            if encode(kind, option, atoms) == code:
                return kind, option, atoms
    raise ValueError("no such puzzle")
