"""The main menu, beneath the logo. At power-up a ray bounces through that."""

from bbox import const
from bbox.games.table import GAMES, GameSpec
from bbox.keys import DOWN, ENTER, RIGHT, UP
from bbox.ui.canvas import DARK, Canvas, measure
from bbox.ui.glyphs import SMALL, TO
from bbox.ui.menu import RIGHT_EDGE, Menu
from bbox.ui.view import BACK, CONTINUE, FOOT, FRONT, SANDBOX, SETTINGS, Go, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.platform import Power
    from bbox.seams import Item, Request, Tap, Task

_LOGO_HEIGHT = const(28)
_BOUNCE_MS = const(1_700)

_LETTERS_Y = const(7)
# A letter is its x, and rectangles of four bytes each: x, y, width and height.
_B = const(b"\0\0\4\15\4\0\10\2\13\1\3\4\4\5\10\2\14\6\3\6\4\13\11\2")
_O = const(b"\3\0\11\2\3\13\11\2\0\3\3\7\14\3\3\7\1\1\3\2\13\1\3\2\1\12\3\2\13\12\3\2")
_ATOM_IN_O = const(b"\6\4\3\5\5\5\5\3")
_LETTERS = ((23, _B), (45, _B), (67, _O), (67, _ATOM_IN_O))
_X = const(89)  # The last letter is drawn with lines.

# The ray's start, its turns and its end; and the atoms that turn it, by the game's own rule.
_PATH = ((0, 22), (18, 22), (18, 4), (63, 4), (63, 22), (108, 22), (108, 4), (127, 4))
_STRETCHES = [_PATH[at] + _PATH[at + 1] for at in range(len(_PATH) - 1)]
_ATOMS = ((21, 25), (15, 1), (66, 1), (60, 25), (111, 25), (105, 1))
_TAIL = const(24)
_PIXELS_A_SECOND = const(125)


def _draw_logo(canvas: Canvas) -> None:
    for left, shape in _LETTERS:
        for at in range(0, len(shape), 4):
            canvas.fill(left + shape[at], _LETTERS_Y + shape[at + 1], shape[at + 2], shape[at + 3])
    for x in range(_X, _X + 4):
        canvas.line(x, _LETTERS_Y, x + 11, _LETTERS_Y + 12)
        canvas.line(x + 11, _LETTERS_Y, x, _LETTERS_Y + 12)
    for x, y in _ATOMS:
        canvas.fill(x - 1, y - 1, 3, 3)
    for x, y, to_x, to_y in _STRETCHES:
        canvas.line(x, y, to_x, to_y, True)


def _bounce(canvas: Canvas, ms: int) -> None:
    """A motion: the ray runs along its path with a bright tail, and leaves the dots behind it."""
    head = ms * _PIXELS_A_SECOND // 1000  # Measured from the start of each stretch in turn.
    for x, y, to_x, to_y in _STRETCHES:
        across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        length = abs(to_x - x) + abs(to_y - y)
        tail, reached = max(0, head - _TAIL), min(max(0, head), length)
        head_x, head_y = x + across * reached, y + down * reached
        if head < length:
            width, height = abs(to_x - head_x) + 1, abs(to_y - head_y) + 1
            canvas.fill(min(head_x, to_x), min(head_y, to_y), width, height, DARK)
        if tail < reached:
            canvas.line(x + across * tail, y + down * tail, head_x, head_y)
        if 0 <= head < length:
            canvas.fill(head_x - 1, head_y - 1, 3, 3)
        head -= length


