"""BBOX's firmware. The same files run under MicroPython and CPython.

engine  the rules; it knows no pixels, pins, clock or files
ui      grobs and views: keys become moves, and a game becomes pixels
device  the panel, buttons, buzzer and saves; only it imports `machine`
app     joins the views to the devices
"""


def const(value: "Value") -> "Value":
    """MicroPython's compiler inlines whatever passes through a function of this name."""
    return value


TYPE_CHECKING = False
if TYPE_CHECKING:
    from bbox.seams import Value
