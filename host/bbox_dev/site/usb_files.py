"""What the page fetches in order to work on a board over USB; see host/web/usb.js."""

import json
from base64 import b64encode

from bbox_host import paths
from bbox_host.boards.board import Board
from bbox_host.install import fit, flash, usb
from bbox_host.install.build import BYTECODE, OLDEST

_SCRIPTS = ("survey", "swap", "saves")
_SURVEYED_BYTES = 64  # The survey reports this much of the installed board's name.


def port_filters() -> str:
    """For Web Serial's requestPort(): any board from a maker whose MicroPython we know."""
    return json.dumps([{"usbVendorId": vendor} for vendor, _ in usb.MICROPYTHON_IDS])


def tools() -> bytes:
    """The scripts that `bbox flash` runs on a board, and which MicroPython they need."""
    scripts = {name: (paths.TOOLS / f"{name}.py").read_text("utf-8") for name in _SCRIPTS}
    return json.dumps(scripts | {"oldest": OLDEST, "bytecode": BYTECODE}).encode()


def release(board: Board, files: dict[str, bytes]) -> bytes:
    """A board's files and needs. They are one download, so that it never mixes two releases."""
    return json.dumps(
        {
            "name": board.name,
            "nameAsSurveyed": board.name.encode()[:_SURVEYED_BYTES].hex(),
            "files": {path: b64encode(data).decode() for path, data in files.items()},
            "room": flash.room_needed(files),
            "usesRadioPins": bool(board.pins & fit.RADIO_PINS),
            "build": fit.own_build(board),
            "machine": board.micropython,
            "oldest": fit.OLDEST_OWN_BUILD,
            "menuAdvice": flash.MENU_ADVICE,
        }
    ).encode()
