"""The keys that inputs produce and views act on. Those below ENTER move, and repeat."""

from bbox import const

UP = const(1)
DOWN = const(2)
LEFT = const(3)
RIGHT = const(4)
J = const(5)
K = const(6)
ENTER = const(7)
NOTE = const(8)
MENU = const(9)
QUIT = const(10)
G = const(11)
UNDO = const(12)
HINT = const(13)
REDO = const(14)

# Added to a key that moves.
HELD = const(16)  # this is a repeat, not a press
SHIFTED = const(32)  # it was pressed with the shift button down

# What a view wants of the input, added together. A board with few buttons needs to know.
NOTES = const(1)  # NOTE means something here; if not, its button is MENU
PLANE = const(2)  # the cursor moves two ways; if not, this is a list, worked by UP and DOWN
