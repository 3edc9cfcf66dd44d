"""HOW TO PLAY: pages with a picture, pages of rules, and then the controls of this board.

The pages are in firmware/content/help. The game's own rules trace the rays in each picture.
"""

from bbox import const, content
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, LIGHT, WIDTH, Canvas, kernel, wrap
from bbox.ui.glyphs import SMALL
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import FOOT, SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

    from bbox.app.loop import App
    from bbox.seams import Guide, Tap

if __debug__:
    from bbox.keys import MENU
    from bbox.ui.view import FINGER

_KEYS = (
    ("move", b"Move"),
    ("vertical", b"Up, down"),
    ("enter", b"Fire, guess"),
    ("note", b"Note - or ?"),
    ("menu", b"Menu"),
    ("j", b"Rim, layer down"),
    ("k", b"Rim, layer up"),
    ("g", b"Mark my guess"),
    ("undo", b"Undo"),
    ("redo", b"Redo"),
    ("hint", b"Hint"),
    ("quit", b"Give up"),
)
_ENTRY = const(216)  # The beam in the cube's pictures starts at 1,4,4.
_BESIDE_CUBE = const(82)  # The words there start at this x.
_SKIP = const(33)  # The y of the words that say how to skip an introduction.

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

    There are many small strokes, so they go straight to the kernel, as in cube.py.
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


def _controls(prompts: "Mapping[str, bytes]") -> "list[bytes]":
    lines = [what + b"\t" + prompts[key] for key, what in _KEYS if key in prompts]
    if "keys" in prompts:
        lines = (b"Move\t" + prompts["keys"].replace(b"\n", b"\n\t")).split(b"\n") + lines
    if "shift" in prompts:
        lines.append(b"Jump to a side\t%s+%c" % (prompts["shift"], glyphs.LEFT_RIGHT))
        lines.append(b"Jump, or layer\t%s+%c" % (prompts["shift"], glyphs.UP_DOWN))
    tips = (
        b"A note on a port marks its whole line empty. At an edge, a move that is held goes round "
        b"the corner, or to the far side."
    )
    return lines + [b""] * (-len(lines) % ROWS) + wrap(tips, WIDTH)


class Manual(Pages):
    def __init__(self, app: "App", guide: "Guide", is_introduction: bool = False) -> None:
        """An introduction leaves the controls out, and says how to skip it."""
        super().__init__(app)
        title, files = guide
        self.is_introduction = is_introduction
        self.pages = [  # Each is its title, its picture if it has one, and its text.
            (title, picture, texts[0])
            for name in files.split()
            for picture, texts in content.pages("help/" + name)
        ]
        lines = [] if is_introduction else _controls(app.prompts)
        for at in range(0, len(lines), ROWS):
            self.pages.append((b"CONTROLS", {}, b"\n".join(lines[at : at + ROWS])))
        if any("atoms" in picture for _, picture, _ in self.pages):
            from bbox.play.flat import Grid

            self.grid = Grid(8)

    def count(self) -> int:
        return len(self.pages)

    def draw_page(self, canvas: Canvas) -> None:
        title, picture, text = self.pages[self.page]
        if "atoms" in picture:
            self._draw_rays(canvas, picture["atoms"], picture["ports"])
            canvas.paragraph(SIDEBAR, 0, text)
        elif "cube" in picture:
            self._draw_beam(canvas, picture["cube"])
            canvas.paragraph(_BESIDE_CUBE, 0, text)
        else:
            draw_list(canvas, title, text.split(b"\n") if b"\t" in text else wrap(text, WIDTH))
        if self.is_introduction and not self.page:
            skip = self.app.prompts["back"].split() + [b"SKIPS"]
            canvas.lines(_BESIDE_CUBE + 4, _SKIP, skip, SMALL)

    def _draw_rays(self, canvas: Canvas, atoms: "list[int]", ports: "list[int]") -> None:
        from bbox.engine.rays import new_box

        box, squares = new_box(8, atoms), bytearray(100)
        for atom in atoms:
            squares[atom] = glyphs.BALL
        self.grid.draw(canvas, False, squares, b"")
        for port in ports:
            self.grid.draw_path(canvas, box, port)
            self.grid.invert(canvas, port)

    def _draw_beam(self, canvas: Canvas, atoms: "list[int]") -> None:
        from bbox.engine.beams import follow

        _draw_cube(canvas.pixels, not atoms)
        for atom in atoms:
            self._canvas, self._pen = canvas, _point(_ENTRY)
            result = follow(atoms, _ENTRY, self)
            for cell, code in ((atom, glyphs.BALL), (result, glyphs.EXIT), (_ENTRY, glyphs.ENTRY)):
                x, y = _point(cell)
                canvas.fill(x - 2, y - 2, 5, 5, DARK)
                canvas.glyph(x - (2 if cell == atom else 1), y - 3, code, SMALL)

    def reach(self, cell: int) -> None:
        (x, y), self._pen = self._pen, _point(cell)
        self._canvas.line(x, y, *self._pen)

    if __debug__:

        def describe(self) -> bytes:
            title, picture, text = self.pages[self.page]
            words = b"%s, page %d of %d. %s" % (title, self.page + 1, self.count(), text)
            atoms = [b"%d,%d" % divmod(atom, 10) for atom in picture.get("atoms", ())]
            for atom in picture.get("cube", ()):
                atoms.append(b"%d,%d,%d" % (atom % 8 + 1, atom // 8 % 8 + 1, atom // 64 + 1))
            return words + b"\nAtoms in the picture: %s" % b"; ".join(atoms) if atoms else words

        def details(self) -> "list[bytes]":
            skip = b"%s skips these pages" % self.app.prompts["back"]
            return super().details() + [skip * self.is_introduction]

        def tap(self, tap: "Tap") -> int:
            on_skip = tap.x >= _BESIDE_CUBE and _SKIP <= tap.y < FOOT - FINGER
            return MENU if on_skip and self.is_introduction and not self.page else super().tap(tap)
