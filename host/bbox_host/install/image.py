"""`bbox image`: MicroPython and a filesystem with the game, in one UF2 file."""

import os
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

from bbox_host import output, paths
from bbox_host.boards.board import Board
from bbox_host.errors import UserError
from bbox_host.install import backup, download, filesystem, fit, micropython, uf2
from bbox_host.install.build import build, load_pico_board
from bbox_host.install.micropython import MicroPython
from bbox_host.sim.flash import BLOCK

ERASES = (
    "erases the files on the Pico, other games too. BBOX's save and learnt wiring come back only "
    "if the handheld keeps a spare copy, as it does once it has had an image like this. It has "
    "none if BBOX was only ever installed over USB serial, or if its folder bbox-spare is gone."
)


def combine(firmware: MicroPython, files: dict[str, bytes], reserve: bool = False) -> bytes:
    """With `reserve`, the filesystem also has the reserved files, for the spare copy."""
    program, place = firmware.program, firmware.filesystem
    # Every sector is written whole: erratum RP2040-E14 loses a partial one that is not the last.
    pages = {
        address: program.pages.get(address, uf2.BLANK)
        for sector in {address - address % BLOCK for address in program.pages}
        for address in range(sector, sector + BLOCK, uf2.PAGE)
    }
    for number, block in filesystem.image_blocks(files, len(place) // BLOCK, reserve).items():
        for at in range(0, BLOCK, uf2.PAGE):
            pages[place.start + number * BLOCK + at] = block[at : at + uf2.PAGE]
    return uf2.encode(program._replace(pages=pages))


def make(
    board: Board, path: Path, chip: str = "any", saved: dict[str, bytes] | None = None
) -> tuple[bytes, MicroPython]:
    """The image of a board's game on the MicroPython in a file, which must suit it and `chip`.
    `saved` has a player's files to put in, by their paths on the board."""
    firmware = micropython.read(path)
    for wanted in {board.chip, chip} - {"any", firmware.chip}:
        cause = f"it is for another chip: the {firmware.chip.upper()}, not {wanted.upper()}"
        raise micropython.unusable(path, cause)
    if max(firmware.program.pages) >= firmware.filesystem.start:
        raise micropython.unusable(path, "it already has a filesystem")
    if firmware.fat:
        fix = "copy it to the board as it is, then run `bbox flash` over USB"
        raise UserError(f"cannot make an image of {path}, which keeps its files on FAT; {fix}")
    fit.check_radio(board, firmware.radio)
    files = build(board) | filesystem.NEW_IMAGE | (saved or {})
    return combine(firmware, files, reserve=True), firmware


def _check_not_an_input(target: Path, *inputs: Path) -> None:
    for path in inputs:
        with suppress(OSError):  # One of the two files does not exist.
            if os.path.samefile(os.path.expanduser(target), os.path.expanduser(path)):
                raise UserError(f"-o would overwrite the input {target}; choose another name")


def run(
    name: str,
    choice: Path | None,
    target: Path,
    save: Path | None = None,
    wiring: bool = False,
    language: str | None = None,
) -> None:
    board = load_pico_board(name)
    messages = sys.stderr if output.is_stdout(target) else sys.stdout
    with redirect_stdout(messages):
        saved = backup.read(save, wiring) | backup.language_file(language)
        path = download.choose(choice, board.chip)
        board_files = (Path(name), paths.BOARDS / f"{name.lower()}.toml")
        _check_not_an_input(target, path, *board_files, *([save] if save else []))
        output.check_not_a_save(target)
        image, firmware = make(board, path, saved=saved)
        output.write(target, image)
        and_save = f" and the save {save}" if save else ""
        print(f"Wrote {target} ({len(image) // 1024} KiB), with {firmware}{and_save}.")
        print("Hold BOOTSEL, plug the Pico in, and copy the file to the drive that appears.")
        print(f"Warning: an image {ERASES} `bbox flash` keeps every file.")
        fit.warn_of_another_build(board, firmware.name, firmware.release)
