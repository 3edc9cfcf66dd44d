"""The game's files on littlefs: as blocks for an image, and how many blocks they take."""

from pathlib import PurePosixPath
from typing import IO, Any, cast

from littlefs import LittleFS
from littlefs.context import UserContext

from bbox_host.errors import UserError
from bbox_host.sim.flash import BLOCK, little_fs

# Each import looks its path up four times, and each look checksums the whole log of every folder
# on the way. These settings keep the logs short; the board's own settings read the result.
_QUICK_TO_READ = {
    "inline_max": 0xFFFFFFFF,  # No small file is stored inside its folder's log.
    "prog_size": BLOCK,  # Each change then rewrites the log as a single entry.
    "cache_size": BLOCK,
    "block_cycles": -1,  # Those rewrites happen in memory, so there is no wear to spread.
}
_AMPLE_BLOCKS = 1024


class _Recorder(UserContext):
    """Notes the blocks that littlefs looks at, blank ones too.

    An image must overwrite them all. Were the blank half of a directory's pair of blocks left
    out, what an earlier filesystem had there could pass for the newer half.
    """

    def __init__(self, blocks: int) -> None:
        super().__init__(buffer=bytearray(b"\xff" * BLOCK * blocks))
        self.used: set[int] = set()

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


def image_blocks(files: dict[str, bytes], blocks: int) -> dict[int, bytes]:
    """The blocks that an image of these files must hold, by number.

    They are those that littlefs has read, as it reads back all that it writes.
    """
    needed = size_in_blocks(files)
    if blocks <= needed:
        sizes = f"{blocks * BLOCK // 1024} KiB, and BBOX takes {needed * BLOCK // 1024}"
        raise UserError(f"that MicroPython's filesystem is too small: it has {sizes}")
    flash = _Recorder(blocks)
    # The last block stays free: an RP2350's UF2 file starts by writing to the end of flash.
    fs = _fill(little_fs(flash, blocks - 1, **_QUICK_TO_READ), files)
    fs.fs_grow(blocks)
    return {n: bytes(flash.buffer[n * BLOCK : (n + 1) * BLOCK]) for n in sorted(flash.used)}
