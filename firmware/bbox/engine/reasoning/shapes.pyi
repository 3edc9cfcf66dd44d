"""The shapes of the reasoner's data. Only the type checker reads this file."""

from typing import TypeAlias

Ray: TypeAlias = tuple[int, int]  # a port and its result
Way: TypeAlias = tuple[bytearray, int, int]  # a box, the atoms left, and how many squares are open
Sketch: TypeAlias = tuple[bytes, list[bytes]]  # supposed atoms, and the paths that rays then take
Page: TypeAlias = tuple[bytes, list[Sketch], bytes]  # a sentence, sketches, and squares to mark
