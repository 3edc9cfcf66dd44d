"""A rotary encoder, with its common pin to ground. Interrupts follow every edge."""

from time import ticks_diff, ticks_ms

from machine import Pin

from bbox import const
from bbox.inputs.controls import IN_CHORD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.inputs.controls import Controls

# A clockwise step has four phases: `a` closes, `b` closes, `a` opens and `b` opens. This table
# gives the phase from the pins' levels, as 2 * a + b.
_PHASES = const(b"\2\1\3\0")


class Encoder:
    def __init__(self, controls: "Controls", ccw: int, a: int, b: int, edges: int) -> None:
        """`ccw` is the number of the switch for an anticlockwise step, and the next is for a
        clockwise one. `edges` is how many edges make a step: 4, or 2."""
        self._ccw, self._cw = controls.switches[ccw : ccw + 2]
        self._a, self._b = Pin(a, Pin.IN, Pin.PULL_UP), Pin(b, Pin.IN, Pin.PULL_UP)
        self._edges = edges
        self._phase = _PHASES[2 * self._a.value() + self._b.value()]
        self._travel = 0  # Edges turned since the last step. A bounce adds one and takes it away.
        for line in (self._a, self._b):
            line.irq(self._changed, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
            controls.interrupts[line] = self._changed

    def _changed(self, _line: Pin) -> None:
        """The interrupt handler. It may not call Switch's methods, so it queues a step itself."""
        phase = _PHASES[2 * self._a.value() + self._b.value()]
        turn = (phase - self._phase) & 3
        self._phase = phase
        if turn & 1:
            self._travel += 2 - turn
        elif self._travel:  # If an edge was missed, assume that it kept turning the same way.
            self._travel += turn if self._travel > 0 else -turn
        if phase % self._edges:
            return
        travel, self._travel = self._travel, 0
        if abs(travel) < self._edges:
            return
        step = self._cw if travel > 0 else self._ccw
        step.edge = step.pressed_at = now = ticks_ms()
        controls, press = step.controls, step.number
        if step.partner >= 0:
            leader = controls.switches[step.partner]
            if leader.down or abs(ticks_diff(now, leader.edge)) < leader.quiet_ms:
                press += IN_CHORD
        if len(controls.presses) < controls.room:
            controls.presses.append(press)
