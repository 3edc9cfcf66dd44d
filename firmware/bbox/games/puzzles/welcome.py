"""How the lessons greet a new player, and what they say when they are over."""

from bbox import const
from bbox.screens.launch import begin, choose
from bbox.ui.menu import Dialog

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.progress import Place
    from bbox.seams import Shell


def show(app: "Shell") -> None:
    """A new handheld opens on the first lesson, so that the very first press fires a ray.

    Nobody chose that lesson. So until a ray is fired it is not saved, and one press skips it.
    """
    begin(app, "puzzles", {"puzzle": "lessons-1"}, introduce=True)
    lesson: Any = app.views[-1]
    lesson.kept = False


def say_farewell(app: "Shell", last_lesson: "Place") -> None:
    app.home()
    items = (
        (b"MORE PUZZLES", lambda: last_lesson.open_next(app)),
        (b"PLAY CLASSIC", lambda: choose(app, "classic")),
    )
    text = b"The lessons are over. In CLASSIC you fire the rays yourself, and a wrong guess loses."
    app.open(Dialog(app, b"WELL DONE!", items, text))
