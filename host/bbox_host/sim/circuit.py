"""A board's wires: buttons on pins, a panel on its bus, and a buzzer."""

import errno
from collections.abc import Callable

from bbox_host.board import Board
from bbox_host.sim.clock import Clock
from bbox_host.sim.oled import Oled


class Circuit:
    def __init__(self, board: Board, clock: Clock) -> None:
        self.board = board
        self.clock = clock
        self.oled = Oled(board.controller, board.rotation == 180)
        self.grounded: set[int] = set()  # the pins of the buttons that are down
        self.driven: dict[int, int] = {}
        self.interrupts: dict[int, Callable[[], None]] = {}
        self.tone = 0  # hertz
        self.transfers = 0
        self.wire_bytes = 0
        # What may be wrong with the build:
        self.plugged = True
        self.swapped = False  # SDA and SCL
        self.address = board.address
        self.fastest = 400_000
        self.bad_transfers: set[int] = set()  # by number; each stops half way

    def set_button(self, pin: int, down: bool) -> None:
        if down != (pin in self.grounded):
            self.grounded ^= {pin}
            if pin in self.interrupts:
                self.interrupts[pin]()

    def drive(self, pin: int, level: int) -> None:
        self.driven[pin] = level
        if pin == self.board.display.get("reset") and not level:
            self.oled.power_up()

    def plug(self, plugged: bool) -> None:
        self.plugged = plugged
        self.oled.power_up()

    def _carry(self, count: int, clocks: int, hertz: int) -> None:
        self.transfers += 1
        self.wire_bytes += count
        self.clock.advance(1_000_000 * clocks // hertz)

    def i2c_write(self, sda: int, scl: int, hertz: int, address: int, data: bytes) -> int:
        """Returns how many bytes were acknowledged."""
        wires = (self.board.display.get("sda"), self.board.display.get("scl"))
        heard = (sda, scl) == (wires[::-1] if self.swapped else wires) and hertz <= self.fastest
        if not (heard and self.plugged and address == self.address):
            self._carry(1, 11, hertz)
            raise OSError(errno.EIO)
        bad = self.transfers in self.bad_transfers
        data = data[: len(data) // 2] if bad else data
        self._carry(len(data) + 1, 9 * len(data) + 11, hertz)
        self.oled.i2c(data)
        if bad and self.transfers % 2:  # the port reports some faults, and only counts others
            raise OSError(errno.ETIMEDOUT)
        return len(data)

    def spi_write(self, sck: int, mosi: int, hertz: int, data: bytes) -> None:
        pins = self.board.display
        self._carry(len(data), 8 * len(data), hertz)
        limit = 4_000_000 if self.oled.controller == "sh1106" else 10_000_000
        wired = (sck, mosi) == (pins.get("sck"), pins.get("mosi")) and hertz <= limit
        selected = "cs" not in pins or self.driven.get(pins["cs"]) == 0
        running = "reset" not in pins or self.driven.get(pins["reset"]) == 1
        if wired and selected and running and self.plugged:
            self.oled.write(data, bool(self.driven.get(pins["dc"])))

    def sound(self, pin: int, hertz: int) -> None:
        if pin == self.board.sound.get("buzzer"):
            self.tone = hertz
