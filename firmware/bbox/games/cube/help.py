"""Cube's introduction and its "How to play". The real tracer draws each picture's beam."""

from bbox import const
from bbox.engine.beams import shoot
from bbox.play.manual import Manual
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.view import FOOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_ENTRY = const(216)  # 1,4,4
_TEXT = const(82)  # where the words beside the cube start
_PICTURES = (  # the atom, and the words
    (0, b"Atoms hide in the inner cells, 2 to 7."),
    (219, b"Head on, an atom sends a beam back."),
    (227, b"One cell aside, it turns it at a right angle."),
    (291, b"Aside and above, it sends it down a layer a step."),
)
_RULES = (
    b"The grid is one layer. The small boxes are layers 1 to 8. Guess on ruled cells, and fire "
    b"from dots: from an edge or a corner, a beam runs diagonally.",
    b"Beyond the grid's right edge is the Z slider, for another layer. Or CHOOSE A CELL, in the "
    b"menu. A shot costs 1 point, and a wrong guess 5.",
    b"+ came out opposite\nA turned: its two ends\n%c reflected   %c trapped\n"
    b"%c atom found   %c no atom\n%c a beam that your ? notes and atoms do not explain"
    % (glyphs.U_TURN, glyphs.SPIRAL, glyphs.BALL, glyphs.WRONG, glyphs.CORNERS),
)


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
            canvas.glyph(_x(result) - 1, _y(result) - 3, glyphs.PEG, SMALL)
            canvas.glyph(_x(_ENTRY) - 2, _y(_ENTRY) - 3, glyphs.RING)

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
    rules = _RULES[:1] if introduction else _RULES
    app.open(CubeManual(app, b"CUBE", pictures, rules, not introduction, _TEXT))
