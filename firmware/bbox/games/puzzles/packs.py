"""Choosing a pack, and a puzzle in it."""

from bbox import const
from bbox.engine.puzzles.ladder import PACKS
from bbox.games.puzzles import codes, progress
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.loader import load
from bbox.screens.launch import offer, resume
from bbox.ui.canvas import INVERT, LINE, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import SMALL, STAR, TICK
from bbox.ui.menu import RIGHT_EDGE, Menu
from bbox.ui.view import FOOT, View, draw_title, duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item, Shell

_NAME = "puzzles"
_ACROSS = const(6)
_CELL_WIDTH = const(21)
_CELL_HEIGHT = const(10)
_TOP = const(8)
_MOVES = {UP: -_ACROSS, DOWN: _ACROSS, LEFT: -1, RIGHT: 1}
_GRID = Area(0, 0, WIDTH, _TOP + 4 * _CELL_HEIGHT)
_DETAILS = Area(0, _GRID.height, WIDTH, 2 * LINE)


class Packs(Menu):
    def __init__(self, app: "Shell") -> None:
        items: list[Item] = []
        if app.profile.game(_NAME):
            items.append((b"CONTINUE", lambda: resume(app, _NAME)))
        self.first_pack = len(items)
        for pack, (_, title, size, _, _) in enumerate(PACKS):
            name = b"%s  %dx%d" % (title.upper(), size, size) if pack else title.upper()
            items.append((name, lambda pack=pack: app.open(Pack(app, pack))))
        items.append((b"ENDLESS", lambda: load("games.puzzles.endless").show(app)))
        super().__init__(app, b"PUZZLES", items + [(b"BACK", app.close)])
        if not self.first_pack:
            self.select(progress.next_unsolved(app.profile)[0])

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        super().draw_item(canvas, item, y)
        if 0 <= item - self.first_pack < len(PACKS):
            times = progress.times(self.app.profile, item - self.first_pack)
            canvas.right(RIGHT_EDGE - 1, y, b"%d/%d" % (len(times) - times.count(0), len(times)))


class Pack(View):
    wants = PLANE

    def __init__(self, app: "Shell", pack: int) -> None:
        super().__init__(app)
        self.pack = pack
        self.times = progress.times(app.profile, pack)
        self.begun = codes.built_in(str((app.profile.game(_NAME) or {}).get("puzzle")))
        self.chosen = self.times.index(0) if 0 in self.times else 0
        if self.begun and self.begun[0] == pack:
            self.chosen = self.begun[1] - 1

    def key(self, key: int) -> None:
        if key in _MOVES:
            self.chosen = (self.chosen + _MOVES[key]) % len(self.times)
        elif key == MENU or key == QUIT:
            self.app.close()
        elif key == ENTER and self.begun == (self.pack, self.chosen + 1):
            resume(self.app, _NAME)
        elif key == ENTER:
            offer(self.app, _NAME, codes.record(self.pack, self.chosen + 1), True)

    def describe(self) -> bytes:
        time = self.times[self.chosen]
        state = b"solved" if time > 0 else b"solved with a hint" if time else b"not solved"
        return b"%s %d: %s" % (PACKS[self.pack][1], self.chosen + 1, state)

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(_GRID, 0):
            _, title, size, atoms, _ = PACKS[self.pack]
            facts = b": %dX%d, %d ATOMS" % (size, size, atoms) if self.pack else b""
            draw_title(canvas, title.upper() + facts)
            for n, time in enumerate(self.times):
                text = b"%d" % (n + 1) + (b"%c" % (STAR if time > 0 else TICK) if time else b"")
                canvas.text(_x(n) + (_CELL_WIDTH - measure(text)) // 2, _y(n) + 1, text)
        time = self.times[self.chosen]
        if canvas.renew(_DETAILS, time):
            canvas.text(0, FOOT, b"%c WITHOUT A HINT   %c SOLVED" % (STAR, TICK), SMALL)
            if time:
                canvas.text(0, _DETAILS.y + 1, b"Solved in " + duration(abs(time) - 1))

    def draw_cursor(self, canvas: Canvas) -> None:
        canvas.fill(_x(self.chosen), _y(self.chosen), _CELL_WIDTH, _CELL_HEIGHT - 1, INVERT)


def _x(n: int) -> int:
    return 1 + _CELL_WIDTH * (n % _ACROSS)


def _y(n: int) -> int:
    return _TOP + _CELL_HEIGHT * (n // _ACROSS)


def show(app: "Shell") -> None:
    app.open(Packs(app))
