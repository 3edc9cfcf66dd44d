"""ENDLESS: a new puzzle, made on the handheld."""

from bbox import const
from bbox.games.table import PUZZLE_CATEGORY, SIZES
from bbox.keys import ENTER
from bbox.records.results import Results
from bbox.records.settings import Setting
from bbox.screens.settings import Options, Saved
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL
from bbox.ui.progress import draw_progress
from bbox.ui.view import BACK, NEW_GAME, Back, Go, View, draw_title, duration
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Request, Task

_SIZE = Setting("puzzles.size", later(b"BOX"), (5, 6, 8), 6, SIZES)
_GRADE = Setting(
    "puzzles.grade", later(b"GRADE"), (1, 2), 1, {1: later(b"1: easier"), 2: later(b"2: harder")}
)


class Making(View):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.task = self.work()

    def work(self) -> "Task":
        """A press must wait for an import, so there is a pause between each and the next."""
        import bbox.engine.puzzles.clues

        yield 0
        import bbox.kernels.ways

        yield 0
        import bbox.engine.reasoning.patterns  # noqa: F401

        yield 0
        from bbox.engine.puzzles.endless import Maker

        app = self.app
        maker = Maker(_SIZE.get(app.profile), _GRADE.get(app.profile), app.platform.roll)
        for percent in maker.run():
            yield percent // 4 * 4  # The bar moves in steps, so that it is seldom redrawn.
        assert maker.puzzle
        from bbox.engine.puzzles.clue_codes import encode

        code = encode(maker.puzzle).decode()
        return Back(Go(NEW_GAME, "puzzles", code, grade=maker.grade))

    def key(self, key: int) -> "Request":
        return None if key == ENTER else BACK  # One press too many is not a wish to stop.

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, self.progress):
            draw_title(canvas, t(b"ENDLESS"))
            text = t(b"Making a puzzle...")
            canvas.text((WIDTH - measure(text)) // 2, 24, text)
            draw_progress(canvas, 37, self.progress, self.app.prompts)

    if __debug__:

        def describe(self) -> bytes:
            return t(b"Making a puzzle...")


class Endless(Options):
    """The size and the grade to make, and the best time for that choice."""

    def __init__(self, app: "App") -> None:
        options = [Saved(app, _SIZE), Saved(app, _GRADE)]
        make = later(b"MAKE A PUZZLE"), lambda: Making(app)
        super().__init__(app, later(b"ENDLESS"), options, [make])
        self.select(len(options))

    def best(self) -> bytes:
        profile = self.app.profile
        category = PUZZLE_CATEGORY % (_SIZE.get(profile), _SIZE.get(profile), _GRADE.get(profile))
        seconds = Results(profile, "puzzles").best.get(category)
        # Translators: Either of these shares a line of 31 letters with the title ENDLESS.
        return (
            tf(b"BEST TIME {time}", time=duration(seconds)) if seconds else t(b"NO BEST TIME YET")
        )

    def draw_surround(self, canvas: Canvas) -> None:
        super().draw_surround(canvas)
        if not self.app.warning:
            canvas.right(WIDTH, 0, self.best(), SMALL)

    if __debug__:

        def describe(self) -> bytes:
            return super().describe() + b". " + self.best()
