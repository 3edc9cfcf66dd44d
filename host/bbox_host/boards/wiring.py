"""Compiling a board to the firmware's `bbox.wiring` module. Values reach it only through repr."""

from collections.abc import Iterator

from bbox.inputs import scheme
from bbox_host import paths
from bbox_host.boards.board import CONTROLLERS, Board

LEARNING = paths.PACKAGE / "auto" / "wiring.py"  # the module for a board that learns its wiring

Call = tuple[str, str, tuple[object, ...]]  # a module, a name in it, and its arguments


def _bus(board: Board) -> Call:
    pins = board.display
    if board.spi:
        return (
            "device.spi",
            "SPIBus",
            (board.bus, pins["sck"], pins["mosi"], pins["dc"], pins.get("cs")),
        )
    return "device.i2c", "I2CBus", (pins["sda"], pins["scl"], board.address)


def _drivers(board: Board, spare: dict[str, int]) -> Iterator[Call]:
    """The first argument of each is a place in Board.switches."""
    for n, (name, pin) in enumerate(board.buttons.items()):
        module, driver = (
            ("inputs.high", "high_button") if name in board.high else ("inputs.buttons", "Button")
        )
        yield module, driver, (n, pin)
    n, matrix = len(board.buttons), board.matrix
    if matrix.keys:
        places = tuple(row * len(matrix.columns) + column for _, row, column in matrix.keys)
        yield "inputs.matrix", "Matrix", (n, matrix.rows, matrix.columns, places)
        n += len(places)
    if board.stick:
        yield "inputs.stick", "Stick", (n, *((board.stick[x], x in board.inverted) for x in "xy"))
    if board.encoder:
        knob = (board.encoder["a"], board.encoder["b"], 2 if board.half_step else 4)
        yield "inputs.encoder", "Encoder", (board.switches.index("ccw"), *knob)
    for n, pin in enumerate(spare.values(), len(board.switches)):
        yield "inputs.buttons", "Button", (n, pin)


def source(board: Board, spare: dict[str, int] | None = None) -> str:
    """`spare` has the simulator's pins for the keys that the board itself lacks."""
    spare = spare or {}
    own = board.switches
    spare_keys = [scheme.KEYS["a" if key == "enter" else key] for key in spare]
    values = {
        "DISPLAY_MODEL": 2 * CONTROLLERS.index(board.controller) + board.rotation // 180,
        "GUESSED": False,
        "OPTIONS": (),
        "RESET": board.display.get("reset"),
        "ROLES": (*scheme.roles(own), *map(scheme.plain, spare_keys)),
        "NAMES": tuple(board.label(name).encode() for name in (*own, *spare)),
        "PROMPTS": scheme.prompts(own, board.labels, bool(board.stick)),
    }
    bus, drivers = _bus(board), list(_drivers(board, spare))
    sound = (board.sound.get("buzzer"), board.sound.get("enable"))
    needed = [bus, *drivers, *([("device.buzzer", "Buzzer", sound)] if board.sound else [])]
    lines = [
        *sorted({f"from bbox.{module} import {name}" for module, name, _ in needed}),
        *(f"{name} = {value!r}" for name, value in values.items()),
        f"def bus(): return {bus[1]}{bus[2]!r}",
        f"def buzzer(): return {f'Buzzer{sound!r}' if board.sound else None}",
        "def connect(controls):",
        *(f"    {name}(controls, *{arguments!r})" for _, name, arguments in drivers),
    ]
    return "\n".join(lines) + "\n"
