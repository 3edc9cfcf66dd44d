"""Reading a MicroPython UF2 file: which build it is, and where it keeps its files."""

import re
from pathlib import Path
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.install import binary_info, uf2
from bbox_host.install.binary_info import FLASH
from bbox_host.install.build import OLDEST
from bbox_host.sim.flash import BLOCK

_FLASH_END = FLASH + (16 << 20)
_LARGEST = 33 << 20  # A UF2 file is twice the size of what it holds.
# These are UF2 families. The last is for RISC-V.
_CHIPS = {0xE48BFF56: "rp2040", 0xE48BFF59: "rp2350", 0xE48BFF5A: "rp2350"}
_PLATFORM = re.compile(rb"MicroPython-(\d{1,3})\.(\d{1,3})")
_BANNER = re.compile(rb"MicroPython v(\d{1,3})\.(\d{1,3})")
# The descriptor of a USB disk. A build that has one formats its filesystem as FAT.
_USB_DISK = re.compile(rb"\x09\x04.\x00\x02\x08\x06\x50.\x07\x05", re.DOTALL)


class MicroPython(NamedTuple):
    program: uf2.Uf2
    version: str
    release: tuple[int, int]  # The major and minor numbers of its version.
    name: str  # The board that it was built for.
    chip: str
    radio: bool  # Whether it drives a Pico W's radio.
    fat: bool
    filesystem: range  # The addresses in flash where it keeps its files.

    def __str__(self) -> str:
        return f"MicroPython {self.version} for the {self.name}"


def unusable(path: Path, cause: object) -> UserError:
    fix = "get 1.25 or newer for your board from micropython.org/download"
    return UserError(f"cannot use {path}: {cause}; {fix}")


def read(path: Path) -> MicroPython:
    with path.open("rb") as file:
        data = file.read(_LARGEST)
    try:
        return _identify(uf2.decode(data))
    except ValueError as error:
        raise unusable(path, error) from None


def _identify(program: uf2.Uf2) -> MicroPython:
    if program.family not in _CHIPS:
        raise ValueError(f"it is for another chip (UF2 family {program.family:#010x})")
    if min(program.pages) != FLASH or max(program.pages) >= _FLASH_END:
        raise ValueError("it is not MicroPython, for it does not lie in flash")
    addresses = range(FLASH, max(program.pages) + 1, uf2.PAGE)
    flash = b"".join(program.pages.get(address, uf2.BLANK) for address in addresses)
    strings, devices = binary_info.read(flash)
    if strings.get(binary_info.PROGRAM_NAME) != "MicroPython" and "MicroPython" not in devices:
        raise ValueError("it is not MicroPython")
    # platform.platform() has the true version, where the banner may have a fork's own tag.
    release = _PLATFORM.search(flash) or _BANNER.search(flash)
    if not release:
        raise ValueError("it does not say which version of MicroPython it is")
    if (int(release[1]), int(release[2])) < OLDEST:
        raise ValueError(f"MicroPython v{int(release[1])}.{int(release[2])} is too old")
    place = devices.get("MicroPython")
    if not place or place.start % BLOCK or place.stop % BLOCK or place.stop > _FLASH_END:
        raise ValueError("it does not say where its filesystem is")
    chip = _CHIPS[program.family]
    machine = re.search(rb"; ([ -~]+?) with (RP2040|RP2350)", flash)
    if machine and machine[2].decode().lower() != chip:
        raise ValueError(f"it is marked for another chip than its own {machine[2].decode()}")
    return MicroPython(
        program,
        version=strings.get(binary_info.VERSION, ""),
        release=(int(release[1]), int(release[2])),
        name=machine[1].decode() if machine else chip.upper(),
        chip=chip,
        radio=b"CYW43" in flash,
        fat=bool(_USB_DISK.search(flash)),
        filesystem=place,
    )
