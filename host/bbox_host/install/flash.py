"""`bbox flash`: install or upgrade the game, and start it."""

import sys
from base64 import b64encode
from collections.abc import Callable
from itertools import count
from pathlib import Path

from bbox_host.boards.board import Board
from bbox_host.errors import UserError
from bbox_host.install import backup, download, drive, filesystem, fit, image, usb
from bbox_host.install.build import build, load_pico_board
from bbox_host.install.remote import Remote, Survey, in_pieces, tool
from bbox_host.sim.flash import BLOCK

SPARE_BLOCKS = 8  # These are left for saves, and for folders that littlefs splits as they fill.
MENU_ADVICE = (
    "A menu that lists .py files, as the PicoBoy's does, now shows blackbox.py. In any other, add "
    "an entry that runs `import blackbox`. EXIT in the game's main menu goes back."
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
    return BLOCK * (filesystem.size_in_blocks(files, as_image=False) + SPARE_BLOCKS)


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


def over_serial(
    board: Board, remote: Remote, named: bool, beside: bool | None, saved: dict[str, bytes]
) -> None:
    """Install on a running MicroPython. If `beside` is None, the last install's choice holds."""
    files = build(board)
    needed = room_needed(files | saved)
    survey = remote.survey(needed)
    _check(survey, board, named, needed)
    print(f"Found {survey}, on {remote.port}.", flush=True)
    if survey.make_room:
        print("There is no room for two copies, so the old game goes first. Saves stay.")
    # The files go as scripts, since `mpremote cp` waits for an answer to every 256 bytes.
    pieces = [
        f"put({name!r}, b{piece!r})"
        for name, data in files.items()
        for piece in in_pieces(b64encode(data).decode())
    ]
    remote.run(
        tool("swap"),
        f"prepare({survey.make_room})",
        *pieces,
        f"commit({beside})",
        *backup.restoring(saved),
        then_reset=True,
        on_line=_progress(len(pieces)),
    )
    what = f"BBOX for {board.name}{' with that save' if saved else ''}"
    if survey.beside if beside is None else beside:
        print(f"Installed {what}, and left main.py alone (--no-beside would replace it).")
        print(MENU_ADVICE, *([_STILL_OURS] if survey.starts_game else []))
    else:
        print(f"Installed {what}, and started it. No picture? Run `bbox doctor`.")
    fit.warn_of_another_build(board, survey.machine)


def over_drive(
    board: Board, folder: Path, chip: str, choice: Path | None, saved: dict[str, bytes]
) -> None:
    if board.chip not in ("any", chip):
        raise UserError(f"{folder} is an {chip.upper()}, which that board is not; check --board")
    data, firmware = image.make(board, download.choose(choice, chip), chip, saved)
    print(f"Found a Pico in BOOTSEL mode at {folder}. Copying {firmware}.")
    print("Warning:", image.WARNING, flush=True)
    drive.copy(data, folder)
    print(f"Installed BBOX for {board.name}. The Pico restarts by itself.")
    fit.warn_of_another_build(board, firmware.name)


def run(
    name: str | None,
    port: str | None,
    firmware: Path | None,
    beside: bool | None = None,
    save: Path | None = None,
) -> None:
    board = load_pico_board(name or "pico")
    saved = backup.read(save) if save else {}
    port = usb.port_name(port) if port else usb.find_port()
    if found := usb.find_drive([Path(port)] if port else None):
        if beside:
            fix = "plug it in without BOOTSEL, or drop --beside"
            raise UserError(f"in BOOTSEL mode every file is replaced, main.py too; {fix}")
        over_drive(board, *found, firmware, saved)
        return
    if not port:
        raise UserError(usb.NO_BOARD)
    remote = Remote(port)
    if firmware:
        raise UserError("--firmware is for BOOTSEL mode; hold BOOTSEL as you plug in, or drop it")
    over_serial(board, remote, name is not None, beside, saved)
