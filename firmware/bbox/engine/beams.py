"""The library's public names for beams in the cube.

They are defined beside the rest of the rules, in cube.py, so that a game has one file to import.
"""

from bbox.engine.cube import TRAPPED, first_step, inner, inner_cells, shoot

__all__ = ("TRAPPED", "first_step", "inner", "inner_cells", "shoot")
