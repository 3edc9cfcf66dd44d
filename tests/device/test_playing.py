"""Whole games, with nothing but each board's own controls, bouncing."""

import pytest

from bbox_dev.player import Player
from support import CUBE_LAYOUT, LAYOUT
from support_guide import Guide, player
from support_inputs import KINDS, PLAYABLE


@pytest.mark.parametrize(
    ("wiring", "game"),
    [(wiring, "classic") for wiring in PLAYABLE]
    + [(wiring, game) for wiring in KINDS for game in ("crystal", "cube")],
)
def test_a_game_is_won(wiring, game, tmp_path):
    layout = CUBE_LAYOUT if game == "cube" else LAYOUT
    guide = player(wiring, tmp_path, Guide).start(game, layout=layout)
    follower = player(wiring, tmp_path).start(game, layout=layout)
    guide.press("enter")
    guide.win()
    guide.lead(follower)
    assert follower.state() == guide.state()
    assert follower.state()["status"] == "won"


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_a_new_game_says_how_a_knob_moves_up_and_down(game, tmp_path):
    assert player("picohhg", tmp_path).start(game).shows("Up, down: CLICK+TURN")


def test_a_stuck_button_lets_the_display_sleep():
    stuck = Player().start("classic")
    stuck.set("up", True)
    stuck.wait(200_000)
    assert not stuck.circuit.display.on


@pytest.mark.parametrize("wiring", KINDS)
def test_the_menus_are_worked(wiring, tmp_path):
    guide, follower = player(wiring, tmp_path, Guide).boot(), player(wiring, tmp_path).boot()
    guide.choose("SETTINGS")
    guide.press("down down enter down enter")
    guide.lead(follower)
    assert follower.picture() == guide.picture() and follower.shows("SETTINGS")
    guide.press("menu")
    guide.choose("CLASSIC")
    guide.lead(follower)
    assert follower.picture() == guide.picture()
