"""What the sidebar and the review say is true now, and not only when it was first said."""

import pytest

from bbox_dev.player import Player
from support import LAYOUT


def test_the_answer_to_a_guess_stays_with_its_cell():
    player = Player().start("cube", layout="2,4,4 7,7,7")
    player.press("right enter")
    assert player.shows("Right!")
    player.press("down right right j")
    assert not player.shows("Right!")
    player.press("enter")
    assert player.shows("Wrong")
    player.go("7,7,7")
    assert not player.shows("Wrong")


def test_the_sidebar_says_what_enter_would_do():
    player = Player().start("classic", layout=LAYOUT)
    assert player.shows("(A) fires.")
    player.press("up")
    assert player.shows("(A) guesses.")


def test_crystal_counts_the_guesses_as_they_are():
    player = Player().start("crystal", layout=LAYOUT)
    player.enter("1,1 1,2 1,3 1,4 1,5 1,6 1,7")
    assert player.shows("3 guesses too many.")
    player.enter("1,7 1,6 1,5 1,4")
    player.press("g")
    assert player.shows("1 guess missing.")
    player.enter("1,3 1,2")
    assert not player.shows("missing.")


def test_crystals_check_is_withdrawn_when_a_guess_is():
    player = Player().start("crystal", layout=LAYOUT)
    player.enter("T3 1,3")
    player.choose("CHECK")
    assert player.shows("All your rays fit")
    player.press("enter")
    assert not player.shows("All your rays fit")


def verdict(player):
    player.choose("REVIEW")
    return player.view.describe().decode().splitlines()[1]


def test_giving_up_on_the_right_answer_was_no_gamble():
    player = Player().start("crystal", layout="4,4")
    player.enter("T4 L4 4,4")
    player.press("quit")
    assert verdict(player) == "You gave up. 1 layout still fitted."


def test_the_last_hint_shows_its_conclusion_and_such_a_win_is_not_praised():
    player = Player().start("classic", layout="4,4")
    player.enter("T4 L4")
    while not player.play.game.status:
        player.press("hint")
    assert player.shows("So 4,4 holds an atom.") and player.shows("(A) END")
    player.press("enter")
    assert player.shows("YOU WIN") and verdict(player).startswith("Won with hints")


def test_the_review_has_the_ray_that_lost_the_game():
    player = Player().start("classic", layout=LAYOUT, rays=1)
    player.enter("B4 T5")
    assert verdict(player) == "Ray T5 was one too many, and lost the game."
    player.press("right right")
    assert player.view.page == 2 and player.shows("Ray T5 was one too many")


@pytest.mark.parametrize(
    ("game", "moves", "warning"),
    [
        ("classic", "T3 B4 8,4", True),
        ("classic", "T3 5,5", False),
        ("crystal", "T3 B4 1,3 4,2 4,6 5,5", True),
        ("crystal", "T3 1,3 4,2 4,6 5,5", False),
    ],
)
def test_a_loss_shows_the_ray_that_should_have_warned_if_there_is_one(game, moves, warning):
    player = Player().start(game, layout=LAYOUT)
    player.enter(moves)
    player.press("g")
    assert player.state()["status"] == "lost"
    assert player.shows("WARNED") == bool(warning)
    assert player.game_view.warned_by == (warning and 94)
