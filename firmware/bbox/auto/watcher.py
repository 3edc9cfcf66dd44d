"""Watching unknown pins for a press, with nothing stronger than the chip's own pulls.

Every pin is read pulled up, and then pulled down. A button to ground shows in the first reading
and one to 3V3 in the second. A stick holds its voltage against both.
"""

from time import ticks_add, ticks_diff, ticks_ms

from machine import ADC, Pin

from bbox import const
from bbox.auto.learnt import ANALOGUE, FALLS, HIGH, LOW, RISES
from bbox.inputs.high import PulledDown

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from bbox.auto.learning import Press

_FULL = const(65535)
_END = const(10_000)  # a voltage this near to either end is no stick at rest
_PUSHED = const(60)  # per cent of the way from the centre to an end
_SETTLE_MS = const(12)  # the pulls are weak, and a button may have a capacitor
_RESTS = const(2)  # rounds of readings that must agree, to be sure that all is still
_SURVEY = const(16)  # rounds, to see how each pin rests
_MOST_CHANGES = const(3)  # in those: the first reading, and one impatient press
_STUCK_MS = const(3000)  # then it is no press: it is how things are


def pause(ms: int) -> "Iterator[None]":
    end = ticks_add(ticks_ms(), ms)
    while ticks_diff(end, ticks_ms()) > 0:
        yield


class _Line:
    def __init__(self, pin: int) -> None:
        self.pin = pin
        self._adc = ADC(Pin(pin)) if pin in ANALOGUE else None
        self._readings = [0, 0]  # pulled up, and pulled down: each from 0 to _FULL
        self._rest = [0, 0]

    def pull(self, down: int) -> None:
        self._line = PulledDown(self.pin) if down else Pin(self.pin, Pin.IN, Pin.PULL_UP)

    def read(self, down: int) -> None:
        """The middle of three, which drops a spike."""
        adc, line = self._adc, self._line
        three = [adc.read_u16() if adc else _FULL * line.value() for _ in range(3)]
        self._readings[down] = sorted(three)[1]

    def rest(self) -> bool:
        """Take this as how it rests. Returns whether that is a change."""
        before, self._rest = self._rest, self._readings[:]
        return any(abs(before[down] - self._rest[down]) > 2 * _END for down in range(2))

    def way(self) -> int:
        """How it differs from rest, or -1."""
        (up, down), (rest_up, rest_down) = self._readings, self._rest
        if rest_up < _FULL - _END and rest_down > _END:
            if max(up, down) * 100 < rest_down * (100 - _PUSHED):
                return FALLS
            far = (min(up, down) - rest_up) * 100 > (_FULL - rest_up) * _PUSHED
            return RISES if far else -1
        if up < _END and rest_up > _FULL - _END:
            return LOW
        if down > _FULL - _END and rest_down < _END:
            return HIGH
        return -1

    def let_go(self) -> bool:
        """Nothing holds it at either end, so it is at rest, whatever it was doing at first."""
        up, down = self._readings
        if self._rest[0] < _FULL - _END and self._rest[1] > _END:
            return False
        return up > _END and down < _FULL - _END


class Watcher:
    def __init__(self, pins: "list[int]") -> None:
        self._lines = self._all = [_Line(pin) for pin in pins]

    def _round(self) -> "Generator[None, None, list[Press]]":
        """Returns what is pressed."""
        for down in range(2):
            for line in self._lines:
                line.pull(down)
            yield from pause(_SETTLE_MS)
            for line in self._lines:
                line.read(down)
        return [(line.pin, line.way()) for line in self._lines if line.way() >= 0]

    def start(self) -> "Iterator[None]":
        """Note how each pin rests, and leave out any that will not keep still."""
        self._lines = self._all
        changes = [0] * len(self._all)
        for _ in range(_SURVEY):
            yield from self._round()
            changes = [count + line.rest() for count, line in zip(changes, self._all)]
        self._lines = [line for line, count in zip(self._all, changes) if count <= _MOST_CHANGES]

    def press(self) -> "Generator[None, None, Press]":
        """Wait until one thing alone is pressed, and let go."""
        while True:
            seen: set[Press] = set((yield from self._round()))
            if not seen:
                for line in self._lines:
                    if line.let_go():
                        line.rest()
                continue
            began, still = ticks_ms(), 0
            while still < _RESTS and ticks_diff(ticks_ms(), began) < _STUCK_MS:
                pressed = yield from self._round()
                seen.update(press for press in pressed if press[0] not in dict(seen))
                still = 0 if pressed else still + 1
            if not still:
                yield from self.start()
            elif len(seen) == 1:
                return seen.pop()

    def stop(self) -> None:
        """Leave every pin as a reset does."""
        for line in self._all:
            line.pull(1)
