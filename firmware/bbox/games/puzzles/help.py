"""How to play Puzzles."""

from bbox import const
from bbox.flat.manual import ICONS, FlatManual

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_RULES = (
    b"The rays are already fired, and just one layout fits them. Place the atoms that explain "
    b"every ray. You never need to guess, and you cannot lose.",
    ICONS,
)


def show(app: "Shell") -> None:
    app.open(FlatManual(app, b"PUZZLES", _RULES))
