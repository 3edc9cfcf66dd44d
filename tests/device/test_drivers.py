"""Each kind of input against its model, at its worst."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from bbox_host.boards import boardfile
from support_inputs import Bench, board


def test_a_board_loads_only_its_own_drivers():
    loaded = Bench(boardfile.load("pico")).boot().firmware.modules
    drivers = ("spi", "high", "stick", "encoder", "matrix", "scheme", "controllers", "i2c_faults")
    assert "bbox.device.i2c" in loaded
    assert not [name for name in drivers if any(each.endswith(f".{name}") for each in loaded)]


def test_thirty_presses_can_wait_and_later_ones_are_dropped():
    bench = Bench(boardfile.load("pico")).boot()
    for name in ["up"] * 29 + ["left", "down"]:
        for down in (True, False):
            bench.circuit.set_button(bench.pins[name], down)
            bench.clock.advance(30_000)
    assert bench.do("").split() == ["up"] * 29 + ["left"]


@pytest.mark.parametrize("chip", ["rp2040", "rp2350"])
def test_buttons_to_3v3_come_up_again(chip):
    bench = Bench(board("glitchifier", chip=chip)).boot()
    assert bench.platform.power.chip().held() == b""
    assert bench.do("+up 30 -up 900 +up 30 -up") == "up up"


def test_the_model_of_an_rp2350_sticks_high_while_its_input_is_enabled():
    bench = Bench(board("glitchifier", chip="rp2350"))
    bench.firmware.run("from machine import Pin\nPin(21, Pin.IN, Pin.PULL_DOWN)")
    bench.hands.set("up", True)
    bench.hands.set("up", False)
    assert bench.circuit.level(21) == 1


@pytest.mark.parametrize("chip", ["rp2040", "rp2350"])
@pytest.mark.parametrize("name", ["glitchifier", "keypad-box"])
def test_a_button_that_is_held_at_power_up_is_named(name, chip):
    bench = Bench(board(name, chip=chip))
    bench.hands.set("left", True)
    assert bench.boot().platform.power.chip().held() == b"LEFT"


@pytest.mark.parametrize("centre", [0.3, 0.5, 0.76])
def test_a_stick_is_centred_where_it_rests(centre):
    bench = Bench(board("bitdoglab"))
    bench.circuit.wipers = dict.fromkeys(bench.circuit.wipers, centre)
    assert bench.boot().do("10000") == ""
    assert bench.do("+left 30 +right 90") == "left right"


def test_a_stick_that_is_pushed_at_power_up_is_not_centred_there():
    bench = Bench(board("bitdoglab"))
    bench.hands.set("up", True)
    assert bench.boot().platform.power.chip().held() == b""
    assert bench.do("-up 500 +down 30 -down") == "up down"


def test_a_stick_that_trembles_at_the_edge_or_wanders_sideways_is_one_push():
    bench = Bench(board("bitdoglab")).boot()
    for x, y in [(0.45, 0.4), *[(0.6, 0), (0.4, 0)] * 4, (0.5, 0.9)]:
        bench.hands.lean("x", x)
        bench.hands.lean("y", y)
        bench.wait(30)
    assert bench.heard == ["right"]


@pytest.mark.parametrize(
    ("inverted", "heard"), [("", "left up"), ("x", "right up"), ("y", "left down")]
)
def test_low_voltages_are_left_and_up_unless_inverted(inverted, heard):
    bench = Bench(board("bitdoglab", inverted=frozenset(inverted))).boot()
    for pin, fraction in ((27, 0), (27, 0.5), (26, 0), (26, 0.5)):
        bench.circuit.set_wiper(pin, fraction)
        bench.wait(50)
    assert bench.do("") == heard


@pytest.mark.parametrize("half_step", [False, True])
def test_no_step_of_a_bouncing_knob_is_lost_while_the_app_is_busy(half_step):
    bench = Bench(board("picohhg", half_step=half_step)).boot()
    bench.hands.rough = chance = random.Random(1)
    bench.hands.wait = lambda ms: bench.clock.advance(round(1000 * ms))
    turns = [chance.random() < 0.7 for _ in range(90)]
    for clockwise in turns:
        bench.hands.turn(clockwise, edge_ms=0.2)
    assert bench.do("").split() == ["right" if clockwise else "left" for clockwise in turns]


@pytest.mark.parametrize(
    ("closed", "heard"),
    [("a ab a - b -", ""), ("a ab b ab a -", ""), ("a b -", "right"), ("b ab -", "left")],
)
def test_a_knob_that_is_rocked_makes_no_step_and_a_missed_edge_loses_none(closed, heard):
    bench = Bench(board("picohhg")).boot()
    for contacts in closed.split():
        bench.circuit.grounded = {bench.board.encoder[name] for name in contacts.strip("-")}
        bench.circuit.changed()
    assert bench.do("") == heard


def test_the_macropads_knob_moves_and_clicks():
    bench = Bench(boardfile.load("macropad")).boot()
    assert bench.do("+cw +b 30 +ccw -b 30 +click 30 -click") == "right up enter"


def test_no_three_keys_of_a_matrix_make_a_fourth():
    places = [(row, column) for row in range(3) for column in range(4)]
    bench = Bench(board("keypad-box")).boot()
    for three in combinations([place for place in places if place != (0, 3)], 3):  # all but A
        for down in (True, False):
            for place in three:
                bench.circuit.set_key(*place, down)
                bench.wait(1)
        bench.wait(22)
    assert "up" in bench.heard and "enter" not in bench.heard
    assert all(bench.circuit.history[pin] == {0} for pin in bench.board.matrix.rows)


def test_a_stick_a_knob_a_matrix_and_buttons_work_together():
    others = {"stick": {"x": 26, "y": 27}, "encoder": {"a": 2, "b": 3}, "buttons": {"menu": 4}}
    bench = Bench(replace(board("keypad-box"), **others)).boot()
    bench.hands.lean("y", 1)
    assert bench.do("30 +cw +a 30 +menu") == "down right enter menu"
