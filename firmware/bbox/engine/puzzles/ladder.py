"""The built-in puzzles, in packs that get harder.

A puzzle's name is its pack's name and a number, such as neon-7. Every pack's name has a letter that
no code has, so a name is never taken for a code.
"""

from bbox import const
from bbox.engine.puzzles.clues import Clues
from bbox.engine.puzzles.packs import PUZZLES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    Pack = tuple[str, bytes, int, int, int]

# A pack is its name, its title, the size of its box, the most atoms in a puzzle, and its length.
PACKS: "tuple[Pack, ...]" = (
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
CUBE_PACKS: "tuple[Pack, ...]" = (  # Their puzzles are in cube_packs.py.
    ("cube-lessons", b"Cube lessons", 8, 2, 6),
    ("salt", b"Salt", 8, 3, 24),
    ("quartz", b"Quartz", 8, 4, 24),
)


def name_of(pack: str, number: int) -> str:
    return "%s-%d" % (pack, number)


def find(name: str, packs: "Sequence[Pack]" = PACKS) -> "tuple[int, int]":
    """The pack's place among the packs, and the puzzle's number from 1.

    Case, spaces and hyphens do not matter. Raises ValueError if there is no such puzzle.
    """
    name = "".join(name.lower().replace("-", " ").split())
    for place, (pack, _, _, _, length) in enumerate(packs):
        pack = pack.replace("-", "")
        if name.startswith(pack):
            digits = name[len(pack) :].lstrip("0")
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
