"""The keys that inputs produce and views act on. The keys below ENTER move, and repeat if held."""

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
CLEAR = const(15)  # Only a game's menu gives this one.

# These are added to a key that moves.
HELD = const(16)  # The key is a repeat, not a fresh press.
SHIFTED = const(32)  # It was pressed while the shift button was down.
MODIFIERS = const(HELD | SHIFTED)

POINTED = const(64)  # A tap on the web page has moved the cursor. No view is given this key.

# A view adds these together to say what it wants. A board with few buttons needs to know.
NOTES = const(1)  # NOTE means something in this view. Elsewhere its button gives MENU.
PLANE = const(2)  # The cursor moves in four directions. Elsewhere it moves up and down a list.
