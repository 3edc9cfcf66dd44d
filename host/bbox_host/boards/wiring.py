"""Compiling a board to the firmware's `bbox.wiring` module. Values reach it only through repr."""

from collections.abc import Iterator

from bbox.inputs import scheme
from bbox_host import paths
from bbox_host.boards.board import CONTROLLERS, VSYS_ENABLE_PIN, VSYS_PIN, Board

LEARNING = paths.PACKAGE / "auto" / "wiring.py"  # `bbox.wiring`, for a board that learns its own.

Call = tuple[str, str, tuple[object, ...]]  # A module, a name in it, and its arguments.

# A board gets these modules only if it uses them.
_OPTIONAL = {
    *("device.battery", "device.buzzer", "device.i2c", "device.spi"),
    *("inputs.buttons", "inputs.encoder", "inputs.high", "inputs.matrix", "inputs.stick"),
    "inputs.scheme",
}
# Those of them that bbox/auto imports.
_FOR_LEARNING = {
    *("device.buzzer", "device.i2c"),
    *("inputs.buttons", "inputs.high", "inputs.stick", "inputs.scheme"),
}


def _bus(board: Board) -> Call:
    pins = board.display
    if board.spi:
        return (
            "device.spi",
            "SPIBus",
            (board.bus, pins["sck"], pins["mosi"], pins["dc"], pins.get("cs")),
        )
    return "device.i2c", "I2CBus", (pins["sda"], pins["scl"], board.address)


def _buzzer(board: Board) -> Call | None:
    pins = board.sound
    return ("device.buzzer", "Buzzer", (pins["buzzer"], pins.get("enable"))) if pins else None


def _battery(board: Board) -> Call | None:
    battery = board.battery
    if not battery:
        return None
    pins = (battery.pin, None) if battery.pin else (VSYS_PIN, VSYS_ENABLE_PIN)
    volts = (3.3 * battery.divider, battery.empty, battery.full)
    return "device.battery", "Battery", (*pins, *(round(1000 * each) for each in volts))


def _drivers(board: Board, spare: dict[str, int]) -> Iterator[Call]:
    """The inputs' drivers. Each is first given the number of its first switch in Board.switches."""
    for n, (name, pin) in enumerate(board.buttons.items()):
        module, driver = (
            ("inputs.high", "high_button") if name in board.high else ("inputs.buttons", "button")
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
        yield "inputs.buttons", "button", (n, pin)


def unused_paths(board: Board) -> tuple[str, ...]:
    """The firmware's files and folders that this board has no use for."""
    if board.learns:
        return _paths(_OPTIONAL - _FOR_LEARNING)
    calls = [_bus(board), _buzzer(board), _battery(board), *_drivers(board, {})]
    used = {module for module, _, _ in filter(None, calls)}
    if "inputs.high" in used:
        used.add("inputs.buttons")  # A button to 3V3 is built on the ordinary one.
    return "bbox/auto/", *_paths(_OPTIONAL - used)


def _paths(modules: set[str]) -> tuple[str, ...]:
    return tuple(f"bbox/{module.replace('.', '/')}.py" for module in modules)


def source(board: Board, spare: dict[str, int] | None = None) -> str:
    """The source of `bbox.wiring`.

    `spare` has the simulator's pins for keys that the board lacks.
    """
    spare = spare or {}
    own = board.switches
    spare_keys = [scheme.KEYS["a" if key == "enter" else key] for key in spare]
    values = {
        "DISPLAY_MODEL": 2 * CONTROLLERS.index(board.controller) + board.rotation // 180,
        "GUESSED": False,
        "MIRRORED": board.mirror,
        "CLOCK_MHZ": board.clock_mhz,
        "SLEEP_AFTER_MS": 1000 * board.sleep_after,
        "OPTIONS": (),
        "RESET": board.display.get("reset"),
        "ROLES": (*scheme.roles(own), *map(scheme.plain, spare_keys)),
        "NAMES": tuple(board.label(name).encode() for name in (*own, *spare)),
        "PROMPTS": scheme.prompts(own, board.labels, bool(board.stick)),
    }
    parts = {"bus": _bus(board), "buzzer": _buzzer(board), "battery": _battery(board)}
    drivers = list(_drivers(board, spare))
    needed = [*filter(None, parts.values()), *drivers]
    lines = [
        *sorted({f"from bbox.{module} import {name}" for module, name, _ in needed}),
        *(f"{name} = {value!r}" for name, value in values.items()),
        *(
            f"def {part}(): return {call and call[1] + repr(call[2])}"
            for part, call in parts.items()
        ),
        "def connect(controls):",
        *(f"    {name}(controls, *{arguments!r})" for _, name, arguments in drivers),
    ]
    return "\n".join(lines) + "\n"
