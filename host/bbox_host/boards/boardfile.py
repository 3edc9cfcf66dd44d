"""Reading and checking board files. docs/reference.md describes them."""

import difflib
import os
import re
from dataclasses import replace
from pathlib import Path

from bbox_host import paths
from bbox_host.boards import controls, display, others, power, sound, values
from bbox_host.boards.board import ARROWS, BUTTONS, Board, Matrix
from bbox_host.boards.values import Pins, Table
from bbox_host.errors import UserError

AUTO = "auto"

_SECTIONS = ("display", "buttons", "stick", "encoder", "matrix", "sound", "power", "labels")
_FACTS = ("name", "chip", "micropython", "ready_made", "note", "hold_high")
_UNSUPPORTED = {
    r"expander|mcp23|pcf857|[pt]ca95": "an I/O expander",
    r"ladder|adkey": "a resistor ladder",
    r"touch|mpr121": "a touch sensor",
    r"shift.?register|74hc165": "a shift register",
}
_LONGEST_LABEL = 5
_LONGEST_MOVING_LABEL = 4  # Two of the keys that move must fit on one line of the sidebar.
_SETS = (
    "a board needs `a` with two or more of up, down, left and right, or with a [stick] or an"
    " [encoder]; or else just the four arrows, or `a` and `b` with no arrow"
)


def names() -> list[str]:
    return sorted(path.stem for path in paths.BOARDS.glob("*.toml"))


def load(board: str) -> Board:
    """Read a built-in board by its name, or a board file by its path."""
    if board.lower() == AUTO:  # The simulator needs some wiring for it to find.
        return replace(load("pico"), name=AUTO, learns=True)
    path = paths.BOARDS / f"{board.lower()}.toml" if board.lower() in names() else Path(board)
    try:
        with open(os.path.expanduser(path), "rb") as file:
            data = file.read(values.LARGEST + 1)
    except FileNotFoundError:
        raise UserError(others.explanation(board.lower()) or _no_such_board(board)) from None
    except OSError as error:
        raise UserError(f"cannot read {board}: {error.strerror}; give a board file") from None
    try:
        return parse(data, path.stem)
    except UserError as error:
        raise UserError(f"{board}: {error}") from None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _no_such_board(board: str) -> str:
    """The owner may have typed a part of the name on its box, or mistyped its name here."""
    titles = {name: load(name).name for name in names()}
    titles |= {name: each.name for name, each in (others.NEEDS_A_FILE | others.UNSUPPORTED).items()}
    typed = _letters(board)
    near = [name for name, title in titles.items() if len(typed) > 3 and typed in _letters(title)]
    near = near or difflib.get_close_matches(board[:40].lower(), [AUTO, *titles], 1)
    guess = f"did you mean {' or '.join(near[:3])}? Otherwise, " if near else ""
    return (
        f"no board {board!r}; {guess}give a board file's path, or a name that `bbox boards` lists"
    )


def parse(data: bytes, name: str) -> Board:
    document = values.toml(data)
    _check_supported(document)
    _check_facts_come_first(document)
    top = values.table(document, "", (*_FACTS, *_SECTIONS))
    pins = Pins()
    board = display.with_display(_named(top, name), top.get("display", {}), pins)
    board = sound.with_sound(_with_inputs(board, top, pins), top.get("sound", {}), pins)
    board = replace(board, labels=_labels(board, top.get("labels", {})))
    board = power.with_power(board, top.get("power", {}), pins)
    if "hold_high" in top:
        held = values.items(top["hold_high"], "hold_high", "[6, 7, 8]")
        board = replace(board, hold_high=tuple(pins.one(pin, "hold_high") for pin in held))
    _check_playable(board)
    if board.chip == "linux":
        _check_linux(board)
    return board


def _check_supported(document: Table) -> None:
    for key in document:
        for pattern, part in _UNSUPPORTED.items():
            if re.search(pattern, key.lower()):
                fix = "BBOX reads [buttons] on pins, a [stick], an [encoder] or a [matrix]"
                raise UserError(f"{part} is not supported; {fix}")


def _check_facts_come_first(document: Table) -> None:
    """In TOML, a key at the end of the file belongs to the last section."""
    facts = set(_FACTS) - set(BUTTONS)  # A `note` may be a button.
    for section, table in document.items():
        for key, _ in values.entries(table):
            if section.lower() in _SECTIONS and key.lower() in facts:
                raise UserError(f"{key} is under [{section}]; put it above the first section")


def _named(top: Table, name: str) -> Board:
    """A board with the facts at the top of its file, and no parts yet."""
    return Board(
        name=values.line(top.get("name") or name),
        ready_made=values.flag(top, "", "ready_made"),
        note=values.line(top.get("note", "")),
        chip=values.choice(top.get("chip", "any"), "chip", ("any", "rp2040", "rp2350", "linux")),
        micropython=values.line(top.get("micropython", "")),
    )


