"""All that outlasts power-off: settings, statistics, best scores and the game in progress."""

from array import array

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

# Places in Profile.settings.
ATOMS = const(0)
RAYS = const(1)
CRYSTAL_SIZE = const(2)
CRYSTAL_ATOMS = const(3)  # 0 means four or five
FAIR = const(4)
CONTRAST = const(5)
SOUND = const(6)
PANEL = const(7)  # as in wiring.pyi; the self-test changes it


class Profile:
    def __init__(self, panel: int) -> None:
        # The last setting is the board file's panel, so that a new board file overrules PANEL.
        self.settings = bytearray((4, 8, 8, 0, 1, 3, 1, panel, panel))
        self.best = bytearray(50)  # see records.note_game()
        self.tallies = array("H", bytes(12))  # played and won, for each game
        # In pieces, so that a long game's shots are shared with it and are not in memory twice.
        self.game: Sequence[bytes | array[int]] = ()
