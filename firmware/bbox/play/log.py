"""Every ray or beam of a game, in firing order."""

from bbox import const
from bbox.ui.canvas import LINE, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import BELOW_TITLE
from bbox.words import tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.play.field import Field

_LABEL_X = const(19)


class Log(Pages):
    """The log's lines are made a page at a time, because the cube can have 296 beams."""

    def __init__(self, app: "App", field: "Field") -> None:
        super().__init__(app)
        count = len(field.game.shots)
        if field.game.IN_CUBE:
            self.title = tf(b"BEAM LOG: {count} FIRED", count=count)
        else:
            self.title = tf(b"RAY LOG: {count} FIRED", count=count)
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
            name = field.long_name(port)
            if result == port:
                words = tf(b"{port} reflected", port=name)
            elif field.comes_out(result):
                # Translators: A line of the log has 102 pixels.
                words = tf(b"{port} to {other}", port=name, other=field.long_name(result))
            elif field.game.IN_CUBE:
                words = tf(b"{port} trapped", port=name)
            else:
                words = tf(b"{port} absorbed", port=name)
            lines.append(b"%d\t%s" % (ray + 1, words))
        return lines

    def draw_page(self, canvas: Canvas) -> None:
        draw_list(canvas, self.title, self.page_lines())
        for row, ray in enumerate(self._rays()):
            canvas.glyph(_LABEL_X, BELOW_TITLE + LINE * row, self.field.label(ray + 1), SMALL)

    if __debug__:

        def describe(self) -> bytes:
            lines = self.page_lines()
            if not self.field.game.IN_CUBE:  # Only Classic has a log, and its rays have letters.
                letters = [bytes((self.field.label(ray + 1),)).upper() for ray in self._rays()]
                letters = [tf(b"letter {ray}", ray=letter) for letter in letters]
                lines = [b"%s, %s" % pair for pair in zip(lines, letters)]
            return b". ".join([self.title] + lines)
