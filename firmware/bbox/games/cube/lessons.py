"""Cube's lessons. Each has some boards to try, with the atoms on show, and then its puzzle."""

from bbox import const
from bbox.engine.cube import Cube
from bbox.engine.puzzles.cube_puzzle import cells
from bbox.games.cube import picture
from bbox.games.cube.field import PULSE_MS, CubeField
from bbox.keys import ENTER, MENU, PLANE, QUIT
from bbox.ui.canvas import SCREEN, Canvas
from bbox.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.cube.view import CubePlay

# A board is its atoms, the beam's entry, the words before that is fired, and the words after.
# A lesson is its boards, and then pages of words over its puzzle from the pack "cube-lessons".
LESSONS = (
    (
        (
            b"544",
            b"144",
            b"This is one layer of the cube, with an atom ahead.",
            b"Head on, an atom sends the beam straight back.",
        ),
        b"A beam says NO until your atoms explain it.",
        b"Both beams came back. Place the atom: {enter}",
    ),
    (
        (
            b"554",
            b"144",
            b"Now the atom is one cell to the side.",
            b"The beam turns away, one cell short of the atom.",
        ),
        b"This beam left at the cross. Place its atom.",
    ),
    (
        (
            b"545",
            b"144",
            b"The small views show an atom one layer higher.",
            b"It turns the beam down. The front view shows how.",
        ),
        (
            b"555",
            b"144",
            b"Now it is both higher and to the side.",
            b"So the beam turns both ways: aside and down.",
        ),
        b"Is this atom higher or lower?\n{layer}",
    ),
    (
        (
            b"",
            b"114",
            b"This beam starts on an edge of the cube.",
            b"From an edge it runs diagonally.",
        ),
        (
            b"544",
            b"114",
            b"Now it will brush past an atom.",
            b"Each step beside the atom pushes it further away.",
        ),
        (
            b"444",
            b"111",
            b"This one starts at a corner.",
            b"It climbs too. Head on, it still comes back.",
        ),
        b"Both of these came back. Where do they cross?",
    ),
    (
        (
            b"254",
            b"144",
            b"This atom is right by the wall.",
            b"It turns the beam at once, so it comes out next door.",
        ),
        b"This beam came out next door. Place the atom.",
    ),
    (
        (
            b"534 554",
            b"144",
            b"Two atoms can push at the same time.",
            b"Left and right cancel out, and both push it back.",
        ),
        (
            b"544 534",
            b"144",
            b"One is ahead, and one is to the side.",
            b"Their pushes add up: back and aside.",
        ),
        b"Two atoms hide here. One beam meets both.",
    ),
)


class Lesson(View):
    """ENTER fires a board's beam, and then goes on. The arrows try the board's other beams."""

    wants = PLANE

    def __init__(self, play: "CubePlay", number: int) -> None:
        super().__init__(play.app)
        self.play = play
        self.steps = list(LESSONS[number - 1])
        self.advance()

    def advance(self) -> None:
        """Set up the next board, or else show the puzzle."""
        step = self.steps.pop(0)
        if isinstance(step, bytes):
            words = step.replace(b"{enter}", self.app.prompts["enter"])
            self.words = words.replace(b"{layer}", self.play.layer_keys())
            self.field, self.after = self.play.field, b""
            return
        atoms, entry, self.words, self.after = step
        game = Cube(0, cells(atoms))
        game.give_up()  # A game that is over hides nothing.
        self.field = CubeField(game, self.app.profile)
        self.field.sandbox = True
        self.field.cursor = cells(entry)[0]

    def key(self, key: int) -> None:
        if key == MENU or key == QUIT or not self.steps:
            self.app.close()
            if key < ENTER:
                self.play.key(key)
        elif self.after and key <= ENTER:
            self.words, self.after = self.after, b""
            self.field.go(self.field.cursor)
            self.app.animate(self.field.draw_pulse, PULSE_MS)
        elif key == ENTER:
            self.advance()
        elif key < ENTER:
            self.field.move(key, self.app.modifiers)

    def describe(self) -> bytes:
        field = self.field
        return self.words + (b" " + field.describe_shown_ray() if field.shown_ray else b"")

    def draw(self, canvas: Canvas) -> None:
        field = self.field
        if not canvas.renew(SCREEN, (self.words, field.state(0), field.cursor)):
            return
        field.draw_cube(canvas, field.cursor >> 6)
        if field.shown_ray:
            field.draw_beam(field.shown_ray - 1)
        else:
            picture.name_views(canvas)
        onward = b" FIRES" if self.after else b" NEXT" if self.steps else b" YOUR TURN"
        picture.draw_cursor(canvas, field.cursor, field.in_margin)
        picture.draw_words(canvas, self.words, self.app.prompts["enter"] + onward)


def show(play: "CubePlay", number: int) -> None:
    play.app.open(Lesson(play, number))
