"""A view is one thing on the screen. The app keeps them in a stack, and the top one gets keys."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

BAR = b"\x7f" * 64  # inverts a line of text in one half of the screen


class View:
    def __init__(self, app: "Shell") -> None:
        self.app = app
        self.screen = app.screen

    if TYPE_CHECKING:  # subclasses supply these

        def draw(self) -> None:
            """Draw all of the view. The app calls this when the view comes to the top."""
            ...

        def key(self, key: int) -> None:
            """Act on a key, and draw what that changed."""
            ...

    def takes_note(self) -> bool:
        """Whether NOTE means something now. If not, its button opens the menu or goes back."""
        return False
