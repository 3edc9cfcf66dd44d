"""Installed as `bbox.wiring` for `--board auto`: what wiring.pyi describes, from what is learnt."""

from bbox import const
from bbox.auto import learnt
from bbox.auto.learnt import FALLS, HIGH, LOW, RISES
from bbox.auto.options import BuzzerPin, ChosenBuzzer, LearnAgain, usable_wiring
from bbox.device.i2c import I2CBus
from bbox.inputs import scheme
from bbox.inputs.buttons import button
from bbox.inputs.high import high_button
from bbox.inputs.stick import Stick
from bbox.loader import bookmark, load, release

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.auto.learning import Learnt
    from bbox.inputs.controls import Controls

_before = bookmark()
_wiring: "Learnt" = usable_wiring() or load("auto.setup").Setup().run()
release(_before)

_inputs = _wiring["inputs"]
_names = [name for name in learnt.ORDER if name in _inputs]
_stick = _inputs["up"][1] >= FALLS
_buzzer, _learn_again = ChosenBuzzer(_wiring), LearnAgain()

DISPLAY_MODEL = _wiring["panel"]
GUESSED = True
MIRRORED = False
RESET = None
CLOCK_MHZ = 0
SLEEP_AFTER_MS = 180_000
ROLES = scheme.roles(_names)
NAMES = [scheme.label(name, _names, {}).encode() for name in _names]
PROMPTS = scheme.prompts(_names, {}, _stick)
OPTIONS = (BuzzerPin(_buzzer), _buzzer, _learn_again)


def bus() -> I2CBus:
    return I2CBus(_wiring["sda"], _wiring["scl"], _wiring["address"])


def buzzer() -> ChosenBuzzer:
    return _buzzer


def battery() -> None:
    """Measuring a battery needs a board file."""


def connect(controls: "Controls") -> None:
    controls.polls.append(_learn_again.poll)
    for switch, name in enumerate(_names):
        pin, way = _inputs[name]
        if way == LOW:
            button(controls, switch, pin)
        elif way == HIGH:
            high_button(controls, switch, pin)
    if _stick:
        (x, leftwards), (y, upwards) = _inputs["left"], _inputs["up"]
        Stick(controls, 0, (x, leftwards == RISES), (y, upwards == RISES))
