"""Code that is loaded only when a player chooses it: the games, and the larger screens.

All of BBOX at once would not fit a Pico W's heap. Nothing else touches `sys.modules`.
"""

import sys

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> "Any":
    """The module of this name within `bbox`, such as "games.cube.view"."""
    return __import__("bbox." + name, None, None, ("__name__",), 0)


def loaded() -> "list[str]":
    return list(sys.modules)


def release(keep: "list[str]") -> None:
    """Forget every module of ours that has been loaded since loaded() gave this list."""
    for name in loaded():
        if name not in keep and name.startswith("bbox."):
            package, short = name.rsplit(".", 1)
            del sys.modules[name]
            if package in keep:
                delattr(sys.modules[package], short)
