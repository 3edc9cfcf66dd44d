"""What a board that has learnt its wiring adds to SETTINGS, and its ways back to learning."""

from time import sleep_ms, ticks_diff, ticks_ms

from machine import Pin, reset
from rp2 import bootsel_button

from bbox import const
from bbox.device import storage
from bbox.device.buzzer import Buzzer
from bbox.device.i2c import I2CBus
from bbox.inputs.high import PulledDown
from bbox.records import learnt
from bbox.records.learnt import FALLS, HIGH
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.auto.learning import Learnt

_TRIAL_TUNE = const(b"\x42\x50\x58\x78")
_BOOTSEL_MS = const(250)  # The time between looks at BOOTSEL, each of which stops the chip briefly.
_BOOTSEL_LOOKS = const(8)
_HELD_MS = const(3000)


def button_is_down(wiring: "Learnt") -> bool:
    for pin, way in wiring["inputs"].values():
        if way < FALLS:
            line = PulledDown(pin) if way == HIGH else Pin(pin, Pin.IN, Pin.PULL_UP)
            if line.value() == way:
                return True
    return False


def usable_wiring() -> "Learnt | None":
    """At power-up: what was learnt, or None if it must be learnt again.

    A button that stays down for three seconds is held on purpose, or the board has been rewired.
    """
    wiring, began = learnt.load(storage), ticks_ms()
    if not wiring:
        return None
    while button_is_down(wiring):
        if ticks_diff(ticks_ms(), began) > _HELD_MS:
            return None
        sleep_ms(10)
    if not I2CBus(wiring["sda"], wiring["scl"], wiring["address"]).connect():
        from bbox.auto.finder import follow_display

        return follow_display(wiring)
    return wiring


def _learn_again() -> None:
    if learnt.store(storage, None):
        reset()


class ChosenBuzzer:
    """Both a Sound and the Option that switches it on; see platform.pyi. No pin is driven while
    the player is only looking through them."""

    name = later(b"BUZZER")

    def __init__(self, wiring: "Learnt") -> None:
        self.wiring = wiring
        self.pin = wiring["buzzer"]  # The pin that SETTINGS shows, which may not be switched on.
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
        if self._refused:
            # Translators: The value beside BUZZER, if its pin has a voltage on it already.
            return t(b"PIN IS HIGH")
        return t(b"ON") if self._buzzer else t(b"OFF")

    def warning(self) -> bytes:
        if self._buzzer or self.pin is None:
            return b""
        return tf(
            b"Is a buzzer on GP{number}? BBOX will drive that pin, and short a button or wire.",
            number=self.pin,
        )

    def change(self, step: int) -> None:
        if self._buzzer or self.pin is None:
            self.switch_off()
        elif PulledDown(self.pin).value():  # Something else is holding it high.
            self._refused = True
        else:
            self._buzzer, self._refused = Buzzer(self.pin, None), False
            self._store(self.pin)
            self.play(_TRIAL_TUNE)

    def switch_off(self) -> None:
        self._refused = False
        if self._buzzer and self.pin is not None:
            PulledDown(self.pin)
            self._buzzer, self.tune = None, b""
            self._store(None)

    def _store(self, pin: "int | None") -> None:
        self.wiring["buzzer"] = pin
        learnt.store(storage, self.wiring)


class BuzzerPin:
    name = later(b"BUZZER PIN")

    def __init__(self, buzzer: ChosenBuzzer) -> None:
        self._buzzer = buzzer

    def text(self) -> bytes:
        return (
            t(b"NONE", b"pin") if self._buzzer.pin is None else ("GP%d" % self._buzzer.pin).encode()
        )

    def warning(self) -> bytes:
        return b""

    def change(self, step: int) -> None:
        buzzer = self._buzzer
        buzzer.switch_off()
        taken = learnt.used(buzzer.wiring)
        choices = [None] + [pin for pin in learnt.PINS if pin not in taken]
        buzzer.pin = choices[(choices.index(buzzer.pin) + step) % len(choices)]


class LearnAgain:
    """The row WIRING of SETTINGS. Holding BOOTSEL does the same, whatever has been learnt."""

    name = later(b"WIRING")

    def __init__(self) -> None:
        self._looked_at = ticks_ms()
        self._looks_down = 0  # How many looks in a row have found BOOTSEL down.

    def text(self) -> bytes:
        return t(b"REDO", b"wiring")

    def warning(self) -> bytes:
        return t(b"Forget the wiring, and learn it again? Your save stays.")

    def change(self, step: int) -> None:
        _learn_again()

    def poll(self) -> None:
        now = ticks_ms()
        if 0 <= ticks_diff(now, self._looked_at) < _BOOTSEL_MS:
            return
        self._looked_at = now
        if bootsel_button():
            self._looks_down += 1
            return
        # It waits for the release, because a reset with BOOTSEL down would start the boot loader.
        held, self._looks_down = self._looks_down >= _BOOTSEL_LOOKS, 0
        if held:
            _learn_again()
