"""The keys that buttons produce and views act on. Those below ENTER move, and repeat."""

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
