"""`--board auto`, on simulated boards whose wiring it is not told."""

import json
import random
from dataclasses import replace
from functools import partial

import pytest

from bbox_dev import reader
from bbox_host.boards import boardfile, learnt
from bbox_host.boards.board import ARROWS
from bbox_host.boards.panel import Panel
from bbox_host.sim.learner import Learner
from support_inputs import PLAYABLE, board

FILE = "bbox-data/wiring"
PICO = boardfile.load("auto")


def shows(handheld, text):
    return reader.shows(handheld.picture(), text)


def taught(board, border=""):
    learner = Learner(board).boot()
    learner.hands.rough = random.Random(1)
    for switch in (*ARROWS, "a", "b" if "b" in board.buttons else "a", *border.split(), "a"):
        learner.hands.set(switch, True)
        learner.wait(80)
        learner.hands.set(switch, False)
        learner.wait(300)
    return learner


def stored(learner):
    with learner.files.open(FILE, "rb") as file:
        return json.loads(file.read())


def as_board(learner):
    return boardfile.parse(learnt.board_file(stored(learner)).encode(), learner.board.name)


def learnable(board):
    return not (board.spi or board.matrix.keys) and {*ARROWS, "a"} <= set(board.switches)


@pytest.mark.parametrize("chip", ["rp2040", "rp2350"])
@pytest.mark.parametrize(
    "real",
    [
        *(board(name) for name in PLAYABLE if learnable(board(name))),
        replace(PICO, name="swapped", display={"sda": 27, "scl": 0}, address=0x3D),
        replace(PICO, name="mixed", high=frozenset({"a", "left"})),
        board("bitdoglab", name="inverted", inverted=frozenset("y")),
    ],
    ids=lambda real: real.name,
)
def test_it_learns_the_wiring_and_drives_nothing_but_the_display(real, chip):
    border = "up" if real.panel.controller == "sh1106" else ""
    learner = taught(replace(real, chip=chip), border)
    buttons = {name: pin for name, pin in real.buttons.items() if name != "menu"}
    assert as_board(learner) == replace(real, buttons=buttons, sound={}, learns=False)
    assert dict(learner.circuit.history) == {pin: {0} for pin in real.display.values()}
    assert not {23, 24, 25, 29} & set(learner.circuit.pulls)
    before = learner.picture()
    learner.hold("down", 60)
    assert learner.platform and before != learner.picture()


def test_the_border_test_sets_the_controller_and_rotation():
    learner = taught(replace(PICO, panel=Panel("sh1106", rotation=180)), "down left down")
    assert as_board(learner).panel == Panel("sh1106", rotation=180)
    assert learner.picture() == bytes(learner.platform.display.pixels)


def test_a_wrong_controller_leaves_a_picture_after_a_power_cut():
    assert any(Learner(PICO, taught(PICO, "down").files).boot().picture())


def test_with_no_display_it_blinks_and_says_so_and_keeps_looking():
    learner = Learner(PICO)
    learner.circuit.plug(False)
    learner.boot()
    states = []
    for _ in range(8):
        learner.wait(260)
        states.append(learner.circuit.led)
    assert states.count(True) in (3, 4, 5)
    assert "An SPI display needs a board file" in learner.serial.getvalue()
    assert not learner.circuit.history
    learner.circuit.plug(True)
    learner.wait(1200)
    assert shows(learner, "Press UP") and not learner.circuit.led


def test_other_pins_that_are_high_are_not_taken_for_the_display():
    learner = Learner(replace(PICO, display={"sda": 9, "scl": 6}))
    learner.circuit.slow = {0, 1}
    learner.circuit.powered = {2, 3}
    assert shows(learner.boot(), "Display: GP9, GP6.")


@pytest.mark.parametrize(
    ("name", "presses", "objection", "asking"),
    [
        ("youmaketech", "up down up", "That is UP already.", "LEFT"),
        ("youmaketech", "up down left right a left", "That is LEFT already.", "B"),
        ("bitdoglab", "up a", "Use the stick.", "DOWN"),
        ("bitdoglab", "up left", "That is another way.", "DOWN"),
        ("bitdoglab", "a up", "Use a button.", "DOWN"),
    ],
)
def test_a_wrong_press_is_explained_and_asked_for_again(name, presses, objection, asking):
    learner = Learner(board(name)).boot()
    for switch in presses.split():
        learner.tap(switch)
    assert shows(learner, objection) and shows(learner, f"Press {asking},")


