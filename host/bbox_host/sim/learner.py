"""A simulated handheld that runs `--board auto`: its firmware is told nothing about the board."""

from typing import Self

from bbox_host.boards import wiring
from bbox_host.sim.handheld import Handheld
from bbox_host.sim.machine import Reset

_PRESS_MS = 150  # The learning screens look at the pins only every 30 ms or so.


class Learner(Handheld):
    """While it learns, `app` is the learning screens and `platform` is None."""

    def _wire(self) -> str:
        self.pins = self.board.buttons | {"enter": self.board.buttons["a"]}
        return wiring.LEARNING.read_text(encoding="utf-8")

    def boot(self, welcome: bool = False, files: object = None, still: bool = True) -> Self:
        self.platform = None
        self.firmware.load("bbox.device.storage").keep_spare(True)  # As Pico() does first.
        if self.firmware.load("bbox.auto.options").usable_wiring():
            return super().boot(welcome, files, still)
        # On a Pico `bbox.wiring` runs these to their end. Here they go a step at a time.
        self.app = self.firmware.load("bbox.auto.setup").Setup()
        self.wait(800)
        return self

    def wait(self, ms: float) -> None:
        try:
            super().wait(ms)
        except Reset:
            self.circuit.interrupts.clear()
            self.firmware.modules.clear()
            self.boot()
        if not self.platform and self.app.wiring:
            self.boot()

    def _let_settle(self) -> None:
        if not self.platform:
            self.wait(_PRESS_MS)
        super()._let_settle()

    def busy(self) -> bool:
        return bool(self.platform) and super().busy()
