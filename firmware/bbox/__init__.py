"""BBOX's firmware. The same files run under MicroPython and CPython: see docs/architecture.md.

On a Pico every other module is in one archive, which this one mounts as a read-only filesystem.
bbox_host/install/archive.py writes the archive, and describes it.
"""

import sys


def const(value: "Value") -> "Value":
    """MicroPython's compiler inlines whatever passes through a function of this name."""
    return value


TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from bbox.seams import Buffer as Buffer
    from bbox.seams import Value
else:
    Buffer = bytearray

# Where the files are that are not modules. It ends with a slash.
FOLDER = __file__.rsplit("__init__", 1)[0]

# Whether this interpreter can load the kernels' machine code, which is in version 6.3 of the .mpy
# format and for ARMv6-M. The processors numbered 4 to 8 run that: both Picos, but not RISC-V.
_mpy: int = getattr(sys.implementation, "_mpy", 0)
MACHINE_CODE = _mpy & 0x3FF == 0x306 and 4 <= _mpy >> 10 & 15 <= 8

if _mpy and sys.platform == "rp2":
    # This module is itself the filesystem, since a class or another module would take more heap.
    import builtins
    import os

    import bbox

    def open(path: str, mode: str) -> "BinaryIO":
        """The archive, at the start of a module. MicroPython stops reading at the module's end."""
        name = path.encode()
        try:
            file = builtins.open(_archive, "rb")  # noqa: SIM115
            end = file.seek(0, 2)
            file.seek(4 * (sum(name) & 255))
            while 0 < (start := int.from_bytes(file.read(4), "little")) < end:
                file.seek(start + 4)
                if file.read(len(name)) == name:
                    return file
                end = file.seek(start)
            file.close()
        except OSError:
            pass
        raise ImportError("cannot read %s in %s" % (path, _archive))

    def stat(path: str) -> "tuple[int, ...]":
        """An import asks if `x` is a folder, and if not, whether `x.py` or else `x.mpy` is a file.

        To read no flash, this calls any `x.mpy` a file, and leaves the rest to open(). What is
        never in the archive it calls a folder, so that the import passes over it. There must be no
        branch here: Ctrl-C takes effect at a branch, and an import ignores this function's errors.
        """
        is_folder = b" %s " % path.encode() in _folders
        is_folder |= path.endswith(".py") | path.endswith("/__init__.mpy")
        return (0x8000 >> is_folder, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def ilistdir(path: str) -> object:
        """To a tool that lists a board's files, this filesystem is empty."""
        return iter(())

    def statvfs(path: str) -> "tuple[int, ...]":
        return (0,) * 10

    def mount(readonly: bool, mkfs: bool) -> None:
        """MicroPython knows a filesystem by this function."""

    _archive = FOLDER + "code.bin"
    with open("folders", "rb") as file:
        _folders = file.read()
    if b"\n" not in _folders:
        raise ImportError("%s is cut short" % _archive)
    __path__ = "/.bb"  # It is short, as MicroPython keeps the path of every module that it loads.
    try:  # A MicroPython before 1.23 has no vfs.mount(), and must live to say that it is too old.
        os.mount(bbox, __path__)  # pyright: ignore
    except OSError:  # An earlier import has mounted it, and that goes on working.
        pass
    del bbox, file, mount, os

if MACHINE_CODE:  # An import from bbox.kernels then reads the file of that name in bbox/native.
    from bbox import kernels

    kernels.__path__ = __path__ + "/native"  # pyright: ignore
