"""`bbox flash`: install or upgrade the game, and start it."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bbox_host.board import Board
from bbox_host.errors import UserError
from bbox_host.install import image, usb
from bbox_host.install.build import build, load_pico_board, write_files
from bbox_host.install.remote import Remote, Survey, script
from bbox_host.sim.flash import BLOCK

_NEW, _OLD = "bbox.flash-new", "bbox.flash-old"  # as in tools/swap.py


def backups(survey: Survey) -> list[tuple[str, str]]:
    """What is in the game's way but is not ours, and a free name for each."""
    names = ["main.py"] if survey.foreign_main else []
    if "bbox" in survey.files and not survey.installed:
        names.append("bbox")

    def free(name: str) -> str:
        choices = (f"{name}.bak{n or ''}" for n in count())
        return next(choice for choice in choices if choice not in survey.files)

    return [(name, free(name)) for name in names]


def _check_room(survey: Survey, files: dict[str, bytes]) -> None:
    needed = BLOCK * len(image.filesystem(files, image.PICO.blocks))
    leftovers = {_NEW, _OLD} & set(survey.files)  # removing these makes room
    if survey.free < needed and not leftovers:
        sizes = f"{survey.free // 1024} KiB free, and the install needs {needed // 1024}"
        raise UserError(f"the board has {sizes}; remove some of its files with mpremote")


def over_serial(board: Board, port: str, named: bool) -> None:
    remote = Remote(port)
    survey = remote.survey()
    survey.check()
    if not named:
        survey.check_board(board)
    print(f"Found {survey}, on {port}.", flush=True)
    files = build(board)
    _check_room(survey, files)
    staged = {name.removeprefix("bbox/"): data for name, data in files.items()}
    folders = sorted({name.rpartition("/")[0] for name in staged})
    started = count(1)

    def progress(line: str) -> None:
        if line.startswith("cp "):
            n = next(started)
            if sys.stdout.isatty():
                print(f"\rCopying {n} of {len(staged)}", end="\n" * (n == len(staged)), flush=True)
            elif n % 10 == 0 or n == len(staged):
                print(f"Copying {n} of {len(staged)}", flush=True)

    moved = backups(survey)
    with TemporaryDirectory() as folder:
        write_files(staged, Path(folder))
        remote.run(
            script("swap", "prepare()"),
            ["mkdir", *(f":/{_NEW}/{name}".rstrip("/") for name in folders)],
            *(["cp", "-f", name, f":/{_NEW}/{name}"] for name in staged),
            ["exec", f"commit({moved!r})"],
            ["reset"],
            folder=Path(folder),
            on_line=progress,
        )
    for name, backup in moved:
        print(f"Kept your {name} as {backup}.")
    print(f"Installed BBOX for {board.name}, and started it. No picture? Run `bbox doctor`.")


def over_drive(board: Board, drive: Path, chip: str, firmware: Path | None) -> None:
    if board.chip not in ("any", chip):
        raise UserError(f"{drive} is an {chip.upper()}, which that board is not; check --board")
    data, model = image.make_image(board, firmware, chip)
    print(f"Found a Pico in BOOTSEL mode at {drive}. Copying MicroPython for the {model.name}.")
    print("Warning:", image.WARNING, flush=True)
    with (drive / "bbox.uf2").open("wb", buffering=0) as file:
        file.write(data)
        with suppress(OSError):  # the drive goes away as soon as it has the last block
            os.fsync(file.fileno())
    print(f"Installed BBOX for {board.name}. The Pico restarts by itself.")


def run(name: str | None, port: str | None, firmware: Path | None) -> None:
    board = load_pico_board(name or "pico")
    port = port or usb.find_port()
    drive = usb.find_drive([Path(port)] if port else None)
    if drive:
        over_drive(board, *drive, firmware)
    elif not port:
        raise UserError(usb.NO_BOARD)
    elif firmware:
        raise UserError("--firmware is for BOOTSEL mode; hold BOOTSEL as you plug in, or drop it")
    else:
        over_serial(board, port, named=name is not None)
