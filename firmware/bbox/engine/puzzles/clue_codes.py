"""Codes for puzzles whose rays are already fired. A code holds the atoms and which rays are shown.

These codes use the same characters as the games' codes, but no code can be of both kinds.
docs/reference.md describes the format, which must never change.
"""

from bbox import const
from bbox.engine.codes import choose, rank, read, spell, tidy, unrank
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.rays import squares

# A code's lowest digits are its shape, which gives the size of the box and the number of atoms.
_SHAPES = const(400)
_COUNTS = const(10)  # Each size has room for this many numbers of atoms.
_FIRST_VARIANT = const(36)  # The variants below this one belong to the games' codes.
_SMALLEST = const(5)
_LARGEST = const(8)
MOST_ATOMS = const(5)  # With more, a code could be too long to type.


def can_hold(size: int, count: int) -> bool:
    """Whether there are codes for a box of this size with this many atoms."""
    return _SMALLEST <= size <= _LARGEST and 0 < count <= MOST_ATOMS


def encode(puzzle: Clues) -> bytes:
    """The puzzle must show at least one ray, and be one that a code can hold."""
    cells, firsts = squares(puzzle.size), first_ports(puzzle.size, puzzle.atoms)
    shown = [port for port in firsts if any(port in ray for ray in puzzle.rays)]
    # The fewer the rays, the smaller the number and the shorter the code.
    number = sum(choose(len(firsts), fewer) for fewer in range(1, len(shown))) + rank(firsts, shown)
    number = number * choose(len(cells), puzzle.count) + rank(cells, puzzle.atoms)
    variant = _FIRST_VARIANT + puzzle.size - _SMALLEST
    number = number * _SHAPES + variant * _COUNTS + puzzle.count - 1
    return spell(number, number)


def decode(code: "str | bytes") -> Clues:
    """Raises ValueError for a mistyped code. A made-up one may have several answers."""
    code = tidy(code)
    whole = read(code)
    number, shape = divmod(whole, _SHAPES)
    variant, count = shape // _COUNTS, shape % _COUNTS + 1
    if variant >= _FIRST_VARIANT and count <= MOST_ATOMS and spell(whole, whole) == code:
        size = _SMALLEST + variant - _FIRST_VARIANT
        cells = squares(size)
        number, layout = divmod(number, choose(len(cells), count))
        atoms = unrank(cells, count, layout)
        firsts = first_ports(size, atoms)
        for shown in range(1, len(firsts) + 1):
            if number < choose(len(firsts), shown):
                return Clues(size, atoms, unrank(firsts, shown, number))
            number -= choose(len(firsts), shown)
    raise ValueError("no such puzzle")
