"""UNDO, REDO and CLEAR on the play screen."""

from bbox import const
from bbox.engine.history import clear, redo, undo
from bbox.keys import CLEAR, REDO, UNDO

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.screen import PlayScreen


def rewind(play: "PlayScreen", key: int) -> None:
    cells = play.playthrough.rewind({UNDO: undo, REDO: redo, CLEAR: clear}[key])
    if len(cells) == 1 and key != CLEAR:
        play.field.jump(cells[0])
    if key == UNDO:
        play.say(b"Taken back." if cells else b"No note to take back.")
    elif key == REDO:
        play.say(b"Put back." if cells else b"Nothing to put back.")
    play.moved()
