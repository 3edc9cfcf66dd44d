"""A hint in the flat box, drawn on the field."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE, MOST_COUNTED
from bbox.engine.rays import heading
from bbox.engine.reasoning.hints import Hint
from bbox.keys import DOWN, RIGHT
from bbox.play.hint import HintPager
from bbox.ui.canvas import LINE, SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import RING, SMALL, SPOT, U_TURN
from bbox.ui.view import BELOW_TITLE, FOOT, SIDEBAR, draw_title
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.flat import FlatField
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request, Tap, Task

if __debug__:
    from bbox.keys import ENTER, LEFT


def hint(play: "PlayScreen", field: "FlatField") -> "Request":
    if len(play.game.atoms) <= MOST_COUNTED:
        return FlatHint(play, field)
    from bbox.ui.menu import notice

    words = tf(b"It works with up to {count} atoms.", count=MOST_COUNTED)
    return notice(play.app, t(b"THE COACH IS OFF"), words)


class FlatHint(HintPager):
    """A hint counts, then reasons, and then advises a ray if the game has any to fire.

    Each of those is a task of its own, so that its code is forgotten before the next is imported.
    A press must wait for an import, so a task pauses between one and the next.
    """

    ROWS = 6
    sketch = 0  # Which of the page's sketches is on show.

    def __init__(self, play: "PlayScreen", field: "FlatField") -> None:
        super().__init__(play)
        self.field, self.game = field, field.game
        self.advises = play.playthrough.coached  # The coach's pages are still to come.
        self.task = self.count()

    def count(self) -> "Task":
        game = self.game
        if self.play.playthrough.built_in:  # It has one answer, so every square is certain.
            certain = game.atoms, [cell for cell in game.places() if cell not in game.atoms]
        else:
            from bbox.engine.solver import Search

            yield 0
            least, most = game.counts()
            rays, found = zip(game.shots, game.results), game.guesses() if game.ANSWERS else ()
            search = Search(game.size, least, rays, found, most)
            for percent in search.run():
                yield percent // 34 * 12  # Each new number has the screen drawn again.
            certain = search.certain(True), search.certain(False)
        self.hint = Hint(game, self.field.long_name, *certain)
        self.pages = self.hint.correction()
        if self.pages:
            self.turn()
        else:
            self.task = self.reason()

    def reason(self) -> "Task":
        game, hint = self.game, self.hint
        import bbox.kernels.ways

        yield 32
        import bbox.engine.reasoning.patterns  # noqa: F401

        yield 32
        from bbox.engine.reasoning.reasons import Reasoner

        yield 32
        least, most = game.counts()
        atoms, empty = hint.marked(hint.atoms, GUESS), hint.marked(hint.empty, EMPTY)
        reasoner = Reasoner(game.size, least, zip(game.shots, game.results), atoms, empty, most)
        for percent in reasoner.run():
            yield 32 + percent // 6 * 4
        if reasoner.step:
            self.pages = hint.explanation(reasoner.step)
        elif not self.advises:
            self.pages = hint.last_resort()
        self.turn()

    def advise(self) -> "Task":
        self.advises = False
        import bbox.engine.solver

        yield 0
        import bbox.engine.coach  # noqa: F401

        yield 0
        from bbox.engine.reasoning.advice import advise

        self.pages = yield from advise(self.hint, self.number > 0)
        self.turn()

    def has_more(self) -> bool:
        return bool(self.pages or self.advises) and not self.game.status

    def turn(self) -> None:
        """Show the next page, or else begin to work it out."""
        if not self.pages:
            self.task = self.advise()
            return
        field, page = self.field, self.pages[0]
        self.sketch = 0
        super().turn()
        if self.number == 1 or page.settles or page.cursor:
            field.shown_ray = 0  # The ray on show must suit the new marks, and the cursor.
            field.go(page.cursor or field.cursor)
            self.play.moved()

    def arrow(self, key: int) -> None:
        step = 1 if key == RIGHT or key == DOWN else -1
        self.sketch = (self.sketch + step) % max(1, len(self.page.sketches))

    def draw_page(self, canvas: Canvas) -> None:
        page = self.page
        if not canvas.renew(SCREEN, (self.number, self.rest, self.sketch)):
            return
        self.draw_field(canvas)
        draw_title(
            canvas, t(b"PRACTICE") if self.play.playthrough.practice else t(b"HINT"), SIDEBAR
        )
        canvas.paragraph(SIDEBAR, BELOW_TITLE, self.text)
        canvas.text(SIDEBAR, FOOT, self.prompt(), SMALL)
        if len(page.sketches) > 1:
            place = b"< %d/%d >" % (self.sketch + 1, len(page.sketches))
            canvas.right(WIDTH, 0, place, SMALL)

    def draw_field(self, canvas: Canvas) -> None:
        field, page = self.field, self.page
        grid, squares = field.grid, bytearray(field.game.marks)
        atoms, paths = page.sketches[self.sketch] if page.sketches else (b"", [])
        for cell in field.game.guesses(MAYBE) if paths else ():  # They are no part of the sketch.
            squares[cell] = 0
        for cell in atoms:
            squares[cell] = GUESS if squares[cell] == GUESS else RING
        for cell in page.squares if paths else ():  # Inverted squares would swamp a path.
            if cell not in atoms:
                squares[cell] = SPOT
        for path in paths:
            if path[0] == path[1]:  # It is reflected at the door, so there is no line to draw.
                squares[path[0] + heading(field.game.box, path[0])] = U_TURN
        field.refresh()
        field.draw_box(canvas, False, squares)
        for number, path in enumerate(paths):  # They are only supposed, so none is solid.
            from bbox.play.paths import Paths

            for aside in range(len(paths) - number):  # The first of two is bold.
                for at in range(1, len(path)):
                    Paths(grid).join(canvas, path[at - 1], path[at], True, aside)
        for port in page.ports if self.number == 1 else ():
            grid.draw_arrow(canvas, port)

    def draw_cursor(self, canvas: Canvas) -> None:
        game, page = self.game, self.page
        if page:
            exits = [game.other_end(port) or port for port in page.ports if game.ray[port]]
            squares = [] if page.sketches else list(page.squares)
            for cell in sorted(set(squares + list(page.ports) + exits)):
                self.field.highlight(canvas, cell)
        super().draw_cursor(canvas)

    if __debug__:

        def describe(self) -> bytes:
            if self.task:
                return super().describe()
            page = self.page
            words = [t(b"Practice.")] * self.play.playthrough.practice + [super().describe()]
            atoms, paths = page.sketches[self.sketch] if page.sketches else (b"", [])
            if len(page.sketches) > 1:
                words.append(
                    tf(
                        b"Example {number} of {total}.",
                        number=self.sketch + 1,
                        total=len(page.sketches),
                    )
                )
            for sentence, cells in [
                (t(b"The squares that are pointed out: {cell}."), page.squares),
                (t(b"The atoms that are supposed: {cell}."), atoms),
            ] + [(t(b"A supposed path: {cell}."), path) for path in paths]:
                if cells:
                    words.append(self.field.naming(sentence, cells))
            return b"\n".join(words)

        def takes_swipes(self) -> bool:
            return not self.task and len(self.page.sketches) > 1

        def tap(self, tap: "Tap") -> int:
            """If the page has several sketches, a tap on the box shows the next."""
            key = super().tap(tap)
            if key != ENTER or not self.takes_swipes():
                return key
            if tap.y < LINE + 2 and tap.x >= WIDTH - 32:  # The arrows are here.
                return LEFT if tap.x < WIDTH - 12 else RIGHT
            return RIGHT if tap.x < SIDEBAR else key
