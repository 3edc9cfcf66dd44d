from functools import partial

import pytest

from bbox_dev.player import Player
from bbox_host.sim.clock import WRAP
from support import CUBE_LAYOUT, LAYOUT


def edges(player, button, times_ms):
    """Press at the first time, release at the second, and so on."""
    for n, ms in enumerate(times_ms):
        change = partial(player.circuit.set_button, player.pins[button], n % 2 == 0)
        player.clock.after(int(1000 * ms), change)


def row(player):
    return player.state()["cursor"][0]


@pytest.fixture(params=[0, *range(WRAP - 1400, WRAP - 100, 130)])
def player(request):
    """Most of these have the tick counter wrap at some moment of the test."""
    return Player(start_ms=request.param).start("classic", layout=LAYOUT)


def test_a_bouncing_contact_acts_at_its_first_edge_and_only_once(player):
    edges(player, "up", [0, 0.3, 1, 2.5, 4, 7, 9, 100, 100.2, 101, 104, 109])
    player.clock.advance(1)
    player.app.step()
    assert row(player) == 8
    player.wait(1000)
    assert row(player) == 8


def test_a_spike_of_noise_is_no_press_and_hides_none(player):
    spike = player.circuit.interrupts[player.pins["up"]]  # the pin is high again when it is read
    spike()
    player.wait(100)
    assert row(player) == 9
    spike()
    edges(player, "up", [1, 60])
    player.wait(100)
    assert row(player) == 8


def test_a_held_arrow_repeats_until_it_is_released(player):
    edges(player, "up", [0, 750])
    player.wait(330)
    assert row(player) == 8
    player.wait(1000)
    assert row(player) == 4


def test_no_tap_is_lost_while_the_app_is_busy(player):
    edges(player, "up", [1, 4, 40, 43, 80, 83])
    edges(player, "left", [100, 103])
    player.clock.advance(400_000)  # as long as the slowest flash erase
    player.settle()
    assert player.state()["cursor"] == [6, 3]


def test_b_is_a_note_on_a_square_and_the_menu_if_held_or_elsewhere(player):
    player.set("b", True)
    assert player.shows("GIVE UP")
    player.wait(600)
    player.set("b", False)
    assert player.shows("GIVE UP")
    player.press("b up b")
    assert player.play.game.marks[84] == 1
    player.hold("b")
    assert player.shows("GIVE UP") and player.play.game.marks[84] == 1


def test_a_held_enter_neither_repeats_nor_acts_on_the_next_screen():
    player = Player().boot()
    player.hold("a", 3000)
    assert player.state()["rays"] == {}


def test_an_arrow_that_closes_a_screen_does_not_repeat_on_the_next():
    player = Player().start("classic")
    player.press("menu")
    player.hold("left", 1000)
    assert player.state()["cursor"] == [9, 4]


def test_a_press_after_a_week_of_rest_is_heard():
    player = Player().start("classic")
    player.wait(200_000)
    player.clock.advance(1000 * (WRAP // 2 + 5))
    player.press("up up")
    assert row(player) == 8


def test_holding_the_stick_opens_the_menu_without_guessing():
    player = Player("picoboy").start("classic", layout=LAYOUT)
    player.press("up")
    edges(player, "a", [0, 1, 2, 700, 701, 702])
    player.wait(800)
    player.press("a")
    assert player.state()["status"] == "playing"
    assert player.play.game.marks[84] == 1  # NOTE is the menu's first item


def test_two_quick_clicks_of_the_stick_are_both_heard():
    player = Player("picoboy").start("crystal", layout=LAYOUT)
    player.press("up")
    edges(player, "a", [0, 30, 60, 90, 120, 150])
    player.clock.advance(160_000)
    player.wait(50)
    assert player.play.game.guesses() == [84]


@pytest.mark.parametrize(("board", "menu"), [("pico", "b"), ("picoboy", "a")])
@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_every_game_is_won_with_only_the_boards_own_buttons(board, menu, game):
    layout = CUBE_LAYOUT if game == "cube" else LAYOUT
    guide, player = (Player(board).start(game, layout=layout) for _ in range(2))
    guide.press("enter")
    guide.win()
    for key in guide.pressed:
        if key == "menu":
            player.hold(menu)
        else:
            player.press(key.replace("enter", "a"))
    assert player.state()["status"] == "won"
