"""Compiling a board to the firmware's `bbox.wiring` module. Values reach it only through repr."""

from bbox.device import scheme
from bbox_host.board import CONTROLLERS, Board


def _bus(board: Board) -> tuple[str, str]:
    """The import, and the call."""
    pins = board.display
    if board.spi:
        wires = (board.bus, pins["sck"], pins["mosi"], pins["dc"], pins.get("cs"))
        return "spi import SPIBus", f"SPIBus{wires!r}"
    wires = (board.bus, pins["sda"], pins["scl"], board.address)
    return "i2c import I2CBus", f"I2CBus{wires!r}"


def _buzzer(board: Board) -> tuple[str, str]:
    if not board.sound:
        return "", "None"
    return "buzzer import Buzzer", f"Buzzer{(board.sound['buzzer'], board.sound.get('enable'))!r}"


def _drivers(board: Board, spare: dict[str, int]) -> list[tuple[str, str]]:
    own = board.switches
    buttons = [(own.index(name), pin) for name, pin in board.buttons.items()]
    buttons += enumerate(spare.values(), len(own))
    return [("buttons import Button", f"Button(switches[{n}], {pin!r})") for n, pin in buttons]


def source(board: Board, spare: dict[str, int] | None = None) -> str:
    """`spare` has the simulator's pins for the keys that the board itself lacks."""
    spare = spare or {}
    own = board.switches
    spare_keys = [scheme.KEYS["a" if key == "enter" else key] for key in spare]
    values = {
        "PANEL": 2 * CONTROLLERS.index(board.controller) + board.rotation // 180,
        "RESET": board.display.get("reset"),
        "ROLES": (*scheme.roles(own), *map(scheme.plain, spare_keys)),
        "NAMES": tuple(board.label(name).encode() for name in (*own, *spare)),
        "CONTROLS": b"CONTROLS",
        "PROMPTS": scheme.prompts(own, board.labels, False),
    }
    bus, buzzer, drivers = _bus(board), _buzzer(board), _drivers(board, spare)
    modules = sorted({module for module, _ in (bus, buzzer, *drivers) if module})
    lines = [
        *(f"from bbox.device.{module}" for module in modules),
        *(f"{name} = {value!r}" for name, value in values.items()),
        f"def bus(): return {bus[1]}",
        f"def buzzer(): return {buzzer[1]}",
        f"def drivers(switches): return [{', '.join(call for _, call in drivers)}]",
    ]
    return "\n".join(lines) + "\n"
