"""`--board auto`, on simulated boards whose wiring it is not told."""

import json
import random
from dataclasses import replace
from functools import partial

import pytest

from bbox_dev import reader
from bbox_host.boards import boardfile, learnt
from bbox_host.boards.board import ARROWS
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
    border = "up" if real.controller == "sh1106" else ""
    learner = taught(replace(real, chip=chip), border)
    buttons = {name: pin for name, pin in real.buttons.items() if name != "menu"}
    assert as_board(learner) == replace(real, buttons=buttons, sound={}, learns=False)
    assert dict(learner.circuit.history) == {pin: {0} for pin in real.display.values()}
    assert not {23, 24, 25, 29} & set(learner.circuit.pulls)
    before = learner.picture()
    learner.hold("down", 60)
    assert learner.platform and before != learner.picture()


def test_the_border_test_sets_the_controller_and_rotation():
    learner = taught(replace(PICO, controller="sh1106", rotation=180), "down left down")
    assert (as_board(learner).controller, as_board(learner).rotation) == ("sh1106", 180)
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


def test_what_is_learnt_is_used_at_the_next_start_unless_a_button_is_held():
    files = taught(PICO).files
    assert Learner(PICO, files).boot().platform
    held = Learner(PICO, files)
    held.circuit.set_button(PICO.buttons["b"], True)
    assert shows(held.boot(), "Press UP")
    assert Learner(PICO, files).boot().platform, "a reset part of the way through loses nothing"


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: "[1]",
        lambda text: text.replace('"sda": 4', '"sda": 23'),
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


def test_settings_asks_before_it_starts_again():
    learner = taught(PICO)
    redo = learner.platform.options[-1]
    redo.change(1)
    assert redo.text() == b"SURE?"
    learner.wait(6000)
    redo.change(1)
    redo.change(1)  # too soon to be a second thought
    learner.clock.after(900_000, partial(redo.change, 1))
    learner.wait(1000)
    assert shows(learner, "Press UP")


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


def test_the_settings_screen_has_its_rows():
    learner = taught(PICO)
    rows = [name for name, _ in learner.app.views[-1].items]
    learner.press("down " * rows.index(b"SETTINGS"))
    learner.press("enter up up up")
    assert all(shows(learner, row) for row in ("BUZZER PIN", "NONE", "WIRING", "REDO"))
    learner.press("enter")
    learner.wait(500)
    learner.press("enter")
    assert shows(learner, "Press UP")


def test_the_command_line_knows_it(bbox):
    assert "follow the screen" in bbox("boards", "AUTO")
    assert bbox.json("play", "classic", "--board", "auto", "--keys", "up")["cursor"] == [8, 4]
