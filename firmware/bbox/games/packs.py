"""Choosing a pack, and then a puzzle in it."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.records.ladder import PACKS, Pack, Place, Progress, note_pack, place_of
from bbox.ui.canvas import INVERT, LINE, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import SMALL, STAR, TICK
from bbox.ui.menu import RIGHT_EDGE, Menu
from bbox.ui.view import BACK, CONTINUE, ENDLESS, FOOT, NEW_GAME, Go, View, draw_title, duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Item, Puzzle, Request, Tap

if __debug__:
    from bbox.keys import POINTED
    from bbox.ui.view import back_key

_GAME = "puzzles"
_ACROSS = const(6)
_CELL_WIDTH = const(21)
_CELL_HEIGHT = const(10)
_TOP = const(8)
_MOVES = {UP: -_ACROSS, DOWN: _ACROSS, LEFT: -1, RIGHT: 1}
_GRID = Area(0, 0, WIDTH, _TOP + 4 * _CELL_HEIGHT)
_DETAILS = Area(0, _GRID.height, WIDTH, 2 * LINE)


def _box_of(pack: Pack) -> bytes:
    """The kind of box, as the list shows it. A pack of lessons needs none."""
    if pack.teaches:
        return b""
    return b"CUBE" if pack.in_cube else b"%dx%d" % (pack.size, pack.size)


class PackList(Menu):
    shows_records = True

    def __init__(self, app: "App", puzzle: "Puzzle | None") -> None:
        """Given a puzzle, it opens on that one's pack, or on ENDLESS if it is in none."""
        self.done = done = Progress(app.profile)
        paused = app.profile.puzzle_in_progress(_GAME)
        items: list[Item] = [(b"CONTINUE", Go(CONTINUE, _GAME))] if paused else []
        self.first_pack = len(items)
        for pack in PACKS:
            label = (pack.title.upper() + b"  " + _box_of(pack)).rstrip()
            items.append((label, lambda pack=pack: self.open_pack(pack)))
        super().__init__(
            app, b"PUZZLES", items + [(b"ENDLESS", self.open_endless), (b"BACK", BACK)]
        )
        if puzzle or not paused:
            names, place = [pack.name for pack in PACKS] + ["endless"], place_of(puzzle)
            name = place.pack.name if place else "endless" if puzzle else done.last_pack
            name = name if name in names else done.next_unsolved(False).pack.name
            self.select(self.first_pack + names.index(name))

    def open_pack(self, pack: Pack) -> "Request":
        note_pack(self.app.profile, pack.name)
        return PackGrid(self.app, pack)

    def open_endless(self) -> "Request":
        note_pack(self.app.profile, "endless")
        return Go(ENDLESS)

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        super().draw_item(canvas, item, y)
        if 0 <= item - self.first_pack < len(PACKS):
            times = self.done.times(PACKS[item - self.first_pack])
            canvas.right(RIGHT_EDGE - 1, y, b"%d/%d" % (len(times) - times.count(0), len(times)))


class PackGrid(View):
    """The numbers of a pack's puzzles. `chosen` and `paused` count from 0."""

    wants = PLANE
    shows_records = True
    paused = -1  # The puzzle that is in progress, if it is one of these.

    def __init__(self, app: "App", pack: Pack) -> None:
        super().__init__(app)
        self.pack, self.done = pack, Progress(app.profile)
        self.times = self.done.times(pack)
        self.chosen = self.times.index(0) if 0 in self.times else 0
        place = self.done.paused
        if place and place.pack is pack:
            self.chosen = self.paused = place.number - 1

    def key(self, key: int) -> "Request":
        if key in _MOVES:
            self.chosen = (self.chosen + _MOVES[key]) % len(self.times)
        elif key == ENTER:
            return Go(NEW_GAME, _GAME, Place(self.pack, self.chosen + 1).name, introduce=True)
        return BACK if key == MENU or key == QUIT else None

    def details(self) -> bytes:
        """How the player has got on with the chosen puzzle."""
        time = self.times[self.chosen]
        if time:
            how = b", no hint" if time > 0 else b" with a hint"
            return b"Solved in " + duration(abs(time) - 1) + how
        if self.chosen == self.paused:
            return b"Paused at " + duration(self.done.paused_at)
        spent = self.done.ms_spent(Place(self.pack, self.chosen + 1)) // 1000
        return b"Left after " + duration(spent) if spent else b"Not solved yet"

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(_GRID, 0):
            pack, box = self.pack, _box_of(self.pack).upper()
            atoms = b"" if pack.in_cube else b", %d ATOMS" % pack.atoms
            draw_title(canvas, pack.title.upper() + (b": " + box + atoms if box else b""))
            for n, time in enumerate(self.times):
                text = b"%d" % (n + 1) + (b"%c" % (STAR if time > 0 else TICK) if time else b"")
                canvas.text(_x(n) + (_CELL_WIDTH - measure(text)) // 2, _y(n) + 1, text)
        if canvas.renew(_DETAILS, self.chosen):
            prompts = self.app.prompts
            canvas.text(0, _DETAILS.y + 1, self.details())
            canvas.text(0, FOOT, prompts["enter"] + b" PLAYS", SMALL)
            canvas.right(WIDTH, FOOT, prompts["back"] + b" BACK", SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        canvas.fill(_x(self.chosen), _y(self.chosen), _CELL_WIDTH, _CELL_HEIGHT - 1, INVERT)

    if __debug__:

        def describe(self) -> bytes:
            return b"%s %d: %s" % (self.pack.title, self.chosen + 1, self.details())

        def tap(self, tap: "Tap") -> int:
            """The first tap shows a puzzle's time, and the second plays it."""
            column, row = (tap.x - _x(0)) // _CELL_WIDTH, (tap.y - _TOP) // _CELL_HEIGHT
            puzzle = _ACROSS * row + min(max(column, 0), _ACROSS - 1)
            if tap.long or not 0 <= puzzle < len(self.times):
                return back_key(tap)
            self.chosen = puzzle
            return ENTER if tap.confirms(puzzle) else POINTED


def _x(n: int) -> int:
    return 1 + _CELL_WIDTH * (n % _ACROSS)


def _y(n: int) -> int:
    return _TOP + _CELL_HEIGHT * (n // _ACROSS)
