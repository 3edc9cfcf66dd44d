"""`bbox doctor`: why a handheld does not work."""

from collections.abc import Iterator
from typing import Any

from bbox_host.boards import boardfile, learnt
from bbox_host.boards.board import Board
from bbox_host.install import fit, remote
from bbox_host.install.build import load_pico_board
from bbox_host.install.remote import Remote, Survey

Finding = tuple[bool, str]  # Whether all is well, and what was found.

_CENTRED = range(30, 71)
_NOT_LEARNT = (
    "no wiring is learnt yet; follow the screen. If it is dark, check the display's four wires."
    " auto finds only I2C OLEDs: for a colour or SPI display, see `bbox boards`. The LED blinks"
    " while no display is found, but on a Pico W only if it has the W's own MicroPython"
)
_REDO = "To learn it again, hold BOOTSEL for three seconds while the game runs, and let go."


def probe_call(board: Board) -> str:
    block = None if board.soft_i2c else board.bus
    i2c = None if board.spi else (block, board.display["sda"], board.display["scl"])
    contacts = {pin: int(name in board.high) for name, pin in board.buttons.items()}
    return f"probe({i2c!r}, {contacts!r}, {list(board.stick.values())!r})"


def _if_dark(board: Board) -> str:
    """What to look at, for a display on SPI."""
    if not board.ready_made:
        light = ", and the backlight's wire" if board.panel.colour else ""
        return f"compare its wires with `bbox boards`, and check its controller{light}"
    if board.chip == "any":
        return "see that the Pico's pins are soldered, and that it is fully in, the right way round"
    return "see that it is switched on, and that it is this very model"


def _display(board: Board, probe: dict[str, Any]) -> Finding:
    if board.spi:
        return True, f"an SPI display cannot be asked; if it is dark, {_if_dark(board)}"
    sda, scl = (f"GP{board.display[wire]}" for wire in ("sda", "scl"))
    if probe["failed"]:
        return False, f"{probe['failed']} of 100 transfers to the display failed; check its wires"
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


def hardware(board: Board, probe: dict[str, Any]) -> Iterator[Finding]:
    yield _display(board, probe)
    for name, pin in board.buttons.items():
        if pin in probe["stuck"]:
            legs = "if it has four legs, turn it a quarter turn"
            fix = "free it, or check --board" if board.ready_made else legs
            button = board.labels.get(name, name).strip("()")
            yield False, f"button {button} (GP{pin}) is stuck down, which skips the game; {fix}"
    if not probe["stuck"]:
        yield True, "no button is stuck"
    for (axis, pin), percent in zip(board.stick.items(), probe["axes"], strict=True):
        if percent is None:
            yield False, f"this chip cannot measure the stick's {axis} on GP{pin}; use buttons"
            continue
        centred = percent in _CENTRED
        fix = "" if centred else ", not near the middle; let it go, and check its 3V3 and GND"
        yield centred, f"the stick's {axis} (GP{pin}) rests at {percent}% of 3.3 V{fix}"


def software(survey: Survey, native: bool, damaged: bool = False) -> Iterator[Finding]:
    if not (survey.installed and (survey.starts_game or "blackbox.py" in survey.files)):
        yield False, "BBOX is not installed, or not wholly; run `bbox flash`"
    elif damaged:
        yield (
            False,
            "BBOX's files are damaged or incomplete; run `bbox flash`, which keeps the save",
        )
    else:
        slower = "bytecode, which is slower: this MicroPython cannot load its machine code"
        yield True, f"BBOX is installed, and runs {'machine code' if native else slower}"
        if survey.beside and not survey.starts_game:
            yield True, "it is beside your own main.py, which starts it with `import blackbox`"
        elif not survey.starts_game:
            fix = "run `bbox flash`, or `bbox flash --beside` if a menu of games starts it"
            yield False, f"main.py is not BBOX's, so the game does not start at power-up; {fix}"
    if "RP2350" in survey.machine and survey.version < [1, 26]:
        yield True, "this MicroPython never rests an RP2350; 1.26 or newer spares the battery"
    if "boot.py" in survey.files:
        yield True, "there is a boot.py, which is not BBOX's; if the game never starts, remove it"
    if "bbox-error.txt" in survey.files:
        yield True, "an error was once logged; read it with `mpremote cat :bbox-error.txt`"
    if survey.free < 16384:
        yield False, "the filesystem is full, so games are not saved; remove files with mpremote"


def _installed_for(survey: Survey, board: Board) -> Finding:
    if survey.is_for(board):
        return True, f"it was installed for {board.name!r}"
    fix = "run `bbox flash` with this --board"
    return False, f"it was installed for {survey.board_name!r}, and not for {board.name!r}; {fix}"


def _built_in(survey: Survey) -> Board | None:
    """The built-in board whose game is installed, if there is one."""
    boards = map(boardfile.load, [boardfile.AUTO, *boardfile.names()])
    return next((each for each in boards if each.chip != "linux" and survey.is_for(each)), None)


def run(name: str | None, port: str | None) -> bool:
    board = load_pico_board(name or "pico")
    port = remote.find(port)
    pico = Remote(port)
    survey = pico.survey()
    survey.check()
    if name is None:
        board = _built_in(survey) or board
        survey.check_board(board)
    game = pico.ask("probe", "game()")
    findings = [(True, f"{survey}, on {port}"), *software(survey, game["native"], game["damaged"])]
    if survey.installed:
        findings.append(_installed_for(survey, board))
    wiring = learnt.board_file(game["learnt"]) if board.learns and game["learnt"] else ""
    if board.learns and not wiring:
        if not (survey.installed and game["damaged"]):  # A damaged game cannot read its wiring.
            findings.append((False, _NOT_LEARNT))
    else:
        board = boardfile.parse(wiring.encode(), board.name) if wiring else board
        findings += hardware(board, pico.ask("probe", probe_call(board)))
    pico.run(then_reset=True)
    for well, text in findings:
        print("ok     " if well else "PROBLEM", text)
    fit.warn_of_another_build(board, survey.machine, tuple(survey.version))
    faults = (
        "a turned picture, inverted colours"
        if board.panel.colour
        else "a shifted or upside-down picture"
    )
    print(f"For {faults}, or a dead button: SETTINGS, then SELF-TEST.")
    if wiring:
        print(f"\n# The wiring that it has learnt, as a board file.\n# {_REDO}\n\n{wiring}", end="")
    return all(well for well, _ in findings)
