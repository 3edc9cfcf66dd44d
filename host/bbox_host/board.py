"""A handheld, as its board file describes it."""

from dataclasses import dataclass, field

from bbox.device import scheme

CONTROLLERS = ("ssd1306", "ssd1309", "sh1106")  # in the firmware's order
ARROWS = ("up", "down", "left", "right")
BUTTONS = (*ARROWS, "a", "b", "note", "menu", "quit", "j", "k", "g", "undo", "hint")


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

    @property
    def pins(self) -> set[int]:
        """Every pin that it uses."""
        return {*self.display.values(), *self.buttons.values(), *self.sound.values()}

    @property
    def spi(self) -> bool:
        return "sck" in self.display

    @property
    def bus(self) -> int:
        """Which of the chip's two I2C or SPI blocks the pins belong to."""
        return self.display["sck"] >> 3 & 1 if self.spi else self.display["sda"] >> 1 & 1

    @property
    def switches(self) -> list[str]:
        """The name of everything that can be pressed, pushed or turned."""
        return list(self.buttons)

    def label(self, switch: str) -> str:
        """What the screen calls it."""
        return scheme.label(switch, self.switches, self.labels)
