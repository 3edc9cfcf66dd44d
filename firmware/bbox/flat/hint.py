"""A hint, a page at a time, drawn on the field."""

from bbox import const
from bbox.engine.game import GUESS, MAYBE
from bbox.engine.rays import heading
from bbox.engine.reasoning.hints import Hint, Page
from bbox.keys import DOWN, ENTER, HINT, RIGHT
from bbox.ui.aside import draw_aside, draw_progress
from bbox.ui.canvas import SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import LEFT_RIGHT, RING, SMALL, U_TURN
from bbox.ui.view import FOOT, SIDEBAR, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.flat.view import FlatPlay
    from bbox.seams import Shell, Task


class HintView(View):
    number = 0  # of the page
    sketch = 0

    def __init__(self, app: "Shell", play: "FlatPlay", hint: Hint) -> None:
        super().__init__(app)
        self.play = play
        self.pages = hint.pages()
        self.page = Page("")
        self.task = self.turn()

    def turn(self) -> "Task":
        for page in self.pages:
            if isinstance(page, Page):
                self.show(page)
                return
            yield page // 4 * 4  # a step of the bar

    def show(self, page: Page) -> None:
        play = self.play
        self.page, self.sketch = page, 0
        self.number += 1
        if self.number == 1:
            page.text += self.letters(page)
        if page.cursor:
            play.field.go(page.cursor)
        if self.number == 1 or page.settles:
            play.take_hint(page.settles)
        if play.game.status:
            self.app.close()

    def letters(self, page: Page) -> bytes:
        """Where the rim has letters, they hide the numbers that rays are named by."""
        field, rays = self.play.field, self.play.game.ray
        labels = [bytes((field.label(rays[port]),)) for port in page.ports if rays[port]]
        if not (labels and labels[0].isalpha()):
            return b""
        return b"\nOn the rim: %s." % b", ".join(labels).upper()

    def key(self, key: int) -> None:
        if self.task:
            self.app.close()
        elif key < ENTER:
            step = 1 if key == RIGHT or key == DOWN else -1
            self.sketch = (self.sketch + step) % max(1, len(self.page.sketches))
        elif (key == ENTER or key == HINT) and not self.page.last:
            self.task = self.turn()
        else:
            self.app.close()

    def describe(self) -> bytes:
        return b"Thinking" if self.task else b"Hint: " + self.page.text

    def draw(self, canvas: Canvas) -> None:
        page, state = self.page, (self.number, self.sketch)
        if not self.number:  # the game stays on the screen, so that stopping is instant
            self.play.draw(canvas)
            return
        if not canvas.renew(SCREEN, state):
            return
        self.draw_field(canvas)
        draw_aside(canvas, b"HINT", page.text)
        onward = b" END" if page.last else b" MORE"
        canvas.text(SIDEBAR, FOOT, self.app.prompts["enter"] + onward, SMALL)
        if len(page.sketches) > 1:
            place = b"%c%d/%d" % (LEFT_RIGHT, self.sketch + 1, len(page.sketches))
            canvas.right(WIDTH, -1, place, SMALL)

    def draw_field(self, canvas: Canvas) -> None:
        field, page = self.play.field, self.page
        grid, squares = field.grid, bytearray(field.game.marks)
        atoms, paths = page.sketches[self.sketch] if page.sketches else (b"", [])
        for cell in field.game.guesses(MAYBE) if paths else ():  # here, "?" is one of "these"
            squares[cell] = 0
        for cell in atoms:
            squares[cell] = GUESS if squares[cell] == GUESS else RING
        field.refresh()
        field.draw_box(canvas, False, squares)
        for path in paths:
            for at in range(1, len(path)):
                grid.join(canvas, path[at - 1], path[at])
        for cell in page.squares if paths else ():  # inverted squares would swamp a path
            if cell not in atoms:
                grid.cover(canvas, cell, field.MARKS[MAYBE])
        for path in paths:
            if path[0] == path[1]:  # reflected at the door, so there is no line to draw
                grid.cover(canvas, path[0] + heading(field.game.box, path[0]), U_TURN)
        for port in page.ports if self.number == 1 else ():
            grid.draw_arrow(canvas, port)

    def draw_cursor(self, canvas: Canvas) -> None:
        game, ports = self.play.game, self.page.ports
        exits = [game.other_end(port) or port for port in ports if game.ray[port]]
        squares = [] if self.page.sketches else list(self.page.squares)
        for cell in set(squares + list(ports) + exits):
            self.play.field.highlight(canvas, cell)
        if self.task and (self.progress > 0 or not self.number):  # a page is often ready at once
            draw_progress(canvas, SIDEBAR, max(0, self.progress))


def show(app: "Shell", play: "FlatPlay") -> None:
    app.open(HintView(app, play, Hint(play.game)))
