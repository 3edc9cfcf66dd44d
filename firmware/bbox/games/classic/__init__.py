"""Classic, after Chris Tham's BBOX for the HP-48SX."""

from bbox.records.profile import Setting

ATOMS = Setting("classic.atoms", b"CLASSIC ATOMS", range(1, 11), 4)
RAYS = Setting("classic.rays", b"CLASSIC RAYS", range(1, 27), 8)

SETTINGS = (ATOMS, RAYS)
FEWEST = b"ray"
SANDBOX = 8  # The sandbox's option: a game of eight rays.
BUILT_ON = ("flat.view",)
