"""Finding a Pico: as a serial port if it runs MicroPython, or as a drive in BOOTSEL mode."""

import errno
import os
import re
import string
import sys
from collections.abc import Container, Iterable
from pathlib import Path

import serial
from serial.tools.list_ports import comports
from serial.tools.list_ports_common import ListPortInfo

from bbox_host.errors import UserError

MICROPYTHON_IDS = (
    (0x2E8A, 0x0005),  # The builds for every Pico, and for many other boards, have this id.
    (0x239A, 0x80F2),  # This is the Adafruit Feather RP2040's, which the MacroPad runs.
)
_DRIVE_NAMES = ("RPI-RP2", "RP2350")  # What a Pico in BOOTSEL mode calls its drive.
NO_BOARD = (
    "no board found; plug in a Pico with a USB data cable. If it is asleep, press a button to wake "
    "it, and then plug it in again. If it is new, hold BOOTSEL while you plug it in, wait for its "
    "drive to appear, and run `bbox flash`. Another maker's board may need --port"
)


def _identity(port: ListPortInfo) -> str:
    """A board that restarts keeps its serial number, though its port may get another name."""
    return port.serial_number or port.device


def plugged_in() -> set[str]:
    """The boards that have a serial port now, for find_port() to pass over later."""
    return {_identity(port) for port in comports()}


def find_port(others: Container[str] = ()) -> str | None:
    ports = [port for port in comports() if _identity(port) not in others]
    picos = sorted(port.device for port in ports if (port.vid, port.pid) in MICROPYTHON_IDS)
    if len(picos) > 1:
        raise UserError(f"there are several Picos ({', '.join(picos)}); choose one with --port")
    return picos[0] if picos else None


def port_name(typed: str) -> str:
    """A port's name for mpremote.

    On Windows it takes the name for a regular expression, so it has to be a bare COM3.
    """
    windows = re.fullmatch(r"(?:\\\\\.\\)?(COM\d+):?", typed, re.IGNORECASE)
    return windows[1].upper() if windows else os.path.expanduser(typed)


def explain(port: str, error: OSError) -> UserError:
    """An error that says why a port did not open, and what to do about it."""
    # On Windows a busy port is denied, and pyserial gives only the repr() of that error.
    if error.errno in (errno.EBUSY, errno.EAGAIN) or ": PermissionError(" in str(error):
        return UserError(f"port {port} is busy; close Thonny or whatever else is using it")
    if error.errno in (errno.EACCES, errno.EPERM):
        fix = "join its group (dialout or uucp), then log in again"
        return UserError(f"no permission to open {port}; {fix}")
    fix = "check the name and the cable, or leave out --port"
    return UserError(f"no board at {port}, as a serial port or as a drive's folder; {fix}")


def check_port(port: str) -> None:
    if os.path.isdir(port):
        if find_drive([Path(port)]):
            raise UserError(f"{port} is a Pico in BOOTSEL mode; run `bbox flash`")
        fix = "hold BOOTSEL as you plug in, and name the drive that appears"
        raise UserError(f"the folder {port} is not a Pico's drive, with its INFO_UF2.TXT; {fix}")
    try:
        serial.Serial(port, exclusive=True).close()
    except OSError as error:
        raise explain(port, error) from None


def _mount_points() -> list[Path]:
    if os.name == "nt":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    patterns = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")
    return [path for pattern in patterns for path in Path("/").glob(pattern)]


def _permission() -> str:
    if sys.platform == "darwin":
        place = "System Settings, Privacy & Security, Files and Folders"
        return f"in {place}, allow your terminal to use Removable Volumes"
    return "mount the drive as yourself"


def find_drive(folders: Iterable[Path] | None = None) -> tuple[Path, str] | None:
    """The BOOTSEL drive, and its chip."""
    found: list[tuple[Path, str]] = []
    for folder in _mount_points() if folders is None else folders:
        try:
            info = (folder / "INFO_UF2.TXT").read_bytes()
        except PermissionError:
            if folders is not None or folder.name.startswith(_DRIVE_NAMES):
                raise UserError(f"no permission to read {folder}; {_permission()}") from None
            continue
        except OSError:
            continue
        for board_id, chip in ((b"RPI-RP2", "rp2040"), (b"RP2350", "rp2350")):
            if b"Board-ID: " + board_id in info:
                found.append((folder, chip))
    if len(found) > 1:
        drives = ", ".join(str(folder) for folder, _ in found)
        raise UserError(f"there are several Picos in BOOTSEL mode ({drives}); choose with --port")
    return found[0] if found else None


def find_port_or_drive() -> str:
    """The serial port or the drive's folder of the only Pico that is plugged in."""
    port, drive = find_port(), find_drive()
    if port and drive:
        both = f"{port}, and {drive[0]} in BOOTSEL mode"
        raise UserError(f"there are several Picos ({both}); choose one with --port")
    if drive:
        return str(drive[0])
    if not port:
        raise UserError(NO_BOARD)
    return port
