"""A lesson's words, beside its puzzle."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS
from bbox.engine.rays import ATOM, new_box
from bbox.ui.aside import draw_aside
from bbox.ui.canvas import Canvas
from bbox.ui.glyphs import DOUBTS, RING, SMALL, U_TURN
from bbox.ui.pages import Pages
from bbox.ui.view import FOOT, SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.puzzles.view import PuzzlePlay
    from bbox.seams import Shell

_ICONS = {b"@": GUESS, b"o": RING, b"-": EMPTY}


class Lesson(Pages):
    def __init__(self, app: "Shell", play: "PuzzlePlay") -> None:
        super().__init__(app)
        assert play.lesson
        self.field = play.field
        self.title, self.texts, _ = play.lesson

    def count(self) -> int:
        return len(self.texts)

    def describe(self) -> bytes:
        prompts, text = self.app.prompts, self.texts[self.page].split(b"|")[0]
        move = b" and ".join([prompts[key] for key in ("move", "vertical") if key in prompts])
        text = text.replace(b"{move}", move).replace(b"{enter}", prompts["enter"])
        return text.replace(b"{note}", prompts.get("note", b"NOTE"))

    def draw_page(self, canvas: Canvas) -> None:
        field, grid, game = self.field, self.field.grid, self.field.game
        signs = [
            (word[:1], int(word[1:])) for word in self.texts[self.page].partition(b"|")[2].split()
        ]
        squares = bytearray(game.SPACE if signs and not field.asked else game.marks)
        box = new_box(game.size, game.atoms if field.asked else ())
        wedges = bytearray(game.SPACE)
        for sign, cell in signs:
            squares[cell] = _ICONS.get(sign, squares[cell])
            if sign in b"@o":
                box[cell] = ATOM
            elif sign == b"!":
                wedges[cell] = DOUBTS + grid.side(cell)
        rays = [cell for sign, cell in signs if sign == b">"]
        field.refresh()
        field.draw_box(canvas, not rays, squares)
        grid.draw_on_walls(canvas, wedges)
        for port in rays:
            grid.draw_path(canvas, box, port)
        if field.asked:
            grid.draw_arrow(canvas, rays[0] if rays else field.asked)
        for sign, cell in signs:
            if sign in b"#>":
                field.highlight(canvas, cell)
            elif sign == b"u":
                grid.cover(canvas, cell, U_TURN)
        draw_aside(canvas, self.title.upper(), self.describe())

    def draw_footer(self, canvas: Canvas) -> None:
        onward = b" MORE" if self.page + 1 < self.count() else b" TRY IT"
        canvas.text(SIDEBAR, FOOT, self.app.prompts["enter"] + onward, SMALL)


def show(app: "Shell", play: "PuzzlePlay") -> None:
    app.open(Lesson(app, play))
