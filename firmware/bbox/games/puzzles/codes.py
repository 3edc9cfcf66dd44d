"""A puzzle is known by its name if it is built in, and otherwise by its code."""

from bbox import const
from bbox.engine import ladder
from bbox.loader import borrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.clues import Clues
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
        ladder.load(text) if built_in(text) else borrow("engine.clue_codes").decode(text.encode())
    )


def code_of(clues: "Clues") -> bytes:
    return borrow("engine.clue_codes").encode(clues)


def record(pack: int, number: int) -> "Record":
    return {"puzzle": ladder.name_of(ladder.PACKS[pack][0], number)}


def find(text: str) -> "Record | None":
    place = built_in(text)
    try:
        return record(*place) if place else {"puzzle": code_of(clues_of(text)).decode()}
    except ValueError:
        return None
