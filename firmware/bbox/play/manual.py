"""HOW TO PLAY: pages with a picture, pages of rules, and then the controls of this board.

The pages are in firmware/content/help. The game's own rules trace the rays in each picture.
"""

from bbox import const, content
from bbox.ui import glyphs
from bbox.ui.canvas import DARK, LIGHT, LINE, WIDTH, Canvas, kernel, measure, wrap
from bbox.ui.glyphs import SMALL
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import FOOT, SIDEBAR
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

    from bbox.app.loop import App
    from bbox.seams import Guide, Tap

if __debug__:
    from bbox.keys import MENU
    from bbox.ui.view import FINGER

# What each button does. It shares a line with the button's name.
_KEYS = (
    ("keys", later(b"Move")),
    ("move", later(b"Move")),
    ("vertical", later(b"Up, down")),
    ("enter", later(b"Fire, guess")),
    ("note", later(b"Note - or ?")),
    ("menu", later(b"Menu")),
    # Translators: The button goes round the flat box's rim, or changes the cube's layer.
    ("j", later(b"Rim, layer down")),
    ("k", later(b"Rim, layer up")),
    # Translators: To have the guess scored, as by MARK MY GUESS in the menu.
    ("g", later(b"Mark my guess")),
    ("undo", later(b"Undo")),
    ("redo", later(b"Redo")),
    ("hint", later(b"Hint")),
    ("quit", later(b"Give up")),
)
_ENTRY = const(216)  # The beam in the cube's pictures starts at 1,4,4.
_BESIDE_CUBE = const(82)  # The words there start at this x.
_SKIP = const(41)  # A tap from this y down is on the words that say how to skip an introduction.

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
    rows = [(t(what), prompts[key]) for key, what in _KEYS if key in prompts]
    if "shift" in prompts:
        rows.append((t(b"Jump to a side"), b"%s+%c" % (prompts["shift"], glyphs.LEFT_RIGHT)))
        # Translators: In the flat box the cursor jumps to a side. In the cube it changes layer.
        rows.append((t(b"Jump, or layer"), b"%s+%c" % (prompts["shift"], glyphs.UP_DOWN)))
    lines: list[bytes] = []
    for what, buttons in rows:  # A button that does not fit beside its words goes below them.
        gap = b"\t" if measure(what + b" " + buttons.split(b"\n")[0]) <= WIDTH else b"\t\n\t"
        lines += (what + gap + buttons.replace(b"\n", b"\n\t")).split(b"\n")
    # Translators: Six lines of about 27 letters at most.
    tips = t(
        b"A note on a port marks its line empty. Hold a move at an edge to turn the corner, or to "
        b"jump across."
    )
    return lines + [b""] * (-len(lines) % ROWS) + wrap(tips, WIDTH)


class Manual(Pages):
    def __init__(self, app: "App", guide: "Guide", is_introduction: bool = False) -> None:
        """An introduction leaves the controls out, and says how to skip it."""
        super().__init__(app)
        title, files = guide
        self.is_introduction = is_introduction
        self.pages = [  # Each is its title, its picture if it has one, and its text.
            (t(title), picture, texts[0])
            for name in files.split()
            for picture, texts in content.pages("help/" + name)
        ]
        lines = [] if is_introduction else _controls(app.prompts)
        for at in range(0, len(lines), ROWS):
            self.pages.append((t(b"CONTROLS"), {}, b"\n".join(lines[at : at + ROWS])))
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
            x = _BESIDE_CUBE + 4
            # Translators: It skips the introduction. Three lines of about 10 letters at most.
            skip = tf(b"{back} SKIPS", back=self.app.prompts["back"])
            lines = wrap(skip, WIDTH - x, SMALL)
            canvas.lines(x, FOOT - LINE * len(lines), lines, SMALL)

    def _draw_rays(self, canvas: Canvas, atoms: "list[int]", ports: "list[int]") -> None:
        from bbox.engine.rays import new_box
        from bbox.play.paths import Paths

        box, squares = new_box(8, atoms), bytearray(100)
        for atom in atoms:
            squares[atom] = glyphs.BALL
        self.grid.draw(canvas, False, squares, b"")
        for port in ports:
            Paths(self.grid).draw_path(canvas, box, port)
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
            number, total = self.page + 1, self.count()
            which = tf(
                b"{title}, page {number} of {total}.", title=title, number=number, total=total
            )
            atoms = [b"%d,%d" % divmod(atom, 10) for atom in picture.get("atoms", ())]
            for atom in picture.get("cube", ()):
                atoms.append(b"%d,%d,%d" % (atom % 8 + 1, atom // 8 % 8 + 1, atom // 64 + 1))
            shown = tf(b"Atoms in the picture: {cell}", cell=b"; ".join(atoms))
            return which + b" " + text + (b"\n" + shown if atoms else b"")

        def details(self) -> "list[bytes]":
            skip = tf(b"{back} skips these pages", back=self.app.prompts["back"])
            return super().details() + [skip * self.is_introduction]

        def tap(self, tap: "Tap") -> int:
            on_skip = tap.x >= _BESIDE_CUBE and _SKIP <= tap.y < FOOT - FINGER
            return MENU if on_skip and self.is_introduction and not self.page else super().tap(tap)
