"""Cube's introduction, its "How to play", and what it offers a newcomer."""

from bbox import const
from bbox.engine.beams import inner_cells, shoot
from bbox.engine.game import scatter
from bbox.loader import load
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.menu import Dialog, nothing
from bbox.ui.pages import Manual
from bbox.ui.view import FOOT, plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item, Shell

_ENTRY = const(216)  # This is 1,4,4.
_TEXT = const(82)  # The words beside the cube start at this x.
_PICTURES = (  # Each has an atom, whose beam is traced by the game's own rule, and its words.
    (0, b"Atoms hide in the inner cells, 2 to 7."),
    (219, b"Head on, an atom sends a beam back."),
    (227, b"One cell aside, it turns it at a right angle."),
    (291, b"Aside and above, it sends it down a layer a step."),
)
_SIGNS = (glyphs.ENTRY, glyphs.EXIT, glyphs.U_TURN, glyphs.SPIRAL, glyphs.BALL, glyphs.WRONG)
_RULES = (
    b"The grid is one layer, seen from above. Guess inside its wall, and fire from outside. The "
    b"small views show the cube from the front and the side.",
    b"From an edge or a corner, a beam runs diagonally. Two atoms that are both next to a beam "
    b"push it together: their pushes add up.",
    b"Beyond the grid's right edge is the Z slider, for another layer. Or CHOOSE A CELL, in the "
    b"menu. A shot costs 1 point, and a wrong guess 5.",
    b"Note ? on a cell to try an idea for free. The line is the way that the beam would go if your "
    b"idea were right, so it should end at the %c." % glyphs.EXIT,
    b"+ straight   A turned\n%c went in   %c came out\n%c reflected   %c trapped\n"
    b"%c atom found   %c no atom\n%c probably empty" % (_SIGNS + (glyphs.SHADE,)),
)
_EASY = const(2)  # The atoms in the first game that is offered.


def _x(cell: int) -> int:
    """In isometric view, x runs down to the right, y down to the left, and z up."""
    return 42 + 5 * ((cell & 7) - (cell >> 3 & 7))


def _y(cell: int) -> int:
    return 3 * ((cell & 7) + (cell >> 3 & 7)) // 2 + 5 * (7 - (cell >> 6))


def _cell(x: int, y: int, z: int) -> int:
    return x + 8 * y + 64 * z


class CubeManual(Manual):
    def draw_picture(self, canvas: Canvas) -> None:
        self._canvas = canvas
        atom = _PICTURES[self.page][0]
        self._draw_cube(not atom)
        if atom:
            self._pen = _ENTRY
            result = shoot([atom], _ENTRY, self)
            canvas.fill(_x(atom) - 2, _y(atom) - 2, 5, 5, DARK)
            canvas.glyph(_x(atom) - 2, _y(atom) - 3, glyphs.BALL)
            for end, code in ((result, glyphs.EXIT), (_ENTRY, glyphs.ENTRY)):
                canvas.fill(_x(end) - 2, _y(end) - 2, 5, 5, DARK)
                canvas.glyph(_x(end) - 1, _y(end) - 3, code, SMALL)

    def draw_footer(self, canvas: Canvas) -> None:
        super().draw_footer(canvas)
        if not self.controls and not self.page:
            canvas.lines(_TEXT + 4, FOOT - 24, self.app.prompts["back"].split() + [b"SKIPS"], SMALL)

    def _join(self, cell: int, to: int, dotted: bool = False) -> None:
        self._canvas.line(_x(cell), _y(cell), _x(to), _y(to), dotted)

    def reach(self, cell: int) -> None:
        self._join(self._pen, cell)
        self._pen = cell

    def _draw_cube(self, solid: bool) -> None:
        """Grid lines on the near faces would hide a beam, so then there is only the floor."""
        canvas = self._canvas
        for n in range(8):
            if solid:
                self._join(_cell(0, 7, n), _cell(7, 7, n))
                self._join(_cell(7, 0, n), _cell(7, 7, n))
            if solid or n == 0:
                self._join(_cell(n, 7, 0), _cell(n, 7, 7), not solid)
                self._join(_cell(7, n, 0), _cell(7, n, 7), not solid)
            if n in (0, 7):
                self._join(_cell(n, 0, 7), _cell(n, 7, 7), not solid)
                self._join(_cell(0, n, 7), _cell(7, n, 7), not solid)
            for x in range(8):
                cell = _cell(x, n, 7 if solid else 0)
                canvas.fill(_x(cell), _y(cell), 1, 1)
            digit = ord("1") + n
            canvas.glyph(_x(_cell(n, 7, 0)) - 4, _y(_cell(n, 7, 0)) + 1, digit, SMALL)
            canvas.glyph(_x(_cell(7, n, 0)) + 2, _y(_cell(7, n, 0)) + 1, digit, SMALL)
            if n % 2:
                canvas.glyph(_x(_cell(0, 7, n)) - 5, _y(_cell(0, 7, n)) - 3, digit, SMALL)
        canvas.glyph(1, 0, ord("Z"), SMALL)
        canvas.glyph(9, FOOT - 1, ord("X"), SMALL)
        canvas.glyph(72, FOOT - 1, ord("Y"), SMALL)


def show(app: "Shell", introduction: bool = False) -> None:
    pictures = [words for _, words in _PICTURES]
    rules = _RULES[:2] if introduction else _RULES
    app.open(CubeManual(app, b"CUBE", pictures, rules, not introduction, _TEXT))


def introduce(app: "Shell", atoms: int) -> None:
    """Introduce a new game of so many atoms. The first time, easier starts are offered next."""
    part = app.profile.part("cube")
    if not (part.get("played") or part.get("offered")):
        part["offered"] = True
        app.save()
        items: list[Item] = [(b"TAKE THE LESSONS", lambda: _start_lessons(app))]
        if atoms > _EASY:
            items.append((b"START WITH %d ATOMS" % _EASY, lambda: _start_easy_game(app)))
        items.append((b"PLAY WITH " + plural(atoms, b"atom").upper(), nothing))
        text = b"Six short lessons teach you to read a beam. They are in PUZZLES too."
        app.open(Dialog(app, b"NEW TO THE CUBE?", items, text))
    show(app, True)


def _start_lessons(app: "Shell") -> None:
    load("screens.launch").offer(app, "puzzles", {"puzzle": "cube-lessons-1"}, True)


def _start_easy_game(app: "Shell") -> None:
    atoms = scatter(inner_cells(), _EASY, app.platform.roll)
    load("screens.launch").begin(app, "cube", {"option": 0, "atoms": atoms, "ranked": app.ranked})
