"""Telling the player that something went wrong."""

import sys

from bbox import const
from bbox.keys import ENTER
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App

LOG = "bbox-error.txt"


def reject_save(app: "App", fault: str) -> None:
    from bbox.app.save import SAVE
    from bbox.ui.pages import notice

    try:
        name = app.platform.files.set_aside(SAVE)
    except OSError:
        name = ""
    app.protected = app.unsaved = not name
    outcome = "KEPT AS " + name.upper() if name else "IT IS KEPT, SO SAVING IS OFF"
    text = "THE SAVE IS %s\n%s.\nYOU CAN STILL PLAY." % (fault, outcome)
    print("BBOX:", text.replace("\n", " "))
    app.open(notice(app, text.encode()))


def reject_game(app: "App") -> None:
    """The save is whole, but the game in it is impossible. The rest is saved afresh."""
    app.profile.game = ()
    app.home()
    reject_save(app, "DAMAGED")
    app.save()


class Crash(View):
    """Waits for ENTER, so that even a fault in the main menu cannot loop."""

    def __init__(self, app: "App", error: Exception) -> None:
        super().__init__(app)
        words = ("%s: %s" % (type(error).__name__, error)).upper().encode()[:96]
        self.words = bytes([code if 32 <= code <= 90 else 32 for code in words])

    def draw(self) -> None:
        screen = self.screen
        screen.clear()
        screen.text(0, 0, b"SORRY, BBOX WENT WRONG")
        for row in range(3):
            screen.text(0, 12 + 6 * row, self.words[32 * row : 32 * row + 32])
        screen.text(0, 36, b"YOUR LAST SAVE IS SAFE.\nDETAILS: " + LOG.upper().encode())
        screen.text(0, 58, self.app.labels[0] + b": MAIN MENU")

    def key(self, key: int) -> None:
        if key == ENTER:
            self.app.home()


def report_crash(app: "App", error: Exception) -> None:
    if app.views and isinstance(app.views[-1], Crash):
        raise error  # even this screen fails: stop at the REPL, and do not wear out the flash
    sys.print_exception(error)
    try:
        with open(LOG, "w") as file:
            sys.print_exception(error, file)
    except OSError:
        pass  # a full filesystem; the screen and the serial port still tell
    app.reset()
    app.open(Crash(app, error))
