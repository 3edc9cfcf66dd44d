"""What the page fetches in order to work on a board over USB; see host/web/usb.js."""

import json

from bbox_dev.site.game_files import Files
from bbox_dev.site.pieces import Pieces
from bbox_host import paths
from bbox_host.boards.board import Board
from bbox_host.install import fit, flash, remote, usb
from bbox_host.install.build import BYTECODE, OLDEST, with_one_form

_SCRIPTS = ("survey", "swap", "saves")


def port_filters() -> str:
    """For Web Serial's requestPort(): any board from a maker whose MicroPython we know."""
    return json.dumps([{"usbVendorId": vendor} for vendor, _ in usb.MICROPYTHON_IDS])


def tools() -> bytes:
    """The scripts that `bbox flash` runs on a board, and which MicroPython they need."""
    scripts = {name: (paths.TOOLS / f"{name}.py").read_text("utf-8") for name in _SCRIPTS}
    return json.dumps(scripts | {"oldest": OLDEST, "bytecode": BYTECODE}).encode()


def _form(files: Files, machine_code: bool) -> dict[str, object]:
    kept = with_one_form(files, machine_code)
    return {
        "without": [path for path in files if path not in kept],
        "room": flash.room_needed(kept),
    }


def _release(board: Board, files: Files, contents: Pieces) -> dict[str, object]:
    return {
        "name": board.name,
        "nameAsSurveyed": remote.as_surveyed(board),
        "files": {path: contents.number(data) for path, data in files.items()},
        "machineCode": _form(files, machine_code=True),
        "bytecode": _form(files, machine_code=False),
        "usesRadioPins": bool(board.pins & fit.RADIO_PINS),
        "build": fit.own_build(board),
        "machine": board.micropython,
        "oldest": fit.OLDEST_OWN_BUILD,
        "menuAdvice": flash.MENU_ADVICE,
    }


def releases(boards: dict[str, Board], games: dict[str, Files]) -> bytes:
    """Every board's files and needs. They are one download, so that it never mixes two releases."""
    contents = Pieces()
    every = {name: _release(board, games[name], contents) for name, board in boards.items()}
    return json.dumps({"boards": every, "contents": contents.in_base64()}).encode()
