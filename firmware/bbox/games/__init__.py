"""The registry. Each game has a folder here; docs/architecture.md says what goes in one."""

from bbox import const
from bbox.loader import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# In the main menu's order. A game's place here is also its kind in puzzle codes, so only append.
GAMES = [
    "classic",
    "crystal",
    "cube",
    "puzzles",
]


def title(name: str) -> bytes:
    return name.upper().encode()


def about(name: str) -> "Any":
    """The game's __init__.py, which is small: its SETTINGS, and whatever else it declares."""
    return load("games.%s" % name)