def test_two_at_once_a_restless_pin_and_a_button_held_from_the_start_teach_nothing():
    learner = Learner(PICO)
    chance = random.Random(1)
    for ms in range(0, 9000, 7):
        learner.clock.after(
            1000 * ms, partial(learner.circuit.set_button, 20, chance.random() < 0.5)
        )
    learner.circuit.set_button(PICO.buttons["up"], True)
    learner.boot()
    for switch, down in (("up", False), ("a", True), ("b", True), ("a", False), ("b", False)):
        learner.set(switch, down)
    assert shows(learner, "Press UP")
    learner.tap("up")
    assert shows(learner, "UP is GP10, to GND.")


def holding(learner, button, ms):
    learner.hands.set(button, True)
    learner.clock.after(1000 * ms, partial(learner.hands.set, button, False))
    return learner


def test_what_is_learnt_is_used_at_the_next_start_unless_a_button_is_held_for_three_seconds():
    files = taught(PICO).files
    assert Learner(PICO, files).boot().platform
    assert holding(Learner(PICO, files), "b", 2900).boot().platform
    held = holding(Learner(PICO, files), "b", 5000).boot()
    assert shows(held, "Let go of the buttons")
    held.wait(2500)
    assert shows(held, "Press UP")
    assert Learner(PICO, files).boot().platform, "a reset part of the way through loses nothing"


def follow_the_screen(learner, seed):
    """As a person does: read the request, press, and press again if nothing comes of it."""
    pace = random.Random(seed)
    requests = {f"Press {name.upper()},": name for name in (*ARROWS, "a", "b")} | {"Accept": "a"}
    for _ in range(30):
        learner.wait(pace.randint(400, 2500))
        if learner.platform:
            return as_board(learner)
        for switch in [name for request, name in requests.items() if shows(learner, request)]:
            learner.hands.set(switch, True)
            learner.wait(pace.randint(80, 500))
            learner.hands.set(switch, False)
    return None


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("when", ["to learn again", "at the first power-up", "at the first prompt"])
def test_a_button_with_its_own_pull_up_is_learnt_rightly_however_it_was_held(when, seed):
    learner = Learner(PICO, taught(PICO).files if when == "to learn again" else None)
    learner.circuit.slow = set(PICO.buttons.values())
    if when == "at the first prompt":
        holding(learner.boot(), "up", 4500).wait(4500)
    else:
        holding(learner, ("up", "a", "down")[seed], 4500).boot()
        learner.wait(max(0, 4500 - learner.clock.ticks_ms()))
    assert follow_the_screen(learner, seed) == replace(PICO, sound={}, learns=False)


def test_buttons_to_3v3_with_resistors_to_ground_are_learnt():
    real = replace(PICO, high=frozenset(PICO.buttons), sound={}, learns=False)
    learner = Learner(real)
    learner.circuit.pulled_low = set(real.buttons.values())
    assert follow_the_screen(learner.boot(), 0) == real


def test_a_stuck_arrow_is_named():
    learner = Learner(PICO)
    learner.circuit.set_button(PICO.buttons["left"], True)
    learner.boot().press("up down")
    learner.wait(10_000)
    assert all(shows(learner, text) for text in ("Press LEFT", "GP12.", "stuck?"))
    learner.circuit.set_button(PICO.buttons["left"], False)
    learner.wait(200)
    learner.tap("left")
    assert shows(learner, "LEFT is GP12, to GND.")


def test_a_display_that_loses_its_power_for_a_moment_lights_again():
    learner = Learner(PICO).boot()
    learner.tap("up")
    learner.circuit.plug(True)
    learner.wait(1200)
    assert shows(learner, "Press DOWN")


def test_no_press_counts_without_the_display_and_it_is_found_on_other_pins():
    learner = Learner(PICO).boot()
    learner.circuit.plug(False)
    learner.press("up down left right a b a")
    assert not learner.platform
    learner.circuit.board = replace(PICO, display={"sda": 8, "scl": 9})
    learner.circuit.plug(True)
    learner.wait(1500)
    assert shows(learner, "Display: GP8, GP9.") and shows(learner, "Press UP")


def test_a_display_that_has_moved_since_it_was_learnt_is_found_at_power_up():
    moved = replace(PICO, display={"sda": 8, "scl": 9})
    learner = Learner(moved, taught(PICO).files).boot()
    assert shows(learner, "CLASSIC") and as_board(learner).display == moved.display
    buttons = PICO.buttons | {"up": 4, "down": 5}
    swapped = replace(PICO, display={"sda": 10, "scl": 11}, buttons=buttons)
    assert shows(Learner(swapped, learner.files).boot(), "Press UP"), "it has two buttons' pins"


def test_a_missing_display_costs_nothing_that_was_learnt():
    learner = Learner(PICO, taught(PICO).files)
    learner.circuit.plug(False)
    assert learner.boot().platform and as_board(learner).display == PICO.display