def _draw_battery(canvas: Canvas, percent: int) -> None:
    """Beside the logo, with up to three bars. It has none once the battery is low."""
    canvas.frame(114, 10, 12, 7)
    canvas.fill(126, 12, 1, 3)
    for bar in range((percent + 19) // 30):
        canvas.fill(116 + 3 * bar, 12, 2, 3)


def _get_ready() -> "Task":
    """While the player chooses, load what every game needs, with pauses to look at the buttons."""
    import bbox.engine.game

    yield 0
    import bbox.records.playthrough

    yield 0
    import bbox.play.field

    yield 0
    import bbox.play.screen  # noqa: F401


class Home(Menu):
    def __init__(self, app: "App", at_power_up: bool) -> None:
        super().__init__(app, b"BBOX", ())
        self.top = _LOGO_HEIGHT
        self._bounces = at_power_up
        self.task = _get_ready()

    def revealed(self) -> None:
        app, power = self.app, self.app.platform.power
        if self._bounces:
            self._bounces = False
            app.motion.start(_bounce, _BOUNCE_MS)
        latest = app.profile.latest([spec.name for spec in GAMES])
        items: list[Item] = []
        if latest:
            items.append((b"CONTINUE " + latest.upper().encode(), Go(CONTINUE, latest)))
        self._first_game = len(items)
        items += [(spec.title, Go(FRONT, spec.name)) for spec in GAMES]
        items += (
            (b"SANDBOX", self._sandboxes),
            (b"HOW TO PLAY", self._guides),
            (b"ENTER A CODE", self._code_entry),
            (b"SCORES", self._scores),
            (b"SETTINGS", self._settings),
        )
        if power:
            items.append((b"SLEEP", self._sleep))
            if power.launched:
                items.append((b"EXIT", lambda: self._exit(power)))
        self.chosen = max(0, self.chosen + len(items) - len(self.items)) if self.chosen else 0
        self.items = items

    def _sandboxes(self) -> "Request":
        games = [spec for spec in GAMES if spec.sandbox is not None]
        items: list[Item] = [(spec.title, Go(SANDBOX, spec.name)) for spec in games]
        return Menu(self.app, b"A SANDBOX FOR", items + [(b"BACK", BACK)])

    def _guides(self) -> "Request":
        items: list[Item] = [(spec.title, lambda spec=spec: self._guide(spec)) for spec in GAMES]
        return Menu(self.app, b"HOW TO PLAY", items + [(b"BACK", BACK)])

    def _guide(self, spec: GameSpec) -> "Request":
        from bbox.play.manual import Manual

        return Manual(self.app, spec.guide)

    def _code_entry(self) -> "Request":
        from bbox.screens.code import CodeEntry

        return CodeEntry(self.app)

    def _scores(self) -> "Request":
        from bbox.screens.scores import Scores

        return Scores(self.app)

    def _settings(self) -> "Request":
        from bbox.screens.settings import all_settings

        return all_settings(self.app)

    def _sleep(self) -> None:
        """A double press that wakes the handheld must not put it back to sleep."""
        if not self.app.guard.doubled:
            self.app.idle.switch_off()

    def _exit(self, power: "Power") -> None:
        """Go back to the menu of games. It takes a reset to undo BBOX's hold on the hardware."""
        self.app.idle.switch_off()
        while self.app.display.show(False):
            pass
        power.chip().restart()

    def rows(self) -> int:
        return 3 if self.app.warning else 4

    def game_with_settings(self) -> str:
        """The game on the chosen row, if it has settings of its own, or else an empty text."""
        place = self.chosen - self._first_game
        return GAMES[place].name if 0 <= place < len(GAMES) and GAMES[place].settings else ""

    def key(self, key: int) -> "Request":
        if key == RIGHT and self.game_with_settings():
            return Go(SETTINGS, self.game_with_settings())
        if key == UP or key == DOWN or key == ENTER:  # There is nothing to go back to.
            return super().key(key)
        return None

    def draw_prompts(self, canvas: Canvas) -> None:
        """The chosen row names its button; see draw_cursor()."""

    def draw_surround(self, canvas: Canvas) -> None:
        _draw_logo(canvas)
        draw_warning(canvas, FOOT, self.app.warning)

    def prompt(self) -> bytes:
        """What stands at the right of the chosen row."""
        enter = self.app.prompts["enter"]
        if not self.game_with_settings() or "vertical" in self.app.prompts:
            return enter
        prompt = b"%c SETUP  " % TO + enter
        room = RIGHT_EDGE - 5 - measure(self.items[self.chosen][0])
        return prompt + b" PLAY" if measure(prompt + b" PLAY", SMALL) <= room else prompt

    def draw_cursor(self, canvas: Canvas) -> None:
        canvas.right(RIGHT_EDGE - 1, self.cursor_y() + 1, self.prompt(), SMALL)
        super().draw_cursor(canvas)
        if self.app.idle.battery:
            _draw_battery(canvas, self.app.idle.battery.percent)

    if __debug__:

        def tap(self, tap: "Tap") -> int:
            """If the chosen row offers SETUP, a tap on that word opens it."""
            before, prompt = self.chosen, self.prompt()
            setup, gap, _ = prompt.partition(b"  ")
            across = tap.x - (RIGHT_EDGE - 1 - measure(prompt, SMALL))
            key = super().tap(tap)
            on_setup = gap and self.chosen == before and 0 <= across < measure(setup, SMALL)
            return RIGHT if key == ENTER and on_setup else key
