"""The built-in puzzles.

A name is the pack's and a number, such as neon-7. Every pack's name has a letter that no code has.
"""

from bbox.engine.puzzles.clues import Clues
from bbox.engine.puzzles.packs import PUZZLES

# Name, title, size, atoms, length. A lesson has no more than its pack's number of atoms.
PACKS = (
    ("lessons", b"Lessons", 5, 3, 12),
    ("boron", b"Boron", 5, 2, 24),
    ("neon", b"Neon", 5, 3, 24),
    ("argon", b"Argon", 6, 3, 24),
    ("iron", b"Iron", 6, 4, 24),
    ("zinc", b"Zinc", 7, 4, 24),
    ("silver", b"Silver", 8, 4, 24),
    ("tin", b"Tin", 8, 4, 24),
    ("gold", b"Gold", 8, 5, 24),
    ("lead", b"Lead", 8, 5, 24),
)


def name_of(pack: str, number: int) -> str:
    return "%s-%d" % (pack, number)


def find(name: str) -> "tuple[int, int]":
    """The pack's place in PACKS, and the number from 1. Case, spaces and the hyphen are free."""
    name = name.strip().lower()
    for place, (pack, _, _, _, length) in enumerate(PACKS):
        if name.startswith(pack):
            digits = name[len(pack) :].lstrip(" -").lstrip("0")
            for number in range(1, length + 1):
                if digits == str(number):
                    return place, number
    raise ValueError("no such puzzle")


def _puzzles(pack: str) -> "list[bytes]":
    return PUZZLES[pack].split(b"\0")[:-1]


def with_layout(size: int, atoms: "list[int]") -> "list[str]":
    """The names of the puzzles that have these atoms."""
    start = bytes([len(atoms)] + atoms)
    return [
        name_of(pack, number)
        for pack, _, box, _, _ in PACKS
        if box == size
        for number, puzzle in enumerate(_puzzles(pack), 1)
        if puzzle.startswith(start, 1)
    ]


def load(name: str) -> Clues:
    """Raises ValueError if there is none of that name."""
    place, number = find(name)
    pack, _, size, _, _ = PACKS[place]
    puzzle = _puzzles(pack)[number - 1]
    grade, ports = puzzle[0], 2 + puzzle[1]
    return Clues(size, puzzle[2:ports], puzzle[ports:], grade)
