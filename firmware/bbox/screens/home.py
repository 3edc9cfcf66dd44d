"""The main menu, beneath the logo. At power-up a ray bounces through that."""

from bbox import const
from bbox.games.table import NAMES, find_game
from bbox.keys import DOWN, ENTER, LEFT, RIGHT, UP
from bbox.ui.canvas import DARK, INVERT, SCREEN, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import SMALL
from bbox.ui.view import CONTINUE, FOOT, FRONT, Go, View, draw_shape, draw_warning
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Item, Request, Tap, Task

# These games are in the main menu itself. Any other is under MORE GAMES.
_FIRST_GAMES = ("classic", "puzzles", "daily")
_ABOUT_THEM = (
    later(b"THE GAME OF 1991"),
    later(b"LESSONS AND PACKS"),
    later(b"A NEW BOX EVERY DAY"),
)

_LOGO_HEIGHT = const(28)
_ROWS = const(3)
_ROW = const(9)  # The height of each, as in any menu.
_COLUMN = const(62)  # The second column starts at this x, unless an item needs the room.
_FOOTER = Area(0, FOOT, WIDTH, 7)
_BOUNCE_MS = const(1_700)

_LETTERS_Y = const(7)
# A letter is its x, and a shape for draw_shape().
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
        draw_shape(canvas, left, _LETTERS_Y, shape)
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


class Home(View):
    """Its items run down one column and then down the next, so one pair of arrows reaches all."""

    title = b"BBOX"

    def __init__(self, app: "App", at_power_up: bool) -> None:
        super().__init__(app)
        self.items: list[Item] = []
        self._about: list[bytes] = []  # What the foot says of each item.
        self.chosen = 0
        self._bounces = at_power_up
        self.task = _get_ready()

    def revealed(self) -> None:
        app = self.app
        if self._bounces:
            self._bounces = False
            app.motion.start(_bounce, _BOUNCE_MS)
        items: list[Item] = [(t(find_game(name).title), Go(FRONT, name)) for name in _FIRST_GAMES]
        # Translators: The main menu's widest left and right items have about 20 letters in all.
        items.append((t(b"MORE GAMES"), lambda: _more_games(app)))
        items.append((t(b"EXTRAS"), lambda: _extras(app)))
        self._about = [t(text) for text in _ABOUT_THEM]
        self._about += (t(b"MATCH, CRYSTAL, CUBE..."), t(b"HELP, SCORES, SETTINGS"))
        latest = app.profile.latest(NAMES)
        if latest:
            items.insert(0, (t(b"CONTINUE"), Go(CONTINUE, latest)))
            self._about.insert(0, tf(b"CONTINUE {title}", title=t(find_game(latest).title)))
        widths = [measure(item[0]) for item in items]
        self._column = max(max(widths[:_ROWS]) + 5, min(_COLUMN, WIDTH - 3 - max(widths[_ROWS:])))
        self.chosen = max(0, self.chosen + len(items) - len(self.items)) if self.chosen else 0
        self.items = items

    def key(self, key: int) -> "Request":
        if key == UP or key == DOWN:
            self.chosen = (self.chosen + (1 if key == DOWN else -1)) % len(self.items)
        elif key == LEFT or key == RIGHT:
            self.chosen = min((self.chosen + _ROWS) % (2 * _ROWS), len(self.items) - 1)
        return self.items[self.chosen][1] if key == ENTER else None

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, len(self.items)):
            _draw_logo(canvas)
            for place, item in enumerate(self.items):
                canvas.text(self._column * (place // _ROWS) + 2, _y(place) + 1, item[0])
        about, enter = self._about[self.chosen], self.app.prompts["enter"]
        if not canvas.renew(_FOOTER, about):
            return
        if self.app.warning:
            draw_warning(canvas, FOOT, self.app.warning)
            return
        if canvas.text(2, FOOT, about, SMALL) + measure(enter, SMALL) < WIDTH - 2:
            canvas.right(WIDTH, FOOT, enter, SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        x = self._column * (self.chosen // _ROWS)
        canvas.fill(x, _y(self.chosen), WIDTH if x else self._column - 2, _ROW, INVERT)
        if self.app.idle.battery:
            _draw_battery(canvas, self.app.idle.battery.percent)

    if __debug__:

        def describe(self) -> bytes:
            return b"BBOX: %s\n%s" % (self.items[self.chosen][0], self._about[self.chosen])

        def details(self) -> "list[bytes]":
            names = b"; ".join([name for name, _ in self.items])
            enter = tf(b"{enter} PICKS", enter=self.app.prompts["enter"])
            return [tf(b"The items: {name}", name=names), enter]

        def tap(self, tap: "Tap") -> int:
            """The foot describes the chosen item, so a tap there picks that."""
            place = _ROWS * (tap.x >= self._column) + (tap.y - _LOGO_HEIGHT) // _ROW
            if tap.y >= _LOGO_HEIGHT + _ROWS * _ROW:
                place = self.chosen
            if tap.long or tap.y < _LOGO_HEIGHT or place >= len(self.items):
                return 0
            self.chosen = place
            return ENTER


def _y(place: int) -> int:
    return _LOGO_HEIGHT + _ROW * (place % _ROWS)


def _more_games(app: "App") -> View:
    from bbox.screens.lists import more_games

    return more_games(app, _FIRST_GAMES)


def _extras(app: "App") -> View:
    from bbox.screens.lists import Extras

    return Extras(app, b"", ())
