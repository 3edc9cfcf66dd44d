"""The view of a lesson in the cube: some boards to try, and then words over its puzzle.

cube_lesson_page.py does its work, and is in memory only while the player is pressing buttons.
firmware/content/cube-lessons.toml has the pages, and explains their directions.
"""

from bbox import const
from bbox.keys import PLANE
from bbox.ui.canvas import SCREEN, Canvas
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.cube import CubeField
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.keys import ENTER, MENU, POINTED
    from bbox.ui.view import FOOT
    from bbox.words import t


class CubeLesson(View):
    """ENTER makes a board's move, and then goes on. If its atoms show, arrows try other beams."""

    wants = PLANE

    # cube_lesson_page.py sets these.
    field: "CubeField"
    board: "dict[str, Any]"  # The page's directions. Only a board has an "entry".
    texts: "list[bytes]"  # A board has two until its move is made, and the first is on show.
    is_last: bool
    revision = 0

    def __init__(self, play: "PlayScreen", number: int) -> None:
        """It opens at a page, counted from 0, or with too high a number at the last."""
        super().__init__(play.app)
        self.play, self.number = play, number

    def revealed(self) -> None:
        if not self.revision:
            from bbox.games.cube_lesson_page import open_page

            open_page(self, self.number)

    def key(self, key: int) -> "Request":
        from bbox.games.cube_lesson_page import press

        return press(self, key)

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, self.revision):
            from bbox.games.cube_lesson_page import draw_page

            draw_page(self, canvas)

    if __debug__:

        def describe(self) -> bytes:
            from bbox.games.cube_lesson_page import words

            field = self.field
            said = [
                words(self).replace(b"\n", b" "),
                field.describe_cursor(),
                field.naming(t(b"Atoms: {cell}"), field.atoms),
                field.naming(t(b"Supposed atoms: {cell}"), self.board.get("rings", ())),
            ]
            return b"\n".join(said + ([field.describe_shown_ray()] if field.shown_ray else []))

        def details(self) -> "list[bytes]":
            from bbox.games.cube_lesson_page import prompt

            return [prompt(self)] + self.field.details()

        def tap(self, tap: "Tap") -> int:
            """Once a board's own beam has been fired, a tap on the cube tries another."""
            cell = -1 if tap.y > FOOT else self.field.cell_at(tap.x, tap.y)
            if tap.long or cell < 0 or len(self.texts) > 1 or not self.field.sandbox:
                return MENU if tap.long else ENTER
            self.field.jump(cell)
            self.revision += 1
            return POINTED
