"""The screens that come before the app: an unusual power-up, and learning the wiring."""

from types import SimpleNamespace

from bbox.records.learnt import FALLS, HIGH, LOW, RISES
from bbox.records.profile import LANGUAGE

_LOOK_AGAIN = None  # No press comes in time.
_BUTTONS = [(10, LOW), (10, LOW), (26, FALLS), (11, HIGH), (12, HIGH), (13, HIGH)]
_BUTTONS += [_LOOK_AGAIN, _LOOK_AGAIN, (14, LOW), (15, LOW), (14, LOW)]
_STICK = [(26, FALLS), (10, LOW), (27, RISES), (26, RISES), (27, FALLS), (27, RISES)]
_STICK += [(14, LOW), (14, LOW), (14, LOW)]


def _as_installed(tour):
    """These screens know no platform, and so take their language from the files."""
    tour.platform.files.write(LANGUAGE, tour.app.language.encode())


def _at_once(result=None):
    """A step of the learning that takes no time."""
    yield from ()
    return result


def a_held_button_and_an_old_micropython(tour):
    _as_installed(tour)
    power_up = tour.firmware.load("bbox.app.power_up")
    power_up._SKIP_MS = power_up._LIGHTING_MS = 0
    attached = iter([False, True])
    chip = SimpleNamespace(
        held=lambda: b"RIGHT", pressed=lambda: False, computer_attached=lambda: next(attached)
    )
    for outdated in (True, False):
        power = SimpleNamespace(
            outdated=outdated, chip=lambda: chip, launched=False, sleep_after_ms=0
        )
        assert not power_up.may_start(tour.platform, power)


class _Watcher:
    """It gives a list of presses, in place of watching the pins."""

    def __init__(self, presses, held):
        self.presses, self.held = iter(presses), held

    def survey(self):
        return _at_once()

    def press(self):
        return _at_once(next(self.presses))

    def in_doubt(self, pin):
        return pin == 15

    def make_sure(self, pin):
        return _at_once((pin, LOW))

    def held_pins(self):
        return self.held

    def stop(self):
        pass


def _learn(tour, presses, held):
    module, watcher = tour.firmware.load("bbox.auto.setup"), _Watcher(presses, held)
    down = iter([True, False])
    module.Oled = lambda *_, **__: tour.app.display
    module.I2CBus = lambda *_: None
    module.Watcher = lambda pins: watcher
    module.button_is_down = lambda wiring: next(down)
    module.pause = lambda ms: _at_once()
    setup = module.Setup()
    setup._find_display = lambda: _at_once((20, 21, 0x3C))
    setup._press_within = lambda display, ms: watcher.press()
    setup._press = lambda display: _at_once(next(press for press in watcher.presses if press))
    assert setup.run()


def learning_the_wiring(tour):
    _as_installed(tour)
    tour.app.display.configure = lambda model: None
    _learn(tour, _STICK, [])
    for held in ([], [(27, "low"), (28, "low")], [(27, "high"), (28, "high")]):
        _learn(tour, _BUTTONS, held)
