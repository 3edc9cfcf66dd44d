"""What every game draws: its field with the cursor, and the footer beside it."""

from bbox import const
from bbox.engine.game import GUESS, MAYBE
from bbox.keys import HELD, SHIFTED, J
from bbox.ui.canvas import WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import LINES, SMALL
from bbox.ui.view import FOOT, SIDEBAR, draw_warning
from bbox.words import t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Sequence

    from bbox.app.loop import App
    from bbox.engine.game import Game
    from bbox.seams import Row, Tap, Task

if __debug__:
    from bbox.engine.game import EMPTY, WON, WRONG
    from bbox.keys import ENTER, MENU, NOTE, POINTED
    from bbox.ui.view import FINGER
    from bbox.words import later, tf

SPACE = const(3)  # What a space adds to a line in the large font.

_FOOTER = Area(SIDEBAR - 1, FOOT, WIDTH, 7)


class Field:
    """A game's box or cube on the screen, with its cursor."""

    PULSE_MS = 320  # How long the motion of a new ray lasts.

    sandbox = False  # In a sandbox, the path of the last ray stays on show.

    def __init__(self, game: "Game", traces_ideas: bool) -> None:
        self.game = game
        self.cursor = 0
        self.shown_ray = 0  # The ray that the sidebar describes, or 0. Each field numbers them.
        self.in_margin = False  # The cursor has left the cells for a control beside them.
        self.traces_ideas = traces_ideas
        self._blocked = False  # The last press of an arrow could not move the cursor.

    if TYPE_CHECKING:  # Each field supplies these.

        def go(self, cell: int) -> None: ...

        def step(self, key: int) -> bool:
            """Move as an arrow, J or K does. Returns whether the cursor could."""
            ...

        def leap(self, key: int) -> None:
            """Move as an arrow does with the shift button."""
            ...

        def pass_edge(self, key: int) -> None:
            """Go round the corner, or to the far side, where an arrow is blocked."""
            ...

        def place(self, cell: int) -> "list[int]":
            """A cell's coordinates."""
            ...

        def label(self, ray: int) -> int:
            """The letter or icon, in the small font, of a ray counted from 1."""
            ...

        def comes_out(self, result: int) -> bool: ...

        def state(self, changes: int) -> int:
            """A number that changes whenever the picture must, or when `changes` does."""
            ...

        def ray_results(self) -> "tuple[int, int, int]":
            """The shown ray's entry, its result, and its result by the player's idea, or -1."""
            ...

        def describe_idea(self) -> "list[bytes]":
            """What the picture shows of the player's idea, and of the path that is drawn."""
            ...

        def draw(self, canvas: Canvas) -> None: ...

        def draw_cursor(self, canvas: Canvas) -> None: ...

        def draw_pulse(self, canvas: Canvas, ms: int) -> None:
            """A motion that shows the latest ray going in and coming out."""
            ...

        def cell_at(self, x: int, y: int) -> int:
            """The cell that is drawn at a point, or -1 if the point is in the sidebar."""
            ...

        def draw_shown_ray(self, canvas: Canvas) -> None:
            """Describe the shown ray, where the sidebar has its message."""
            ...

    def move(self, key: int, modifiers: int) -> bool:
        """Move the cursor. Returns whether the key may go on repeating.

        A held arrow that runs into an edge stops there. It passes the edge only if it began there.
        """
        if modifiers & SHIFTED and key < J:
            self.leap(key)
        elif modifiers & HELD and self._blocked and key < J:
            self.pass_edge(key)
            return False
        elif not self.step(key) and not modifiers & HELD:
            self._blocked = True
            return True
        self._blocked = False
        return True

    def work(self) -> "Task | None":
        """The task that brings the picture up to date, if that is too slow to do at once."""

    def would_fire(self) -> bool:
        return self.game.is_port(self.cursor) and not self.game.ray[self.cursor]

    def jump(self, cell: int) -> None:
        self.in_margin = False
        self.go(cell)

    def leave_margin(self) -> bool:
        """Bring the cursor back to the cells. Returns whether it was in the margin."""
        was, self.in_margin = self.in_margin, False
        return was

    def idea(self) -> "list[int]":
        """The cells where the player has put an atom or a "maybe", if those are to be traced."""
        game = self.game
        if game.status or not self.traces_ideas:
            return []
        return game.guesses(GUESS) + game.guesses(MAYBE)

    def name(self, cell: int) -> bytes:
        return b",".join([b"%d" % number for number in self.place(cell)])

    def long_name(self, cell: int) -> bytes:
        return self.name(cell)

    if __debug__:
        # Each table has a sentence for a ray that is not fired, is lost, is reflected or comes out.
        SHOWN_RAY: "Sequence[bytes]"
        BY_THE_IDEA: "Sequence[bytes]"
        LISTED_RAY: "Sequence[bytes]"

        def describe_cursor(self) -> bytes:
            sentences = (
                later(b"{cell}, noted empty"),
                later(b"{cell}, noted maybe"),
                later(b"{cell}, atom"),
                later(b"{cell}, no atom"),
            )
            mark, name = self.game.marks[self.cursor], self.long_name(self.cursor)
            return tf(sentences[mark - 1], cell=name) if mark else name

        def describe_result(self, sentences: "Sequence[bytes]", port: int, result: int) -> bytes:
            """Choose the sentence of a table that suits a ray's result, and fill it in."""
            name = self.long_name(port)
            if result < 0:
                return tf(sentences[0], port=name)
            if not self.comes_out(result):
                return tf(sentences[1], port=name)
            if result == port:
                return tf(sentences[2], port=name)
            return tf(sentences[3], port=name, other=self.long_name(result))

        def describe_shown_ray(self) -> bytes:
            entry, result, mine = self.ray_results()
            words = self.describe_result(self.SHOWN_RAY, entry, result)
            if mine < 0:
                return words
            if mine == result:
                return words + b". " + t(b"Your idea: fits")
            return words + b". " + self.describe_result(self.BY_THE_IDEA, entry, mine)

        def describe(self, verdict: bytes, lines: "list[bytes]") -> bytes:
            """The cursor, any verdict, and the shown ray or else the sidebar's message."""
            cursor = self.describe_cursor()
            if self.would_fire() and not self.shown_ray:
                cursor = tf(b"{port}, not fired", port=cursor)
            message = self.describe_shown_ray() if self.shown_ray else b" ".join(lines)
            return cursor + b". " + (verdict and verdict + b" ") + message

        def naming(self, sentence: bytes, cells: "Iterable[int]") -> bytes:
            """A translated sentence with a list in place of {cell}, or nothing if that is empty."""
            names = b"; ".join([self.long_name(cell) for cell in cells])
            return names and sentence.replace(b"{cell}", names)

        def describe_ray(self, ray: int) -> bytes:
            """A ray that has been fired, counted from 1."""
            port, result = self.game.shots[ray - 1], self.game.results[ray - 1]
            return self.describe_result(self.LISTED_RAY, port, result)

        def describe_rays(self) -> "list[bytes]":
            count = len(self.game.shots)
            heading = later(b"Beams: {count}") if self.game.IN_CUBE else later(b"Rays: {count}")
            return [tf(heading, count=count)] + [self.describe_ray(ray + 1) for ray in range(count)]

        def details(self) -> "list[bytes]":
            """Every ray and every mark. The atoms are named only once they are on show."""
            game, naming = self.game, self.naming
            if self.sandbox:
                listed = naming(t(b"Atoms: {cell}"), game.atoms)
                return [listed or t(b"No atoms")] + self.describe_idea()
            guesses, wrong = game.guesses(), game.guesses(WRONG)
            found = t(b"Atoms found: {cell}")
            if game.status:
                atoms = guesses if game.status == WON else game.atoms  # A twin may have won.
                wrong += [cell for cell in guesses if cell not in atoms]
                missed = [cell for cell in atoms if cell not in guesses]
                marks = [
                    naming(found, [cell for cell in atoms if cell in guesses]),
                    naming(t(b"Atoms missed: {cell}"), missed),
                ]
            else:
                marks = [
                    naming(found if game.ANSWERS else t(b"Atoms placed: {cell}"), guesses),
                    naming(t(b"Noted maybe: {cell}"), game.guesses(MAYBE)),
                    naming(t(b"Noted empty: {cell}"), game.guesses(EMPTY)),
                ]
            marks.append(naming(t(b"Wrong guesses: {cell}"), wrong))
            return self.describe_rays() + marks + self.describe_idea()

        def tap(self, tap: "Tap") -> int:
            """The first tap on a cell only selects it, even if the cursor is there already."""
            cell = self.cell_at(tap.x, tap.y)
            if cell < 0:  # The sidebar names the menu at its foot.
                return MENU if tap.y >= FOOT - FINGER else 0
            if not (self.game.inside(cell) or self.game.is_port(cell)):
                return 0
            self.jump(cell)
            if not self.acts_at(tap.x):
                return POINTED
            return NOTE if tap.long else ENTER if tap.confirms(cell) else POINTED

        def acts_at(self, x: int) -> bool:
            """Whether the cells are large enough there for a tap to do more than select one."""
            return True


