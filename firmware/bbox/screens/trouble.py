"""Telling the player that something went wrong."""

import sys
from io import StringIO

from bbox import const
from bbox.ui.menu import Dialog, nothing, tell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.seams import Shell

LOG = "bbox-error.txt"
_MOST_LETTERS = const(44)  # An error is cut to this, so that the rest of the notice fits.


def reject_save(app: "Shell", fault: str, kept: str) -> None:
    """Say that a bad save was kept under another name, and save whatever could be read of it."""
    app.save()
    outcome = "kept as " + kept if kept else "kept, so saving is off"
    text = "The save is %s. It is %s. You can still play." % (fault, outcome)
    print("BBOX:", text)
    tell(app, b"SORRY", printable(text[-100:]))


def printable(text: str) -> bytes:
    return bytes([code if 32 <= code < 127 else 32 for code in text.encode()])


class Crash(Dialog):
    """The notice of a crash. It waits for a press, so a fault in the main menu cannot loop."""

    reports_crash = True


def report_crash(app: "Shell", error: Exception) -> None:
    app.home()
    details: Any = StringIO()
    sys.print_exception(error, details)
    try:
        app.platform.files.write(LOG, details.getvalue().encode())
    except OSError:
        pass  # The filesystem may be full. The screen and the serial port still tell.
    words = printable("%s: %s" % (type(error).__name__, error))[:_MOST_LETTERS]
    text = words + b"\nYour last save is safe. See " + LOG.encode()
    app.open(Crash(app, b"SORRY, BBOX WENT WRONG", ((b"MAIN MENU", nothing),), text))
