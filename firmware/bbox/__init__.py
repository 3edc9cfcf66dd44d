"""BBOX's firmware. The same files run under MicroPython and CPython: see docs/architecture.md."""


def const(value: "Value") -> "Value":
    """MicroPython's compiler inlines whatever passes through a function of this name."""
    return value


TYPE_CHECKING = False
if TYPE_CHECKING:
    from bbox.seams import Buffer as Buffer
    from bbox.seams import Value
else:
    Buffer = bytearray
