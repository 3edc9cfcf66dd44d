"""The stubs give the clock's readings a type of their own. Only the type checker reads this."""

from time import _TicksMs  # pyright: ignore[reportPrivateUsage]

Ticks = _TicksMs | int
