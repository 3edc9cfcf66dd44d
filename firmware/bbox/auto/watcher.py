"""Watching unknown pins for a press, with nothing stronger than the chip's own pulls.

In each round, every pin is read pulled up and then pulled down. A button to ground shows in the
first reading, and one to 3V3 in the second. A stick holds its voltage against both pulls.
"""

from time import ticks_add, ticks_diff, ticks_ms

from machine import ADC, Pin

from bbox import const
from bbox.inputs.high import PulledDown
from bbox.records.learnt import ANALOGUE, FALLS, HIGH, LOW, RISES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from bbox.auto.learning import Press

_FULL = const(65535)
_MARGIN = const(10_000)  # A reading this near to 0 is low, and one this near to _FULL is high.
_PUSHED = const(60)  # A stick is pushed at this percentage of the way from its centre to an end.
_CHARGE_MS = const(12)  # The pulls are weak, and a button may have a capacitor.
_QUIET_ROUNDS = const(2)  # A press is over when nothing is pressed in this many rounds.
_SURVEY_ROUNDS = const(16)
_MOST_CHANGES = const(3)  # A survey allows for a pin's first reading, and one impatient press.
_STUCK_MS = const(3000)  # A pin that stays changed for this long is taken to rest that way.
_SURE_MS = const(1500)  # A pin in doubt must keep still this long after the player lets go.


def pause(ms: int) -> "Iterator[None]":
    end = ticks_add(ticks_ms(), ms)
    while ticks_diff(end, ticks_ms()) > 0:
        yield


def _converter(pin: int) -> "ADC | None":
    try:
        return ADC(Pin(pin)) if pin in ANALOGUE else None
    except ValueError:  # An RP2350B measures voltages on other pins than a Pico does.
        return None


class _Line:
    """One pin. Its readings are a pair, pulled up and pulled down, each from 0 to _FULL."""

    def __init__(self, pin: int) -> None:
        self.pin = pin
        # A pin that something holds low may have a button to 3V3 with a resistor to ground. Or it
        # may have the opposite, with the button down. Only time tells which is its resting level.
        self.in_doubt = False
        self._free = False  # In the last round, it followed the chip's pulls.
        self._adc = _converter(pin)
        self._readings = [0, 0]
        self._rest = [0, 0]

    def pull(self, down: int) -> None:
        self._line = PulledDown(self.pin) if down else Pin(self.pin, Pin.IN, Pin.PULL_UP)

    def read(self, down: int) -> None:
        """Take the middle one of three readings, so that a spike is dropped."""
        adc, line = self._adc, self._line
        three = [adc.read_u16() if adc else _FULL * line.value() for _ in range(3)]
        self._readings[down] = sorted(three)[1]

    def rest(self) -> bool:
        """Take the latest readings as how it rests. Returns whether that is a change."""
        before, self._rest = self._rest, self._readings[:]
        return any(abs(before[down] - self._rest[down]) > 2 * _MARGIN for down in range(2))

    def rests_low(self) -> bool:
        return self._rest[0] < _MARGIN

    def rests_high(self) -> bool:
        return self._rest[1] > _FULL - _MARGIN

    def _rests_between(self) -> bool:
        """Whether it rests between low and high, as a stick does."""
        return self._rest[0] < _FULL - _MARGIN and self._rest[1] > _MARGIN

    def way(self) -> int:
        """How it differs from its rest, as one of learnt.py's ways, or -1 if it does not."""
        (up, down), (rest_up, rest_down) = self._readings, self._rest
        if self._rests_between():
            if max(up, down) * 100 < rest_down * (100 - _PUSHED):
                return FALLS
            far = (min(up, down) - rest_up) * 100 > (_FULL - rest_up) * _PUSHED
            return RISES if far else -1
        if up < _MARGIN and rest_up > _FULL - _MARGIN:
            return LOW
        if down > _FULL - _MARGIN and rest_down < _MARGIN:
            return HIGH
        return -1

    def notice_release(self) -> None:
        """If nothing holds it at either end now, this is its rest, whatever it did at first.

        It takes two rounds, since a press that begins in the middle of one looks the same.
        """
        up, down = self._readings
        was_free, self._free = self._free, up > _MARGIN and down < _FULL - _MARGIN
        if was_free and self._free and not self._rests_between():
            self.rest()
            self.in_doubt = False

    def notice_press(self) -> None:
        self._free = False


