"""An analogue stick, as four switches of which one at most is down."""

from time import ticks_diff, ticks_ms

from machine import ADC, Pin

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.inputs.controls import Controls

_FULL = const(65535)
_SAMPLES = const(8)
_AT_REST = const(20_000)  # A centre may be this far from half way. One fed from 5 V is at 49,650.
_PUSHED = const(55)  # This and the next are percentages of the way from the centre to an end.
_LET_GO = const(30)
_SPRING_MS = const(25)  # A stick that is let go overshoots the centre for this long.


class _Axis:
    def __init__(self, pin: int, inverted: bool) -> None:
        self._adc = ADC(Pin(pin))
        self._sign = -1 if inverted else 1
        centre = sum([self._adc.read_u16() for _ in range(_SAMPLES)]) // _SAMPLES
        self._centre = centre if abs(centre - _FULL // 2) < _AT_REST else _FULL // 2

    def lean(self) -> int:
        """The lean, from -100 to 100. To drop spikes, the smaller of two readings counts."""
        first, second = self._adc.read_u16() - self._centre, self._adc.read_u16() - self._centre
        offset = first if abs(first) < abs(second) else second
        return self._sign * 100 * offset // (_FULL - self._centre if offset > 0 else self._centre)


class Stick:
    def __init__(
        self, controls: "Controls", up: int, x: "tuple[int, bool]", y: "tuple[int, bool]"
    ) -> None:
        """`up` is the first of four switches: up, down, left and right. An axis is its pin, and
        whether it is inverted. If not, its voltage rises to the right, or downwards."""
        self._switches = controls.switches[up : up + 4]
        for switch in self._switches:
            switch.is_button = False  # An unplugged stick can read as pushed, for ever.
        self._x, self._y = _Axis(*x), _Axis(*y)
        self._pushed = -1
        self._let_go = ticks_ms()
        controls.polls.append(self._poll)

    def _poll(self) -> None:
        pushed = self._pushed
        if pushed >= 0:  # It keeps its direction however it wanders, until it is let go.
            lean = (self._y if pushed < 2 else self._x).lean()
            if (lean if pushed & 1 else -lean) < _LET_GO:
                self._pushed = -1
                self._switches[pushed].set(False)
                self._let_go = ticks_ms()
            return
        if 0 <= ticks_diff(ticks_ms(), self._let_go) < _SPRING_MS:
            return
        x, y = self._x.lean(), self._y.lean()
        if abs(x) > _PUSHED or abs(y) > _PUSHED:
            self._pushed = 2 + (x > 0) if abs(x) > abs(y) else int(y > 0)
            self._switches[self._pushed].set(True)
