"""Every ray or beam of a game, in firing order."""

from bbox import const
from bbox.ui.canvas import LINE, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.pages import ROWS, Lines
from bbox.ui.view import BELOW_TITLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.screens.board import Board
    from bbox.seams import Shell

_LABEL_X = const(19)


class Log(Lines):
    """Lines are made a page at a time, as the cube can have 296."""

    def __init__(self, app: "Shell", title: bytes, board: "Board") -> None:
        super().__init__(app, b"%s: %d FIRED" % (title, len(board.game.shots)), [])
        self.board = board

    def count(self) -> int:
        return max(1, -(-len(self.board.game.shots) // ROWS))

    def _rays(self) -> range:
        first = ROWS * self.page
        return range(first, min(first + ROWS, len(self.board.game.shots)))

    def page_lines(self) -> "list[bytes]":
        board, lines = self.board, []
        for ray in self._rays():
            port, result = board.game.shots[ray], board.game.results[ray]
            link = b"to " if board.comes_out(result) and result != port else b""
            words = (ray + 1, board.name(port), link, board.outcome(port, result))
            lines.append(b"%d\t%s %s%s" % words)
        return lines

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        for row, ray in enumerate(self._rays()):
            canvas.glyph(_LABEL_X, BELOW_TITLE - 1 + LINE * row, self.board.label(ray + 1), SMALL)


def show(app: "Shell", title: bytes, board: "Board") -> None:
    app.open(Log(app, title, board))
