"""What a board's controls do to its pins. The simulator and the emulated Pico share this."""

from collections.abc import Callable, Mapping

from bbox_host.boards.board import Board


class Contacts:
    def __init__(self, board: Board, changed: Callable[[], None]) -> None:
        self.board = board
        self.grounded: set[int] = set()  # The pins that a closed contact joins to ground.
        self.powered: set[int] = set()  # Those that one joins to 3V3.
        self.bridged: set[tuple[int, int]] = set()  # Pairs that a matrix's key joins together.
        self.wipers = dict.fromkeys(board.stick.values(), 0.5)  # Each is a fraction of 3.3 V.
        self._high = {board.buttons[name] for name in board.high}
        self._changed = changed

    def set_button(self, pin: int, down: bool) -> None:
        closed = self.powered if pin in self._high else self.grounded
        (closed.add if down else closed.discard)(pin)
        self._changed()

    def set_key(self, row: int, column: int, down: bool) -> None:
        bridge = (self.board.matrix.rows[row], self.board.matrix.columns[column])
        (self.bridged.add if down else self.bridged.discard)(bridge)
        self._changed()

    def set_wiper(self, pin: int, fraction: float) -> None:
        self.wipers[pin] = fraction
        self._changed()

    def forced(self, pin: int, driven: Mapping[int, int]) -> int | None:
        """The level that something outside holds a pin at, given the chip's outputs."""
        if pin in self.grounded or pin in self.powered:
            return int(pin in self.powered)
        if pin in self.wipers:
            return int(self.wipers[pin] >= 0.5)
        net = {pin}
        for _ in self.bridged:
            net.update(*(bridge for bridge in self.bridged if net.intersection(bridge)))
        return min((driven[other] for other in net - {pin} if other in driven), default=None)
