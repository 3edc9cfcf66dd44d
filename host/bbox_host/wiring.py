"""Compiling a board to the firmware's `bbox.wiring` module. Values reach it only through repr."""

from bbox import keys
from bbox_host.board import ARROWS, CONTROLLERS, Board

_KEYS = {
    **{"up": keys.UP, "down": keys.DOWN, "left": keys.LEFT, "right": keys.RIGHT},
    **{"a": keys.ENTER, "b": keys.NOTE, "note": keys.NOTE, "menu": keys.MENU},
    **{"quit": keys.QUIT, "j": keys.J, "k": keys.K, "g": keys.G},
    **{"undo": keys.UNDO, "hint": keys.HINT},
}


def _prompts(board: Board) -> tuple[str, str, str]:
    """What to press for enter, for the menu in a game, and to go back."""
    enter = board.label("a")
    if "menu" in board.buttons:
        return enter, board.label("menu"), board.label("menu")
    if "b" in board.buttons:
        return enter, f"HOLD {board.label('b')}", board.label("b")
    return enter, f"HOLD {enter}", f"HOLD {enter}"


def _controls(board: Board) -> str:
    def either(*buttons: str) -> str:
        return ", ".join(board.label(button) for button in buttons if button in board.buttons)

    enter, menu, _ = _prompts(board)
    rows = [
        ("MOVE", "ARROWS" if {"b", "menu"} & board.buttons.keys() else "STICK"),
        ("FIRE OR GUESS", enter),
        ("NOTE - EMPTY, ? MAYBE", either("note") or either("b") or "IN MENU"),
        ("MENU", menu),
        ("ROUND RIM, OR LAYER", either("j", "k")),
        ("MARK MY GUESS", either("g")),
        ("GIVE UP", either("quit") or "IN MENU"),
    ]
    return "CONTROLS\n\n" + "\n".join(what + how.rjust(32 - len(what)) for what, how in rows if how)


def source(board: Board, spare: dict[str, int] | None = None) -> str:
    """`spare` has the simulator's pins for the keys that the board itself lacks."""
    pins, buttons = board.display, board.buttons
    dual = "b" if "b" in buttons else None if "menu" in buttons else "a"
    every = {**buttons, **(spare or {})}
    names = [name.upper() if name in ARROWS else board.label(name) for name in every]
    prompts = dict(zip(("enter", "menu", "back"), _prompts(board), strict=True), move="ARROWS")
    values = {
        "I2C": None if board.spi else (board.bus, pins["sda"], pins["scl"], board.address),
        "SPI": (board.bus, pins["sck"], pins["mosi"], pins["dc"], pins.get("cs"))
        if board.spi
        else None,
        "RESET": pins.get("reset"),
        "PANEL": 2 * CONTROLLERS.index(board.controller) + board.rotation // 180,
        "BUTTONS": tuple((pin, _KEYS[name], name == dual) for name, pin in every.items()),
        "NAMES": ",".join(names).encode(),
        "BUZZER": board.sound.get("buzzer"),
        "AMPLIFIER": board.sound.get("enable"),
        "PROMPTS": {name: words.encode() for name, words in prompts.items()},
        "CONTROLS": _controls(board).encode(),
    }
    return "".join(f"{name} = {value!r}\n" for name, value in values.items())
