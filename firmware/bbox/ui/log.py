"""Every ray or beam of a game, in firing order."""

from bbox import const
from bbox.ui.pages import ROWS, Lines, cell_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.seams import Shell


class Log(Lines):
    """Opens on the last page. Lines are made a page at a time, as the cube can have 296."""

    def __init__(self, app: "Shell", play: "Any") -> None:
        super().__init__(app, b"FIRED SO FAR: %d" % len(play.game.shots), [])
        self.play = play
        self.page = self.count() - 1

    def count(self) -> int:
        return max(1, -(-len(self.play.game.shots) // ROWS))

    def page_lines(self) -> "list[bytes]":
        first = ROWS * self.page
        return [self.line(n) for n in range(first, min(first + ROWS, len(self.play.game.shots)))]

    def line(self, n: int) -> bytes:
        play = self.play
        entry, result = play.game.shots[n], play.game.results[n]
        if play.game.KIND == 2:
            from bbox.engine.beams import TRAPPED
            from bbox.ui.layer import beam_code

            code = beam_code(play.game, n + 1)
            name, lost, word = cell_name, TRAPPED, b" TRAPPED"
        else:
            code = play.ray_code(n + 1)
            name, lost, word = play.grid.name, 0, b" ABSORBED"
        if result != lost:
            word = b" REFLECTED" if result == entry else b" > " + name(result)
        return b"%3d " % (n + 1) + bytes((code, 32)) + name(entry) + word
