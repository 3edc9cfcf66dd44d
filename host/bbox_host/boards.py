"""`bbox boards`: the boards, and how each is wired."""

from bbox_host import boardfile
from bbox_host.board import Board

# The Pico's header, from pin 1 to pin 40.
HEADER = (
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
    *("GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN"),
    *("GP26", "GP27", "GND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)


def connections(board: Board) -> list[tuple[str, int]]:
    """Each part, and its GPIO number."""
    sounds = {"buzzer": "Buzzer", "enable": "Speaker enable"}
    return [
        *((f"Display {wire.upper()}", pin) for wire, pin in board.display.items()),
        *((f"Button {name.capitalize()}", pin) for name, pin in board.buttons.items()),
        *((sounds[name], pin) for name, pin in board.sound.items()),
    ]


def summary(board: Board) -> str:
    number = 1 if board.chip == "linux" else board.bus
    bus = f"SPI{number}" if board.spi else f"I2C{number} at 0x{board.address:02X}"
    turned = ", upside down" if board.rotation else ""
    return f"{board.name}: {board.controller.upper()} on {bus}{turned}"


def table(board: Board) -> str:
    """In Markdown. Only a board built round a whole Pico has its header's pin numbers."""
    prefix = "GPIO" if board.chip == "linux" else "GP"
    rows = [["Part", "GPIO"], *([part, f"{prefix}{pin}"] for part, pin in connections(board))]
    if board.chip == "any":
        rows += [["Display VCC", "3V3"], ["Display GND, and each other leg", "GND"]]
        rows[0].append("Pico pin")
        for row in rows[1:]:
            pin = (
                38 if row[1] == "GND" else HEADER.index(row[1]) + 1 if row[1] in HEADER else "none"
            )
            row.append(str(pin))
    widths = [max(len(row[n]) for row in rows) for n in range(len(rows[0]))]
    rows.insert(1, ["-" * width for width in widths])
    cells = [map(str.ljust, row, widths) for row in rows]
    return "\n".join("| " + " | ".join(row) + " |" for row in cells)


def run(name: str | None) -> None:
    if name:
        board = boardfile.load(name)
        print(f"{summary(board)}\n\n{table(board)}\n\nEach button joins its pin to ground.")
        return
    for known in boardfile.names():
        print(f"{known:12} {summary(boardfile.load(known))}")
