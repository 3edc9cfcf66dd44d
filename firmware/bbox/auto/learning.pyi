"""Types for learning the wiring. Only the type checker reads this file."""

from typing import TypedDict

Press = tuple[int, int]  # A pin, and the way in which it changes; see learnt.py.

class Learnt(TypedDict):
    sda: int
    scl: int
    address: int
    panel: int
    buzzer: int | None
    inputs: dict[str, Press]
