"""BBOX's firmware. The same files run under MicroPython and CPython."""


def const(value: int) -> int:
    """MicroPython's compiler inlines whatever passes through a function of this name."""
    return value
