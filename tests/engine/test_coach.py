"""The solver, hints, the review and fair deals."""

import random

import pytest

from bbox.engine.classic import Classic
from bbox.engine.fair import make_fair
from bbox.engine.profile import FAIR
from bbox.engine.rays import new_box, squares
from bbox_dev.player import Player
from bbox_dev.reader import line
from support import EIGHT_PORTS, LAYOUT, cells, finish, vectors


def test_a_fair_deal_replaces_a_twin_and_keeps_any_other():
    for group in vectors("twins"):
        game = Classic(8, cells(group["layouts"][0]))
        finish(make_fair(game, random.Random(1).randrange))
        assert game.atoms not in [sorted(cells(layout)) for layout in group["layouts"]]
        assert game.box == new_box(8, game.atoms)
    game = Classic(8, [13, 42, 46, 66])
    finish(make_fair(game, random.Random(1).randrange))
    assert game.atoms == [13, 42, 46, 66]


@pytest.mark.parametrize("fair", [1, 0])
def test_even_a_ray_fired_at_once_meets_a_fair_deal(fair):
    twin = sorted(cells(vectors("twins")[0]["layouts"][0]))
    player = Player().start("classic")
    rolls = [squares(8).index(cell) - n for n, cell in enumerate(twin)] + [0, 9, 30, 50]
    player.app.roll = lambda sides: rolls.pop(0)
    player.play.settings[FAIR] = fair
    player.play.begin()
    player.circuit.set_button(player.pins["a"], True)
    player.app.step()
    assert len(player.play.game.shots) == 1
    assert (player.play.game.atoms == twin) == (not fair)


def hints(player):
    player.choose("HINT")
    player.press("enter enter")
    return [line(player.picture(), 64, y) for y in (10, 24, 38)]


def test_a_hint_comes_a_step_at_a_time():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("T1")
    player.choose("HINT")
    assert player.shows("27720 LAYOUTS") and not player.shows("A GOOD RAY")
    player.press("enter")
    assert player.shows("A GOOD RAY") and not player.shows("MUST")
    player.press("enter")
    assert player.shows("4,2 MUST HOLD")
    player.press("enter")
    assert (player.state()["cursor"], player.state()["found"]) == ([4, 2], [])


def test_hints_never_look_at_the_hidden_atoms():
    players = [Player().start("classic", layout=layout) for layout in (LAYOUT, "4,2 7,7 8,5 8,8")]
    for player in players:
        player.enter("T1")
    assert hints(players[0]) == hints(players[1])


@pytest.mark.parametrize("game", ["classic", "crystal"])
def test_following_the_hints_wins_but_sets_no_best_score(game):
    player = Player(seed=3).start(game)
    while not player.play.game.status and not (hints(player) and player.shows("MARK YOUR GUESS")):
        player.press("enter enter")
    player.press("menu g" * (game == "crystal"))
    assert player.state()["status"] == "won"
    assert not any(player.app.profile.best)


def test_any_press_cancels_the_coach_and_does_nothing_else():
    player = Player().start("crystal", layout=f"{LAYOUT} 7,2")
    player.enter("T3 T5 L4 L6")
    before = player.picture(), player.state()
    player.press("menu down down down")
    player.tap("enter")
    assert player.app.task and player.shows("ANY KEY STOPS")
    player.tap("enter")
    assert not player.app.task and not player.shows("LAYOUTS")
    player.press("left")
    assert (player.picture(), player.state()) == before


def test_a_stopped_step_can_be_asked_for_again():
    players = [Player().start("classic", layout=LAYOUT) for _ in range(2)]
    for player in players:
        player.enter("T3 T5")
        player.choose("HINT")
    players[0].tap("enter")
    players[0].tap("up")
    for player in players:
        player.press("enter enter")
    assert players[0].picture() == players[1].picture()


def test_above_five_atoms_the_coach_says_that_it_is_off():
    player = Player().start("classic", atoms=6)
    player.choose("HINT")
    assert player.shows("THE COACH IS OFF")


@pytest.mark.parametrize(
    ("guess", "words"), [("1,1", "AGAINST THE EVIDENCE"), ("5,5", "A GAMBLE AT 5%")]
)
def test_the_review(guess, words):
    player = Player().start("classic", layout=LAYOUT)
    player.enter(f"T1 {guess}")
    player.choose("REVIEW")
    assert [line(player.picture(), 0, y) for y in (9, 16, 23, 30)] == [
        "START   635376",
        "A T1     27720",
        f"GUESS {guess}: {words}",
        "PAR: 8 RAYS. YOU FIRED 1",
    ]


def test_the_review_of_crystal_judges_each_wrong_guess():
    player = Player().start("crystal", layout=LAYOUT)
    player.enter("T1 1,1 5,5 7,7 8,8")
    player.press("g")
    player.choose("REVIEW")
    assert player.shows("GUESS 1,1: AGAINST") and player.shows("GUESS 8,8: A GAMBLE")


def test_with_no_rays_left_the_hint_is_a_guess():
    player = Player().start("classic", layout=LAYOUT)
    player.enter(EIGHT_PORTS)
    assert hints(player)[1] == "NO RAYS ARE LEFT"
