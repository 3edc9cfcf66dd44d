"""`bbox flash`: install or upgrade the game, and start it."""

import sys
from base64 import b64encode
from collections.abc import Callable
from itertools import count
from pathlib import Path

from bbox.records.profile import SAVE
from bbox_host.boards.board import Board
from bbox_host.errors import UserError
from bbox_host.install import backup, bootsel, download, drive, filesystem, fit, image, usb
from bbox_host.install.build import build, load_pico_board
from bbox_host.install.remote import Remote, Survey, in_pieces, tool
from bbox_host.sim.flash import BLOCK

SPARE_BLOCKS = 8  # These are left for saves, and for folders that littlefs splits as they fill.
_ROOT_BLOCKS = 2  # The board has its root folder already.
MENU_ADVICE = (
    "A menu that lists .py files, as the PicoBoy's does, now shows blackbox.py. In any other, add "
    "an entry that runs `import blackbox`. EXIT, in the game's EXTRAS, goes back."
)
_BESIDE_HINT = (
    "If that was a menu of games and you want both, rename it to main.py again with mpremote, and "
    "run `bbox flash --beside`."
)
_STILL_OURS = (
    "main.py is BBOX's own, so the game starts at power-up until you copy your menu over it."
)


def room_needed(files: dict[str, bytes]) -> int:
    """How many bytes of flash an install of these files over serial needs."""
    return BLOCK * (filesystem.size_in_blocks(files, as_image=False) - _ROOT_BLOCKS + SPARE_BLOCKS)


def _progress(total: int) -> Callable[[str], None]:
    copied = count(1)

    def report(line: str) -> None:
        if line.startswith("copied "):
            n = next(copied)
            if sys.stdout.isatty():
                print(f"\rCopying {n} of {total}", end="\n" * (n == total), flush=True)
            elif n % 10 == 0 or n == total:
                print(f"Copying {n} of {total}", flush=True)
        elif line.startswith("Kept "):
            print(line, *([_BESIDE_HINT] if "your main.py" in line else []), flush=True)

    return report


def _check(survey: Survey, board: Board, named: bool, needed: int) -> None:
    survey.check()
    if not named:
        survey.check_board(board)
    fit.check_radio(board, survey.radio)
    if survey.room < needed:
        sizes = f"room for {survey.room // 1024} KiB, and the install needs {needed // 1024}"
        raise UserError(f"the board has {sizes}; remove some of its files with mpremote")
    survey.check_hidden_files()


def over_serial(
    board: Board, remote: Remote, named: bool, beside: bool | None, saved: dict[str, bytes]
) -> None:
    """Install on a running MicroPython. If `beside` is None, the last install's choice holds."""
    files = build(board)
    survey = remote.survey()
    needed = room_needed(files | saved)
    make_room = survey.free < needed
    _check(survey, board, named, needed)
    print(f"Found {survey}, on {remote.port}.", flush=True)
    if make_room:
        print("There is no room for two copies, so the old game goes first. Saves stay.")
    # The files go as scripts, since `mpremote cp` waits for an answer to every 256 bytes.
    pieces = [
        f"put({name!r}, b{piece!r})"
        for name, data in files.items()
        for piece in in_pieces(b64encode(data).decode())
    ]
    remote.run(
        tool("swap"),
        f"prepare({make_room})",
        *pieces,
        f"commit({beside})",
        *backup.restoring(saved),
        then_reset=True,
        on_line=_progress(len(pieces)),
    )
    what = f"BBOX for {board.name}{' with that save' if SAVE in saved else ''}"
    if survey.beside if beside is None else beside:
        print(f"Installed {what}, and left main.py alone (--no-beside would replace it).")
        print(MENU_ADVICE, *([_STILL_OURS] if survey.starts_game else []))
    else:
        print(f"Installed {what}, and started it. No picture? Run `bbox doctor`.")
    fit.warn_of_another_build(board, survey.machine, tuple(survey.version))


def from_bootsel(
    board: Board,
    folder: Path,
    chip: str,
    choice: Path | None,
    beside: bool,
    saved: dict[str, bytes],
) -> Remote | None:
    """Put MicroPython on a Pico, and connect to it. None means that it got a whole image too."""
    if board.chip not in ("any", chip):
        raise UserError(f"{folder} is an {chip.upper()}, which that board is not; check --board")
    path = download.choose(choice, chip)
    whole, firmware = image.make(board, path, chip, saved)  # This refuses a build that is unfit.
    bootsel.check_keeps_files(firmware)
    others = usb.plugged_in()
    print(f"Found a Pico in BOOTSEL mode at {folder}. Copying {firmware}.", flush=True)
    drive.copy(path.read_bytes(), folder)
    print("Waiting for its serial port.", flush=True)
    try:
        return bootsel.connect(others)
    except UserError as error:
        if beside or not bootsel.agrees_to_image(error):
            then = "Then run `bbox flash` again, with no --firmware"
            raise UserError(f"MicroPython was copied, but not BBOX: {error}. {then}") from None
    bootsel.copy_image(whole, folder, chip)
    print(f"Installed BBOX for {board.name}. The Pico restarts by itself.")
    fit.warn_of_another_build(board, firmware.name, firmware.release)
    return None


def run(
    name: str | None,
    port: str | None,
    firmware: Path | None,
    beside: bool | None = None,
    save: Path | None = None,
    wiring: bool = False,
    language: str | None = None,
) -> None:
    board = load_pico_board(name or "pico")
    saved = backup.read(save, wiring) | backup.language_file(language)
    port = usb.port_name(port) if port else usb.find_port_or_drive()
    if found := usb.find_drive([Path(port)]):
        remote = from_bootsel(board, *found, firmware, bool(beside), saved)
    else:
        remote = Remote(port)
        if firmware:
            fix = "hold BOOTSEL as you plug in, or drop it"
            raise UserError(f"--firmware is for BOOTSEL mode; {fix}")
    if remote:
        over_serial(board, remote, name is not None, beside, saved)
