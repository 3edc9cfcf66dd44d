"""A lesson's words, beside its puzzle."""

from bbox import const
from bbox.ui.aside import draw_aside
from bbox.ui.canvas import Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.pages import Pages
from bbox.ui.view import FOOT, PANEL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.puzzles.view import PuzzlePlay
    from bbox.seams import Shell


class Lesson(Pages):
    def __init__(self, app: "Shell", play: "PuzzlePlay") -> None:
        super().__init__(app)
        assert play.lesson
        self.board = play.board
        self.title, texts, asked = play.lesson
        self.texts: list[bytes] = list(texts)
        if asked:
            self.texts[-1] += b" Pick its exit, or the atom that it hits."
        elif len(play.game.atoms) > 1:
            note = app.prompts.get("note", b"NOTE")
            self.texts.append(note + b" marks a square empty. Stuck? The menu has HINT.")

    def count(self) -> int:
        return len(self.texts)

    def describe(self) -> bytes:
        return self.texts[self.page]

    def draw_page(self, canvas: Canvas) -> None:
        board = self.board
        board.refresh()
        board.draw_box(canvas, True, board.game.marks)
        if board.asked:
            board.grid.draw_arrow(canvas, board.asked)
        draw_aside(canvas, self.title.upper(), self.texts[self.page])

    def draw_footer(self, canvas: Canvas) -> None:
        onward = b" MORE" if self.page + 1 < self.count() else b" TRY IT"
        canvas.text(PANEL, FOOT, self.app.prompts["enter"] + onward, SMALL)


def show(app: "Shell", play: "PuzzlePlay") -> None:
    app.open(Lesson(app, play))