class Watcher:
    def __init__(self, pins: "list[int]") -> None:
        self._all = {pin: _Line(pin) for pin in pins}
        self._lines = list(self._all.values())  # Those that keep still enough to be watched.
        self._pulled_down = 0

    def _pull(self, down: int) -> None:
        self._pulled_down = down
        for line in self._lines:
            line.pull(down)

    def _read(self) -> "list[Press]":
        """Returns what is pressed."""
        for line in self._lines:
            line.read(self._pulled_down)
        return [(line.pin, line.way()) for line in self._lines if line.way() >= 0]

    def _round(self) -> "Generator[None, None, list[Press]]":
        pressed: list[Press] = []
        for down in range(2):
            self._pull(down)
            yield from pause(_CHARGE_MS)
            pressed = self._read()
        return pressed

    def glance(self) -> bool:
        """Half a round, for a caller that sleeps in between. Returns whether anything is down."""
        pressed = self._read()
        self._pull(1 - self._pulled_down)
        return bool(pressed)

    def survey(self) -> "Iterator[None]":
        """Note how each pin rests, and leave out any that will not keep still."""
        self._lines = lines = list(self._all.values())
        changes = [0] * len(lines)
        for _ in range(_SURVEY_ROUNDS):
            yield from self._round()
            changes = [count + line.rest() for count, line in zip(changes, lines)]
        for line in lines:
            line.in_doubt = line.in_doubt or line.rests_low()
        self._lines = [line for line, count in zip(lines, changes) if count <= _MOST_CHANGES]

    def press(self, patience_ms: int) -> "Generator[None, None, Press | None]":
        """Wait until one thing alone is pressed and let go. None if no press begins in time."""
        asked = ticks_ms()
        while ticks_diff(ticks_ms(), asked) < patience_ms:
            seen = dict((yield from self._round()))  # The first way that each pin went.
            if not seen:
                for line in self._lines:
                    line.notice_release()
                continue
            for pin in seen:
                self._all[pin].notice_press()
            began, quiet = ticks_ms(), 0
            while quiet < _QUIET_ROUNDS and ticks_diff(ticks_ms(), began) < _STUCK_MS:
                pressed = yield from self._round()
                for pin, way in pressed:
                    seen.setdefault(pin, way)
                quiet = 0 if pressed else quiet + 1
            if not quiet:
                for pin in seen:
                    self._all[pin].in_doubt = seen[pin] < FALLS
                yield from self.survey()
            elif len(seen) == 1:
                return seen.popitem()
        return None

    def in_doubt(self, pin: int) -> bool:
        """Whether what seemed a press of this pin may have been the gap between two."""
        return self._all[pin].in_doubt

    def make_sure(self, pin: int) -> "Generator[None, None, Press]":
        """Wait for a pin in doubt to keep still. Returns the press that it really makes."""
        line, since = self._all[pin], ticks_ms()
        while ticks_diff(ticks_ms(), since) < _SURE_MS:
            yield from self._round()
            if line.rest():
                since = ticks_ms()
        line.in_doubt = False
        return pin, HIGH if line.rests_low() else LOW

    def held_pins(self) -> "list[tuple[int, str]]":
        """The pins that something keeps "low" or "high", as a stuck button does."""
        lines = [self._all[pin] for pin in sorted(self._all)]
        low = [(line.pin, "low") for line in lines if line.rests_low()]
        return low + [(line.pin, "high") for line in lines if line.rests_high()]

    def stop(self) -> None:
        """Leave every pin as a reset does."""
        for line in self._all.values():
            line.pull(1)
