"""A hint, a page at a time, drawn on the field."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.engine.rays import heading
from bbox.engine.reasoning.hints import Hint, Page
from bbox.keys import DOWN, ENTER, HINT, RIGHT
from bbox.loader import load, release
from bbox.ui.aside import draw_aside, draw_progress
from bbox.ui.canvas import SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import LEFT_RIGHT, RING, SMALL, SPOT, U_TURN
from bbox.ui.view import FOOT, SIDEBAR, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.flat.view import FlatPlay
    from bbox.seams import Task


# The reasoner's modules, which take too long to import between two looks at the buttons.
_REASONER = (
    "engine.reasoning.patterns",
    "engine.reasoning.reasons",
)


class HintView(View):
    """A hint counts, then reasons, and then advises a ray if the game has any to fire.

    Each of those is a task of its own, and its code is released before the next is loaded.
    """

    number = 0  # Of the page on show, from 1.
    sketch = 0

    def __init__(self, play: "FlatPlay", advises: bool) -> None:
        super().__init__(play.app)
        self.play = self.timed = play
        self.advises = advises  # The coach's pages are still to come.
        self.page = Page(b"")
        self.pages: list[Page] = []  # Those that are ready, after the one on show.
        self.task = self.count()

    def count(self) -> "Task":
        game, certain = self.play.game, self.play.certain()
        if not certain:
            least, most = game.counts()
            rays, found = zip(game.shots, game.results), game.guesses() if game.ANSWERS else ()
            search = load("engine.solver").Search(game.size, least, rays, found, most)
            release(self.bookmark)
            for percent in search.run():
                yield percent // 12 * 4
            certain = search.certain(True), search.certain(False)
        self.hint = Hint(game, self.play.field.name, *certain)
        self.pages = self.hint.correction()
        if self.pages:
            self.turn()
        else:
            self.task = self.reason()

    def reason(self) -> "Task":
        game, hint = self.play.game, self.hint
        for name in _REASONER:
            load(name)
            yield 32
        least, most = game.counts()
        atoms, empty = hint.marked(hint.atoms, GUESS), hint.marked(hint.empty, EMPTY)
        rays = zip(game.shots, game.results)
        reasoner = load(_REASONER[-1]).Reasoner(game.size, least, rays, atoms, empty, most)
        release(self.bookmark)
        for percent in reasoner.run():
            yield 32 + percent // 6 * 4
        if reasoner.step:
            self.pages = hint.explanation(reasoner.step)
        elif not self.advises:
            self.pages = hint.last_resort()
        self.turn()

    def advise(self) -> "Task":
        self.advises = False
        for name in ("engine.solver", "engine.coach"):
            load(name)
            yield 0
        advise = load("engine.reasoning.advice").advise
        release(self.bookmark)
        self.pages = yield from advise(self.hint, self.number > 0)
        self.turn()

    def on_last_page(self) -> bool:
        return not (self.pages or self.advises) or self.play.game.status > 0

    def turn(self) -> None:
        """Show the next page, or else begin to work it out."""
        if not self.pages:
            self.task = self.advise()
            return
        self.page = page = self.pages.pop(0)
        self.sketch = 0
        self.number += 1
        if self.number == 1:
            page.text += self.letters(page)
        if page.cursor:
            self.play.field.go(page.cursor)
        if self.number == 1 or page.settles:
            self.play.take_hint(page.settles)

    def letters(self, page: Page) -> bytes:
        """Where the rim has letters, they hide the numbers that rays are named by."""
        field, rays = self.play.field, self.play.game.ray
        labels = [bytes((field.label(rays[port]),)) for port in page.ports if rays[port]]
        if not (labels and labels[0].isalpha()):
            return b""
        return b"\nOn the rim: %s." % b", ".join(labels).upper()

    def key(self, key: int) -> None:
        onward = key == ENTER or key == HINT
        if self.task:
            if not onward:  # That would be one press too many, and not a wish to stop.
                self.app.close()
        elif key < ENTER:
            step = 1 if key == RIGHT or key == DOWN else -1
            self.sketch = (self.sketch + step) % max(1, len(self.page.sketches))
        elif onward and not self.on_last_page():
            self.turn()
        else:
            self.app.close()

    def describe(self) -> bytes:
        return b"Thinking" if self.task else b"Hint: " + self.page.text

    def draw(self, canvas: Canvas) -> None:
        page, state = self.page, (self.number, self.sketch)
        if not self.number:  # The game stays on the screen, so that stopping is instant.
            self.play.draw(canvas)
            return
        if not canvas.renew(SCREEN, state):
            return
        self.draw_field(canvas)
        draw_aside(canvas, b"HINT", page.text)
        onward = b" END" if self.on_last_page() else b" MORE"
        canvas.text(SIDEBAR, FOOT, self.app.prompts["enter"] + onward, SMALL)
        if len(page.sketches) > 1:
            place = b"%c%d/%d" % (LEFT_RIGHT, self.sketch + 1, len(page.sketches))
            canvas.right(WIDTH, -1, place, SMALL)

    def draw_field(self, canvas: Canvas) -> None:
        field, page = self.play.field, self.page
        grid, squares = field.grid, bytearray(field.game.marks)
        atoms, paths = page.sketches[self.sketch] if page.sketches else (b"", [])
        for cell in field.game.guesses(MAYBE) if paths else ():  # They are no part of the sketch.
            squares[cell] = 0
        for cell in atoms:
            squares[cell] = GUESS if squares[cell] == GUESS else RING
        field.refresh()
        field.draw_box(canvas, False, squares)
        for number, path in enumerate(paths):
            for at in range(1, len(path)):
                grid.join(canvas, path[at - 1], path[at], dotted=number > 0)
        for cell in page.squares if paths else ():  # Inverted squares would swamp a path.
            if cell not in atoms:
                grid.cover(canvas, cell, SPOT)
        for path in paths:
            if path[0] == path[1]:  # It is reflected at the door, so there is no line to draw.
                grid.cover(canvas, path[0] + heading(field.game.box, path[0]), U_TURN)
        for port in page.ports if self.number == 1 else ():
            grid.draw_arrow(canvas, port)

    def draw_cursor(self, canvas: Canvas) -> None:
        game, ports = self.play.game, self.page.ports
        exits = [game.other_end(port) or port for port in ports if game.ray[port]]
        squares = [] if self.page.sketches else list(self.page.squares)
        for cell in sorted(set(squares + list(ports) + exits)):
            self.play.field.highlight(canvas, cell)
        if self.task and (self.progress > 0 or not self.number):  # A page is often ready at once.
            draw_progress(canvas, SIDEBAR, max(0, self.progress), self.app.prompts)


def show(play: "FlatPlay", advises: bool = False) -> None:
    play.app.open(HintView(play, advises))
