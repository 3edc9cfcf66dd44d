"""A rotary encoder, with its common pin to ground. Interrupts follow every edge."""

from time import ticks_ms

from machine import Pin

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.inputs.controls import Controls

# Clockwise, `a` closes, then `b`; `a` opens, then `b`. This is the place in that, by 2 * a + b.
_PHASES = const(b"\2\1\3\0")


class Encoder:
    def __init__(self, controls: "Controls", ccw: int, a: int, b: int, edges: int) -> None:
        """`ccw` and the next switch are a step each way. A step has 4 `edges`, or 2."""
        self._ccw, self._cw = controls.switches[ccw : ccw + 2]
        self._a, self._b = Pin(a, Pin.IN, Pin.PULL_UP), Pin(b, Pin.IN, Pin.PULL_UP)
        self._edges = edges
        self._phase = _PHASES[2 * self._a.value() + self._b.value()]
        self._travel = 0  # in edges since the last rest; a bounce goes there and back
        for line in (self._a, self._b):
            line.irq(self._changed, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _changed(self, _line: Pin) -> None:
        phase = _PHASES[2 * self._a.value() + self._b.value()]
        turn = (phase - self._phase) & 3
        self._phase = phase
        if turn & 1:
            self._travel += 2 - turn
        elif self._travel:  # an edge may have been missed, on the way that it was going
            self._travel += turn if self._travel > 0 else -turn
        if phase % self._edges == 0:
            if abs(self._travel) >= self._edges:
                (self._cw if self._travel > 0 else self._ccw).press(ticks_ms())
            self._travel = 0
