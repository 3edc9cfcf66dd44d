"""How to play the daily box."""

from bbox import const
from bbox.flat.manual import FlatManual

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell

_RULES = (
    b"Each day has one box of Classic, the same for everyone. Its 4 atoms can be found with 8 rays "
    b"and no luck.",
    b"Guess each atom on its square. A wrong guess loses at once, and so does a ninth ray. Only "
    b"your first try counts.",
)


def show(app: "Shell") -> None:
    app.open(FlatManual(app, b"DAILY", _RULES))
