"""The wires to the display. Only the type checker reads this file."""

from typing import Protocol

class Bus(Protocol):
    ANSWERS: bool  # Whether a missing display can be noticed.
    SKIP: int  # How many bytes at the front of a packet of pixels this bus has no use for.
    bad: bool  # Transfers keep failing, and have to be sent again.

    def connect(self) -> None: ...
    def commands(self, data: bytes | bytearray, /) -> None: ...
    def pixels(self, packet: bytearray, run: memoryview, /) -> None: ...
