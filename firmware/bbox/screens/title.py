"""The logo above the main menu, and the ray that bounces through it at power-up."""

from bbox import const
from bbox.ui.canvas import DARK, Canvas

LOGO_HEIGHT = const(28)
BOUNCE_MS = const(1_700)

_LETTERS_Y = const(7)
# A letter is its x, and rectangles of four bytes each: x, y, width and height.
_B = const(b"\0\0\4\15\4\0\10\2\13\1\3\4\4\5\10\2\14\6\3\6\4\13\11\2")
_O = const(b"\3\0\11\2\3\13\11\2\0\3\3\7\14\3\3\7\1\1\3\2\13\1\3\2\1\12\3\2\13\12\3\2")
_ATOM_IN_O = const(b"\6\4\3\5\5\5\5\3")
_LETTERS = ((23, _B), (45, _B), (67, _O), (67, _ATOM_IN_O))
_X = const(89)  # The last letter is drawn with lines.

# The ray's start, its turns and its end; and the atoms that turn it, by the game's own rule.
_PATH = ((0, 22), (18, 22), (18, 4), (63, 4), (63, 22), (108, 22), (108, 4), (127, 4))
_STRETCHES = [_PATH[at] + _PATH[at + 1] for at in range(len(_PATH) - 1)]
_ATOMS = ((21, 25), (15, 1), (66, 1), (60, 25), (111, 25), (105, 1))
_TAIL = const(24)
_PIXELS_A_SECOND = const(125)


def draw_logo(canvas: Canvas) -> None:
    for left, shape in _LETTERS:
        for at in range(0, len(shape), 4):
            canvas.fill(left + shape[at], _LETTERS_Y + shape[at + 1], shape[at + 2], shape[at + 3])
    for x in range(_X, _X + 4):
        canvas.line(x, _LETTERS_Y, x + 11, _LETTERS_Y + 12)
        canvas.line(x + 11, _LETTERS_Y, x, _LETTERS_Y + 12)
    for x, y in _ATOMS:
        canvas.fill(x - 1, y - 1, 3, 3)
    for x, y, to_x, to_y in _STRETCHES:
        canvas.line(x, y, to_x, to_y, True)


def bounce(canvas: Canvas, ms: int) -> None:
    """A motion: the ray runs along its path with a bright tail, and leaves the dots behind it."""
    head = ms * _PIXELS_A_SECOND // 1000  # Measured from the start of each stretch in turn.
    for x, y, to_x, to_y in _STRETCHES:
        across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        length = abs(to_x - x) + abs(to_y - y)
        tail, reached = max(0, head - _TAIL), min(max(0, head), length)
        head_x, head_y = x + across * reached, y + down * reached
        if head < length:
            width, height = abs(to_x - head_x) + 1, abs(to_y - head_y) + 1
            canvas.fill(min(head_x, to_x), min(head_y, to_y), width, height, DARK)
        if tail < reached:
            canvas.line(x + across * tail, y + down * tail, head_x, head_y)
        if 0 <= head < length:
            canvas.fill(head_x - 1, head_y - 1, 3, 3)
        head -= length
