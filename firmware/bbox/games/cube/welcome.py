"""What Cube offers a newcomer: the lessons, or an easy first game."""

from bbox import const
from bbox.engine.beams import inner_cells
from bbox.engine.game import scatter
from bbox.loader import load
from bbox.ui.menu import Dialog, nothing
from bbox.ui.view import plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item, Shell

_EASY = const(2)  # The atoms in the first game that is offered.


def show(app: "Shell", atoms: int) -> None:
    """The last choice keeps the game that has been dealt, which has so many atoms."""
    items: list[Item] = [(b"TAKE THE LESSONS", lambda: _start_lessons(app))]
    if atoms > _EASY:
        items.append((b"START WITH %d ATOMS" % _EASY, lambda: _start_easy_game(app)))
    items.append((b"PLAY WITH " + plural(atoms, b"atom").upper(), nothing))
    text = b"Six short lessons teach you to read a beam. They are in PUZZLES too."
    app.open(Dialog(app, b"NEW TO THE CUBE?", items, text))


def _start_lessons(app: "Shell") -> None:
    load("screens.launch").offer(app, "puzzles", {"puzzle": "cube-lessons-1"}, True)


def _start_easy_game(app: "Shell") -> None:
    atoms = scatter(inner_cells(), _EASY, app.platform.roll)
    load("screens.launch").begin(app, "cube", {"option": 0, "atoms": atoms, "ranked": app.ranked})
