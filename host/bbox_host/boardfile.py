"""Reading and checking board files. docs/building.md describes them."""

import codecs
import difflib
import re
import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import cast

from bbox_host import paths
from bbox_host.board import ARROWS, BUTTONS, CONTROLLERS, Board
from bbox_host.errors import UserError

Table = dict[str, object]

LARGEST = 64 * 1024
_I2C_PINS = ("sda", "scl")
_SPI_PINS = ("sck", "mosi", "dc", "cs")
_DISPLAY_KEYS = ("controller", "address", "rotation", "reset", *_I2C_PINS, *_SPI_PINS)
_I2C_RULE = "SDA is even and SCL odd, on one bus: 0-1, 4-5, 8-9 and so on, or 2-3, 6-7 and so on"
_SPI_RULE = (
    "use SCK 2, 6, 18 or 22 with MOSI 3, 7, 19 or 23; or SCK 10, 14 or 26 with MOSI 11, 15 or 27"
)


def names() -> list[str]:
    return sorted(path.stem for path in paths.BOARDS.glob("*.toml"))


def load(board: str) -> Board:
    """`board` is the name of one of ours, or the path of a file."""
    path = paths.BOARDS / f"{board.lower()}.toml" if board.lower() in names() else Path(board)
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(LARGEST + 1)
    except FileNotFoundError:
        choices = ", ".join(names())
        raise UserError(f"no board {board!r}; use a board file's path, or {choices}") from None
    except OSError as error:
        raise UserError(f"cannot read {board}: {error.strerror}; give a board file") from None
    try:
        return parse(data, path.stem)
    except UserError as error:
        raise UserError(f"{board}: {error}") from None


def parse(data: bytes, name: str) -> Board:
    top = _table(
        _toml(data), "", ("name", "chip", "micropython", "display", "buttons", "sound", "labels")
    )
    display = _table(top.get("display", {}), "display.", _DISPLAY_KEYS)
    buttons = _table(top.get("buttons", {}), "buttons.", BUTTONS)
    sound = _table(top.get("sound", {}), "sound.", ("buzzer", "enable"))
    labels = _table(top.get("labels", {}), "labels.", [b for b in buttons if b not in ARROWS])
    spi = any(key in display for key in _SPI_PINS)
    _require(display, "display", ("controller", *(_SPI_PINS[:3] if spi else _I2C_PINS)))
    _require(buttons, "buttons", (*ARROWS, "a"))
    _require(sound, "sound", ["buzzer"] if sound else [])
    for key in (*_I2C_PINS, "address"):
        if spi and key in display:
            raise UserError(f"display.{key} is for I2C, but there are SPI pins too; keep one kind")
    wires = {key: display[key] for key in (*_I2C_PINS, *_SPI_PINS, "reset") if key in display}
    used: dict[int, str] = {}
    board = Board(
        name=" ".join(re.sub(r"[\x00-\x1f\x7f]", " ", str(top.get("name") or name)).split()),
        chip=_choice(top.get("chip", "any"), "chip", ("any", "rp2040", "rp2350", "linux")),
        micropython=" ".join(str(top.get("micropython", "")).split()),
        controller=_choice(display["controller"], "display.controller", CONTROLLERS),
        display=_pins(wires, "display", used),
        buttons=_pins({key: buttons[key] for key in BUTTONS if key in buttons}, "buttons", used),
        address=_address(display.get("address", 0x3C)),
        rotation=int(_choice(display.get("rotation", 0), "display.rotation", ("0", "180"))),
        sound=_pins(sound, "sound", used),
        labels={key: _label(value, key) for key, value in labels.items()},
    )
    _check_bus(board)
    return board


def _toml(data: bytes) -> Table:
    if len(data) > LARGEST:
        raise UserError("the file is over 64 KiB; a board file needs only a few lines")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Only a name or a comment can be other than ASCII, so a legacy encoding does no harm.
    text = data.decode("utf-16" if wide else "utf-8-sig", "replace")
    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " "))
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        quote = f" {text.splitlines()[int(line[1]) - 1][:40]!r}" if line else ""
        fix = 'write each key once, as key = 4 or key = "text"'
        raise UserError(f"not TOML: {error}{quote}; {fix}") from None


def _table(value: object, prefix: str, keys: Sequence[str]) -> Table:
    if not isinstance(value, dict):
        raise UserError(f"{prefix[:-1]} must be a section; write [{prefix[:-1]}] above its keys")
    table: Table = {}
    for written, item in cast(Table, value).items():
        key = written.lower()
        if key not in keys:
            near = difflib.get_close_matches(key, keys, 1)
            fix = f"did you mean {near[0]}?" if near else "use " + ", ".join(keys)
            raise UserError(f"unknown key {prefix + written[:30]!r}; {fix}")
        if key in table:
            raise UserError(f"{prefix}{key} is given twice; remove one")
        table[key] = item
    return table


def _require(table: Table, section: str, keys: Iterable[str]) -> None:
    for key in keys:
        if key not in table:
            raise UserError(f"{section}.{key} is missing; add it under [{section}]")


def _shown(value: object) -> str:
    return repr(value)[:40]


def _choice(value: object, key: str, choices: Sequence[str]) -> str:
    text = str(value).strip().lower()
    if text not in choices:
        raise UserError(f"{key} cannot be {_shown(value)}; use {' or '.join(choices)}")
    return text


def _pins(table: Table, section: str, used: dict[int, str]) -> dict[str, int]:
    pins: dict[str, int] = {}
    for name, value in table.items():
        key = f"{section}.{name}"
        match = re.fullmatch(r"(?:gp|gpio)? ?([0-9]{1,2})", str(value).strip().lower())
        if not match or int(match[1]) > 29:
            raise UserError(
                f'{key} cannot be {_shown(value)}; use a pin from 0 to 29, as 4 or "GP4"'
            )
        pin = pins[name] = int(match[1])
        if pin in used:
            raise UserError(f"GP{pin} is used twice, by {used[pin]} and {key}; move one of them")
        used[pin] = key
    return pins


def _address(value: object) -> int:
    """Modules are often labelled with the address shifted left."""
    for address in (0x3C, 0x3D):
        spellings = [f(n) for n in (address, 2 * address) for f in (str, hex)]
        if str(value).strip().lower() in spellings:
            return address
    raise UserError(f"display.address cannot be {_shown(value)}; use 0x3C or 0x3D")


def _label(value: object, key: str) -> str:
    text = str(value).upper()
    if not re.fullmatch(r"[ -+\--Z]{1,5}", text):  # what the font has, less the comma
        raise UserError(f"labels.{key} cannot be {_shown(value)}; use 1 to 5 letters or digits")
    return text


def _check_bus(board: Board) -> None:
    pins = board.display
    if board.chip == "linux":
        if board.controller != "ssd1306" or (pins.get("sda"), pins.get("scl")) != (2, 3):
            raise UserError("chip linux needs display.controller ssd1306, sda 2 and scl 3")
        return
    if board.spi:
        fits = {
            "sck": pins["sck"] % 4 == 2,
            "mosi": pins["mosi"] % 4 == 3 and pins["mosi"] >> 3 & 1 == board.bus,
        }
    else:
        fits = {
            "sda": pins["sda"] % 2 == 0,
            "scl": pins["scl"] % 2 == 1 and pins["scl"] >> 1 & 1 == board.bus,
        }
    for key, fit in fits.items():
        if not fit:
            rule = _SPI_RULE if board.spi else _I2C_RULE
            raise UserError(f"display.{key} cannot be GP{pins[key]}; {rule}")
