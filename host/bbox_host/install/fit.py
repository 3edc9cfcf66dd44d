"""Whether a build of MicroPython suits a handheld, be it in a file or already on the board."""

from bbox_host.boards.board import Board
from bbox_host.errors import UserError

RADIO_PINS = {23, 24, 25, 29}  # A Pico W or Pico 2 W uses these for its radio.


def _advice(board: Board) -> str:
    build = f"the {board.micropython} build" if board.micropython else "a build with no radio"
    return f"get {build} from micropython.org/download, and use it with --firmware in BOOTSEL mode"


def check_radio(board: Board, radio: bool) -> None:
    if radio and (taken := sorted(board.pins & RADIO_PINS)):
        pins = ", ".join(f"GP{pin}" for pin in taken)
        cause = f"this MicroPython has a radio, which takes {pins} from {board.name}"
        raise UserError(f"{cause}; {_advice(board)}")


def warn_of_another_build(board: Board, machine: str) -> None:
    if board.micropython and board.micropython.lower() not in machine.lower():
        print(f"Warning: {board.name} may not start from cold on this build; {_advice(board)}.")
