"""The module that the host compiles from a board file. It imports only that board's drivers."""

from typing import Sequence

from bbox.device.bus import Bus
from bbox.inputs.controls import Controls
from bbox.platform import Option, Sound

# What a switch means:
# - its keys in a list and in a plane, then the same two while its partner is down;
# - its key if it is held;
# - how many milliseconds make a hold, or 0 if it acts at once;
# - its partner's number, or -1.
Role = tuple[bytes, int, int, int]

DISPLAY_MODEL: int  # 2 * controller, plus 1 if upside down
GUESSED: bool  # the player chose that, and may be wrong
RESET: int | None  # the panel's pin for that
ROLES: Sequence[Role]
NAMES: Sequence[bytes]  # of the switches, in the same order
PROMPTS: dict[str, bytes]  # as Input.prompts in platform.pyi
OPTIONS: Sequence[Option]

def bus() -> Bus: ...
def connect(controls: Controls, /) -> None:
    """Start the drivers of the switches."""

def buzzer() -> Sound | None: ...
