"""The wires to the display. Only the type checker reads this file."""

from typing import Protocol

class Bus(Protocol):
    ANSWERS: bool  # Whether a missing display can be noticed.
    SKIP: int  # How many bytes at the front of a packet of pixels this bus has no use for.
    warning: bytes  # These two are as in Display, which takes them over.
    complaint: str

    def connect(self) -> bool:
        """Get ready to send. Returns False if there is no display yet; then call it again."""
    def send(
        self, data: bytes | bytearray | memoryview, packet: bytearray | None = None, /
    ) -> None:
        """Send commands, or raise OSError. If a packet of pixels is given, `data` is instead the
        part of it to send: from byte SKIP to the end of its run."""
