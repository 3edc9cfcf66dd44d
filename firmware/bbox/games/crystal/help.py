"""How to play Crystal."""

from bbox import const
from bbox.flat.manual import ICONS, FlatManual

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_RULES = (
    b"Place a guess on each atom, then choose MARK MY GUESS in the menu. From 100 points, each "
    b"icon on the rim costs 2, and a wrong guess 25.",
    ICONS,
)


def show(app: "Shell") -> None:
    app.open(FlatManual(app, b"CRYSTAL", _RULES))
