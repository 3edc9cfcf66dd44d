"""Installed as `bbox.wiring` for `--board auto`: what wiring.pyi describes, from what is learnt."""

from machine import Pin, idle

from bbox import const
from bbox.auto.options import BuzzerPin, ChosenBuzzer, LearnAgain, usable_wiring
from bbox.device.display import Oled
from bbox.device.i2c import I2CBus
from bbox.inputs import scheme
from bbox.inputs.controls import Controls
from bbox.inputs.high import high_button
from bbox.inputs.stick import Stick
from bbox.records import learnt
from bbox.records.learnt import FALLS, HIGH, LOW, RISES
from bbox.scope import Scope

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.auto.learning import Learnt


def _learn() -> "Learnt":
    from bbox.auto.setup import Setup

    return Setup().run()


_scope = Scope()
_wiring = usable_wiring() or _learn()
_scope.forget_later_imports()

_buzzer, _learn_again = ChosenBuzzer(_wiring), LearnAgain()

SLEEP_AFTER_MS = 180_000
OPTIONS = (BuzzerPin(_buzzer), _buzzer, _learn_again)


def start() -> "tuple[Controls, Oled, ChosenBuzzer, None]":
    """There is no battery, since measuring one needs a board file."""
    inputs = _wiring["inputs"]
    names = [name for name in learnt.ORDER if name in inputs]
    stick = inputs["up"][1] >= FALLS
    labels = [scheme.label(name, names, {}).encode() for name in names]
    controls = Controls(scheme.roles(names), labels, scheme.prompts(names, {}, stick), idle)
    controls.polls.append(_learn_again.poll)
    for switch, name in enumerate(names):
        pin, way = inputs[name]
        if way == LOW:
            controls.add_button(switch, Pin(pin, Pin.IN, Pin.PULL_UP))
        elif way == HIGH:
            high_button(controls, switch, pin)
    if stick:
        (x, leftwards), (y, upwards) = inputs["left"], inputs["up"]
        Stick(controls, 0, (x, leftwards == RISES), (y, upwards == RISES))
    bus = I2CBus(_wiring["sda"], _wiring["scl"], _wiring["address"])
    return controls, Oled(bus, _wiring["panel"], guessed=True), _buzzer, None
