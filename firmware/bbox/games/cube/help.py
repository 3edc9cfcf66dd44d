"""Cube's introduction, and its "How to play"."""

from bbox import const
from bbox.engine.beams import shoot
from bbox.loader import load
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, LIGHT, Canvas, kernel
from bbox.ui.glyphs import SMALL
from bbox.ui.pages import Manual
from bbox.ui.view import FOOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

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
    b"A beam has a %c if your idea explains it, and NO if not. Fits counts the beams that it "
    b"explains. The menu can find the next one that it does not." % glyphs.TICK,
    b"+ straight   A turned\n%c went in   %c came out\n%c reflected   %c trapped\n"
    b"%c atom found   %c no atom\n%c probably empty" % (_SIGNS + (glyphs.SHADE,)),
)

# The cube is drawn in isometric view: x runs down to the right, y down to the left, and z up.
_TOP = const(42)  # The x of the top corner.
_PITCH = const(5)  # From one cell to the next: across for x and y, and up for z.
_REACH = const(35)  # From the first cell to the last.
_SIDES = const(10)  # The y of the lid's left and right corners.
_NEAR = const(21)  # The y of its nearest corner.


def _point(cell: int) -> "tuple[int, int]":
    x, y = cell & 7, cell >> 3 & 7
    return _TOP + _PITCH * (x - y), 3 * (x + y) // 2 + _REACH - _PITCH * (cell >> 6)


def _draw_cube(pixels: bytearray, solid: bool) -> None:
    """Grid lines on the near faces would hide a beam, so then there are only outer edges.

    There are many small strokes, so they go straight to the kernel, as in picture.py.
    """
    left, right, dotted = _TOP - _REACH, _TOP + _REACH, not solid
    for n in range(8):
        step, lid, digit = _PITCH * n, 3 * (7 + n) // 2, ord("1") + n
        if solid or n == 0:
            kernel.line(pixels, left + step, lid + _REACH, left + step, lid, dotted)
            kernel.line(pixels, right - step, lid + _REACH, right - step, lid, dotted)
            kernel.line(pixels, left, _SIDES + step, _TOP, _NEAR + step, dotted)
            kernel.line(pixels, right, _SIDES + step, _TOP, _NEAR + step, dotted)
        for x in range(8):  # The dots are on the lid, or else on the floor.
            y = 3 * (x + n) // 2 + _REACH * dotted
            kernel.fill(pixels, _TOP + _PITCH * x - step, y, 1, 1, LIGHT)
        kernel.glyph(pixels, SMALL, digit, left + step - 4, lid + _REACH + 1)
        kernel.glyph(pixels, SMALL, digit, right - step + 2, lid + _REACH + 1)
        if n % 2:
            kernel.glyph(pixels, SMALL, digit, left - 5, _SIDES + _REACH - step - 3)
    kernel.line(pixels, _TOP, 0, left, _SIDES, dotted)
    kernel.line(pixels, _TOP, 0, right, _SIDES, dotted)
    kernel.glyph(pixels, SMALL, ord("Z"), 1, 0)
    kernel.glyph(pixels, SMALL, ord("X"), 9, FOOT - 1)
    kernel.glyph(pixels, SMALL, ord("Y"), 72, FOOT - 1)


class CubeManual(Manual):
    def draw_picture(self, canvas: Canvas) -> None:
        atom = _PICTURES[self.page][0]
        _draw_cube(canvas.pixels, not atom)
        if not atom:
            return
        self._canvas, self._pen = canvas, _point(_ENTRY)
        result = shoot([atom], _ENTRY, self)
        for cell, code in ((atom, glyphs.BALL), (result, glyphs.EXIT), (_ENTRY, glyphs.ENTRY)):
            x, y = _point(cell)
            canvas.fill(x - 2, y - 2, 5, 5, DARK)
            canvas.glyph(x - (2 if cell == atom else 1), y - 3, code, SMALL)

    def reach(self, cell: int) -> None:
        (x, y), self._pen = self._pen, _point(cell)
        self._canvas.line(x, y, *self._pen)

    def draw_footer(self, canvas: Canvas) -> None:
        super().draw_footer(canvas)
        if not self.controls and not self.page:
            canvas.lines(_TEXT + 4, FOOT - 24, self.app.prompts["back"].split() + [b"SKIPS"], SMALL)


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
        load("games.cube.welcome").show(app, atoms)
    show(app, True)