def test_it_learns_buttons_on_a_chip_that_measures_voltages_on_other_pins():
    real = replace(PICO, buttons=PICO.buttons | {"up": 26}, sound={}, learns=False)
    learner = Learner(real)
    learner.circuit.analogue_pins = range(40, 48)
    assert follow_the_screen(learner.boot(), 0) == real


def test_the_learning_screens_sleep_and_the_waking_press_teaches_nothing():
    learner = Learner(PICO).boot()
    learner.circuit.computer = False
    for _ in range(2):  # First the hint at a fault is due, and then sleep.
        learner.clock.sleep_ms(181_000)
        learner.wait(1200)
    assert not learner.circuit.display.on and learner.circuit.slept_us
    holding(learner, "b", 300).wait(700)
    assert shows(learner, "Press UP")
    learner.tap("up")
    assert shows(learner, "UP is GP10")


def test_the_search_for_a_display_goes_on_asleep():
    learner = Learner(PICO)
    learner.circuit.computer = False
    learner.circuit.plug(False)
    learner.boot().wait(200_000)
    assert learner.circuit.slept_us and not learner.circuit.led
    learner.circuit.plug(True)
    learner.wait(2500)
    assert shows(learner, "Press UP")


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: "[1]",
        lambda text: text.replace('"sda": 4', '"sda": 23'),
        lambda text: text.replace('"sda": 4', '"sda": 4.0'),
        lambda text: text.replace('"panel": 0', '"panel": 0.0'),
        lambda text: text.replace("[10, 0]", "[10.0, 0]"),
        lambda text: text.replace("[10, 0]", "[10, false]"),
        lambda text: text.replace("null", "16.0"),
        lambda text: text.replace("null", "10"),
        lambda text: text.replace("[10, 0]", "[10, 2]"),
        lambda text: text.replace("[10, 0]", "[11, 0]"),
        lambda text: text.replace('"a"', '"z"'),
    ],
)
def test_a_damaged_file_is_learnt_again(damage):
    learner = taught(PICO)
    text = damage(json.dumps(stored(learner)))
    with learner.files.open(FILE, "wb") as file:
        file.write(text.encode())
    assert shows(Learner(PICO, learner.files).boot(), "Press UP")


def test_bootsel_starts_again_when_no_learnt_pin_is_right():
    moved = replace(board("glitchifier"), buttons=dict(up=16, down=17, left=18, right=19, a=20))
    learner = Learner(moved, taught(PICO).files).boot()
    for ms, learning in ((1000, False), (3000, True)):
        learner.circuit.bootsel = True
        learner.wait(ms)
        assert learner.platform
        learner.circuit.bootsel = False
        learner.wait(300)
        assert shows(learner, "Press UP") == learning


def test_the_buzzer_is_driven_only_once_its_pin_is_chosen_and_switched_on():
    learner = taught(PICO)
    pin, switch, _ = learner.platform.options
    offered = []
    while pin.text() != b"GP16":
        pin.change(1)
        offered.append(int(pin.text()[2:]))
    assert offered == [0, 1, 2, 3, 6, 7, 8, 9, 16]
    assert set(learner.circuit.history) == {4, 5}
    switch.change(1)
    learner.wait(20)
    assert learner.circuit.tone and as_board(learner).sound == {"buzzer": 16}
    assert Learner(PICO, learner.files).boot().platform.options[1].text() == b"ON"
    learner.circuit.powered = {17}
    pin.change(1)
    switch.change(1)
    assert switch.text() == b"PIN IS HIGH" and as_board(learner).sound == {}


def choose(learner, *rows):
    for row in rows:
        menu = learner.app.views[-1]
        steps = [name for name, _ in menu.items].index(row) - menu.chosen
        learner.press("down " * steps + "up " * -steps + "enter")


def test_settings_asks_before_it_learns_again():
    learner = taught(PICO)
    choose(learner, b"EXTRAS", b"SETTINGS", b"WIRING", b"NO, GO BACK")
    assert stored(learner)
    choose(learner, b"WIRING", b"YES, GO ON")
    assert shows(learner, "Press UP")


def test_settings_warns_before_it_drives_a_buzzers_pin():
    learner = taught(PICO)
    choose(learner, b"EXTRAS", b"SETTINGS", b"BUZZER PIN", b"BUZZER")
    assert shows(learner, "GP0?") and shows(learner, "short") and 0 not in learner.circuit.history
    choose(learner, b"YES, GO ON")
    assert as_board(learner).sound == {"buzzer": 0}


def test_the_command_line_knows_it(bbox):
    assert "follow the screen" in bbox("boards", "AUTO")
    assert bbox.json("play", "classic", "--board", "auto", "--keys", "up")["cursor"] == [8, 4]
