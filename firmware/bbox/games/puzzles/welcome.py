"""A new handheld opens on the first lesson, so that the very first press fires a ray."""

from bbox import const
from bbox.screens.launch import begin

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.seams import Shell


def show(app: "Shell") -> None:
    begin(app, "puzzles", {"puzzle": "lessons-1"}, introduce=True)
    lesson: Any = app.views[-1]
    lesson.welcome()
