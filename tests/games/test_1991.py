"""The setting that gives Classic with no aids, and with any deal."""

import pytest

from bbox.engine.rays import squares
from bbox_dev.player import Player
from support import LAYOUT

TWINNED = [33, 36, 44, 63, 66]  # No ray reaches 4,4.
AIDS = {b"NOTE", b"HINT", b"UNDO", b"REDO", b"CLEAR"}


def in_1991(board="pico"):
    player = Player(board).boot()
    player.choose("SETTINGS", "1991", "BACK")
    return Player(board, player.files)


def offered(player):
    player.press("menu")
    names = {name for name, _ in player.view.items}
    player.press("menu")
    return names


@pytest.mark.parametrize("key", ["note", "hint", "undo", "redo"])
def test_the_key_of_an_aid_only_says_why_it_does_nothing(key):
    player = in_1991().start("classic", layout=LAYOUT)
    player.enter("B4")
    player.press(f"up {key}")
    assert player.shows("No aids: this is the game of 1991.")
    assert len(player.play.game.moves) == 1 and player.view is player.play


def test_the_menu_offers_no_aid_and_no_idea_is_traced_but_the_game_can_be_won():
    usual, player = (
        each.start("classic", layout=LAYOUT) for each in (Player("picoboy"), in_1991("picoboy"))
    )
    assert offered(usual) >= AIDS and not offered(player) & AIDS
    for each in (usual, player):
        each.enter("B4 4,2")
        each.go("B4")
    assert usual.shows("YOUR IDEA") and not player.shows("YOUR IDEA")
    player.win()
    assert player.state()["status"] == "won"


@pytest.mark.parametrize("unaided", [False, True])
def test_a_deal_with_a_twin_is_kept_only_in_1991(unaided):
    player = (in_1991() if unaided else Player()).boot()
    player.app.profile.overruled["classic.atoms"] = len(TWINNED)
    rolls = [squares(8).index(cell) - n for n, cell in enumerate(TWINNED)] + [0, 9, 30, 50, 3]
    player.platform.roll = lambda sides: rolls.pop(0)
    player.choose("CLASSIC")
    assert (player.play.game.atoms == TWINNED) == unaided


def test_a_game_keeps_the_rules_that_it_began_with():
    player = in_1991().start("classic", layout=LAYOUT)
    player.enter("B4")
    player.choose("MAIN MENU", "SETTINGS", "1991", "BACK")
    player = Player(files=player.files).boot()
    player.choose("CONTINUE")
    assert b"HINT" not in offered(player)
    player.press("quit")
    player.choose("NEW GAME")
    assert b"HINT" in offered(player)


@pytest.mark.parametrize("flags", [{"game": "crystal"}, {"daily": "1"}, {"puzzle": "neon-1"}])
def test_no_other_game_is_changed(flags):
    assert b"HINT" in offered(in_1991().start(**flags))
