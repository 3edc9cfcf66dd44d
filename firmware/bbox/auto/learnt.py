"""The wiring that `--board auto` has learnt, in a file beside the save.

It is JSON, of `sda`, `scl`, `address`, `panel`, `buzzer` (or null), and `inputs`, in which each
switch has its pin and one of the ways below.
"""

import json
from time import sleep_ms

import machine
from machine import Pin

from bbox import const
from bbox.device import storage
from bbox.inputs.high import PulledDown

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.auto.learning import Learnt

# A Pico's header. The rest run its power supply, and its LED or radio.
PINS = tuple(range(23)) + (26, 27, 28)
ANALOGUE = (26, 27, 28)
ORDER = ("up", "down", "left", "right", "a", "b")

# How a pin shows that it is pressed. The first two are its level.
LOW = const(0)
HIGH = const(1)
FALLS = const(2)  # a stick's voltage
RISES = const(3)

_FILE = const("bbox-data/wiring")


def used(wiring: "Learnt") -> "set[int]":
    """The pins of the display and the inputs."""
    return {pin for pin, _ in wiring["inputs"].values()} | {wiring["sda"], wiring["scl"]}


def _valid(wiring: "Learnt") -> bool:
    """A file from elsewhere must not drive a wrong pin, or stop the game from starting."""
    inputs, pins = wiring["inputs"], used(wiring)
    axes = {pin for pin, way in inputs.values() if way >= FALLS}
    return (
        set(inputs) | {"b"} == set(ORDER)
        and all(way in range(RISES + 1) for _, way in inputs.values())
        and all(
            (way >= FALLS) == (bool(axes) and len(name) > 1) for name, (_, way) in inputs.items()
        )
        and pins <= set(PINS)
        and axes <= set(ANALOGUE)
        and len(pins) == 2 + len(inputs) - len(axes)
        and wiring["buzzer"] in [None] + [pin for pin in PINS if pin not in pins]
        and wiring["address"] in (0x3C, 0x3D)
        and wiring["panel"] in range(6)
    )


def load() -> "Learnt | None":
    try:
        wiring = json.loads(storage.read(_FILE, 1024) or b"")
        return wiring if _valid(wiring) else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def usable() -> "Learnt | None":
    """What is stored, unless one of its buttons is down: held on purpose, or wired anew."""
    wiring = load()
    for pin, way in wiring["inputs"].values() if wiring else ():
        if way < FALLS:
            line = PulledDown(pin) if way == HIGH else Pin(pin, Pin.IN, Pin.PULL_UP)
            if line.value() == way:
                sleep_ms(30)  # a capacitor across it may still be charging
                if line.value() == way:
                    return None
    return wiring


def store(wiring: "Learnt | None") -> bool:
    try:
        storage.write(_FILE, json.dumps(wiring).encode())
    except OSError:
        print("BBOX: cannot store the wiring; the filesystem is full or failing.")
        return False
    return True


def start_again() -> None:
    if store(None):
        machine.reset()
