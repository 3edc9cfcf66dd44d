"""Frees code that is no longer in use. All of BBOX at once would not fit a Pico's heap.

Only what runs the screens uses this. Other code just imports what it needs, inside a function if it
needs it only for a while.
"""

import sys

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

# Every game is played with these, so once they are loaded they are never forgotten.
_SHARED = const(
    (
        "bbox.engine",
        "bbox.engine.game",
        "bbox.play",
        "bbox.play.field",
        "bbox.play.screen",
        "bbox.records.playthrough",
    )
)


class Scope:
    """The modules that were loaded at the moment when it was made."""

    def __init__(self, without: "Sequence[str]" = ()) -> None:
        # A set would grow a dozen times as it was filled, and so take 3 ms to make.
        self._kept = [name for name in sys.modules if name not in without]

    def later_imports(self) -> "list[str]":
        later = sys.modules.copy()
        for names in (self._kept, _SHARED):
            for name in names:
                later.pop(name, None)
        return list(later)

    def forget_later_imports(self) -> None:
        """Take every other module out of the table, so that the collector can free it.

        A module lives on for as long as its code is running, or an object of its classes is in use.
        """
        for name in self.later_imports():
            del sys.modules[name]
            package, _, short = name.rpartition(".")
            if package in self._kept or package in _SHARED:
                delattr(sys.modules[package], short)
