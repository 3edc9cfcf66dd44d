"""Whole games, with nothing but each board's own controls, bouncing."""

import pytest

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


@pytest.mark.parametrize("wiring", KINDS)
def test_the_menus_are_worked(wiring, tmp_path):
    guide, follower = (player(wiring, tmp_path, kind).boot() for kind in (Guide, Guide))
    guide.choose("SETTINGS")
    guide.press("down enter down enter")
    guide.lead(follower)
    assert follower.picture() == guide.picture() and follower.shows("SETTINGS")
    guide.press("menu")
    guide.choose("CLASSIC")
    guide.lead(follower)
    assert follower.picture() == guide.picture()
