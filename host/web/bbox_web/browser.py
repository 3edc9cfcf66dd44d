"""The Platform of a web page, as in bbox/platform.pyi."""

import time
from random import randrange

from bbox import const
from bbox_web.files import Files
from bbox_web.inputs import Inputs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Clock
    from bbox_web.host import Host


class Display:
    """It only notes that the picture has changed. The page paints once after many steps."""

    model = -1
    models = ()
    complaint = ""
    warning = b""

    def __init__(self) -> None:
        self.pixels = bytearray(1024)
        self.contrast = 127
        self.changed = False

    def show(self, changed: bool) -> bool:
        self.changed = self.changed or changed
        return False

    def show_piece(self) -> bool:
        return self.show(True)

    def light(self, contrast: int) -> None:
        if contrast != self.contrast:
            self.contrast, self.changed = contrast, True

    def refresh(self) -> None:
        pass

    def configure(self, model: int) -> None:
        pass


class Sound:
    """The browser is given a whole tune and times it, so there is nothing to tick."""

    tune = b""

    def __init__(self, host: "Host") -> None:
        self._host = host

    def play(self, tune: bytes) -> None:
        self._host.play(tune.hex())

    def tick(self) -> None:
        pass


class Browser:
    options = ()
    power = None
    clock: "Clock" = time  # pyright: ignore[reportAssignmentType]

    def __init__(self, host: "Host", source: str) -> None:
        self._host = host
        self.language = host.language
        self.display = Display()
        self.input = Inputs(source)
        self.sound = Sound(host)
        self.files = Files(host)

    def today(self) -> "tuple[int, int, int]":
        year, month, day = map(int, self._host.today().split("-"))
        return year, month, day

    def roll(self, sides: int) -> int:
        return randrange(sides)
