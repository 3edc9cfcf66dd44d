"""Code that is loaded only when a player chooses it: the games, and the larger screens.

All of BBOX at once would not fit a Pico W's heap. Nothing else touches `sys.modules`.
"""

import sys

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_borrowed: "list[str]" = []  # the modules that came with the latest borrow()


def load(name: str) -> "Any":
    """A module within `bbox`, such as "games.cube.view". It stays until release()."""
    return _module("bbox." + name, False)


def borrow(name: str) -> "Any":
    """As load(), but it makes way for the next code that is loaded."""
    return _module("bbox." + name, True)


def keep_borrowed() -> None:
    """Let all that is loaded stay, as someone at the REPL would expect."""
    _borrowed.clear()


def loaded() -> "set[str]":
    return set(sys.modules)


def release(keep: "set[str]") -> None:
    """Forget every module of ours that has been loaded since loaded() gave this set."""
    _forget(_since(keep))


def _module(name: str, borrowed: bool) -> "Any":
    if name not in sys.modules:
        _forget(_borrowed)
        before = loaded()
        __import__(name, None, None, (), 0)
        if borrowed:
            _borrowed.extend(_since(before))
    return sys.modules[name]


def _since(before: "set[str]") -> "list[str]":
    return [name for name in loaded() - before if name.startswith("bbox.")]


def _forget(names: "list[str]") -> None:
    """Code that is still in use lives on until it is not."""
    for name in names:
        package, short = name.rsplit(".", 1)
        del sys.modules[name]
        if package not in names:
            delattr(sys.modules[package], short)
    _borrowed.clear()
