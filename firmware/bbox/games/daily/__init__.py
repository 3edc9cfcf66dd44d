"""The daily box: one game of Classic for each day, the same for everyone."""

SETTINGS = ()
BUILT_ON = ("flat.view",)
FRONT = "games.daily.front"
CODES = "games.daily.front"
