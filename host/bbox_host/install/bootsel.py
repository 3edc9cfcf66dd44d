"""Getting from a Pico in BOOTSEL mode to one that runs MicroPython, with its files still on it.

The drive shows neither the files, nor which build of MicroPython wrote them, nor whether the Pico
is a W. The plain Pico's build is the safe one to copy. It keeps its files first in the flash, and
so neither the copy nor its first start touches those of a W's build. The survey then finds them.
"""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bbox_host import question
from bbox_host.errors import UserError
from bbox_host.install import drive, usb
from bbox_host.install.image import ERASES
from bbox_host.install.micropython import MicroPython
from bbox_host.install.remote import Remote

T = TypeVar("T")

_WAIT_SECONDS = 30
_POLL_SECONDS = 0.25
# Where the plain Pico's and Pico 2's builds keep their files, as they have in every release.
_PLAIN = {"rp2040": range(0x100A0000, 0x10200000), "rp2350": range(0x10100000, 0x10400000)}
IMAGE_ERASES = f"An image of MicroPython and BBOX needs no serial port, but it {ERASES}"


def _keep_trying(attempt: Callable[[], T]) -> T:
    """What the attempt returns, or its last error once the time is up."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            return attempt()
        except UserError:
            if time.monotonic() > deadline:
                raise
        time.sleep(_POLL_SECONDS)


def check_keeps_files(firmware: MicroPython) -> None:
    """Ask before copying any build that could overwrite the files of a plain one."""
    if firmware.filesystem == _PLAIN[firmware.chip]:
        return
    risk = (
        f"{firmware} keeps files in its own place, so it erases the Pico's files, saves too, "
        "unless the same board's build wrote them"
    )
    if not question.agrees(f"{risk}. Copy it?"):
        fix = (
            "agree at a terminal, or drag it onto the drive and run `bbox flash` with no --firmware"
        )
        raise UserError(f"nothing was copied: {risk}; to use it, {fix}")


def connect(others: set[str]) -> Remote:
    """The Pico that has just restarted. `others` is what usb.plugged_in() gave before that.

    A new port can be busy or forbidden for a moment, while the system sets it up. And a program
    that starts on the Pico can miss or catch one Ctrl-C. So every failure is tried again.
    """

    def attempt() -> Remote:
        port = usb.find_port(others)
        if not port:
            fix = "plug the Pico in again without BOOTSEL; another maker's build may need --port"
            raise UserError(f"no serial port appeared in {_WAIT_SECONDS} seconds; {fix}")
        remote = Remote(port)
        remote.run()
        return remote

    return _keep_trying(attempt)


def agrees_to_image(cause: UserError) -> bool:
    how = "To copy it, hold BOOTSEL while you plug the Pico in again, and then answer yes."
    why = f"The serial port cannot be used: {cause}."
    return question.agrees(f"{why}\n{IMAGE_ERASES}\n{how} Erase the files?")


def copy_image(image: bytes, folder: Path, chip: str) -> None:
    """Copy an image once the drive is back. A drive that is anywhere else may be another Pico."""

    def check_drive() -> None:
        if usb.find_drive([folder]) != (folder, chip):
            fix = "hold BOOTSEL as you plug the Pico in, and repeat this"
            raise UserError(f"the drive did not come back at {folder}; {fix}")

    print(f"Waiting for the drive at {folder}.", flush=True)
    _keep_trying(check_drive)
    drive.copy(image, folder)
