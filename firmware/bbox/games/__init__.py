"""The registry. Each game has a folder here; docs/architecture.md says what goes in one."""

from bbox import const
from bbox.loader import borrow, load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# In the main menu's order. A place here is also a game's kind in puzzle codes: only append.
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
    return load("games." + name)


def part(name: str, module: str) -> "Any":
    """A module in the game's folder, such as "view". It stays until the main menu."""
    return load("games.%s.%s" % (name, module))


def screen(name: str, module: str) -> "Any":
    """One that is opened now and then, such as "help". It makes way for the next."""
    return borrow("games.%s.%s" % (name, module))
