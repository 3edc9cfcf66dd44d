"""A board's wires: the chip's pins, the controls on them, a panel on its bus, and a buzzer."""

import errno
import random
from collections import defaultdict
from collections.abc import Callable

from bbox_host.boards.board import Board
from bbox_host.sim.clock import Clock
from bbox_host.sim.contacts import Contacts
from bbox_host.sim.oled import Oled

_ADC_NOISE = 600  # of 65,535, either way
_ADC_SPIKES = 0.0001  # the share of readings that are at one end, whatever the voltage


class Circuit(Contacts):
    def __init__(self, board: Board, clock: Clock) -> None:
        super().__init__(board, self.changed)
        self.clock = clock
        self.oled = Oled(board.controller, board.rotation == 180)
        self.driven: dict[int, int] = {}
        self.pulls: dict[int, int | None] = {}  # the level that the chip pulls each pin to
        self.unheard: set[int] = set()  # the pins whose inputs are disabled
        self.interrupts: dict[int, Callable[[], None]] = {}
        self.history: dict[int, set[int]] = defaultdict(set)  # each level that a pin was driven to
        self.tone = 0  # hertz
        self.led = self.bootsel = False
        self.transfers = 0
        self.wire_bytes = 0
        self._levels: dict[int, int] = {}
        self._noise = random.Random(0)
        # What may be wrong with the build:
        self.plugged = True
        self.swapped = False  # SDA and SCL
        self.address = board.address
        self.fastest = 400_000
        self.bad_transfers: set[int] = set()  # by number; each stops half way
        self.slow: set[int] = set()  # pins with a pull-up and a capacitor, as some buttons have

    def level(self, pin: int) -> int:
        """What the chip reads."""
        if pin in self.unheard:
            return 0
        forced = self.forced(pin, self.driven)
        if forced is not None or pin in self.driven:
            return self.driven[pin] if forced is None else forced
        wires = (self.board.display.get("sda"), self.board.display.get("scl"))
        if pin in self.slow or (self.plugged and pin in wires):  # a module has pull-ups
            return 1
        latched = self.board.chip == "rp2350" and self._levels.get(pin)  # erratum E9
        return int(bool(latched or self.pulls.get(pin)))

    def changed(self, *pins: int) -> None:
        """Something has happened to these pins, or to any."""
        for pin in pins or list(self.pulls):
            before, self._levels[pin] = self._levels.get(pin), self.level(pin)
            if before != self._levels[pin] and pin in self.interrupts:
                self.interrupts[pin]()

    def drive(self, pin: int, level: int | None) -> None:
        """None lets the pin go."""
        if level is None:
            self.driven.pop(pin, None)
            return
        self.driven[pin] = level
        self.history[pin].add(level)
        if pin == self.board.display.get("reset") and not level:
            self.oled.power_up()

    def measure(self, pin: int) -> int:
        """What the ADC reads. A pin with nothing on it follows its pull, or else drifts."""
        if self._noise.random() < _ADC_SPIKES:
            return self._noise.choice((0, 65535))
        held = self.forced(pin, self.driven)
        rest = self.pulls.get(pin) if held is None else held
        fraction = self.wipers.get(pin, self._noise.random() if rest is None else rest)
        noise = self._noise.randint(-_ADC_NOISE, _ADC_NOISE)
        return max(0, min(65535, round(65535 * fraction) + noise))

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
        for pin in (sda, scl):
            self.history[pin].add(0)
        if sda in self.slow:  # it is still low when the acknowledgement is read
            return len(data)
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
