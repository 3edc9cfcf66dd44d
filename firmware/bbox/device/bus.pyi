"""The wires to the panel. Only the type checker reads this file."""

from typing import Protocol

class Bus(Protocol):
    ANSWERS: bool  # whether a missing panel is noticed
    SKIP: int  # bytes at the front of a packet of pixels that this bus has no use for
    bad: bool  # transfers keep failing, and being sent again

    def connect(self) -> None: ...
    def commands(self, data: bytes | bytearray, /) -> None: ...
    def pixels(self, packet: bytearray, run: memoryview, /) -> None: ...
