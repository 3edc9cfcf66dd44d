"""`bbox flash`: install or upgrade the game, and start it."""

import sys
from base64 import b64encode
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bbox_host.boards.board import Board
from bbox_host.errors import UserError
from bbox_host.install import download, drive, filesystem, fit, image, usb
from bbox_host.install.build import build, load_pico_board
from bbox_host.install.remote import Remote, Survey, script
from bbox_host.sim.flash import BLOCK

SPARE_BLOCKS = 8  # for saves, and for folders that littlefs splits or moves as they fill


def backups(survey: Survey) -> list[tuple[str, str]]:
    """What is in the game's way but is not ours, and a free name for each."""
    names = ["main.py"] if survey.foreign_main else []
    if "bbox" in survey.files and not survey.installed:
        names.append("bbox")

    def free(name: str) -> str:
        choices = (f"{name}.bak{n or ''}" for n in count())
        return next(choice for choice in choices if choice not in survey.files)

    return [(name, free(name)) for name in names]


def must_make_room(survey: Survey, files: dict[str, bytes]) -> bool:
    """Whether the old game has to go before the new one comes."""
    needed = BLOCK * (filesystem.size_in_blocks(files, as_image=False) + SPARE_BLOCKS)
    beside = survey.free + survey.leftovers
    instead = beside + (survey.game if survey.installed else 0)
    if instead < needed:
        sizes = f"room for {instead // 1024} KiB, and the install needs {needed // 1024}"
        raise UserError(f"the board has {sizes}; remove some of its files with mpremote")
    return beside < needed


def _send(remote: Remote, files: dict[str, bytes], before: str, after: str) -> None:
    """One script for each file: `mpremote cp` would wait for an answer to every 256 bytes."""
    copied = count(1)

    def progress(line: str) -> None:
        if line.startswith("copied "):
            n = next(copied)
            if sys.stdout.isatty():
                print(f"\rCopying {n} of {len(files)}", end="\n" * (n == len(files)), flush=True)
            elif n % 10 == 0 or n == len(files):
                print(f"Copying {n} of {len(files)}", flush=True)

    with TemporaryDirectory() as folder:
        scripts = [Path(folder, str(n)) for n in range(len(files))]
        for path, (name, data) in zip(scripts, files.items(), strict=True):
            path.write_text(f"put({name.removeprefix('bbox/')!r}, {b64encode(data)!r})", "utf-8")
        remote.run(
            script("swap", before),
            *(["run", str(path)] for path in scripts),
            ["exec", after],
            ["reset"],
            on_line=progress,
        )


def over_serial(board: Board, remote: Remote, named: bool) -> None:
    survey = remote.survey()
    survey.check()
    if not named:
        survey.check_board(board)
    fit.check_radio(board, survey.radio)
    print(f"Found {survey}, on {remote.port}.", flush=True)
    files = build(board)
    make_room = must_make_room(survey, files)
    if make_room:
        print("There is no room for two copies, so the old game goes first. Saves stay.")
    moved = backups(survey)
    _send(remote, files, f"prepare({make_room})", f"commit({moved!r})")
    for name, backup in moved:
        print(f"Kept your {name} as {backup}.")
    print(f"Installed BBOX for {board.name}, and started it. No picture? Run `bbox doctor`.")
    fit.warn_of_another_build(board, survey.machine)


def over_drive(board: Board, folder: Path, chip: str, choice: Path | None) -> None:
    if board.chip not in ("any", chip):
        raise UserError(f"{folder} is an {chip.upper()}, which that board is not; check --board")
    data, firmware = image.make(board, download.choose(choice, chip), chip)
    print(f"Found a Pico in BOOTSEL mode at {folder}. Copying {firmware}.")
    print("Warning:", image.WARNING, flush=True)
    drive.copy(data, folder)
    print(f"Installed BBOX for {board.name}. The Pico restarts by itself.")
    fit.warn_of_another_build(board, firmware.name)


def run(name: str | None, port: str | None, firmware: Path | None) -> None:
    board = load_pico_board(name or "pico")
    port = usb.port_name(port) if port else usb.find_port()
    if found := usb.find_drive([Path(port)] if port else None):
        over_drive(board, *found, firmware)
        return
    if not port:
        raise UserError(usb.NO_BOARD)
    remote = Remote(port)
    if firmware:
        raise UserError("--firmware is for BOOTSEL mode; hold BOOTSEL as you plug in, or drop it")
    over_serial(board, remote, named=name is not None)
