"""UNDO, REDO and CLEAR on the play screen, and the view that repeats one of them at a press."""

from bbox import const
from bbox.engine.history import clear, redo, undo
from bbox.keys import CLEAR, ENTER, NOTE, NOTES, PLANE, REDO, UNDO
from bbox.ui.canvas import DARK, HEIGHT, WIDTH, Canvas
from bbox.ui.view import BACK, FOOT, SIDEBAR, Back, View, draw_warning
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.ui.view import FINGER


def rewind(play: "PlayScreen", key: int) -> "Request":
    """Make one step. If that was chosen from the menu, each further one is a single press."""
    if key == CLEAR or key == play.app.guard.last_key:
        return _step(play, key)
    return Again(play, lambda: _step(play, key))


def _step(play: "PlayScreen", key: int) -> None:
    cells = play.playthrough.rewind({UNDO: undo, REDO: redo, CLEAR: clear}[key])
    if len(cells) == 1 and key != CLEAR:
        play.field.jump(cells[0])
    if key == UNDO:
        # Translators: These answer UNDO, in 62 pixels by 2 lines.
        play.say(t(b"Taken back.") if cells else t(b"Nothing to take back."))
    elif key == REDO:
        # Translators: These answer REDO, in 62 pixels by 2 lines.
        play.say(t(b"Put back.") if cells else t(b"Nothing to put back."))
    play.moved()


class Again(View):
    """It shows the screen below, on which it makes a step as it opens and at each ENTER.

    It stays open when there is no step left, so that a press too many cannot fire or guess.
    The button for notes only closes it. Any other also does on that screen what it always does.
    """

    wants = NOTES | PLANE

    def __init__(self, screen: View, step: "Callable[[], None]") -> None:
        super().__init__(screen.app)
        self.screen, self.timed, self._step = screen, screen.timed, step
        # Translators: There are 60 pixels.
        self.words = tf(b"{enter} AGAIN", enter=screen.app.prompts["enter"])
        self.key(ENTER)

    def key(self, key: int) -> "Request":
        screen = self.screen
        if key != ENTER:
            screen.task = self.task
            return BACK if key == NOTE else Back(lambda: screen.key(key))
        self._step()
        self.task = screen.task
        return None

    def draw(self, canvas: Canvas) -> None:
        self.screen.draw(canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        self.screen.draw_cursor(canvas)
        canvas.fill(SIDEBAR - 1, FOOT, WIDTH, HEIGHT, DARK)
        draw_warning(canvas, FOOT, self.words)

    if __debug__:

        def describe(self) -> bytes:
            enter = self.app.prompts["enter"]
            again = tf(b"{enter} does it again, and an arrow goes on.", enter=enter)
            return self.screen.describe() + b"\n" + again

        def counts(self) -> "list[bytes]":
            return self.screen.counts()

        def details(self) -> "list[bytes]":
            return self.screen.details()

        def tap(self, tap: "Tap") -> int:
            return ENTER if tap.x >= SIDEBAR and tap.y >= FOOT - FINGER else NOTE
