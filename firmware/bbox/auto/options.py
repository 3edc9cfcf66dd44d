"""What a board that has learnt its wiring adds to SETTINGS, and its way back to learning."""

from time import ticks_diff, ticks_ms

from rp2 import bootsel_button

from bbox import const
from bbox.auto import learnt
from bbox.device.buzzer import Buzzer
from bbox.inputs.high import PulledDown

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.auto.learning import Learnt
    from bbox.device.ticks import Ticks

_TRIAL = const(b"\x42\x50\x58\x78")
_REPEAT_MS = const(400)  # a second key within this long may be a held one's repeat
_SURE_MS = const(5000)
_BOOTSEL_MS = const(250)  # between looks, each of which stops the chip for a moment
_BOOTSEL_LOOKS = const(8)


class ChosenBuzzer:
    """A Sound, as in platform.pyi; and the Option that switches it on. Nothing is driven while
    the player is only looking through the pins."""

    name = b"BUZZER"

    def __init__(self, wiring: "Learnt") -> None:
        self.wiring = wiring
        self.pin = wiring["buzzer"]  # the one on show
        self.tune = b""
        self._buzzer = None if self.pin is None else Buzzer(self.pin, None)
        self._refused = False

    def play(self, tune: bytes) -> None:
        if self._buzzer:
            self.tune = tune
            self._buzzer.play(tune)

    def tick(self) -> None:
        if self._buzzer:
            self._buzzer.tick()
            self.tune = self._buzzer.tune

    def text(self) -> bytes:
        return b"ON" if self._buzzer else b"PIN IS HIGH" if self._refused else b"OFF"

    def change(self, step: int) -> None:
        if self._buzzer or self.pin is None:
            self.switch_off()
        elif PulledDown(self.pin).value():  # something else is holding it high
            self._refused = True
        else:
            self._buzzer = Buzzer(self.pin, None)
            self._store(self.pin)
            self.play(_TRIAL)

    def switch_off(self) -> None:
        self._refused = False
        if self._buzzer and self.pin is not None:
            PulledDown(self.pin)
            self._buzzer, self.tune = None, b""
            self._store(None)

    def _store(self, pin: "int | None") -> None:
        self.wiring["buzzer"] = pin
        learnt.store(self.wiring)


class BuzzerPin:
    name = b"BUZZER PIN"

    def __init__(self, buzzer: ChosenBuzzer) -> None:
        self._buzzer = buzzer

    def text(self) -> bytes:
        return b"NONE" if self._buzzer.pin is None else ("GP%d" % self._buzzer.pin).encode()

    def change(self, step: int) -> None:
        buzzer = self._buzzer
        buzzer.switch_off()
        taken = learnt.used(buzzer.wiring)
        choices = [None] + [pin for pin in learnt.PINS if pin not in taken]
        buzzer.pin = choices[(choices.index(buzzer.pin) + step) % len(choices)]


class Redo:
    """Chosen twice in SETTINGS, or by holding BOOTSEL, which works whatever has been learnt."""

    name = b"WIRING"

    def __init__(self) -> None:
        self._asked: Ticks | None = None
        self._looked, self._looks = ticks_ms(), 0

    def text(self) -> bytes:
        return b"REDO" if self._asked is None else b"SURE?"

    def change(self, step: int) -> None:
        if self._asked is not None and ticks_diff(ticks_ms(), self._asked) > _REPEAT_MS:
            learnt.start_again()
        self._asked = ticks_ms()

    def poll(self) -> None:
        now = ticks_ms()
        if ticks_diff(now, self._looked) < _BOOTSEL_MS:
            return
        if self._asked is not None and ticks_diff(now, self._asked) > _SURE_MS:
            self._asked = None
        self._looked = now
        if bootsel_button():
            self._looks += 1
        elif self._looks >= _BOOTSEL_LOOKS:  # only now: a reset with it down starts the bootloader
            self._looks = 0
            learnt.start_again()
        else:
            self._looks = 0
