"""Cube's introduction and its "How to play". The real tracer draws each picture's beam."""

from bbox import const
from bbox.engine.beams import shoot
from bbox.ui.grobs import BALL
from bbox.ui.iso import Iso
from bbox.ui.pages import Pages, cell_name
from bbox.wiring import CONTROLS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_ENTRY = const(216)  # 1,4,4
_AXES = b"FIVE ATOMS HIDE\nAMONG THE INNER\nCELLS, 2 TO 7.\n\nFIRE BEAMS FROM\nTHE SURFACE."
_BEAMS = (  # the atom, and the text
    (219, b"HEAD ON, AN ATOM\nSENDS THE BEAM\nBACK."),
    (227, b"ONE CELL TO THE\nSIDE, IT TURNS\nTHE BEAM AT A\nRIGHT ANGLE."),
    (291, b"TO THE SIDE AND\nA LAYER AWAY, IT\nTURNS THE BEAM\nDIAGONALLY."),
)
_RULES = (
    b"THE GRID IS ONE LAYER. MOVE OFF\nITS RIGHT EDGE TO THE Z SLIDER,\n"
    b"THEN UP OR DOWN, FOR ANOTHER.\n\n"
    b"GUESS ON RULED CELLS. FIRE FROM\nTHE REST: FROM AN EDGE OR A\n"
    b"CORNER, A BEAM RUNS DIAGONALLY.\n\n"
    b"A SHOT COSTS 1, A WRONG GUESS 5.",
    b"MARKS\n\n+ CAME OUT OPPOSITE\n\x83 ON THE LINE BETWEEN ITS ENDS\n"
    b"A TURNED: A LETTER AT EACH END\n\x84 REFLECTED   \x86 TRAPPED\n"
    b"\x85 ATOM FOUND  \x80 WRONG GUESS\n\n"
    b"SMALL CUBE: HOLLOW IN, SOLID OUT",
)


class CubeHelp(Pages):
    def __init__(self, app: "Shell", brief: bool) -> None:
        """The introduction is the first four pages."""
        super().__init__(app)
        self.brief = brief

    def count(self) -> int:
        return 4 if self.brief else 7

    def draw_page(self) -> None:
        screen, page = self.screen, self.page
        if page > 3:
            screen.text(0, 0, (_RULES + (CONTROLS,))[page - 4])
            return
        iso = Iso(screen, 33, 2, 3, 4)
        iso.edges()
        for n in range(8):  # the three edges that meet at the nearest corner
            for cell in (511 - n, 511 - 8 * n, 511 - 64 * n):
                screen.frame.pixel(iso.x(cell), iso.y(cell), 1)
        for corner in (504, 63):  # the axes, along the left and the two bottom edges
            iso.pen = 56
            iso.reach(corner)
        iso.reach(7)
        screen.text(6, 10, b"8\n\n\n\n\n1")
        screen.text(2, 25, b"Z")
        for x, y, text in ((12, 45, b"1"), (18, 52, b"X"), (27, 54, b"8")):
            screen.text(x, y, text)
        for x, y, text in ((37, 54, b"8"), (46, 52, b"Y"), (53, 45, b"1")):
            screen.text(x, y, text)
        if self.brief:
            screen.text(64, 52, b"SKIP: " + self.app.labels[2])
        if not page:
            screen.text(64, 1, _AXES)
            return
        atom, text = _BEAMS[page - 1]
        screen.char(iso.x(atom) - 2, iso.y(atom) - 2, BALL)
        iso.pen = _ENTRY
        result = shoot([atom], _ENTRY, iso)
        iso.spot(result, True)
        iso.spot(_ENTRY, False)
        screen.text(64, 1, text)
        screen.text(64, 30, b"IN\nATOM\nOUT")
        screen.text(84, 30, b"\n".join([cell_name(cell) for cell in (_ENTRY, atom, result)]))
