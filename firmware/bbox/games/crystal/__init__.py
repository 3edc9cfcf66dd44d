"""Crystal, after Acornsoft's Black Box."""

from bbox import const
from bbox.records.profile import Setting

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.records.profile import Profile

USUAL = const(0)  # Four or five atoms, or fewer in a box that is too small for those.
THREE_TO_SIX = const(36)
CROWDED = {3: 3, 4: 5}  # For each small size, the most atoms that leave it worth playing.

SIZE = Setting("crystal.size", b"CRYSTAL BOX", range(3, 9), 8)
SIZE.words = {size: b"%dx%d" % (size, size) for size in SIZE.choices}


class _Atoms(Setting):
    def allowed(self, profile: "Profile") -> "Sequence[int]":
        size = profile.get(SIZE)
        return list(range(CROWDED.get(size, 8) + 1)) + [THREE_TO_SIX] * (size == 8)

    def shown(self, profile: "Profile") -> bytes:
        size = profile.get(SIZE)
        if profile.get(self) == USUAL and size in CROWDED:
            return b"%d" % (size - 1)
        return super().shown(profile)


ATOMS = _Atoms(
    "crystal.atoms", b"CRYSTAL ATOMS", (), USUAL, {USUAL: b"4 or 5", THREE_TO_SIX: b"3 to 6"}
)

SETTINGS = (SIZE, ATOMS)
SANDBOX = 8  # The sandbox's option: a box of eight squares across.
BUILT_ON = ("flat.view",)
