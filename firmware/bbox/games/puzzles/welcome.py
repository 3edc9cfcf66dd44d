"""The offer of lessons, at first power-up."""

from bbox import const
from bbox.screens.launch import begin
from bbox.ui.menu import Dialog, nothing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell


def show(app: "Shell") -> None:
    items = (
        (b"START THE LESSONS", lambda: begin(app, "puzzles", None, True)),
        (b"NOT NOW", nothing),
    )
    text = b"New to Black Box? A few short lessons teach it. They are in PUZZLES too.\n%s chooses."
    app.open(Dialog(app, b"WELCOME TO BBOX", items, text % app.prompts["enter"]))
