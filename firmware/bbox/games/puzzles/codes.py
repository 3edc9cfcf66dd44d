"""Finding the puzzle that a typed name or code stands for."""

from bbox import const
from bbox.engine.puzzles import clue_codes, ladder
from bbox.play.progress import place_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Record


def find(text: str) -> "Record | None":
    """A built-in puzzle's code opens it by its name, so that hints and solving count for it."""
    place = place_of(text)
    if place:
        return place.record()
    try:
        clues = clue_codes.decode(text.encode())
    except ValueError:
        return None
    code = clue_codes.encode(clues)
    for name in ladder.with_layout(clues.size, clues.atoms):
        if clue_codes.encode(ladder.load(name)) == code:
            return {"puzzle": name}
    return {"puzzle": code.decode()}
