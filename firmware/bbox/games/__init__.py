"""The registry. Each game has a folder here; docs/architecture.md says what goes in one."""

from bbox import const
from bbox.loader import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.records.profile import Profile
    from bbox.seams import Record

# In the main menu's order. A game's place here is also its kind in puzzle codes, so only append.
GAMES = [
    "classic",
    "crystal",
    "cube",
    "puzzles",
    "daily",
]


def title(name: str) -> bytes:
    return name.upper().encode()


def about(name: str) -> "Any":
    """The game's __init__.py, which is small: its SETTINGS, and whatever else it declares."""
    return load("games.%s" % name)


def view_module(name: str, profile: "Profile", record: "Record | None") -> str:
    """The module that plays a record, or that deals a game if there is none.

    That is the game's view.py, unless the game has a view_module() to name another.
    """
    choose = getattr(about(name), "view_module", None)
    return choose(profile, record) if choose else "games.%s.view" % name


def view_for(name: str, profile: "Profile", record: "Record | None") -> "Any":
    """Load that module, and return its class of view."""
    # Each nested import takes 600 bytes of a Pico's 8 KiB stack, so load the lowest first.
    for layer in ("play.field", "play.view") + getattr(about(name), "BUILT_ON", ()):
        load(layer)
    return load(view_module(name, profile, record)).VIEW
