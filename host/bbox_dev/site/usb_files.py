"""What the page fetches in order to work on a board over USB; see host/web/usb.js."""

import json
from base64 import b64decode, b64encode

from bbox_dev.site.game_files import Files
from bbox_dev.site.pieces import Pieces
from bbox_host import paths
from bbox_host.boards.board import Board
from bbox_host.install import fit, flash, remote, usb
from bbox_host.install.build import BYTECODE, OLDEST

_SCRIPTS = ("survey", "swap", "saves")


def port_filters() -> str:
    """For Web Serial's requestPort(): any board from a maker whose MicroPython we know."""
    return json.dumps([{"usbVendorId": vendor} for vendor, _ in usb.MICROPYTHON_IDS])


def tools() -> bytes:
    """The scripts that `bbox flash` runs on a board, and which MicroPython they need."""
    scripts = {name: (paths.TOOLS / f"{name}.py").read_text("utf-8") for name in _SCRIPTS}
    return json.dumps(scripts | {"oldest": OLDEST, "bytecode": BYTECODE}).encode()


def _numbers(data: bytes, contents: Pieces) -> list[int]:
    """A file is cut as `bbox flash` cuts it, into pieces that a board can take one at a time."""
    pieces = remote.in_pieces(b64encode(data).decode())
    return [contents.number(b64decode(piece)) for piece in pieces]


def _release(board: Board, files: Files, contents: Pieces) -> dict[str, object]:
    return {
        "name": board.name,
        "nameAsSurveyed": remote.as_surveyed(board),
        "files": {path: _numbers(data, contents) for path, data in files.items()},
        "room": flash.room_needed(files),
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
