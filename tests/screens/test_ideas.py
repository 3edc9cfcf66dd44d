"""Trying an idea on the flat board, getting about it, and the sandbox."""

import pytest

from bbox_dev.player import Player
from bbox_dev.reader import dots
from support import CUBE_LAYOUT, LAYOUT


def doubted(player):
    """Whether T1 has the mark of a ray that the idea does not explain."""
    return dots(player.picture(), 9, 8, 3, 1) == ["###"]


@pytest.mark.parametrize("game", ["classic", "crystal"])
def test_a_maybe_draws_the_path_and_compares_its_result(game):
    player = Player().start(game, layout=LAYOUT)
    player.enter("T1")
    player.note("3,2", 2)
    assert doubted(player)
    player.go("T1")
    assert player.shows("Top 1 Out: Left 3") and player.shows("Out: Left 2")
    assert dots(player.picture(), 7, 14, 10, 4) == [
        "#..#......",
        "#.........",
        "##.#.....#",
        "#.........",
    ]
    player.press("undo undo")
    player.note("4,2", 2)
    assert not doubted(player)
    player.go("T1")
    assert player.shows("Fits")


def test_an_idea_uses_only_what_the_player_knows():
    players = [Player().start("crystal", layout=layout) for layout in (LAYOUT, "4,2 7,7 8,5 8,8")]
    for player in players:
        player.enter("T1 5,5")
    for _ in range(32):
        for player in players:
            player.press("j")
        assert players[0].picture() == players[1].picture()


def test_a_setting_switches_ideas_off():
    player = Player().boot()
    player.choose("SETTINGS", "TRACE MY IDEAS", "BACK", "CRYSTAL")
    player.enter("T1 2,1")
    player.go("T1")
    assert not player.shows("YOUR IDEA") and not doubted(player)


def test_undo_is_in_the_menu_and_a_port_takes_a_note_from_b():
    player = Player().start("crystal", layout=LAYOUT)
    player.press("b")
    assert player.play.game.guesses(1) == list(range(14, 85, 10))
    player.enter("5,5")
    player.choose("UNDO")
    assert (player.play.game.guesses(), len(player.play.game.guesses(1))) == ([], 8)


def test_giving_up_asks_first_but_the_key_does_not():
    player = Player().start("classic")
    player.choose("GIVE UP")
    player.press("enter")
    assert player.state()["status"] == "playing"
    player.press("quit")
    assert player.state()["status"] == "lost"


def chord(player, arrow):
    player.set("b", True)
    player.tap(arrow)
    player.set("b", False)
    return player.state()["cursor"]


def test_b_with_an_arrow_jumps_to_that_side_or_changes_layer():
    player = Player().start("classic")
    jumps = [chord(player, arrow) for arrow in ("up", "left", "right", "down")]
    assert jumps == [[0, 4], [1, 0], [1, 9], [9, 8]]
    assert not any(player.play.game.marks)
    player = Player().start("cube", layout=CUBE_LAYOUT)
    assert [chord(player, arrow) for arrow in ("up", "right")] == [[1, 4, 5], [8, 4, 5]]


@pytest.mark.parametrize(
    ("keys", "held", "cursor"),
    [
        ("", "down", [0, 4]),
        ("", "up", [0, 4]),
        ("", "left", [9, 1]),
        ("left left left", "left", [8, 0]),
        ("up right right right right right", "down", [9, 8]),
    ],
)
def test_only_a_hold_that_begins_at_an_edge_passes_it(keys, held, cursor):
    player = Player("picoboy").start("classic")
    player.press(keys)
    player.hold(held, 3000)
    assert player.state()["cursor"] == cursor


def test_the_sandbox_bends_its_ray_as_atoms_are_placed():
    player = Player().boot()
    player.choose("SANDBOX", "CLASSIC")
    assert player.shows("Out: Top 4")
    for place, result in (("5,5", "Out: Left 6"), ("7,4", "Absorbed"), ("7,4", "Out: Left 6")):
        player.enter(place)
        assert player.shows(result)


@pytest.mark.parametrize(("game", "atom"), [("CLASSIC", "5,5"), ("CUBE", "4,5,5")])
def test_a_sandbox_gives_its_code_and_hides_its_layout_for_a_friend(game, atom):
    player = Player().boot()
    player.choose("SANDBOX", game, "PLAY THIS")
    assert player.shows("Place an atom first")
    player.press("enter")
    player.enter(atom)
    player.choose("CODE")
    expected = Player().start(game.lower(), layout=atom)
    assert player.shows(expected.state()["code"][:4])
    player.press("enter")
    player.choose("PLAY THIS")
    assert player.state() == expected.state() and player.shows("PRACTICE")
    assert dots(player.picture(), 0, 0, 64, 64) == dots(expected.picture(), 0, 0, 64, 64)