def _with_inputs(board: Board, top: Table, pins: Pins) -> Board:
    buttons = values.table(top.get("buttons", {}), "buttons.", (*BUTTONS, "pressed"))
    stick = values.table(top.get("stick", {}), "stick.", ("x", "y", "invert_x", "invert_y"))
    encoder = values.table(top.get("encoder", {}), "encoder.", ("a", "b", "half_step"))
    values.require(stick, "stick", "xy" if "stick" in top else "")
    values.require(encoder, "encoder", "ab" if "encoder" in top else "")
    board = replace(
        board,
        buttons=pins.named(buttons, "buttons", BUTTONS),
        high=_high(buttons.get("pressed", "low"), [key for key in BUTTONS if key in buttons]),
        stick=pins.named(stick, "stick", "xy"),
        inverted=frozenset(axis for axis in "xy" if values.flag(stick, "stick.", f"invert_{axis}")),
        encoder=pins.named(encoder, "encoder", "ab"),
        half_step=values.flag(encoder, "encoder.", "half_step"),
        matrix=_matrix(top["matrix"], pins) if "matrix" in top else Matrix(),
    )
    for axis, pin in board.stick.items():
        if pin < 26:
            raise UserError(f"stick.{axis} cannot be GP{pin}; only GP26 to GP29 measure a voltage")
    return board


def _high(pressed: object, buttons: list[str]) -> frozenset[str]:
    """The buttons that go to 3V3. `pressed` is one level for them all, or a table of levels."""
    if isinstance(pressed, str) or values.text(pressed) != "a table":
        level = values.choice(pressed, "buttons.pressed", ("low", "high"))
        return frozenset(buttons if level == "high" else ())
    return frozenset(
        button
        for button, level in values.table(pressed, "buttons.pressed.", buttons).items()
        if values.choice(level, f"buttons.pressed.{button}", ("low", "high")) == "high"
    )


def _matrix(section: object, pins: Pins) -> Matrix:
    matrix = values.table(section, "matrix.", ("rows", "columns", "keys"))
    values.require(matrix, "matrix", ("rows", "columns", "keys"))
    rows, columns = (
        tuple(pins.one(pin, key) for pin in values.items(matrix[part], key, "[8, 9, 10]"))
        for part, key in (("rows", "matrix.rows"), ("columns", "matrix.columns"))
    )
    lines = values.items(matrix["keys"], "matrix.keys", '[["", "up"], ["a", "down"]]')
    grid = [values.items(line, "each row of matrix.keys", '["", "up"]') for line in lines]
    if [len(line) for line in grid] != [len(columns)] * len(rows):
        shape = f"{len(rows)} rows of {len(columns)} names"
        raise UserError(f'matrix.keys needs {shape}, to match the pins; "" is a key not used')
    keys = tuple(
        (_key_name(name), row, column)
        for row, line in enumerate(grid)
        for column, name in enumerate(line)
        if values.word(name)
    )
    return Matrix(rows, columns, keys)


def _key_name(value: object) -> str:
    name = "a" if values.word(value) == "enter" else values.word(value)
    if name not in BUTTONS:
        raise values.refusal("a name in matrix.keys", value, values.suggestion(name, BUTTONS))
    return name


def _labels(board: Board, section: object) -> dict[str, str]:
    labels = values.table(section, "labels.", [key for key in BUTTONS if key in board.switches])
    if 0 < len(labels.keys() & ARROWS) < len(ARROWS):
        raise UserError("labels for arrows need all four: up, down, left and right")
    moving = ("a", "b") if controls.has_two_buttons(board) else ARROWS
    return {
        key: _label(value, key, _LONGEST_MOVING_LABEL if key in moving else _LONGEST_LABEL)
        for key, value in labels.items()
    }


def _label(value: object, key: str, longest: int) -> str:
    text = values.text(value).upper()
    # These are the font's characters, but for the comma.
    if len(text) > longest or not re.fullmatch(r"[ -+\--Z]+", text):
        raise values.refusal(f"labels.{key}", value, f"use 1 to {longest} letters or digits")
    return text


def _check_playable(board: Board) -> None:
    switches = board.switches
    if not controls.playable(board):
        stuck = f"{', '.join(dict.fromkeys(switches))} cannot move the cursor"
        raise UserError(f"{stuck if 'a' in switches else 'buttons.a is missing'}; {_SETS}")
    if controls.has_two_buttons(board) and switches.count("a") + switches.count("b") > 2:
        raise UserError("with no arrows, `a` and `b` must each be only one button")
    if len(enter := controls.prompts(board)["enter"].decode()) > _LONGEST_LABEL:
        fix = "shorten them to two characters each, or write them as KEY0 to KEY9"
        raise UserError(f"labels.left and labels.right are too long to show as {enter}; {fix}")


def _check_linux(board: Board) -> None:
    pins = board.display
    if board.panel.controller != "ssd1306" or (pins.get("sda"), pins.get("scl")) != (2, 3):
        raise UserError("chip linux needs display.controller ssd1306, sda 2 and scl 3")
    if board.panel.mirror or board.clock_mhz or board.battery or board.hold_high:
        keys = "display.mirror, power.clock_mhz, power.battery or hold_high"
        raise UserError(f"chip linux has no {keys}")
    if board.high or board.switches != list(board.buttons) or {*ARROWS, "a"} - {*board.buttons}:
        raise UserError("chip linux supports only buttons to ground, with all four arrows and a")
