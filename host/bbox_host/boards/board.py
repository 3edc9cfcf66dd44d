"""A handheld, as its board file describes it."""

from dataclasses import dataclass, field

from bbox.inputs import scheme

CONTROLLERS = ("ssd1306", "ssd1309", "sh1106")  # in the firmware's order
ARROWS = scheme.ARROWS
BUTTONS = tuple(scheme.KEYS)


@dataclass(frozen=True)
class Matrix:
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()
    keys: tuple[tuple[str, int, int], ...] = ()  # each in use: its name, row and column, from 0


@dataclass(frozen=True)
class Board:
    name: str
    chip: str  # "any" Pico, "rp2040", "rp2350" or "linux"
    controller: str
    display: dict[str, int]  # pins: sda and scl, or sck, mosi, dc and cs; and reset
    buttons: dict[str, int]
    address: int = 0x3C
    rotation: int = 0
    sound: dict[str, int] = field(default_factory=dict[str, int])  # pins: buzzer and enable
    labels: dict[str, str] = field(default_factory=dict[str, str])
    micropython: str = ""  # whose build it needs, to be sure of starting from cold
    high: frozenset[str] = frozenset()  # the buttons that go to 3V3
    stick: dict[str, int] = field(default_factory=dict[str, int])  # pins: x and y
    inverted: frozenset[str] = frozenset()  # the stick's axes that are
    encoder: dict[str, int] = field(default_factory=dict[str, int])  # pins: a and b
    half_step: bool = False  # the encoder rests with its contacts closed, as well as open
    matrix: Matrix = Matrix()
    learns: bool = False  # the firmware is told none of this, and has to find it out

    @property
    def pins(self) -> set[int]:
        """Every pin that it uses."""
        parts = (self.display, self.buttons, self.stick, self.encoder, self.sound)
        named = {pin for part in parts for pin in part.values()}
        return named | {*self.matrix.rows, *self.matrix.columns}

    @property
    def spi(self) -> bool:
        return "sck" in self.display

    @property
    def soft_i2c(self) -> bool:
        """Neither of the chip's I2C blocks has the display's pins."""
        wires = (self.display.get("sda", 0) % 4, self.display.get("scl", 1) % 4)
        return wires not in ((0, 1), (2, 3))

    @property
    def bus(self) -> int:
        """Which of the chip's two I2C or SPI blocks the pins belong to."""
        return self.display["sck"] >> 3 & 1 if self.spi else self.display["sda"] >> 1 & 1

    @property
    def switches(self) -> list[str]:
        """The name of everything that can be pressed, pushed or turned. One may come twice."""
        return [
            *self.buttons,
            *(name for name, _, _ in self.matrix.keys),
            *(ARROWS if self.stick else ()),
            *(scheme.KNOB if self.encoder else ()),
        ]

    def label(self, switch: str) -> str:
        """What the screen calls it."""
        return scheme.label(switch, self.switches, self.labels)
