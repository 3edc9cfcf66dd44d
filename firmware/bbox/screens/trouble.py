"""Telling the player that something went wrong."""

import sys
from io import StringIO

from bbox import const
from bbox.ui.menu import Dialog, notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.app.loop import App

LOG = "bbox-error.txt"
_MOST_LETTERS = const(44)  # An error is cut to this, so that the rest of the notice fits.
_ALARM = const(b"\x16\xfa\x2c\xfa\x16\xfa")


def printable(text: str) -> bytes:
    return bytes([code if 32 <= code < 127 else 32 for code in text.encode()])


def reject_save(app: "App", fault: str) -> Dialog:
    """Keep a bad save under another name, and say so."""
    from bbox.records.save import set_aside

    name = set_aside(app.profile)
    outcome = "kept as " + name if name else "kept, so saving is off"
    text = "The save is %s. It is %s. You can still play." % (fault, outcome)
    print("BBOX:", text)
    return notice(app, b"SORRY", printable(text[-100:]))


def complain_of_display(app: "App") -> None:
    """It cannot be told on the display, so it is told by the serial port and the buzzer."""
    print("BBOX: %s. Run `bbox doctor`." % app.display.complaint)
    app.display.complaint = ""
    app.beep(_ALARM)


def battery_notice(app: "App") -> Dialog:
    return notice(app, b"BATTERY LOW", b"Change or charge it soon.")


def crash_notice(app: "App", error: Exception) -> Dialog:
    """It waits for a press, so that a fault in the main menu cannot loop."""
    details: Any = StringIO()
    sys.print_exception(error, details)
    try:
        app.platform.files.write(LOG, details.getvalue().encode())
    except OSError:
        pass  # The filesystem may be full. The screen and the serial port still tell.
    words = printable("%s: %s" % (type(error).__name__, error))[:_MOST_LETTERS]
    text = words + b"\nYour last save is safe. See " + LOG.encode()
    dialog = Dialog(app, b"SORRY, BBOX WENT WRONG", ((b"MAIN MENU", None),), text)
    dialog.reports_crash = True
    return dialog
