"""The module that the host compiles from a board file. It imports only that board's drivers."""

from typing import Sequence

from bbox.device.battery import Battery
from bbox.device.bus import Bus
from bbox.inputs.controls import Controls
from bbox.platform import Option, Sound

# What a switch means. In order:
# - four keys: in a list and in a plane, and then the same two while its partner is down;
# - its key for a long press;
# - how many milliseconds make a press long, or 0 if the switch always acts at once;
# - its partner's number, or -1 if it is part of no chord.
Role = tuple[bytes, int, int, int]

DISPLAY_MODEL: int  # Twice the controller's number, plus 1 if the display is upside down.
GUESSED: bool  # The player chose that model, and may have chosen wrongly.
MIRRORED: bool  # The display has left and right the other way round.
RESET: int | None  # The pin that resets the display.
CLOCK_MHZ: int  # The processor's speed, or 0 to leave it as it is.
SLEEP_AFTER_MS: int  # How long after the last key to sleep, or 0 if the chip must stay awake.
ROLES: Sequence[Role]  # One for each switch.
NAMES: Sequence[bytes]  # What the screen calls each switch, in the same order.
PROMPTS: dict[str, bytes]  # See Input.prompts in platform.pyi.
OPTIONS: Sequence[Option]

def bus() -> Bus: ...
def connect(controls: Controls, /) -> None:
    """Start the drivers of the switches."""

def buzzer() -> Sound | None: ...
def battery() -> Battery | None: ...
