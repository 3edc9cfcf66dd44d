"""How to play Classic."""

from bbox import const
from bbox.flat.manual import FlatManual
from bbox.ui.glyphs import MIRRORS, PLUGS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_RULES = (
    b"Rays are few. Guess each atom on its square. A wrong guess loses at once, and so does one "
    b"ray too many.",
    b"A ray's letter stands at both of its ends. On the wall, %c means that it was absorbed, "
    b"and %c that it was reflected." % (PLUGS, MIRRORS),
)


def show(app: "Shell") -> None:
    app.open(FlatManual(app, b"CLASSIC", _RULES))
