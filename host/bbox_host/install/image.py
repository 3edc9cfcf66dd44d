"""`bbox image`: MicroPython and a filesystem with the game, in one UF2 file."""

import re
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, cast

from littlefs.context import UserContext

from bbox_host.board import Board
from bbox_host.errors import UserError
from bbox_host.install import download, uf2
from bbox_host.install.build import OLDEST, build, load_pico_board
from bbox_host.sim.flash import BLOCK, little_fs

FLASH = 0x10000000
WARNING = "An image replaces the files on the board, saves too. `bbox flash` over USB keeps them."


class Model(NamedTuple):
    name: str
    chip: str
    offset: int  # of the filesystem in flash
    blocks: int


PICO = Model("Pico", "rp2040", 0x0A0000, 352)
_MODELS = {  # by the board's name in the firmware, without spaces
    b"Pico": PICO,
    b"PicoW": Model("Pico W", "rp2040", 0x12C000, 212),
    b"Pico2": Model("Pico 2", "rp2350", 0x100000, 768),
    b"Pico2W": Model("Pico 2 W", "rp2350", 0x180000, 640),
}
_CHIPS = {0xE48BFF56: "rp2040", 0xE48BFF59: "rp2350", 0xE48BFF5A: "rp2350"}  # by UF2 family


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


def filesystem(files: dict[str, bytes], blocks: int) -> dict[int, bytes]:
    """The blocks that matter, by number. littlefs reads back all that it writes."""
    flash = _Recorder(blocks)
    fs = little_fs(flash, blocks)
    fs.format()
    fs.mount()
    for name, data in files.items():
        if "/" in name:
            fs.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
        with cast(IO[bytes], fs.open(name, "wb")) as file:
            file.write(data)
    fs.unmount()
    return {n: bytes(flash.buffer[n * BLOCK : (n + 1) * BLOCK]) for n in sorted(flash.used)}


def identify(firmware: uf2.Uf2) -> Model:
    """Raises ValueError unless it is a MicroPython that BBOX can use."""
    if firmware.family not in _CHIPS:
        raise ValueError(f"it is for another chip (UF2 family {firmware.family:#010x})")
    program = b"".join(data for _, data in sorted(firmware.pages.items()))
    version = re.search(rb"MicroPython v(\d+)\.(\d+)", program)
    name = re.search(rb"Raspberry Pi (Pico[ 2W]*) with RP", program)
    model = _MODELS.get(name[1].replace(b" ", b"")) if name else None
    if not version or not model:
        raise ValueError("it is not MicroPython for a Pico, Pico W, Pico 2 or Pico 2 W")
    if model.chip != _CHIPS[firmware.family]:
        raise ValueError(f"it is marked for another chip than the {model.name}'s")
    if (int(version[1]), int(version[2])) < OLDEST:
        raise ValueError(f"{version[0].decode()} is too old")
    if max(firmware.pages) >= FLASH + model.offset:
        raise ValueError("it already has a filesystem")
    return model


def combine(firmware: Path, files: dict[str, bytes], chip: str = "any") -> tuple[bytes, Model]:
    try:
        with firmware.open("rb") as file:
            program = uf2.decode(file.read(32 << 20))
        model = identify(program)
        if chip not in ("any", model.chip):
            raise ValueError(
                f"it is for another chip: the {model.chip.upper()}, not {chip.upper()}"
            )
    except ValueError as error:
        fix = "get 1.25 or newer for your Pico from micropython.org/download"
        raise UserError(f"cannot use {firmware}: {error}; {fix}") from None
    # Every sector is written whole: erratum RP2040-E14 loses a partial one that is not the last.
    pages = {
        address: program.pages.get(address, b"\xff" * uf2.PAGE)
        for sector in {address - address % BLOCK for address in program.pages}
        for address in range(sector, sector + BLOCK, uf2.PAGE)
    }
    for number, block in filesystem(files, model.blocks).items():
        for at in range(0, BLOCK, uf2.PAGE):
            pages[FLASH + model.offset + number * BLOCK + at] = block[at : at + uf2.PAGE]
    return uf2.encode(program._replace(pages=pages)), model


def make_image(board: Board, firmware: Path | None, chip: str) -> tuple[bytes, Model]:
    if firmware is None and chip == "rp2350":
        raise UserError("only the first Pico's MicroPython is downloaded; pass --firmware FILE")
    return combine(firmware or download.stock_firmware(), build(board), chip)


def run(name: str, firmware: Path | None, output: Path) -> None:
    board = load_pico_board(name)
    if output.resolve() in (Path(name).resolve(), firmware and firmware.resolve()):
        raise UserError(f"-o would overwrite the input {output}; choose another name")
    image, model = make_image(board, firmware, board.chip)
    output.write_bytes(image)
    print(f"Wrote {output} ({len(image) // 1024} KiB) for the {model.name}.")
    print("Hold BOOTSEL, plug the Pico in, and copy the file to the drive that appears.")
    print("Warning:", WARNING)
