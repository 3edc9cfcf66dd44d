"""SETTINGS with every value and option, the self-test, rarer buttons, and the launcher's words."""

from types import SimpleNamespace

from bbox_host.boards import controls
from support_inputs import with_buttons

_LCD_MODELS = bytes((8, 9, 40, 41, 72, 73, 104, 105))
_SWITCHES = (
    b"UP DOWN LEFT RIGHT (A) (B) MENU NOTE UNDO REDO HINT QUIT",
    b"CCW CW KNOB CLICK (A) (B)",
)


def _point_at(tour, name):
    while tour.labels()[tour.view.chosen] != name:
        tour.press("down")


def each_value_in_words(tour):
    tour.home()
    tour.choose("SETTINGS")
    for option in tour.view.options[1:]:
        tour.press("down")
        tour.press("right " * (len(option.setting.words) if hasattr(option, "setting") else 0))


def an_lcd(tour):
    display = tour.app.display
    display.model, display.models, display.configure = 8, _LCD_MODELS, lambda model: None
    tour.home()
    tour.choose("SETTINGS", "LIGHT ON BLACK", "LIGHT ON BLACK", "SELF-TEST")
    tour.press("up enter")


def a_board_that_has_learnt_its_wiring(tour):
    options = tour.firmware.load("bbox.auto.options")
    wiring = {"sda": 0, "scl": 1, "buzzer": None, "inputs": {}}
    buzzer = options.ChosenBuzzer(wiring)
    tour.platform.options = (options.BuzzerPin(buzzer), buzzer, options.LearnAgain())
    tour.home()
    tour.choose("SETTINGS")
    _point_at(tour, "BUZZER PIN")
    tour.press("left down")
    for pin_is_high in (True, False):
        options.PulledDown = lambda pin, high=pin_is_high: SimpleNamespace(value=lambda: high)
        tour.press("enter")
        tour.choose("YES")
    tour.choose("WIRING", "NO")


def erasing_on_a_full_disk(tour):
    tour.home()
    tour.app.profile.protected = True
    tour.choose("SETTINGS", "ERASE PROGRESS", "YES", "YES")


def warnings(tour):
    tour.home()
    tour.app.display.warning = b"BAD I2C WIRING"
    tour.app.update_warning()
    tour.choose("SETTINGS")


def the_self_test_of_every_switch(tour):
    tour.home()
    for names in _SWITCHES:
        tour.app.input.names = names.split()
        tour.choose("SETTINGS", "SELF-TEST")
        tour.press("enter menu menu")


def the_controls(tour):
    """English does not need its prompts looked up, so here they are, to show which are in use."""
    translated = tour.firmware.load("bbox.ui.buttons").translated
    for prompts in (tour.prompts, controls.prompts(with_buttons(["left", "up", "a"]))):
        tour.app.prompts = {key: translated(prompt) for key, prompt in prompts.items()}
        tour.home()
        tour.choose("HOW TO PLAY", "CLASSIC")
        tour.look_round()
        tour.begin("classic")


def the_launchers_questions(tour):
    view, launch = (tour.firmware.load(name) for name in ("bbox.ui.view", "bbox.app.launch"))
    tour.begin("crystal")
    tour.press("enter")
    tour.show(view.Go(view.NEW_GAME, "crystal", (8, [11, 22, 33, 44])))
    tour.home()
    tour.show(launch._cannot_play(tour.app, launch.find_game("crystal")))
