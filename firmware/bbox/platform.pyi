"""What the app is given to run on. Only the type checker reads this file.

The Pico's platform is in device/pico.py. Nothing here may allocate at rest or on a cursor move.
"""

from typing import Mapping, Protocol, Sequence

class Display(Protocol):
    pixels: bytearray  # The picture to show: 8 pages of 128 columns, with the top pixel in bit 0.
    # What the board file says of the display, or -1 on the web page. Bit 0 is set if it is upside
    # down, bits 1 to 3 are its controller's number, bit 4 adds a quarter turn, bit 5 inverts its
    # colours, and bit 6, which only the player can choose, makes an LCD light on black.
    model: int
    complaint: str  # A fault to report once, by serial and sound. The app then clears it.
    warning: bytes  # A lasting fault, in up to 15 capitals that later() has marked.

    @property
    def models(self) -> Sequence[int]:
        """The models that the player may choose instead."""
    def show(self, changed: bool, /) -> bool:
        """Send the picture if it changed, or else do a little upkeep. False if there was none."""
    def show_piece(self) -> bool:
        """Send a little of what has changed. Returns False if there was nothing left to send."""
    def light(self, contrast: int, /) -> None:
        """From 1 to 255, or 0 for off. It takes effect by the next upkeep."""
    def refresh(self) -> None:
        """Send everything again as upkeep, in case the display has been without power."""
    def configure(self, model: int, /) -> None: ...

class Input(Protocol):
    # What the screen calls the controls, in capitals. "enter", "menu" (in a game) and "back" (in a
    # menu) are always there. So is "move", or in its place "keys": two lines for the large font
    # that say which key goes which way. "vertical" is how to move up and down, if "move" cannot.
    # With "keys" or "vertical" comes "help", which a new game shows. "shift" is the button that
    # gives SHIFTED keys; "note", "quit", "j", "k", "g", "undo", "redo" and "hint" are there if
    # those keys have buttons. These are in English. Views use App.prompts, which has them as
    # ui/buttons.py has translated them.
    prompts: Mapping[str, bytes]
    names: Sequence[bytes]  # The name of every switch, for the self-test.
    last: int  # Which of those made the last key.

    def read(self, wants: int, /) -> int:
        """The next key, or 0. See keys.py."""
    def stop_repeating(self) -> None:
        """What is held down now makes no more keys."""
    def wait(self) -> None:
        """Sleep until something may have happened, for a few milliseconds at most."""

class Battery(Protocol):
    percent: int  # How full it was when it was last measured, from 0 to 100.

    def has_run_low(self) -> bool:
        """Measure it, if that is due. Returns True once, when the player should be warned."""

class Chip(Protocol):
    """A handheld's processor, and its buttons while the app is not reading them."""

    def held(self) -> bytes:
        """The name of a button that is down, if there is one."""
    def pressed(self) -> bool:
        """Whether a press is waiting to be read. If so, it is discarded."""
    def sleep(self) -> bool:
        """Sleep for about a second, or until pressed(). Returns whether a press ended it."""
    def computer_attached(self) -> bool: ...
    def restart(self) -> None: ...

class Power(Protocol):
    """Starting, sleeping and stopping. Only a handheld has this."""

    sleep_after_ms: int  # The time from the last key to sleep, or 0 if the chip must stay awake.
    launched: bool  # A menu of games started BBOX.
    outdated: bool  # This MicroPython is too old for BBOX.
    held_at_start: bool  # A switch seemed to be down when BBOX started.

    @property
    def battery(self) -> Battery | None: ...
    def chip(self) -> Chip:
        """This imports the chip's code, which is freed once the result is dropped."""

class Sound(Protocol):
    tune: bytes  # It is empty when all is quiet.

    def play(self, tune: bytes, /) -> None:
        """Pairs of bytes: tens of hertz, and milliseconds."""
    def tick(self) -> None:
        """Move the tune on."""

class Files(Protocol):
    """Each method raises OSError if it fails."""

    def read(self, name: str, most: int, /) -> bytes | None:
        """Up to `most` bytes, or None if there is no such file."""
    def write(self, name: str, /, *pieces: bytes) -> None:
        """In one step, so that a power cut leaves the old file or the new."""
    def remove(self, name: str, /) -> None: ...
    def set_aside(self, name: str, /) -> str:
        """Give a file a name that is not taken, and return that."""
    def keep_spare(self) -> None:
        """Copy the save to where an update cannot erase it, if there is such a place.

        Unlike the others, this never raises.
        """

class Clock(Protocol):
    def ticks_ms(self) -> int: ...
    def ticks_diff(self, later: int, earlier: int, /) -> int: ...

class Option(Protocol):
    """A row of SETTINGS. Its methods return texts that are translated."""

    name: bytes  # It is in English, and marked with later().

    def text(self) -> bytes:
        """The value, as it is shown."""
    def warning(self) -> bytes:
        """What the player must agree to before a change, if anything."""
    def change(self, step: int, /) -> None:
        """To the next value, or with -1 the one before."""

class Platform(Protocol):
    language: str  # The code of the language to speak until the player chooses one.

    @property
    def display(self) -> Display: ...
    @property
    def input(self) -> Input: ...
    @property
    def sound(self) -> Sound | None: ...
    @property
    def files(self) -> Files: ...
    @property
    def clock(self) -> Clock: ...
    @property
    def options(self) -> Sequence[Option]:
        """Settings that belong to this platform, and that it stores itself."""
    @property
    def power(self) -> Power | None: ...
    def today(self) -> tuple[int, int, int] | None:
        """The year, month and day, if the platform has a calendar."""
    def roll(self, sides: int, /) -> int:
        """A random number from 0 up to, but not, `sides`."""
