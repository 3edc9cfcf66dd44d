"""Telling the player that something went wrong."""

import sys
from io import StringIO

from bbox import const
from bbox.ui.menu import Dialog, notice
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.app.loop import App

LOG = "bbox-error.txt"
_MOST_LETTERS = const(44)  # An error is cut to this, so that the rest of the notice fits.
_LONGEST_NAME = const(30)  # So is the name of a file.
_FAULTS = {
    "damaged": later(b"The save is damaged."),
    "from a newer BBOX": later(b"The save is from a newer BBOX."),
    "unreadable": later(b"The save is unreadable."),
}
_ALARM = const(b"\x16\xfa\x2c\xfa\x16\xfa")


def printable(text: str) -> bytes:
    return bytes([code if 32 <= code < 127 else 32 for code in text.encode()])


def reject_save(app: "App", fault: str) -> Dialog:
    """Keep a bad save under another name, and say so. The serial port is told in English."""
    from bbox.records.save import set_aside

    name = set_aside(app.profile)
    outcome = "kept as " + name if name else "kept, so saving is off"
    print("BBOX: The save is %s. It is %s. You can still play." % (fault, outcome))
    if name:
        kept = tf(b"It is kept as {name}.", name=printable(name)[-_LONGEST_NAME:])
    else:
        kept = t(b"It is kept, so saving is off.")
    return notice(app, t(b"SORRY"), b" ".join((t(_FAULTS[fault]), kept, t(b"You can still play."))))


def complain_of_display(app: "App") -> None:
    """It cannot be told on the display, so it is told by the serial port and the buzzer."""
    print("BBOX: %s. Run `bbox doctor`." % app.display.complaint)
    app.display.complaint = ""
    app.beep(_ALARM)


def battery_notice(app: "App") -> Dialog:
    return notice(app, t(b"BATTERY LOW"), t(b"Change or charge it soon."))


def crash_notice(app: "App", error: Exception) -> Dialog:
    """It waits for a press, so that a fault in the main menu cannot loop."""
    details: Any = StringIO()
    sys.print_exception(error, details)
    try:
        app.platform.files.write(LOG, details.getvalue().encode())
    except OSError:
        pass  # The filesystem may be full. The screen and the serial port still tell.
    words = printable("%s: %s" % (type(error).__name__, error))[:_MOST_LETTERS]
    # Translators: The name is bbox-error.txt, and all must fit two lines.
    text = words + b"\n" + tf(b"Your last save is safe. See {name}", name=LOG.encode())
    dialog = Dialog(app, t(b"SORRY, BBOX WENT WRONG"), ((t(b"MAIN MENU"), None),), text)
    dialog.reports_crash = True
    return dialog
