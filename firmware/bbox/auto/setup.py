"""The screens that learn a board's wiring: find the panel, ask for each button, test the border."""

from time import sleep_ms

from bbox import const
from bbox.auto import learnt
from bbox.auto.finder import Finder, light_led
from bbox.auto.learnt import FALLS, HIGH, ORDER
from bbox.auto.watcher import Watcher, pause
from bbox.device.display import Oled
from bbox.device.i2c import I2CBus
from bbox.ui.canvas import HEIGHT, WIDTH, Canvas, measure

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from bbox.auto.learning import Learnt, Press

_NO_PANEL = (
    "BBOX: no I2C display on any pins. Check its four wires; still looking."
    " An SPI display needs a board file."
)
_BLINK_MS = const(250)
_SAY_EVERY = const(20)  # blinks; a terminal may be connected at any time
_CONTRAST = const(0x7F)
_CONTROLLERS = (b"SSD1306", b"SSD1309", b"SH1106")
_TIPS = {
    "up": b"Or push the stick up. A knob or a keypad needs a board file.",
    "a": b"It fires and chooses. A stick's click will do.",
    "b": b"If there is no B, press A again.",
}


def _objection(name: str, press: "Press", inputs: "dict[str, Press]") -> str:
    """Why this cannot be that switch, if it cannot."""
    pin, way = press
    earlier = {"down": "up", "left": "up", "right": "left"}.get(name)
    stick = way >= FALLS
    for other in inputs:
        if inputs[other] == press or (inputs[other][0] == pin and not stick):
            return "That is %s already." % other.upper()
    if name != "up" and stick != (earlier is not None and inputs[earlier][1] >= FALLS):
        return "Use a button." if stick else "Use the stick."
    if stick and earlier and (pin == inputs[earlier][0]) == (name == "left"):
        return "That is another way."
    return ""


def _described(name: str, press: "Press") -> str:
    pin, way = press
    kind = "a stick" if way >= FALLS else "to 3V3" if way == HIGH else "to GND"
    return "%s is GP%d, %s." % (name.upper(), pin, kind)


class Setup:
    """Nothing is stored until the last screen is accepted, so a reset undoes any mistake."""

    def __init__(self) -> None:
        self.wiring: Learnt | None = None
        self._panel: Oled | None = None
        self._steps = self._learn()

    def run(self) -> "Learnt":
        while not self.wiring:
            if not self.step():
                sleep_ms(1)
        return self.wiring

    def step(self) -> bool:
        """Do a little. Returns whether there is more to do at once."""
        next(self._steps, None)
        return self._panel is not None and self._panel.show(False)

    def _learn(self) -> "Iterator[None]":
        sda, scl, address = yield from self._find()
        self._panel = panel = Oled(I2CBus(sda, scl, address), 0, guessed=True)
        panel.light(_CONTRAST)
        self._canvas = Canvas(panel.pixels)
        self._watcher = Watcher([pin for pin in learnt.PINS if pin not in (sda, scl)])
        yield from self._watcher.start()
        inputs = yield from self._ask(panel, "Display: GP%d, GP%d." % (sda, scl))
        model = yield from self._test_border(panel, inputs)
        self._watcher.stop()
        wiring: Learnt = {
            "sda": sda,
            "scl": scl,
            "address": address,
            "panel": model,
            "buzzer": None,
            "inputs": inputs,
        }
        learnt.store(wiring)
        self.wiring = wiring

    def _find(self) -> "Generator[None, None, tuple[int, int, int]]":
        finder, blinks = Finder(), 0
        while not (found := finder.look()):
            if blinks % _SAY_EVERY == 1:  # the first look may have come before it had power
                print(_NO_PANEL)
            if blinks:
                light_led(blinks % 2 == 1)
            blinks += 1
            yield from pause(_BLINK_MS)
        if blinks > 1:
            light_led(False)
        return found

    def _ask(self, panel: Oled, news: str) -> "Generator[None, None, dict[str, Press]]":
        canvas = self._canvas
        inputs: dict[str, Press] = {}
        for name in ORDER:
            while name not in inputs:
                canvas.clear()
                canvas.text(4, 2, news.encode())  # clear of the edge, which an SH1106 hides
                canvas.frame(4, 14, WIDTH - 8, 17)
                self._centre(19, ("Press %s, and let go" % name.upper()).encode())
                canvas.paragraph(4, 36, _TIPS.get(name, b""), WIDTH - 8)
                panel.show(True)
                press = yield from self._watcher.press()
                if name == "b" and press == inputs["a"]:
                    return inputs
                news = _objection(name, press, inputs)
                if not news:
                    inputs[name], news = press, _described(name, press)
        return inputs

    def _test_border(self, panel: Oled, inputs: "dict[str, Press]") -> "Generator[None, None, int]":
        canvas, model = self._canvas, 0
        while True:
            canvas.clear()
            canvas.frame(0, 0, WIDTH, HEIGHT)
            self._centre(5, b"All four edges showing?")
            rows = (
                (b"Up, down", _CONTROLLERS[model >> 1]),
                (b"Left, right", b"Turn over"),
                (b"A", b"Accept"),
            )
            for row, (keys, effect) in enumerate(rows):
                canvas.text(6, 22 + 12 * row, keys)
                canvas.right(WIDTH - 6, 22 + 12 * row, effect)
            panel.show(True)
            press = yield from self._watcher.press()
            if press == inputs["a"]:
                return model
            if press in (inputs["up"], inputs["down"]):
                model = (model + (2 if press == inputs["down"] else 4)) % 6
            elif press in (inputs["left"], inputs["right"]):
                model ^= 1
            panel.configure(model)

    def _centre(self, y: int, text: bytes) -> None:
        self._canvas.text((WIDTH - measure(text)) // 2, y, text)
