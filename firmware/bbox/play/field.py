"""What every game draws: its field with the cursor, and the footer beside it."""

from bbox import const
from bbox.engine.game import GUESS, MAYBE
from bbox.keys import HELD, SHIFTED, J
from bbox.ui.canvas import WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import LINES, SMALL
from bbox.ui.view import FOOT, SIDEBAR, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.app.loop import App
    from bbox.engine.game import Game
    from bbox.seams import Tap, Task

if __debug__:
    from bbox.engine.game import EMPTY, WON, WRONG
    from bbox.keys import ENTER, MENU, NOTE, POINTED
    from bbox.ui.view import FINGER

_FOOTER = Area(SIDEBAR - 1, FOOT, WIDTH, 7)


class Field:
    """A game's box or cube on the screen, with its cursor."""

    RAY: bytes  # What this game calls a ray.
    LOST_RAY: bytes  # Its word for a ray that never comes out.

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

    def outcome(self, port: int, result: int) -> bytes:
        """The name of a ray's exit, or else a word such as reflected."""
        if not self.comes_out(result):
            return self.LOST_RAY
        return b"reflected" if result == port else self.name(result)

    if __debug__:

        def describe_cursor(self) -> bytes:
            marks = (b"", b", noted empty", b", noted maybe", b", atom", b", no atom")
            return self.long_name(self.cursor) + marks[self.game.marks[self.cursor]]

        def describe_result(self, port: int, result: int) -> bytes:
            if result < 0:
                return b"not fired"
            if self.comes_out(result) and result != port:
                return b"out at %s" % self.long_name(result)
            return self.outcome(port, result)

        def describe_shown_ray(self) -> bytes:
            entry, result, mine = self.ray_results()
            words = self.RAY, self.long_name(entry), self.describe_result(entry, result)
            idea = b"fits" if mine == result else self.describe_result(entry, mine)
            return b"%s from %s: %s" % words + (b". Your idea: %s" % idea if mine >= 0 else b"")

        def describe(self, verdict: bytes, lines: "list[bytes]") -> bytes:
            """The cursor, and the shown ray or else the sidebar's message."""
            message = self.describe_shown_ray() if self.shown_ray else b" ".join(lines)
            unused = b", not fired" if self.would_fire() and not self.shown_ray else b""
            return self.describe_cursor() + unused + b". " + verdict + message

        def naming(self, sentence: bytes, cells: "Iterable[int]") -> bytes:
            """A sentence that lists some cells, or nothing if there are none."""
            names = b"; ".join([self.long_name(cell) for cell in cells])
            return names and sentence % names

        def describe_ray(self, ray: int) -> bytes:
            """A ray that has been fired, counted from 1."""
            port, result = self.game.shots[ray - 1], self.game.results[ray - 1]
            return b"%s: %s" % (self.long_name(port), self.describe_result(port, result))

        def describe_rays(self) -> "list[bytes]":
            count = len(self.game.shots)
            rays = [self.describe_ray(ray + 1) for ray in range(count)]
            return [b"%ss: %d" % (self.RAY, count)] + rays

        def details(self) -> "list[bytes]":
            """Every ray and every mark. The atoms are named only once they are on show."""
            game, naming = self.game, self.naming
            if self.sandbox:
                return [naming(b"Atoms: %s", game.atoms) or b"No atoms"] + self.describe_idea()
            guesses, wrong = game.guesses(), game.guesses(WRONG)
            if game.status:
                atoms = guesses if game.status == WON else game.atoms  # A twin may have won.
                wrong += [cell for cell in guesses if cell not in atoms]
                marks = [
                    naming(b"Atoms found: %s", [cell for cell in atoms if cell in guesses]),
                    naming(b"Atoms missed: %s", [cell for cell in atoms if cell not in guesses]),
                ]
            else:
                marks = [
                    naming(b"Atoms found: %s" if game.ANSWERS else b"Atoms placed: %s", guesses),
                    naming(b"Noted maybe: %s", game.guesses(MAYBE)),
                    naming(b"Noted empty: %s", game.guesses(EMPTY)),
                ]
            marks.append(naming(b"Wrong guesses: %s", wrong))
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


def draw_footer(canvas: Canvas, app: "App", warning: bytes = b"", onward: bytes = b"") -> None:
    """Draw the sidebar's last line: a warning, or what ENTER leads on to, or the menu's key."""
    prompts, warning = app.prompts, app.warning or warning
    if not canvas.renew(_FOOTER, warning or onward):
        return
    if warning:
        draw_warning(canvas, FOOT, warning)
    elif onward:
        _draw_fitting(canvas, prompts["enter"] + b" " + onward, prompts["enter"] + b" MORE")
    else:
        draw_menu_prompt(canvas, prompts["menu"])


def _draw_fitting(canvas: Canvas, words: bytes, fewer: bytes) -> None:
    canvas.text(SIDEBAR, FOOT, words if measure(words, SMALL) <= WIDTH - SIDEBAR else fewer, SMALL)


def draw_menu_prompt(canvas: Canvas, prompt: bytes) -> None:
    _draw_fitting(canvas, b"MENU: " + prompt, b"%c %s" % (LINES, prompt))