if __debug__:

    class Path:
        """A Pen that keeps the cells which a ray reaches, so that they can be named."""

        def __init__(self, entry: int) -> None:
            self.cells = [entry]

        def reach(self, cell: int) -> None:
            if cell != self.cells[-1]:
                self.cells.append(cell)


def draw_row(canvas: Canvas, y: int, row: "Row") -> None:
    canvas.text(SIDEBAR, y, row[0], SMALL)
    canvas.right(WIDTH, y, row[1], SMALL)


def draw_footer(
    canvas: Canvas, app: "App", warning: bytes = b"", onward: bytes = b"", words: bytes = b""
) -> None:
    """Draw the sidebar's last line: a warning, or what ENTER leads on to, or the menu's key.

    If a move of the cursor can change the line, give it ready-made, as `words` from footer().
    """
    warning = app.warning or warning
    if not canvas.renew(_FOOTER, warning or onward or words):
        return
    if warning:
        draw_warning(canvas, FOOT, warning)
    else:
        words = words or footer(app.prompts["enter" if onward else "menu"], onward)
        canvas.text(SIDEBAR, FOOT, words, SMALL)


def footer(prompt: bytes, onward: bytes = b"") -> bytes:
    """Words that fit the sidebar, and say that a button leads on to this, or else to the menu."""
    words = prompt + b" " + onward if onward else t(b"MENU") + b": " + prompt
    if measure(words, SMALL) <= WIDTH - SIDEBAR:
        return words
    # Translators: It follows a button's name, in 62 pixels, if a fuller word does not fit.
    return prompt + b" " + t(b"MORE") if onward else b"%c %s" % (LINES, prompt)
