"""`bbox doctor`: why a handheld does not work."""

from collections.abc import Iterator

from bbox_host.board import Board
from bbox_host.errors import UserError
from bbox_host.install import usb
from bbox_host.install.build import load_pico_board
from bbox_host.install.remote import Remote, Survey

Finding = tuple[bool, str]  # whether all is well, and what was found


def probe_call(board: Board) -> str:
    i2c = None if board.spi else [board.bus, board.display["sda"], board.display["scl"]]
    return f"probe({i2c!r}, {list(board.buttons.values())!r})"


def _display(board: Board, probe: dict[str, list[int]]) -> Finding:
    if board.spi:
        return True, "an SPI display cannot be asked; if it is dark, compare with `bbox boards`"
    sda, scl = (f"GP{board.display[wire]}" for wire in ("sda", "scl"))
    if probe["fast"]:
        return True, f"the display answers at 0x{probe['fast'][0]:02X}"
    if probe["slow"]:
        address = f"0x{probe['slow'][0]:02X}"
        return False, f"the display at {address} answers only at 100 kHz; shorten its wires"
    if probe["swapped"]:
        return False, f"SDA and SCL are swapped; SDA goes to {sda} and SCL to {scl}"
    if probe["low"]:
        return False, f"GP{probe['low'][0]} is held low; check the display's VCC, and for a short"
    return False, f"no display answers on SDA {sda}, SCL {scl}; check its four wires and --board"


def hardware(board: Board, probe: dict[str, list[int]]) -> Iterator[Finding]:
    yield _display(board, probe)
    for name, pin in board.buttons.items():
        if pin in probe["stuck"]:
            fix = "if it has four legs, turn it a quarter turn"
            yield False, f"button {name} (GP{pin}) is stuck down, which skips the game; {fix}"
    if not probe["stuck"]:
        yield True, "no button is stuck"


def software(survey: Survey) -> Iterator[Finding]:
    if not survey.installed or "main.py" not in survey.files or survey.foreign_main:
        yield False, "BBOX is not installed, or not wholly; run `bbox flash`"
    else:
        yield True, "BBOX is installed"
    if "boot.py" in survey.files:
        yield True, "there is a boot.py, which is not BBOX's; if the game never starts, remove it"
    if "bbox-error.txt" in survey.files:
        yield True, "an error was once logged; read it with `mpremote cat :bbox-error.txt`"
    if survey.free < 16384:
        yield False, "the filesystem is full, so games are not saved; remove files with mpremote"


def run(name: str | None, port: str | None) -> bool:
    board = load_pico_board(name or "pico")
    port = port or usb.find_port()
    if not port:
        waiting = "the Pico is in BOOTSEL mode; run `bbox flash`"
        raise UserError(waiting if usb.find_drive() else usb.NO_BOARD)
    remote = Remote(port)
    survey = remote.survey()
    survey.check()
    if name is None:
        survey.check_board(board)
    findings = [(True, f"{survey}, on {port}"), *software(survey)]
    findings += hardware(board, remote.ask("probe", probe_call(board)))
    remote.run(["reset"])
    for well, text in findings:
        print("ok     " if well else "PROBLEM", text)
    print("For a shifted or upside-down picture, or a dead button: SETTINGS, then SELF-TEST.")
    return all(well for well, _ in findings)
