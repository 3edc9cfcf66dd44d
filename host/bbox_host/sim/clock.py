"""Simulated time, with the ticks functions of MicroPython's `time`."""

import heapq
from collections.abc import Callable
from itertools import count

WRAP = 1 << 30


class Clock:
    def __init__(self, start_ms: int = 0) -> None:
        self.us = 1000 * start_ms
        self._events: list[tuple[int, int, Callable[[], None]]] = []
        self._order = count()

    def after(self, us: int, event: Callable[[], None]) -> None:
        """Have something happen later, even in the middle of a transfer."""
        heapq.heappush(self._events, (self.us + us, next(self._order), event))

    def advance(self, us: int) -> None:
        end = self.us + us
        while self._events and self._events[0][0] <= end:
            self.us, _, event = heapq.heappop(self._events)
            event()
        self.us = end

    def sleep_ms(self, ms: int) -> None:
        self.advance(1000 * ms)

    def ticks_ms(self) -> int:
        return self.us // 1000 % WRAP

    def ticks_us(self) -> int:
        return self.us % WRAP

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        return (ticks + delta) % WRAP

    @staticmethod
    def ticks_diff(later: int, earlier: int) -> int:
        return (later - earlier + WRAP // 2) % WRAP - WRAP // 2
