"""Puzzles: lessons, a graded ladder, and endless new ones."""

SETTINGS = ()
FEWEST = b"second"
FRONT = "packs"
WELCOME = "welcome"
CODES = "codes"
