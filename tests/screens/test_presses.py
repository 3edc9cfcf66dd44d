"""How few presses the main menu and undo take."""

import pytest

from bbox.engine.game import EMPTY
from bbox.games.table import GAMES
from bbox_dev.player import Player
from support import LAYOUT


def at_the_main_menu(with_a_game):
    player = Player().start("crystal" if with_a_game else None, layout=LAYOUT * with_a_game or None)
    return Player(files=player.files).boot()


@pytest.mark.parametrize("with_a_game", [False, True])
def test_the_whole_main_menu_is_on_show(with_a_game):
    player = at_the_main_menu(with_a_game)
    names = [name.decode() for name, _ in player.view.items]
    assert names == ["CONTINUE"] * with_a_game + [
        "CLASSIC",
        "PUZZLES",
        "DAILY",
        "MORE GAMES",
        "EXTRAS",
    ]
    for _ in names:
        assert all(player.shows(name) for name in names) and player.shows("(A)")
        player.press("down")


@pytest.mark.parametrize(
    ("with_a_game", "keys", "shown"),
    [
        (False, "enter", "RAYS LEFT"),
        (False, "down enter", "LESSONS"),
        (False, "down down enter", "DAILY"),
        (True, "enter", "PLACED"),
        (True, "down enter", "RAYS LEFT"),
        (True, "down down enter", "LESSONS"),
        (True, "right enter", "DAILY"),
    ],
)
def test_the_best_ways_in_take_three_presses_at_most(with_a_game, keys, shown):
    player = at_the_main_menu(with_a_game)
    player.press(keys)
    assert player.shows(shown) and not player.shows("EXTRAS")


def test_every_game_is_in_the_main_menu_or_under_more_games():
    player = Player().boot()
    first = [name for name, _ in player.view.items]
    player.choose("MORE GAMES")
    listed = first + [name for name, _ in player.view.items]
    assert all(listed.count(spec.title) == 1 for spec in GAMES)


def with_notes():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4")
    player.note("8,4 7,4 6,4")
    return player


def test_each_further_undo_or_redo_is_one_press():
    player = with_notes()
    game = player.play.game
    player.choose("UNDO")
    assert game.guesses(EMPTY) == [74, 84] and player.shows("(A) AGAIN")
    player.press("enter")
    assert game.guesses(EMPTY) == [84]
    player.press("enter")
    assert game.guesses(EMPTY) == []
    player.choose("REDO")
    player.press("enter")
    assert game.guesses(EMPTY) == [74, 84]


def test_presses_past_the_last_undo_neither_guess_nor_fire():
    player = with_notes()
    player.choose("UNDO")
    player.press("enter " * 8)
    assert player.shows("Nothing to take back.")
    assert player.state()["status"] == "playing" and len(player.play.game.shots) == 1


def test_an_arrow_ends_the_undoing_and_moves_and_the_note_button_only_ends_it():
    player = with_notes()
    player.choose("UNDO")
    player.press("left")
    assert player.view is player.play and player.play.field.cursor == 63
    player.choose("UNDO")
    player.press("note")
    assert player.view is player.play and player.play.game.guesses(EMPTY) == [84]
    assert not player.shows("(A) AGAIN")


def test_a_key_for_undo_leaves_enter_as_it_is():
    player = with_notes()
    player.press("undo")
    assert player.view is player.play


def test_a_double_press_that_ends_the_undoing_leaves_the_redo():
    player = with_notes()
    player.choose("UNDO")
    player.tap("note")
    player.tap("note")
    player.press("redo")
    assert player.play.game.guesses(EMPTY) == [64, 74, 84]
