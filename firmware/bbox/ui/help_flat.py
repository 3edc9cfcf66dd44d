"""How to play Classic and Crystal. The real tracer draws each picture's rays."""

from bbox import const
from bbox.engine.rays import new_box, trace
from bbox.ui.grid import Grid
from bbox.ui.grobs import BALL, PAIRS, U_TURN
from bbox.ui.pages import Pages
from bbox.wiring import CONTROLS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

# Each page has its atoms, the ports that it fires from, and its text.
_RAYS = (
    (
        (36,),
        (92, 30),
        b"ATOMS HIDE IN\nTHE BOX. FIRE\nRAYS FROM THE\nRIM TO FIND\nTHEM.\n\n"
        b"A RAY THAT HITS\nONE HEAD ON IS\nABSORBED.",
    ),
    (
        (35, 73),
        (40, 92),
        b"AN ATOM AHEAD\nAND TO ONE SIDE\nTURNS A RAY AWAY\nAT A RIGHT\nANGLE.\n\n"
        b"YOU SEE ONLY\nWHERE IT COMES\nOUT.",
    ),
    (
        (26, 46, 83),
        (30, 94),
        b"TWO SUCH ATOMS\nSEND IT BACK: IT\nIS REFLECTED.\n\n"
        b"SO IS A RAY WITH\nAN ATOM BESIDE\nITS ENTRY: IT\nNEVER GETS IN.",
    ),
    (
        (45, 55),
        (40,),
        b"ABSORPTION BEATS\nDEFLECTION.\n\nWITH AN ATOM\nSTRAIGHT AHEAD,\nTHOSE BESIDE IT\n"
        b"DO NOT COUNT.",
    ),
)
_GOALS = (
    b"RAYS ARE FEW.\nGUESS EACH ATOM\nON ITS SQUARE.\n\n"
    b"A WRONG GUESS\nLOSES AT ONCE.\nSO DOES ONE RAY\nTOO MANY.",
    b"PLACE A GUESS ON\nEACH ATOM, THEN\nMARK MY GUESS,\nIN THE MENU.\n\n"
    b"EACH ICON COSTS\n2 POINTS, AND A\nWRONG GUESS 25.",
)


class FlatHelp(Pages):
    def __init__(self, app: "Shell", kind: int) -> None:
        super().__init__(app)
        self.kind = kind
        self.pages = _RAYS + (((13, 42, 46, 66), (1, 94, 4, 3), _GOALS[kind]),)

    def count(self) -> int:
        return len(self.pages) + 1

    def draw_page(self) -> None:
        if self.page == len(self.pages):
            self.screen.text(0, 0, CONTROLS)
            return
        atoms, ports, text = self.pages[self.page]
        self.screen.text(64, 1, text)
        grid, box = Grid(self.screen), new_box(8, atoms)
        grid.draw(False)
        for n, port in enumerate(ports):
            grid.pen = port
            result = trace(box, port, grid)
            code = 65 + n
            if self.kind:
                code = BALL if not result else U_TURN if result == port else PAIRS + n
            grid.replace(port, code)
            grid.replace(result or port, code)
        for atom in atoms:
            grid.put(atom, BALL)
