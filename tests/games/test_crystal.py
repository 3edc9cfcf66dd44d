from itertools import permutations

import pytest

from bbox.engine.crystal import Crystal
from bbox.engine.game import WON
from bbox_dev.player import Player
from bbox_dev.reader import dots, verdict
from support import LAYOUT, cells, vectors, written


@pytest.fixture
def player():
    return Player().start("crystal", layout=LAYOUT)


def test_a_win_costs_two_for_each_icon(player):
    player.enter(f"B4 R2 B3 L4 {LAYOUT}")
    player.press("g")
    assert (player.state()["status"], player.state()["score"]) == ("won", 92)
    assert verdict(player.picture()) == "won"


def test_the_result_explains_the_score_and_shows_right_wrong_and_missed(player):
    player.enter("B4 B3 1,3 4,2 4,6 7,7 T5")
    player.choose("MARK MY GUESS")
    picture = player.picture()
    assert verdict(picture) == "lost" and player.shows("Score 67")
    right, wrong, missed = (
        dots(picture, 2 + 6 * c, 2 + 6 * r, 5, 5) for r, c in [(4, 2), (7, 7), (6, 6)]
    )
    assert [" ".join(rows) for rows in zip(right, wrong, missed, strict=True)] == [
        ".###. .###. .###.",
        "##### .###. #...#",
        "##### ..#.. #...#",
        "##### ..... #...#",
        ".###. ..#.. .###.",
    ]
    assert player.state()["found"] == [[1, 3], [4, 2], [4, 6]]


def test_the_score_stops_at_zero_and_giving_up_scores_nothing(player):
    player.enter("B4 1,1 2,2 3,3 5,5")
    player.press("g")
    assert player.state()["score"] == 0
    player.choose("NEW GAME")
    player.choose("GIVE UP", "YES")
    assert (player.state()["status"], player.state()["score"]) == ("lost", 0)


@pytest.mark.parametrize(
    ("guesses", "words"),
    [("1,3", "3 guesses missing"), (f"{LAYOUT} 8,8", "1 guess too many")],
)
def test_marking_waits_for_the_right_number_of_guesses(player, guesses, words):
    player.enter(guesses)
    player.press("g")
    assert player.shows(words)
    assert (player.state()["status"], player.state()["found"]) == ("playing", [])


def test_guesses_come_off_again_and_never_bend_a_ray(player):
    player.enter("8,4 B4 8,4")
    assert player.state()["rays"] == {"B4": "R2"}
    assert player.play.game.guesses() == []


def test_every_twin_is_fully_right():
    for group in vectors("twins"):
        for hidden, guessed in permutations(group["layouts"], 2):
            game = Crystal(8, cells(hidden))
            for cell in cells(guessed):
                game.play(cell)
            game.mark()
            assert (game.status, game.score()) == (WON, 100)


def test_a_twin_is_explained():
    hidden, guessed = vectors("twins")[0]["layouts"][:2]
    player = Player().start("crystal", layout=written(hidden))
    player.enter(written(guessed))
    player.press("g")
    assert player.shows("A twin")


def test_the_same_rays_with_an_atom_fewer_are_not_right():
    corner = "1,2 1,3 2,1 2,2 3,1"
    player = Player().start("crystal", layout=f"1,1 {corner}")
    player.enter(corner)
    player.press("g")
    assert player.state()["status"] == "playing"


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
def test_j_and_k_go_round_the_rim(size):
    player = Player().start("crystal", size=size)
    far, span = size + 1, range(1, size + 1)
    rim = [[far, n] for n in span] + [[far - n, far] for n in span]
    rim += [[0, far - n] for n in span] + [[n, 0] for n in span]
    for key, step in (("j", 1), ("k", -1)):
        for n in range(1, len(rim) + 1):
            player.press(key)
            assert player.state()["cursor"] == rim[(3 + step * n) % len(rim)]


def test_j_goes_on_from_the_last_port_visited(player):
    player.enter("T3")
    again = Player(files=player.files).boot()
    again.press("enter")
    assert again.shows("Top 3 Absorbed")
    again.press("down down j")
    assert again.state()["cursor"] == [0, 2]


def test_it_hides_four_or_five_unless_told():
    def counts(**flags):
        return {len(Player(seed=n).start("crystal", **flags).play.game.atoms) for n in range(12)}

    assert counts() == {4, 5}
    assert counts(atoms=8, size=5) == {8}
    assert (counts(size=3), counts(size=4), counts(atoms=1, size=7)) == ({2}, {3}, {1})
    assert counts(atoms="3 to 6") == {3, 4, 5, 6}


def test_check_names_a_ray_that_the_guesses_contradict(player):
    player.enter("T1 B7 4,2")
    player.choose("CHECK")
    assert player.shows("Ray B7 does not fit")
    player.enter("6,6")
    player.choose("CHECK")
    assert player.shows("All your rays fit")


def test_three_to_six_never_tells_the_count():
    pictures = []
    for layout in ("4,2 7,7 8,5", "4,2 7,7 8,5 8,8 6,8 2,6"):
        player = Player().start("crystal", layout=layout, atoms="3 to 6")
        player.enter("T1 1,8 2,8 3,8")
        seen = [player.picture()]
        player.press("hint")
        while player.view is not player.game_view:
            seen.append(player.picture())
            player.press("enter")
        pictures.append(seen)
    assert pictures[0] == pictures[1] and player.shows("/3-6")


def test_once_the_guesses_are_complete_the_menu_opens_on_marking_them(player):
    player.press("enter up enter up enter up enter menu enter")
    assert player.state()["status"] == "playing"
    player.press("up enter")
    assert player.shows("To finish, HOLD (B), then (A)")
    player.choose("CHECK")
    assert player.shows("does not fit")
    player.press("menu enter")
    assert player.state()["status"] == "lost"


def test_the_cursor_leaves_an_icon_as_it_is(player):
    player.enter("L4")
    player.go("L6")
    before = dots(player.picture(), 0, 26, 5, 5)
    player.go("L4")
    assert dots(player.picture(), 0, 26, 5, 5) == before != ["....."] * 5
