"""What the coach's views share."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell
    from bbox.ui.screen import Screen
    from bbox.ui.view import View


def coach_off(app: "Shell") -> "View":
    from bbox.ui.pages import notice

    return notice(app, b"THE COACH IS OFF\nIT WORKS WITH UP TO FIVE ATOMS.")


def progress_bar(screen: "Screen", x: int, percent: int) -> None:
    """At the foot of one half of the screen."""
    screen.clear(x, 58, 60, 6)
    screen.frame.rect(x, 58, 52, 6, 1)
    screen.frame.fill_rect(x + 1, 59, percent // 2, 4, 1)
