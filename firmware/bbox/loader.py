"""Loads code when a player needs it, and lets it go afterwards.

All of BBOX at once would not fit a Pico's heap. Loaded modules are kept like a pile of plates:
release() takes off everything that was loaded after a bookmark, and nothing else ever unloads.
docs/architecture.md lists the moments at which that happens.
"""

import sys

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_loaded: "list[str]" = []  # The modules that load() has imported, oldest first.


def load(name: str) -> "Any":
    """Import a module within `bbox`, such as "games.cube.view", and return it."""
    name = "bbox." + name
    if name not in sys.modules:
        before = sys.modules.copy()
        try:
            __import__(name, None, None, (), 0)
        finally:  # An import that fails half way has still loaded some modules.
            added = [new for new in sys.modules if new not in before and new.startswith("bbox.")]
            _loaded.extend(sorted(added))
    return sys.modules[name]


def bookmark() -> int:
    """Stands for all that is loaded now. A bookmark of 0 stands for nothing loaded."""
    return len(_loaded)


def release(keep: int) -> None:
    """Forget the modules loaded since a bookmark. Code that is running lives on until it ends."""
    while len(_loaded) > keep:
        name = _loaded.pop()
        package, short = name.rsplit(".", 1)
        del sys.modules[name]
        delattr(sys.modules[package], short)
