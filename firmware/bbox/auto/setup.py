"""The screens that learn a board's wiring. They find the display, ask for each button in turn, and
then draw a border by which the player chooses the display's model."""

from time import sleep_ms, ticks_diff, ticks_ms

from bbox import const
from bbox.auto.finder import Finder, light_led
from bbox.auto.options import button_is_down
from bbox.auto.watcher import Watcher, pause
from bbox.device import storage
from bbox.device.chip import sleep
from bbox.device.display import Oled
from bbox.device.i2c import NO_OPS, I2CBus
from bbox.records import learnt
from bbox.records.first_language import speak_as_saved
from bbox.records.learnt import FALLS, HIGH, ORDER
from bbox.ui.buttons import translated
from bbox.ui.canvas import HEIGHT, WIDTH, Canvas, measure
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from bbox.auto.learning import Learnt, Press

_NO_DISPLAY = (
    "BBOX: no I2C display on any pins. Check its four wires; still looking."
    " An SPI display needs a board file."
)
_BLINK_MS = const(250)
_BLINKS_PER_MESSAGE = const(20)  # It is repeated, since a terminal may be connected at any time.
_CHECK_MS = const(1000)  # The display is checked this often while no button is pressed.
_LET_GO_MS = const(10_000)  # A button that is still down after this long is stuck, or rewired.
_PUZZLED_MS = const(8000)  # After this long with no press, the screen suggests a cause.
_SLEEP_MS = const(180_000)
_CONTRAST = const(0x7F)
_CONTROLLERS = (b"SSD1306", b"SSD1309", b"SH1106")
_TIPS = {
    "up": later(b"Or push the stick up. A knob or a keypad needs a board file."),
    "a": later(b"It fires and chooses. A stick's click will do."),
    "b": later(b"If there is no B, press A again."),
}
# The earlier arrow that each must be like: both buttons, or both ways of a stick.
_LIKE = {"down": "up", "left": "up", "right": "left"}


class _DisplayLost(Exception):
    """The display has stopped answering, and may come back on other pins."""


def _button(name: str) -> bytes:
    return translated(name.upper().encode())


def _objection(name: str, press: "Press", inputs: "dict[str, Press]") -> bytes:
    """Why this press cannot be the switch of that name, or an empty text if it can."""
    pin, way = press
    earlier = _LIKE.get(name)
    stick = way >= FALLS
    for other in inputs:
        if inputs[other] == press or (inputs[other][0] == pin and not stick):
            # Translators: One line of 120 px, as is all the news while the wiring is learnt.
            return tf(b"That is {button} already.", button=_button(other))
    if name != "up" and stick != (earlier is not None and inputs[earlier][1] >= FALLS):
        return t(b"Use a button.") if stick else t(b"Use the stick.")
    if stick and earlier and (pin == inputs[earlier][0]) == (name == "left"):
        # Translators: The stick was pushed in another direction than was asked for.
        return t(b"That is another way.")
    return b""


def _described(name: str, press: "Press") -> bytes:
    pin, way = press
    if way >= FALLS:
        text = later(b"{button} is GP{number}, a stick.")
    elif way == HIGH:
        text = later(b"{button} is GP{number}, to 3V3.")
    else:
        # Translators: The button joins that pin to ground. One line of 120 px.
        text = later(b"{button} is GP{number}, to GND.")
    return tf(text, button=_button(name), number=pin)


