"""A puzzle is known by its name if it is built in, and otherwise by its code."""

from bbox import const
from bbox.engine.puzzles import ladder
from bbox.loader import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.puzzles.clues import Clues
    from bbox.seams import Record


def built_in(text: str) -> "tuple[int, int] | None":
    """The pack's place and the puzzle's number."""
    try:
        return ladder.find(text)
    except ValueError:
        return None


def clues_of(text: str) -> "Clues":
    """Raises ValueError if there is no such puzzle."""
    return (
        ladder.load(text)
        if built_in(text)
        else load("engine.puzzles.clue_codes").decode(text.encode())
    )


def code_of(clues: "Clues") -> bytes:
    return load("engine.puzzles.clue_codes").encode(clues)


def record(pack: int, number: int) -> "Record":
    return {"puzzle": ladder.name_of(ladder.PACKS[pack][0], number)}


def find(text: str) -> "Record | None":
    """A built-in puzzle's code opens it by its name, so that hints and solving count for it."""
    place = built_in(text)
    if place:
        return record(*place)
    try:
        clues = clues_of(text)
    except ValueError:
        return None
    code = code_of(clues)
    for name in ladder.with_layout(clues.size, clues.atoms):
        if code_of(ladder.load(name)) == code:
            return {"puzzle": name}
    return {"puzzle": code.decode()}
