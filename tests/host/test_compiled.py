"""What the compiled modules must be like, for the sake of a Pico's heap."""

import io

from bbox_host.boards import boardfile
from bbox_host.install.build import compile_module, loose_files

BLOCK = 16  # of the heap, in bytes


def number(file):
    """A number of an .mpy file has seven bits in each byte, and bit 7 says that more follow."""
    value = 0
    while (byte := file.read(1)[0]) & 128:
        value = (value | byte & 127) << 7
    return value | byte


def points_past_its_table(module):
    """MicroPython keeps a module's names and then its constants in one table, and points to each.

    With no constants, the second pointer is to the table's end. If that is also the end of a block,
    the collector keeps whatever lies next, which has been as much as 9 KiB of forgotten code.
    """
    file = io.BytesIO(module[4:])
    names, constants = number(file), number(file)
    return not constants and 4 * ((names + 1) // 2) % BLOCK == 0


def test_no_module_keeps_garbage_alive():
    modules = loose_files(boardfile.load("pico")) | loose_files(boardfile.load("auto"))
    # A Pico's Arm cores load the kernels from bbox/native.
    loaded = [path for path in modules if ".mpy" in path and "kernels/" not in path]
    found = [path for path in loaded if points_past_its_table(modules[path])]
    assert not found, "use one name more or fewer in these, or two"


def test_that_check_counts_names_and_constants():
    def module(names, value):
        return compile_module("m.py", "".join(f"n{n} = {value}\n" for n in range(names)))

    # A module's own name and "<module>" are two more.
    found = [n for n in range(1, 16) if points_past_its_table(module(n, 0))]
    assert found == [5, 6, 13, 14]
    assert not points_past_its_table(module(6, b"a constant"))