class Setup:
    """Nothing is stored until the last screen is accepted, so a reset undoes any mistake."""

    def __init__(self) -> None:
        speak_as_saved(storage)
        self.wiring: Learnt | None = None
        self._display: Oled | None = None
        self._steps = self._learn()

    def run(self) -> "Learnt":
        while not self.wiring:
            if not self.step():
                sleep_ms(1)
        return self.wiring

    def step(self) -> bool:
        """Do a little. Returns whether there is more to do at once."""
        next(self._steps, None)
        return self._display is not None and self._display.show(False)

    def _learn(self) -> "Iterator[None]":
        while not self.wiring:
            sda, scl, address = yield from self._find_display()
            self._bus = I2CBus(sda, scl, address)
            self._display = display = Oled(self._bus, 0, guessed=True)
            display.light(_CONTRAST)
            self._canvas = Canvas(display.pixels)
            yield from self._wait_for_release(display)
            self._watcher = Watcher([pin for pin in learnt.PINS if pin not in (sda, scl)])
            yield from self._watcher.survey()
            try:
                news = tf(b"Display: GP{number}, GP{other}.", number=sda, other=scl)
                inputs = yield from self._ask(display, news)
                model = yield from self._test_border(display, inputs)
            except _DisplayLost:
                self._display = None
                continue
            self._watcher.stop()
            self.wiring = {
                "sda": sda,
                "scl": scl,
                "address": address,
                "panel": model,
                "buzzer": None,
                "inputs": inputs,
            }
            learnt.store(storage, self.wiring)

    def _find_display(self) -> "Generator[None, None, tuple[int, int, int]]":
        finder, blinks = Finder(), 0
        while not (found := finder.look()):
            if blinks % _BLINKS_PER_MESSAGE == 1:  # The first look may be before it has power.
                print(_NO_DISPLAY)
            if blinks > _SLEEP_MS // _BLINK_MS:
                light_led(False)
                sleep(lambda: False)
                yield
            else:
                if blinks:
                    light_led(blinks % 2 == 1)
                yield from pause(_BLINK_MS)
            blinks += 1
        if blinks > 1:
            light_led(False)
        return found

    def _wait_for_release(self, display: Oled) -> "Iterator[None]":
        """Wait for the buttons to be let go. One that is still held would seem to rest that way."""
        before, began = learnt.load(storage), ticks_ms()
        while before and button_is_down(before) and ticks_diff(ticks_ms(), began) < _LET_GO_MS:
            self._prompt(
                display, t(b"Learning the wiring again."), t(b"Let go of the buttons"), b""
            )
            yield from pause(100)

    def _prompt(self, display: Oled, news: bytes, request: bytes, tip: bytes) -> None:
        canvas = self._canvas
        canvas.clear()
        canvas.text(4, 2, news)  # An SH1106 hides the edge until its model is chosen.
        canvas.frame(4, 14, WIDTH - 8, 17)
        self._centre(19, request)
        canvas.paragraph(4, 36, tip, WIDTH - 8)
        display.show(True)

    def _ask(self, display: Oled, news: bytes) -> "Generator[None, None, dict[str, Press]]":
        inputs: dict[str, Press] = {}
        for name in ORDER:
            # Translators: One line of 116 px. {button} is UP, DOWN, LEFT, RIGHT, A or B.
            request = tf(b"Press {button}, and let go", button=_button(name))
            while name not in inputs:
                self._prompt(display, news, request, t(_TIPS[name]) if name in _TIPS else b"")
                press = yield from self._press_within(display, _PUZZLED_MS)
                if not press:
                    yield from self._watcher.survey()  # Its pin may have been left out as restless.
                    if name != "b":  # There may be no B, and its tip says what to do then.
                        self._prompt(display, news, request, self._likely_fault(inputs))
                    press = yield from self._press(display)
                if self._watcher.in_doubt(press[0]):
                    news = tf(b"Checking GP{number}.", number=press[0])
                    self._prompt(display, news, t(b"Let go, and wait"), b"")
                    press = yield from self._watcher.make_sure(press[0])
                if name == "b" and press == inputs["a"]:
                    return inputs
                news = _objection(name, press, inputs)
                if not news:
                    inputs[name], news = press, _described(name, press)
        return inputs

    def _likely_fault(self, inputs: "dict[str, Press]") -> bytes:
        known = [pin for pin, _ in inputs.values()]
        held = [line for line in self._watcher.held_pins() if line[0] not in known]
        if not held:
            return t(b"No press seen. Check both of that button's wires.")
        pins = ", ".join("GP%d" % pin for pin, level in held[:2] if level == held[0][1])
        if held[0][1] == "high":
            # Translators: {name} is one or two pins, which always have a high voltage.
            text = later(b"No press seen. Always high: {name}. Is a button stuck?")
        else:
            text = later(b"No press seen. Always low: {name}. Is a button stuck?")
        return tf(text, name=pins.encode())

    def _test_border(
        self, display: Oled, inputs: "dict[str, Press]"
    ) -> "Generator[None, None, int]":
        canvas, model = self._canvas, 0
        while True:
            canvas.clear()
            canvas.frame(0, 0, WIDTH, HEIGHT)
            self._centre(5, t(b"All four edges showing?"))
            rows = (
                (t(b"Up, down"), _CONTROLLERS[model >> 1]),
                # Translators: Two buttons, and that they turn the picture over. 116 px for both.
                (t(b"Left, right"), t(b"Turn over")),
                (b"A", t(b"Accept")),
            )
            for row, (keys, effect) in enumerate(rows):
                canvas.text(6, 22 + 12 * row, keys)
                canvas.right(WIDTH - 6, 22 + 12 * row, effect)
            display.show(True)
            press = yield from self._press(display)
            if press == inputs["a"]:
                return model
            if press in (inputs["up"], inputs["down"]):
                model = (model + (2 if press == inputs["down"] else 4)) % 6
            elif press in (inputs["left"], inputs["right"]):
                model ^= 1
            display.configure(model)

    def _press(self, display: Oled) -> "Generator[None, None, Press]":
        """Wait for a press, and sleep if none comes for three minutes."""
        while not (press := (yield from self._press_within(display, _SLEEP_MS))):
            display.light(0)
            while display.show(False):
                pass
            while not sleep(self._watcher.glance):
                yield
            display.light(_CONTRAST)
            yield from self._watcher.press(100)  # The press that woke it means nothing more.
        return press

    def _press_within(self, display: Oled, ms: int) -> "Generator[None, None, Press | None]":
        """Wait this long for a press. Raises _DisplayLost if the display has gone meanwhile."""
        began = ticks_ms()
        while ticks_diff(ticks_ms(), began) < ms:
            press = yield from self._watcher.press(_CHECK_MS)
            if not (self._bus.sent(NO_OPS) or self._bus.sent(NO_OPS)):
                raise _DisplayLost
            display.refresh()  # It may have lost its power, and with it its setup, for a moment.
            if press:
                return press
        return None

    def _centre(self, y: int, text: bytes) -> None:
        self._canvas.text((WIDTH - measure(text)) // 2, y, text)
