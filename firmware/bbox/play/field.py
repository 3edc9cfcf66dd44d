"""What every game draws: its field, with the cursor, and the verdict and footer beside it."""

from bbox import const
from bbox.engine.game import GUESS, MAYBE
from bbox.keys import HELD, SHIFTED, J
from bbox.records.profile import IDEAS
from bbox.ui.canvas import INVERT, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import LINES, SMALL
from bbox.ui.view import FOOT, SIDEBAR, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.play.view import Play
    from bbox.records.profile import Profile
    from bbox.ui.canvas import Canvas


_FOOTER = Area(SIDEBAR - 1, FOOT, WIDTH, 7)


class Field:
    RAY: bytes  # What this game calls a ray.
    LOST_RAY: bytes  # Its word for a ray that never comes out.

    sandbox = False  # In a sandbox, the path of the last ray stays on show.

    def __init__(self, game: "Game", profile: "Profile") -> None:
        self.game = game
        self.cursor = 0
        self.shown_ray = 0  # The ray that the sidebar describes, or 0. Each field numbers them.
        self.in_margin = False  # The cursor has left the cells for a control beside them.
        self._ideas = profile.get(IDEAS)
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

        def draw(self, canvas: Canvas) -> None: ...

        def draw_cursor(self, canvas: Canvas) -> None: ...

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

    def draw_heading(self, canvas: "Canvas", heading: bytes) -> None:
        """Write a heading above the message, if the field leaves room there."""

    def leave_margin(self) -> bool:
        """Bring the cursor back to the cells. Returns whether it was in the margin."""
        was, self.in_margin = self.in_margin, False
        return was

    def idea(self) -> "list[int]":
        """The cells where the player has put an atom or a "maybe", if those are to be traced."""
        game = self.game
        return game.guesses(GUESS) + game.guesses(MAYBE) if self._ideas and not game.status else []

    def name(self, cell: int) -> bytes:
        return b",".join([b"%d" % number for number in self.place(cell)])

    def outcome(self, port: int, result: int) -> bytes:
        """The name of a ray's exit, or else a word such as reflected."""
        if not self.comes_out(result):
            return self.LOST_RAY
        return b"reflected" if result == port else self.name(result)

    def describe_cursor(self) -> bytes:
        marks = (b"", b", noted empty", b", noted maybe", b", atom", b", no atom")
        return self.name(self.cursor) + marks[self.game.marks[self.cursor]]

    def describe_shown_ray(self) -> bytes:
        entry, result, mine = self.ray_results()
        words = b"%s from %s: " % (self.RAY, self.name(entry))
        words += b"not fired" if result < 0 else self.outcome(entry, result)
        return words if mine < 0 else words + b". My idea: " + self.outcome(entry, mine)


def draw_verdict(canvas: Canvas, won: bool, y: int, height: int) -> None:
    """Draw YOU WIN dark on light, or YOU LOSE in a frame."""
    words = b"YOU WIN" if won else b"YOU LOSE"
    canvas.text((SIDEBAR + WIDTH - measure(words)) // 2, y + (height - 7) // 2, words)
    if won:
        canvas.fill(SIDEBAR, y, WIDTH - SIDEBAR, height, INVERT)
    else:
        canvas.frame(SIDEBAR, y, WIDTH - SIDEBAR, height)


def draw_footer(canvas: Canvas, play: "Play", warning: bytes = b"", onward: bytes = b"") -> None:
    """Draw the sidebar's last line: a warning, or what ENTER leads on to, or the menu's key."""
    prompts, warning = play.app.prompts, play.app.warning or warning
    onward = play.ONWARD if play.game.status else onward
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
