"""Choosing a pack, and then a puzzle in it."""

from bbox import const
from bbox.engine.puzzles.ladder import CUBE_PACKS, name_of
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.loader import load
from bbox.play.progress import EVERY_PACK, Place, next_unsolved, place_of, times
from bbox.screens.launch import offer, resume
from bbox.ui.canvas import INVERT, LINE, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import SMALL, STAR, TICK
from bbox.ui.menu import RIGHT_EDGE, Menu
from bbox.ui.view import FOOT, View, draw_title, duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.puzzles.ladder import Pack
    from bbox.seams import Item, Shell

_GAME = "puzzles"
_ACROSS = const(6)
_CELL_WIDTH = const(21)
_CELL_HEIGHT = const(10)
_TOP = const(8)
_MOVES = {UP: -_ACROSS, DOWN: _ACROSS, LEFT: -1, RIGHT: 1}
_GRID = Area(0, 0, WIDTH, _TOP + 4 * _CELL_HEIGHT)
_DETAILS = Area(0, _GRID.height, WIDTH, 2 * LINE)


def _box_of(pack: "Pack") -> bytes:
    """The kind of box, as the list shows it. A pack of lessons needs none."""
    if pack[0].endswith("lessons"):
        return b""
    return b"CUBE" if pack in CUBE_PACKS else b"%dx%d" % (pack[2], pack[2])


class PackList(Menu):
    def __init__(self, app: "Shell", chosen: str) -> None:
        """`chosen` is the name of the pack to start on, or "endless", or else empty."""
        profile = app.profile
        names = [pack[0] for pack in EVERY_PACK] + ["endless"]
        items: list[Item] = [(b"CONTINUE", lambda: resume(app, _GAME))] * bool(profile.game(_GAME))
        self.first_pack = len(items)
        for pack in EVERY_PACK:
            label = (pack[1].upper() + b"  " + _box_of(pack)).rstrip()
            items.append((label, lambda pack=pack: self.open_pack(pack)))
        items += [(b"ENDLESS", self.open_endless), (b"BACK", app.close)]
        super().__init__(app, b"PUZZLES", items)
        if chosen or not self.first_pack:
            last = chosen or profile.part(_GAME).get("pack")
            name = last if last in names else next_unsolved(profile).pack[0]
            self.select(self.first_pack + names.index(name))

    def open_pack(self, pack: "Pack") -> None:
        self.app.profile.part(_GAME)["pack"] = pack[0]
        self.app.open(PackGrid(self.app, pack))

    def open_endless(self) -> None:
        self.app.profile.part(_GAME)["pack"] = "endless"
        load("games.puzzles.endless").show(self.app)

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        super().draw_item(canvas, item, y)
        if 0 <= item - self.first_pack < len(EVERY_PACK):
            saved = times(self.app.profile, EVERY_PACK[item - self.first_pack])
            canvas.right(RIGHT_EDGE - 1, y, b"%d/%d" % (len(saved) - saved.count(0), len(saved)))


class PackGrid(View):
    """The numbers of a pack's puzzles. `chosen` and `paused` count from 0."""

    wants = PLANE
    paused = -1  # The puzzle that is in progress, if it is one of these.

    def __init__(self, app: "Shell", pack: "Pack") -> None:
        super().__init__(app)
        self.pack = pack
        self.times = times(app.profile, pack)
        self.chosen = self.times.index(0) if 0 in self.times else 0
        self.in_progress = app.profile.game(_GAME) or {}
        place = place_of(self.in_progress.get("puzzle"))
        if place and place.pack == pack:
            self.chosen = self.paused = place.number - 1

    def place(self) -> Place:
        return Place(name_of(self.pack[0], self.chosen + 1))

    def key(self, key: int) -> None:
        if key in _MOVES:
            self.chosen = (self.chosen + _MOVES[key]) % len(self.times)
        elif key == MENU or key == QUIT:
            self.app.close()
        elif key == ENTER and self.chosen == self.paused:
            resume(self.app, _GAME)
        elif key == ENTER:
            offer(self.app, _GAME, self.place().record(), True)

    def details(self) -> bytes:
        """How the player has got on with the chosen puzzle."""
        time = self.times[self.chosen]
        if time:
            how = b", no hint" if time > 0 else b" with a hint"
            return b"Solved in " + duration(abs(time) - 1) + how
        paused = self.in_progress.get("seconds") if self.chosen == self.paused else None
        if type(paused) is int:
            return b"Paused at " + duration(paused)
        spent = self.place().seconds_spent(self.app.profile)
        return b"Left after " + duration(spent) if spent else b"Not solved yet"

    def describe(self) -> bytes:
        return b"%s %d: %s" % (self.pack[1], self.chosen + 1, self.details())

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(_GRID, 0):
            box = _box_of(self.pack).upper()
            atoms = b", %d ATOMS" % self.pack[3] if self.pack not in CUBE_PACKS else b""
            draw_title(canvas, self.pack[1].upper() + (b": " + box + atoms if box else b""))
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


def _x(n: int) -> int:
    return 1 + _CELL_WIDTH * (n % _ACROSS)


def _y(n: int) -> int:
    return _TOP + _CELL_HEIGHT * (n // _ACROSS)


def show(app: "Shell", chosen: str = "") -> None:
    app.open(PackList(app, chosen))
