import pytest

from bbox.engine.beams import inner
from bbox_dev.player import Player
from bbox_dev.reader import dots, line, verdict
from support import CUBE_LAYOUT, vectors, written


@pytest.fixture
def player():
    return Player().start("cube", layout=CUBE_LAYOUT)


def test_a_wrong_guess_costs_five_and_repeats_are_free(player):
    player.enter("1,4,4 1,4,4 1,7,4 5,5,5 5,5,5 4,5,4 4,5,4")
    assert player.state()["status"] == "playing"
    assert player.state()["rays"] == {"1,4,4": "3,1,4", "1,7,4": "8,7,4"}
    player.win()
    assert (player.state()["status"], player.state()["score"]) == ("won", 93)
    assert verdict(player.picture()) == "won"


def test_giving_up_loses(player):
    player.press("quit")
    assert (verdict(player.picture()), player.state()["score"]) == ("lost", 0)


def test_an_exit_can_be_fired_from(player):
    player.enter("1,4,4 3,1,4")
    assert list(player.state()["rays"]) == ["1,4,4", "3,1,4"]


def test_a_trapped_beam_is_reported():
    vector = next(each for each in vectors("cube") if "trapped" in each["rays"].values())
    entry = next(entry for entry, result in vector["rays"].items() if result == "trapped")
    player = Player().start("cube", layout=written(vector["atoms"]))
    player.enter(entry)
    assert player.shows("TRAPPED")


@pytest.mark.parametrize(
    ("keys", "cursor"),
    [
        ("left " + "up " * 9 + "j " * 9, [1, 1, 1]),
        ("down " * 9 + "k " * 9, [1, 8, 8]),
        ("right " * 9 + "up up left left", [7, 4, 6]),
        ("right " * 8 + "down enter up", [8, 3, 3]),
    ],
)
def test_the_cursor_and_the_slider(player, keys, cursor):
    player.press(keys)
    assert (player.state()["cursor"], player.state()["rays"]) == (cursor, {})


def test_marks_stay_on_their_layers(player):
    player.enter("1,7,4 4,5,4 5,5,4 1,4,4")
    player.go("6,5,4")
    player.press("note k")
    other_layer = dots(player.picture(), 24, 30, 19, 7)
    player.press("j up")
    assert dots(player.picture(), 24, 30, 19, 7) == [
        "###################",
        "#.....##...##.....#",
        "#.###.#.#.#.#.....#",
        "#.###.#..#..#.###.#",
        "#.###.#.#.#.#.....#",
        "#.....##...##.....#",
        "###################",
    ]
    assert other_layer[3] == "#.....#.....#######"


def test_either_end_repeats_a_beam_and_the_log_has_them_all(player):
    entries = [f"1,{y},4" for y in range(1, 9)]
    player.enter(" ".join(entries))
    player.go("3,1,4")
    assert [line(player.picture(), 64, y) for y in (42, 48)] == ["BEAM D 1,4,4", "OUT AT 3,1,4"]
    player.choose("BEAM LOG")
    assert player.shows("1,8,4")
    player.press("left")
    assert all(player.shows(entry) for entry in entries[:7])


def test_deals_use_the_whole_inner_cube():
    deals = [Player(seed=seed).start("cube").play.game.atoms for seed in range(30)]
    assert all(len(set(atoms)) == 5 and all(map(inner, atoms)) for atoms in deals)
    for shift in (0, 3, 6):
        assert {atom >> shift & 7 for atoms in deals for atom in atoms} == set(range(1, 7))


def test_the_introduction_comes_first_and_can_be_skipped_and_opened_again():
    player = Player().boot()
    player.choose("CUBE")
    assert player.shows("FIVE ATOMS HIDE")
    player.press("menu")
    assert player.shows("SCORE")
    player.choose("INTRODUCTION")
    for result in ("OUT  1,4,4", "OUT  3,1,4", "OUT  3,1,1"):
        player.press("enter")
        assert player.shows(result)
    player.press("enter")
    assert player.shows("SCORE") and player.state()["rays"] == {}
