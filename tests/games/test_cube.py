import pytest

from bbox.engine.beams import inner
from bbox_dev.player import Player
from bbox_dev.reader import dots, verdict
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
    assert player.shows("Out: never")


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


def test_marks_stay_on_their_layers_and_show_in_the_small_ones(player):
    player.enter("4,5,4 5,5,4")
    player.note("6,5,4")
    player.press("k")
    other_layer = dots(player.picture(), 23, 30, 19, 7)
    assert dots(player.picture(), 116, 7, 8, 3) == [".###....", ".####.#.", ".###...."]
    player.press("j up")
    assert dots(player.picture(), 23, 30, 19, 7) == [
        "###################",
        "#.....#.###.#.....#",
        "#.###.#.###.#.....#",
        "#.###.#..#..#.###.#",
        "#.###.#.....#.....#",
        "#.....#..#..#.....#",
        "###################",
    ]
    assert other_layer[3] == "#.....#.....#######"


def test_either_end_repeats_a_beam_and_the_log_has_them_all(player):
    entries = [f"1,{y},4" for y in range(1, 9)]
    player.enter(" ".join(entries))
    player.go("3,1,4")
    assert player.shows("In: 1,4,4 Out: 3,1,4")
    player.choose("BEAM LOG")
    assert all(player.shows(entry) for entry in entries[:6])
    player.press("right")
    assert player.shows("1,8,4")


def test_a_cell_is_chosen_by_its_coordinates(player):
    player.choose("CHOOSE A CELL")
    player.press("down right up right down down enter")
    assert list(player.state()["rays"]) == ["8,5,2"]
    player.choose("CHOOSE A CELL")
    player.press("down menu")
    assert (player.state()["cursor"], len(player.state()["rays"])) == ([7, 5, 2], 1)


def test_an_idea_is_traced_across_layers_and_doubted_if_it_is_wrong():
    player = Player().start("cube", layout="4,5,5")
    player.enter("1,4,4")
    player.note("4,5,4", 2)
    assert player.shows("out: 3,1,1") and player.shows("Idea: 3,1,4")
    player.go("8,8,4")
    doubted = dots(player.picture(), 5, 24, 7, 1)
    player.press("undo undo")
    player.note("4,5,5", 2)
    player.go("1,4,4")
    assert player.shows("Idea: fits")
    player.go("8,8,4")
    assert (doubted, dots(player.picture(), 5, 24, 7, 1)) == (["##...##"], ["......#"])


def test_after_a_game_a_path_leaves_its_beams_letter_whole(player):
    player.enter("1,4,4")
    letter = dots(player.picture(), 18, 7, 5, 5)
    player.press("quit right left")
    assert player.shows("Out: 3,1,4") and dots(player.picture(), 18, 7, 5, 5) == letter


def test_the_number_of_atoms_is_a_setting():
    assert [len(Player().start("cube", atoms=n).play.game.atoms) for n in (1, 4)] == [1, 4]


def test_deals_use_the_whole_inner_cube():
    deals = [Player(seed=seed).start("cube").play.game.atoms for seed in range(30)]
    assert all(len(set(atoms)) == 5 and all(map(inner, atoms)) for atoms in deals)
    for shift in (0, 3, 6):
        assert {atom >> shift & 7 for atoms in deals for atom in atoms} == set(range(1, 7))


def test_the_introduction_comes_first_and_can_be_skipped_and_opened_again():
    player = Player().boot()
    player.choose("CUBE")
    assert player.shows("Atoms hide") and player.shows("SKIPS")
    player.press("menu")
    assert player.shows("SCORE")
    player.choose("INTRODUCTION")
    for words in ("Head on", "a right angle", "a layer a step", "small boxes"):
        player.press("enter")
        assert player.shows(words)
    player.press("enter")
    assert player.shows("SCORE") and player.state()["rays"] == {}
