"""Puzzles: lessons, a graded ladder, and endless new ones."""

SETTINGS = ()
FEWEST = b"second"
FRONT = "games.puzzles.packs"
WELCOME = "games.puzzles.welcome"
CODES = "games.puzzles.codes"
