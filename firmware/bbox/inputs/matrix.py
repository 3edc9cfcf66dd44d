"""A key matrix. Rows are only ever pulled low, so no set of keys can make a short circuit."""

from machine import Pin

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.inputs.controls import Controls

_MOST_KEYS = const(2)  # With three keys down, a matrix with no diodes can show a fourth.


class Matrix:
    def __init__(
        self,
        controls: "Controls",
        first: int,
        rows: "Sequence[int]",
        columns: "Sequence[int]",
        places: "Sequence[int]",
    ) -> None:
        """Its keys are the switches numbered from `first`. `places` says where each is in the
        matrix, counting along each row in turn."""
        self._rows = [Pin(pin, Pin.OPEN_DRAIN, Pin.PULL_UP, value=0) for pin in rows]
        self._columns = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in columns]
        self._keys = list(zip(controls.switches[first:], places))
        self._seen = bytearray(len(rows) * len(columns))
        self._resting = True
        controls.polls.append(self._poll)

    def _poll(self) -> None:
        if self._resting:  # Every row is low, so any key would show on its column.
            for column in self._columns:
                if not column.value():
                    break
            else:
                return
        count = self._scan()
        self._resting = not count
        if count <= _MOST_KEYS:
            for switch, place in self._keys:
                if self._seen[place] != switch.down:
                    switch.set(not switch.down)

    def _scan(self) -> int:
        """Returns how many keys are down."""
        rows, seen = self._rows, self._seen
        for row in rows:
            row.value(1)
        place = count = 0
        for row in rows:
            row.value(0)
            for column in self._columns:
                # Read twice, as one reading may be noise.
                seen[place] = down = not (column.value() or column.value())
                count += down
                place += 1
            row.value(1)
        for row in rows:
            row.value(0)
        return count
