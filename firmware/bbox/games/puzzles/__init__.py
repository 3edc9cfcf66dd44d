"""Puzzles: lessons, graded packs, and endless new ones."""

from bbox import const
from bbox.loader import bookmark, load, release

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


def view_module(profile: "Profile", record: "Record | None") -> str:
    """Lessons and the cube's puzzles each have a view of their own."""
    before = bookmark()
    progress = load("play.progress")
    release(before)
    place = progress.place_of(record.get("puzzle")) if record else progress.next_unsolved(profile)
    if place and place.pack[0] == "lessons":
        return "games.puzzles.lesson"
    if place and place.pack in progress.CUBE_PACKS:
        return "games.cube.puzzle"
    return "games.puzzles.view"
