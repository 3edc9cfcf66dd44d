"""Whether a build of MicroPython suits a handheld, be it in a file or already on the board."""

from bbox_host.boards.board import Board
from bbox_host.errors import UserError

RADIO_PINS = {23, 24, 25, 29}  # A Pico W or Pico 2 W uses these for its radio.
# In 1.25 every build reads the flash at the Pico's speed, whatever its own board needs.
OLDEST_OWN_BUILD = (1, 26)


def own_build(board: Board) -> str:
    """Words for the build that a board needs, if the Pico's may not start on it."""
    major, minor = OLDEST_OWN_BUILD
    return board.micropython and f"the {board.micropython} build of {major}.{minor} or newer"


def _advice(board: Board) -> str:
    build = own_build(board) or "a build with no radio"
    return f"get {build} from micropython.org/download, and use it with --firmware in BOOTSEL mode"


def check_radio(board: Board, radio: bool) -> None:
    if radio and (taken := sorted(board.pins & RADIO_PINS)):
        pins = ", ".join(f"GP{pin}" for pin in taken)
        cause = f"this MicroPython has a radio, which takes {pins} from {board.name}"
        raise UserError(f"{cause}; {_advice(board)}")


def warn_of_another_build(board: Board, machine: str, release: tuple[int, ...]) -> None:
    suits = board.micropython.lower() in machine.lower() and release >= OLDEST_OWN_BUILD
    if board.micropython and not suits:
        print(f"Warning: {board.name} may not start from cold on this build; {_advice(board)}.")
