"""BBOX's firmware. The same files run under MicroPython and CPython: see docs/architecture.md."""

import sys

# Whether this interpreter can load the kernels' machine code, which is in version 6.3 of the .mpy
# format and for ARMv6-M. The processors numbered 4 to 8 run that: both Picos, but not RISC-V.
_mpy: int = getattr(sys.implementation, "_mpy", 0)
MACHINE_CODE = _mpy & 0x3FF == 0x306 and 4 <= _mpy >> 10 & 15 <= 8

if MACHINE_CODE:  # An import from bbox.kernels then reads the file of that name in bbox/native.
    from bbox import kernels

    kernels.__path__ = __path__ + "/native"  # pyright: ignore


def const(value: "Value") -> "Value":
    """MicroPython's compiler inlines whatever passes through a function of this name."""
    return value


TYPE_CHECKING = False
if TYPE_CHECKING:
    from bbox.seams import Buffer as Buffer
    from bbox.seams import Value
else:
    Buffer = bytearray
