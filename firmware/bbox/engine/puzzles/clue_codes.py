"""Codes for puzzles whose rays are already fired. Each holds the atoms and which rays are shown.

They are spelt like the games' codes, in variants that no game has. docs/puzzles.md describes the
format, which must never change.
"""

from bbox import const
from bbox.engine.codes import choose, rank, read, spell, unrank
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.rays import squares

_SHAPES = const(400)
_FIRST_VARIANT = const(36)
_COUNTS = const(10)  # room in each variant
_SMALLEST = const(5)
_MOST_ATOMS = const(5)  # with more, a code could be too long to type


def encode(puzzle: Clues) -> bytes:
    """For sizes 5 to 8, with up to five atoms."""
    cells, firsts = squares(puzzle.size), first_ports(puzzle.size, puzzle.atoms)
    shown = [port for port in firsts if any(port in ray for ray in puzzle.rays)]
    # The fewer the rays, the smaller the number and the shorter the code.
    number = sum(choose(len(firsts), fewer) for fewer in range(1, len(shown))) + rank(firsts, shown)
    number = number * choose(len(cells), puzzle.count) + rank(cells, puzzle.atoms)
    variant = _FIRST_VARIANT + puzzle.size - _SMALLEST
    number = number * _SHAPES + variant * _COUNTS + puzzle.count - 1
    return spell(number, number)


def decode(code: bytes) -> Clues:
    """Raises ValueError for a mistyped code. A made-up one may have several answers."""
    code = code.upper()
    whole = read(code)
    number, shape = divmod(whole, _SHAPES)
    variant, count = shape // _COUNTS, shape % _COUNTS + 1
    if variant >= _FIRST_VARIANT and count <= _MOST_ATOMS and spell(whole, whole) == code:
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
