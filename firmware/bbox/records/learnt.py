"""The wiring that `--board auto` has learnt, in a file beside the save. The host reads it too.

It is JSON, with `sda`, `scl`, `address`, `panel` (the display's model), `buzzer` (or null), and
`inputs`, in which each switch has its pin and one of the four ways below.
"""

import json

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.auto.learning import Learnt
    from bbox.platform import Files

FILE = "bbox-data/wiring"
# The pins on a Pico's header. The rest run its power supply, and its LED or radio.
PINS = tuple(range(23)) + (26, 27, 28)
ANALOGUE = (26, 27, 28)
ORDER = ("up", "down", "left", "right", "a", "b")

# The ways in which a pin can show a press: a button takes it low or high, and a stick makes its
# voltage fall or rise.
LOW = const(0)
HIGH = const(1)
FALLS = const(2)
RISES = const(3)


def used(wiring: "Learnt") -> "set[int]":
    """The pins of the display and the inputs."""
    return {pin for pin, _ in wiring["inputs"].values()} | {wiring["sda"], wiring["scl"]}


def valid(wiring: "Learnt") -> bool:
    """Whether a wiring is possible. A bad file must not drive a wrong pin, or stop the game."""
    inputs, pins, buzzer = wiring["inputs"], used(wiring), wiring["buzzer"]
    numbers = [wiring["sda"], wiring["scl"], wiring["address"], wiring["panel"]]
    numbers += [number for press in inputs.values() for number in press]
    axes = {pin for pin, way in inputs.values() if way >= FALLS}
    arrows = ORDER[:4]
    return (
        all(type(number) is int for number in numbers)  # 4.0 would pass every other check.
        and set(inputs) | {"b"} == set(ORDER)
        and all(LOW <= way <= RISES for _, way in inputs.values())
        # A stick is all four arrows, and nothing else.
        and all((inputs[name][1] >= FALLS) == bool(axes and name in arrows) for name in inputs)
        and pins <= set(PINS)
        and axes <= set(ANALOGUE)
        and len(pins) == 2 + len(inputs) - len(axes)
        and (buzzer is None or (type(buzzer) is int and buzzer in PINS and buzzer not in pins))
        and wiring["address"] in (0x3C, 0x3D)
        and 0 <= wiring["panel"] < 6
    )


def parse(text: bytes) -> "Learnt | None":
    """The wiring in a file's text, or None if it is not whole and possible."""
    try:
        wiring = json.loads(text)
        return wiring if valid(wiring) else None
    except (ValueError, LookupError, TypeError, AttributeError, RuntimeError):
        return None


def load(files: "Files") -> "Learnt | None":
    try:
        return parse(files.read(FILE, 1024) or b"")
    except OSError:
        return None


def store(files: "Files", wiring: "Learnt | None") -> bool:
    try:
        files.write(FILE, json.dumps(wiring).encode())
    except OSError:
        print("BBOX: cannot store the wiring; the filesystem is full or failing.")
        return False
    files.keep_spare()
    return True
