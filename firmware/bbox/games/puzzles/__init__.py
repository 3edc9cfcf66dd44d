"""Puzzles: lessons, graded packs, and endless new ones."""

from bbox import const
from bbox.loader import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.profile import Profile
    from bbox.seams import Record

SETTINGS = ()
FEWEST = b"second"
FRONT = "games.puzzles.packs"
WELCOME = "games.puzzles.welcome"
CODES = "games.puzzles.codes"

CATEGORY = b"%dx%d, grade %d"  # A best time stands against endless puzzles of its size and grade.

# The packs that have a view of their own. Naming them here saves importing the packs to find out.
_VIEWS = {
    "lessons": "games.puzzles.lesson",
    "cube-lessons": "games.cube.puzzle",
    "salt": "games.cube.puzzle",
    "quartz": "games.cube.puzzle",
}


def view_module(profile: "Profile", record: "Record | None") -> str:
    name = record.get("puzzle") if record else load("play.progress").next_unsolved(profile).name
    return _VIEWS.get(str(name).rpartition("-")[0], "games.puzzles.view")
