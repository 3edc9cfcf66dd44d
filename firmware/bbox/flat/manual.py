"""How rays go in the flat box. The real tracer draws each picture's."""

from bbox import const
from bbox.engine.rays import new_box
from bbox.flat.field import Grid
from bbox.ui.canvas import Canvas
from bbox.ui.glyphs import BALL, BURST, DOUBTS, RING, U_TURN
from bbox.ui.pages import Manual

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

# Each page has its atoms, the ports that it fires from, and its words.
_PICTURES = (
    ((36,), (92, 30), b"Atoms hide in the box. Fire rays to find them. One that hits is absorbed."),
    ((35, 73), (40, 92), b"An atom ahead and to one side turns a ray away. You see only its exit."),
    ((26, 46), (30,), b"Two such atoms send it back the way it came: it is reflected."),
    ((83,), (94,), b"So is a ray with an atom beside its first square. It never gets in."),
    ((45, 55), (40,), b"With an atom straight ahead, those beside it do not count."),
)
ICONS = (
    b"A ray leaves %c if it was absorbed, and %c if it was reflected. Other icons come in pairs: "
    b"a ray's two ends." % (BURST, U_TURN)
)
_HINTS = (
    b"HINT, in the menu, draws a reason. There %c is an atom that is only supposed, and a square "
    b"is named by its row, then its column." % RING
)
_IDEAS = (
    b"To try an idea, note ? on some squares. On the rim you then see each ray's path through "
    b"them, and %c marks the rays that they do not explain." % DOUBTS
)


class FlatManual(Manual):
    def __init__(self, app: "Shell", title: bytes, rules: "tuple[bytes, ...]") -> None:
        super().__init__(app, title, [page[-1] for page in _PICTURES], rules + (_IDEAS, _HINTS))
        self.grid = Grid(8)

    def draw_picture(self, canvas: Canvas) -> None:
        atoms, ports, _ = _PICTURES[self.page]
        box, squares = new_box(8, atoms), bytearray(100)
        for atom in atoms:
            squares[atom] = 1
        self.grid.draw(canvas, False, squares, bytes((0, BALL)))
        for port in ports:
            self.grid.draw_path(canvas, box, port)
            self.grid.invert(canvas, port)
