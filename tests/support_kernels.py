"""Machine code checks nothing, so under CPython the kernels run on buffers that check for it."""

from functools import wraps
from inspect import isfunction, signature
from types import SimpleNamespace

WORD = range(-(2**31), 2**31)
BYTE = range(256)


class Checked:
    """A view of a buffer that refuses an index outside it and a value that it could not hold."""

    def __init__(self, items, values):
        self.items, self.values = items, values

    def __getitem__(self, index):
        assert 0 <= index < len(self.items), f"read at {index} of {len(self.items)}"
        return self.items[index]

    def __setitem__(self, index, value):
        assert 0 <= index < len(self.items), f"write at {index} of {len(self.items)}"
        assert value in self.values, f"{value} does not fit"
        self.items[index] = value


def checked(function):
    """The kernel's function, with each `ptr8` and `ptr32` checked, and each number in or out."""
    kinds = [parameter.annotation for parameter in signature(function).parameters.values()]

    def check(kind, argument):
        if kind is int:
            assert argument in WORD, f"{argument} does not fit"
            return argument
        return Checked(argument, BYTE if kind is bytearray else WORD)

    @wraps(function)
    def call(*arguments):
        result = function(*(check(*pair) for pair in zip(kinds, arguments, strict=True)))
        return result if result is None else check(int, result)

    return call


def checked_module(kernel):
    """A stand-in for a kernel's module, with every function checked."""
    items = vars(kernel).items()
    return SimpleNamespace(
        **{name: checked(item) if isfunction(item) else item for name, item in items}
    )
