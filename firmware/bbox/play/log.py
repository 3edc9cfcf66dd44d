"""Every ray or beam of a game, in firing order."""

from bbox import const
from bbox.ui.canvas import LINE, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import BELOW_TITLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.play.field import Field

_LABEL_X = const(19)


class Log(Pages):
    """The log's lines are made a page at a time, because the cube can have 296 beams."""

    def __init__(self, app: "App", field: "Field") -> None:
        super().__init__(app)
        self.title = b"%s LOG: %d FIRED" % (field.RAY.upper(), len(field.game.shots))
        self.field = field

    def count(self) -> int:
        return max(1, -(-len(self.field.game.shots) // ROWS))

    def _rays(self) -> range:
        first = ROWS * self.page
        return range(first, min(first + ROWS, len(self.field.game.shots)))

    def page_lines(self) -> "list[bytes]":
        field, lines = self.field, []
        for ray in self._rays():
            port, result = field.game.shots[ray], field.game.results[ray]
            if field.comes_out(result) and result != port:
                words = b"%s to %s" % (field.long_name(port), field.long_name(result))
            else:
                words = b"%s %s" % (field.long_name(port), field.outcome(port, result))
            lines.append(b"%d\t%s" % (ray + 1, words))
        return lines

    def draw_page(self, canvas: Canvas) -> None:
        draw_list(canvas, self.title, self.page_lines())
        for row, ray in enumerate(self._rays()):
            canvas.glyph(_LABEL_X, BELOW_TITLE - 1 + LINE * row, self.field.label(ray + 1), SMALL)

    if __debug__:

        def describe(self) -> bytes:
            lines = self.page_lines()
            if not self.field.game.IN_CUBE:  # Only Classic has a log, and its rays have letters.
                letters = [bytes((self.field.label(ray + 1),)).upper() for ray in self._rays()]
                lines = [b"%s, letter %s" % pair for pair in zip(lines, letters)]
            return b". ".join([self.title] + lines)
