"""The game's files on littlefs: as blocks for an image, and how many blocks they take."""

from pathlib import PurePosixPath
from typing import IO, Any, cast

from littlefs import LittleFS, LittleFSError
from littlefs.context import UserContext

from bbox.records.profile import LARGEST, SAVE
from bbox_host.errors import UserError
from bbox_host.sim.flash import BLOCK, little_fs, set_modified

# To open a file, littlefs checksums the whole log of every folder on the way. These settings keep
# the logs short; the board's own settings read the result.
_QUICK_TO_READ = {
    "inline_max": 0xFFFFFFFF,  # No small file is stored inside its folder's log.
    "prog_size": BLOCK,  # Each change then rewrites the log as a single entry.
    "cache_size": BLOCK,
    "read_size": BLOCK,  # This changes nothing that is written, and makes the writing quicker.
    "block_cycles": -1,  # Those rewrites happen in memory, so there is no wear to spread.
}
_SAVING = {name: bytes(LARGEST) for name in (SAVE, f"{SAVE}.tmp")}  # The old save, and the new.
_AMPLE_BLOCKS = 1024

# The reserved files hold the spare copy, and device/spare.py has the other half of this.
SPARE_FOLDER = "bbox-spare"
RESERVED_FILES = 12
NEW_IMAGE = {f"{SPARE_FOLDER}/new": b"", "bbox-data/due": b""}


class _Recorder(UserContext):
    """Notes the blocks that littlefs looks at, blank ones too.

    An image must overwrite them all. Were the blank half of a directory's pair of blocks left
    out, what an earlier filesystem had there could pass for the newer half.
    """

    def __init__(self, blocks: int) -> None:
        super().__init__(buffer=bytearray(b"\xff" * BLOCK * blocks))
        self.used: set[int] = set()
        self.only: int | None = None  # If this is set, every other block seems to be worn out.

    def erase(self, cfg: Any, block: int) -> int:
        if self.only not in (None, block):
            return LittleFSError.Error.LFS_ERR_CORRUPT
        return super().erase(cfg, block)

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        self.used.add(block)
        return super().read(cfg, block, off, size)


def _fill(fs: LittleFS, files: dict[str, bytes]) -> LittleFS:
    fs.format()
    fs.mount()
    for name, data in files.items():
        if "/" in name:
            fs.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
        with cast(IO[bytes], fs.open(name, "wb")) as file:
            file.write(data)
    return fs


def size_in_blocks(files: dict[str, bytes], as_image: bool = True) -> int:
    """How many blocks the files take in an image, or else when the board has written them."""
    settings = _QUICK_TO_READ if as_image else {}
    fs = little_fs(_Recorder(_AMPLE_BLOCKS), _AMPLE_BLOCKS, **settings)
    return _fill(fs, files).used_block_count


def _check_room(files: dict[str, bytes], blocks: int, reserve: bool) -> None:
    """With `reserve`, there must be room for the spare copy, and for writing the largest save."""
    later, spare = (_SAVING, RESERVED_FILES + 2) if reserve else ({}, 0)  # A folder takes two.
    needed = size_in_blocks(files | later) + spare
    if needed >= blocks:
        sizes = f"{blocks * BLOCK // 1024} KiB, and BBOX takes {needed * BLOCK // 1024}"
        raise UserError(f"that MicroPython's filesystem is too small: it has {sizes}")


def _reserved_blocks(blocks: int) -> range:
    """They are counted from the end, where the Pico's filesystem and the Pico W's coincide."""
    return range(blocks - 1 - RESERVED_FILES, blocks - 1)


def _reserve(fs: LittleFS, flash: _Recorder, reserved: range) -> None:
    """Give each block to a file. littlefs passes over worn blocks until it comes to that one."""
    for number, block in enumerate(reserved):
        name = f"{SPARE_FOLDER}/{number}"
        with cast(IO[bytes], fs.open(name, "wb", buffering=0)) as file:
            flash.only = block
            file.write(bytes(BLOCK))
            flash.only = None
        set_modified(fs, name, seconds=block)


def image_blocks(files: dict[str, bytes], blocks: int, reserve: bool) -> dict[int, bytes]:
    """The blocks that an image of these files must hold, by number.

    They are those that littlefs has read, as it reads back all that it writes. The blocks of the
    reserved files are left out, so that a board keeps what it has there.
    """
    _check_room(files, blocks, reserve)
    flash, reserved = _Recorder(blocks), _reserved_blocks(blocks) if reserve else range(0)
    # The last block stays free: an RP2350's UF2 file starts by writing to the end of flash.
    folder = {f"{SPARE_FOLDER}/{number}": b"" for number in range(len(reserved))}
    fs = _fill(little_fs(flash, blocks - 1 - len(reserved), **_QUICK_TO_READ), files | folder)
    fs.fs_grow(blocks)
    fs = little_fs(flash, blocks, **_QUICK_TO_READ)  # The first keeps a stale map of free blocks.
    fs.mount()
    _reserve(fs, flash, reserved)
    held = sorted(flash.used.difference(reserved))
    return {n: bytes(flash.buffer[n * BLOCK : (n + 1) * BLOCK]) for n in held}
