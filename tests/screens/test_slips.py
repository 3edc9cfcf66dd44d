"""One press too many never does what cannot be undone."""

import pytest

from bbox.inputs.scheme import KEYS
from bbox_dev.player import Player
from support import CUBE_LAYOUT, EIGHT_PORTS, LAYOUT


def status(player):
    return player.state()["status"]


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
@pytest.mark.parametrize("presses", range(2, 6))
def test_the_key_that_closed_a_menu_does_not_give_up(game, presses):
    player = Player().start(game)
    player.press("menu " + "quit " * presses)
    assert status(player) == "playing"


def test_otherwise_it_gives_up_at_once_as_on_the_calculator():
    player = Player().start("classic")
    player.press("menu quit left quit")
    assert status(player) == "lost"


def test_turning_a_hints_pages_too_far_does_not_guess():
    player = Player().start("classic", layout=LAYOUT, rays=1)
    player.enter("T3")
    while "No square is sure" not in player.view.describe().decode():
        player.press("hint")
    found = player.state()["found"]
    player.press("enter " * 6)
    assert (status(player), player.state()["found"]) == ("playing", found)


@pytest.mark.parametrize("place", ["5,5", "T8"])
def test_continuing_with_two_presses_does_not_lose(place):
    player = Player().start("classic", layout=LAYOUT)
    player.enter(EIGHT_PORTS)
    player.go(place)
    player.choose("MAIN MENU")
    player.press("enter enter")
    assert status(player) == "playing" and player.shows("ARE YOU SURE?")
    player.choose("YES")
    assert status(player) == "lost"


def test_closing_a_menu_with_two_presses_costs_no_points_in_cube():
    player = Player().start("cube", layout=CUBE_LAYOUT)
    player.press("right")
    player.choose("BACK")
    player.press("enter")
    assert player.play.game.score() == 100


def test_the_key_that_closed_a_hint_does_not_submit_the_guesses():
    player = Player().start("crystal", layout="8,4")
    player.press("up enter hint g g")
    assert status(player) == "playing"


def test_a_guess_before_any_ray_asks_first_but_not_in_a_script(bbox):
    player = Player().boot()
    player.press("enter up enter")
    assert status(player) == "playing" and player.shows("You have fired no ray.")
    script = bbox.json("play", "classic", "--layout", LAYOUT, "--keys", "up enter")
    assert script["status"] == "lost"


def test_a_double_press_on_a_game_fires_no_ray_but_a_later_press_does():
    player = Player().boot()
    player.tap("enter")
    player.tap("enter")
    assert player.state()["rays"] == {}
    player.press("enter")
    assert list(player.state()["rays"]) == ["B4"]


@pytest.mark.parametrize("key", ["a", "hint"])
def test_a_double_press_does_not_cancel_a_hint(key):
    player = Player().start("crystal", layout=f"{LAYOUT} 7,2")
    player.enter("T3 T5 L4 L6")
    player.app.follow(player.view.key(KEYS["hint"]))
    player.wait(1)
    assert player.app.busy()
    player.app.follow(player.view.key(KEYS[key]))
    player.settle()
    assert player.play.game.hinted() and player.view is not player.play


def test_a_double_press_does_not_cancel_an_endless_puzzle():
    player = Player().boot()
    player.choose("PUZZLES", "ENDLESS")
    player.tap("enter")
    assert player.app.busy()
    player.tap("enter")
    player.settle()
    assert player.play


def test_turning_pages_too_far_fires_no_ray_however_slowly():
    player = Player().start("classic", layout=LAYOUT)
    player.choose("HOW TO PLAY")
    while player.view is not player.game_view:
        player.press("enter")
    player.wait(2000)
    player.press("enter")
    assert player.state()["rays"] == {} and player.shows("again to fire")
    player.press("enter")
    assert list(player.state()["rays"]) == ["B4"]


@pytest.mark.parametrize("board", ["pico", "picoboy"])
def test_a_double_press_that_wakes_the_handheld_does_not_guess(board):
    player = Player(board).start("classic", layout=LAYOUT)
    player.enter("T1")
    player.go("2,2")
    player.wait(185_000)
    player.tap("enter")
    player.wait(80)
    player.tap("enter")
    assert status(player) == "playing" and player.shows("ARE YOU SURE?")


def test_a_double_press_on_the_last_guess_leaves_the_result_on_show():
    player = Player().start("classic", layout="8,4")
    player.press("enter up")
    player.tap("enter")
    player.tap("enter")
    assert player.shows("YOU WIN")


def test_on_one_button_the_presses_that_make_a_note_never_submit_the_guesses():
    player = Player("picoboy").start("crystal", layout="8,4")
    player.press("up enter up menu enter")
    assert status(player) == "playing" and player.play.game.guesses(1) == [74]
