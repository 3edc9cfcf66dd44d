"""ENDLESS: a new puzzle, made on the handheld."""

from bbox import const
from bbox.engine.puzzles import clue_codes
from bbox.engine.puzzles.endless import ATOMS, Maker
from bbox.games.puzzles import CATEGORY
from bbox.keys import ENTER
from bbox.records.profile import Setting
from bbox.screens.launch import offer
from bbox.screens.settings import Options, Saved
from bbox.ui.aside import draw_progress
from bbox.ui.canvas import SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import View, draw_title, duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell, Task

_SIZES = {size: b"%dx%d" % (size, size) for size in ATOMS}
SIZE = Setting("puzzles.size", b"BOX", sorted(_SIZES), 6, _SIZES)
GRADE = Setting("puzzles.grade", b"GRADE", (1, 2), 1, {1: b"1: easier", 2: b"2: harder"})


class Making(View):
    def __init__(self, app: "Shell") -> None:
        super().__init__(app)
        self.task = self.work()

    def work(self) -> "Task":
        app = self.app
        maker = Maker(app.profile.get(SIZE), app.profile.get(GRADE), app.platform.roll)
        for percent in maker.run():
            yield percent // 4 * 4  # The bar moves in steps, so that it is seldom redrawn.
        assert maker.puzzle
        app.close()
        code = clue_codes.encode(maker.puzzle).decode()
        offer(app, "puzzles", {"puzzle": code, "grade": maker.grade, "ranked": app.ranked})

    def key(self, key: int) -> None:
        if key != ENTER:  # That would be one press too many, and not a wish to stop.
            self.app.close()

    def describe(self) -> bytes:
        return b"Making a puzzle"

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, self.progress):
            draw_title(canvas, b"ENDLESS")
            canvas.text(25, 24, b"Making a puzzle...")
            draw_progress(canvas, 37, self.progress, self.app.prompts)


def make(app: "Shell") -> None:
    app.open(Making(app))


class Endless(Options):
    """The size and the grade to make, and the best time for that choice."""

    def __init__(self, app: "Shell") -> None:
        options = [Saved(app, SIZE), Saved(app, GRADE)]
        super().__init__(app, b"ENDLESS", options, [(b"MAKE A PUZZLE", lambda: make(app))])
        self.select(len(options))

    def best(self) -> bytes:
        profile = self.app.profile
        category = CATEGORY % (profile.get(SIZE), profile.get(SIZE), profile.get(GRADE))
        seconds = profile.part("puzzles").get("best", {}).get(category.decode())
        return b"BEST TIME " + duration(seconds) if seconds else b"NO BEST TIME YET"

    def describe(self) -> bytes:
        return super().describe() + b". " + self.best()

    def draw_surround(self, canvas: Canvas) -> None:
        super().draw_surround(canvas)
        if not self.app.warning:
            canvas.right(WIDTH, -1, self.best(), SMALL)


def show(app: "Shell") -> None:
    app.open(Endless(app))
