"""Working a board's own controls, cleanly or as roughly as real ones."""

import random
from collections.abc import Callable
from functools import partial

from bbox_host.sim.contacts import Contacts

_BOUNCES = 3
_BOUNCE_MS = 0.7  # The longest time between two bounces.
_SPRING = (0.2, -0.65, 0.3, -0.1)  # How far a stick leans, every 3 ms after it is let go.


class Hands:
    def __init__(self, contacts: Contacts, wait: Callable[[float], None]) -> None:
        """`wait` lets the firmware run for some milliseconds."""
        self.contacts, self.board, self.wait = contacts, contacts.board, wait
        self.rough: random.Random | None = None  # With this, contacts bounce and a stick springs.

    def set(self, switch: str, down: bool) -> None:
        """Press, push or let go of one of Board.switches. A knob turns one step for a press."""
        keys = {name: (row, column) for name, row, column in self.board.matrix.keys}
        if switch in self.board.buttons:
            self._close(partial(self.contacts.set_button, self.board.buttons[switch]), down)
        elif switch in keys:
            self._close(partial(self.contacts.set_key, *keys[switch]), down)
        elif switch not in ("cw", "ccw"):
            self._push(switch, down)
        elif down:
            self.turn(switch == "cw")

    def lean(self, axis: str, amount: float) -> None:
        """Lean the stick along an axis, from -1 (left or up) to 1 (right or down)."""
        sign = -1 if axis in self.board.inverted else 1
        self.contacts.set_wiper(self.board.stick[axis], (1 + sign * amount) / 2)

    def turn(self, clockwise: bool, edge_ms: float = 1) -> None:
        pins = [self.board.encoder[name] for name in ("ab" if clockwise else "ba")]
        for pin in pins * (1 if self.board.half_step else 2):
            self._close(partial(self.contacts.set_button, pin), pin not in self.contacts.grounded)
            self.wait(edge_ms)

    def _close(self, contact: Callable[[bool], None], down: bool) -> None:
        contact(down)
        if self.rough:
            for state in (not down, down) * self.rough.randint(1, _BOUNCES):
                self.wait(self.rough.uniform(0.05, _BOUNCE_MS))
                contact(state)

    def _push(self, arrow: str, down: bool) -> None:
        axis, sign = {"up": ("y", -1), "down": ("y", 1), "left": ("x", -1), "right": ("x", 1)}[
            arrow
        ]
        for amount in _SPRING if self.rough and not down else ():
            self.lean(axis, sign * amount)
            self.wait(3)
        self.lean(axis, sign * down)
