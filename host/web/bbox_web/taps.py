"""What a tap on the screen does. Only the browser has this code.

Each kind of view has a rule. A rule may move the view's cursor, and gives the key that the tap
stands for. It takes every position from the view, so none is written here.
"""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, NOTE, POINTED, RIGHT, UP
from bbox.loader import load
from bbox.ui.canvas import HEIGHT, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT, SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

    from bbox.flat.field import FlatField
    from bbox.flat.hint import HintView
    from bbox.flat.review import ReviewView
    from bbox.games.cube.field import CubeField
    from bbox.games.cube.lessons import Lesson
    from bbox.games.cube.picker import Picker
    from bbox.games.puzzles.packs import PackGrid
    from bbox.play.view import Play
    from bbox.screens.code import CodeEntry
    from bbox.screens.home import Home
    from bbox.screens.sandbox import Editor
    from bbox.screens.settings import Options
    from bbox.ui.menu import Dialog, Menu
    from bbox.ui.view import View

IGNORED = const(0)
_FINGER = const(3)  # A thin target, such as the scroll bar, reaches this many pixels further.


class Tap:
    def __init__(self, x: int, y: int, long: bool, earlier: "Tap | None") -> None:
        """`long` is a long press or a right click. `earlier` is the tap before this one, if that
        was on the same view and no button has been pressed since."""
        self.x, self.y, self.long = x, y, long
        self.selected: object = None
        self._selected_before = earlier.selected if earlier else None

    def confirms(self, target: object) -> bool:
        """Whether the tap before this one selected the target. If not, this one selects it."""
        if target == self._selected_before:
            return True
        self.selected = target
        return False

    def goes_back(self) -> bool:
        """A view names its button for going back at the right of its foot."""
        return self.long or (self.y >= FOOT and self.x >= WIDTH // 2)


def _kinds(thing: object) -> "list[str]":
    """The full names of an object's classes. The classes themselves come and go with the loader."""
    kinds: list[Any] = [type(thing)]
    for kind in kinds:
        kinds += [base for base in kind.__bases__ if base is not object]
    return [kind.__module__ + "." + kind.__name__ for kind in kinds]


def _nearest(middles: "Iterable[int]", at: int) -> int:
    return min([(abs(middle - at), n) for n, middle in enumerate(middles)])[1]


def _cursor_pixels(view: "View") -> "tuple[list[int], list[int]]":
    """The x and the y values of the pixels that a view draws as its cursor."""
    pixels = bytearray(WIDTH * HEIGHT // 8)
    view.draw_cursor(Canvas(pixels))
    lit = [at for at in range(len(pixels)) if pixels[at]]
    xs = [at % WIDTH for at in lit]
    return xs, [at // WIDTH * 8 + bit for at in lit for bit in range(8) if pixels[at] >> bit & 1]


def _under(view: "View", cursor: str, choices: range, tap: Tap) -> int:
    """Which value of the attribute `cursor` has the view draw its cursor on the tap, or -1."""
    before, found = getattr(view, cursor), -1
    for choice in choices:
        setattr(view, cursor, choice)
        xs, ys = _cursor_pixels(view)
        if xs and min(xs) <= tap.x <= max(xs) + 1 and min(ys) <= tap.y <= max(ys) + 1:
            found = choice  # A gap of one pixel belongs to the choice before it.
    setattr(view, cursor, before)
    return found


class _PromptReader(Canvas):
    """Instead of drawing a prompt at the right of a row, it remembers the text and its start."""

    prompt, start = b"", 0

    def right(self, x: int, y: int, text: bytes, font: bytes = SMALL) -> None:
        self.prompt, self.start = text, x - measure(text, font)


# Fields


def _flat_cell(field: "FlatField", tap: Tap) -> int:
    """The cell under a tap, or -1 if the tap is on the sidebar."""
    if tap.x >= SIDEBAR:
        return -1
    middles = field.grid.middles
    return len(middles) * _nearest(middles, tap.y) + _nearest(middles, tap.x)


def _cube_cell(field: "CubeField", tap: Tap) -> int:
    """Each of the three views gives two coordinates, and the third stays as the cursor has it."""
    picture = load("games.cube.picture")
    size = len(picture.MIDDLES)
    x, y, z = [number - 1 for number in field.place(field.cursor)]
    steps = [picture.PITCH * n for n in range(size)]
    if tap.x < picture.SLIDER:
        x, y = _nearest(picture.MIDDLES, tap.x), _nearest(picture.MIDDLES, tap.y)
    elif tap.y > picture.FLOOR + _FINGER:
        return -1
    else:
        z = _nearest(steps, picture.FLOOR - tap.y)
        if tap.x >= picture.SIDE - picture.PITCH // 2:
            y = _nearest(steps, tap.x - picture.SIDE)
        elif tap.x >= picture.FRONT - picture.PITCH // 2:
            x = _nearest(steps, tap.x - picture.FRONT)
    return x + size * (y + size * z)


def _board(view: "Play | Editor", tap: Tap) -> int:
    """The first tap on a cell only selects it, even if the cursor is there already."""
    field: Any = view.field
    flat = hasattr(field, "grid")
    cell = _flat_cell(field, tap) if flat else _cube_cell(field, tap)
    if cell < 0:  # The sidebar names the menu at its foot.
        return MENU if tap.y >= FOOT - _FINGER else IGNORED
    if not (field.game.inside(cell) or field.game.is_port(cell)):
        return IGNORED
    field.leave_margin()
    field.go(cell)
    if not flat and tap.x >= load("games.cube.picture").SLIDER:
        return POINTED  # The small views are too small to act in.
    return NOTE if tap.long else ENTER if tap.confirms(cell) else POINTED


def _cube_lesson(lesson: "Lesson", tap: Tap) -> int:
    """Once a lesson's own beam has been fired, a tap on the cube tries another."""
    cell = -1 if tap.y > FOOT else _cube_cell(lesson.field, tap)  # The prompt is below the layer.
    if tap.long or cell < 0 or lesson.after or not lesson.steps:
        return MENU if tap.long else ENTER
    lesson.field.leave_margin()
    lesson.field.go(cell)
    return POINTED


def _play(play: "Play", tap: Tap) -> int:
    reading = getattr(play, "reading", None)
    if reading and reading():  # A lesson's page is on show, and asks for nothing.
        on_back = tap.y >= FOOT and SIDEBAR <= tap.x < SIDEBAR + measure(b"<BACK", SMALL)
        return LEFT if on_back and not tap.long else _pages(play, tap)
    key = _board(play, tap)
    return ENTER if play.game.status and key in (MENU, IGNORED) else key


# Lists and grids


def _point_at_row(menu: "Menu", tap: Tap) -> "tuple[bool, int]":
    """Choose the row under the tap. Returns whether there is one, and the key if there is not."""
    rows, count = menu.rows(), len(menu.items)
    if count > rows and tap.x > load("ui.menu").RIGHT_EDGE - _FINGER:
        upward = tap.y < (menu.top + FOOT) // 2
        menu.select(max(menu.first - rows, 0) if upward else min(menu.first + 2 * rows, count) - 1)
        return False, POINTED
    item = _under(menu, "chosen", range(menu.first, min(menu.first + rows, count)), tap)
    if item < 0 or tap.long:
        return False, MENU if tap.goes_back() else IGNORED
    menu.select(item)
    return True, POINTED


def _menu(menu: "Menu", tap: Tap) -> int:
    on_row, key = _point_at_row(menu, tap)
    return ENTER if on_row else key


def _home(home: "Home", tap: Tap) -> int:
    """If the chosen row offers SETUP, a tap on that word opens it."""
    before, reader = home.chosen, _PromptReader(bytearray(WIDTH * HEIGHT // 8))
    home.draw_cursor(reader)
    key = _menu(home, tap)
    words, setup, _ = reader.prompt.partition(b"SETUP")
    on_setup = setup and 0 <= tap.x - reader.start < measure(words + setup, SMALL)
    return RIGHT if key == ENTER and home.chosen == before and on_setup else key


def _dialog(dialog: "Dialog", tap: Tap) -> int:
    """A question, or the menu of a game in progress, can end a game. So it takes two taps."""
    on_row, key = _point_at_row(dialog, tap)
    if not on_row:
        return key
    play = dialog.app.views[0].timed
    at_stake = dialog.lines or (play and not play.game.status)
    harmless = getattr(dialog.items[dialog.chosen][1], "__name__", "") == "nothing"
    return ENTER if harmless or not at_stake or tap.confirms(dialog.chosen) else POINTED


def _options(menu: "Options", tap: Tap) -> int:
    """A setting changes once it is the chosen row."""
    before = menu.chosen
    key = _menu(menu, tap)
    return POINTED if key == ENTER and before != menu.chosen < len(menu.options) else key


def _pack(pack: "PackGrid", tap: Tap) -> int:
    """The first tap shows a puzzle's time, and the second plays it."""
    puzzle = _under(pack, "chosen", range(len(pack.times)), tap)
    if puzzle < 0 or tap.long:
        return MENU if tap.goes_back() else IGNORED
    pack.chosen = puzzle
    return ENTER if tap.confirms(puzzle) else POINTED


def _code_entry(entry: "CodeEntry", tap: Tap) -> int:
    place = _under(entry, "place", range(len(load("screens.code").PAD)), tap)
    if place < 0 or tap.long:
        return MENU if tap.goes_back() else IGNORED
    entry.place = place
    return ENTER


def _cell_picker(picker: "Picker", tap: Tap) -> int:
    """A tap on a coordinate's upper half raises it, and one on its lower half lowers it."""
    axis = _under(picker, "axis", range(3), tap)
    if axis < 0 or tap.long:
        return _only_back(picker, tap)
    picker.axis = axis
    ys = _cursor_pixels(picker)[1]
    return UP if 2 * tap.y <= min(ys) + max(ys) else DOWN


def _daily_chooser(_: "View", tap: Tap) -> int:
    """The left and right edges go to the day before and the day after. The middle plays."""
    if tap.goes_back():
        return MENU
    if tap.y >= FOOT or WIDTH // 4 <= tap.x < WIDTH - WIDTH // 4:
        return ENTER
    return LEFT if tap.x < WIDTH // 2 else RIGHT


# Things to read


def _pages(_: "View", tap: Tap) -> int:
    """As in a book: the left edge turns back, and the rest turns on."""
    return MENU if tap.long else LEFT if tap.x < WIDTH // 4 else ENTER


def _review(review: "ReviewView", tap: Tap) -> int:
    """The line above the foot of the sidebar offers each layout that fits, if there are few."""
    offered = review.moment and review.moment.fits
    on_offer = tap.x >= SIDEBAR and FOOT - 7 - _FINGER <= tap.y < FOOT
    return DOWN if offered and on_offer and not tap.long else _pages(review, tap)


def _hint(hint: "View", tap: Tap) -> int:
    return _only_back(hint, tap) if hint.task or tap.long else ENTER


def _flat_hint(hint: "HintView", tap: Tap) -> int:
    """If the page has several sketches, a tap on the box shows the next."""
    key = _hint(hint, tap)
    return RIGHT if key == ENTER and tap.x < SIDEBAR and len(hint.page.sketches) > 1 else key


def _only_back(_: "View", tap: Tap) -> int:
    """Nothing is lost by this, so it is also what a view with no rule gets."""
    return MENU if tap.long or tap.y >= FOOT else IGNORED


# By the name of a view's class, or else of the nearest class that it comes from.
RULES: "dict[str, Callable[[Any, Tap], int]]" = {
    "bbox.play.view.Play": _play,
    "bbox.screens.sandbox.Editor": _board,
    "bbox.games.cube.lessons.Lesson": _cube_lesson,
    "bbox.ui.menu.Menu": _menu,
    "bbox.screens.home.Home": _home,
    "bbox.ui.menu.Dialog": _dialog,
    "bbox.screens.settings.Options": _options,
    "bbox.games.puzzles.packs.PackGrid": _pack,
    "bbox.screens.code.CodeEntry": _code_entry,
    "bbox.games.daily.front.Chooser": _daily_chooser,
    "bbox.ui.pages.Pages": _pages,
    "bbox.flat.review.ReviewView": _review,
    "bbox.flat.hint.HintView": _flat_hint,
    "bbox.games.cube.hint.HintView": _hint,
    "bbox.games.puzzles.endless.Making": _only_back,
    "bbox.games.cube.picker.Picker": _cell_picker,
}


class Taps:
    """Remembers what the last tap selected, so that a second one there can act."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """A button was pressed, so the next tap is a first one again."""
        self._view: View | None = None
        self._last: Tap | None = None

    def key_for(self, view: "View", x: int, y: int, long: bool) -> int:
        """Move the view's cursor to a tap. Returns the key to give the app, or IGNORED."""
        tap = Tap(x, y, long, self._last if view is self._view else None)
        self._view, self._last = view, tap
        rules = [RULES[kind] for kind in _kinds(view) if kind in RULES]
        return (rules[0] if rules else _only_back)(view, tap)
