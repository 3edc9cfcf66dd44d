"""Cube, after a three-dimensional Black Box in Sinclair BASIC."""

from bbox.records.profile import Setting

ATOMS = Setting("cube.atoms", b"CUBE ATOMS", range(1, 6), 5)

SETTINGS = (ATOMS,)
SANDBOX = 0
AXES = 3
