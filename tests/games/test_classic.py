import pytest

from bbox.engine.rays import squares
from bbox.keys import DOWN, ENTER, HELD
from bbox_dev.player import Player
from bbox_dev.reader import dots, verdict
from support import EIGHT_PORTS, LAYOUT, cells, vectors, written


@pytest.fixture
def player():
    return Player().start("classic", layout=LAYOUT)


def ending(player):
    assert (verdict(player.picture()) or "playing") == player.state()["status"]
    return player.state()["status"]


def test_finding_every_atom_wins(player):
    player.enter("B4 " + LAYOUT)
    assert ending(player) == "won"
    assert player.state()["found"] == [[1, 3], [4, 2], [4, 6], [6, 6]]
    assert player.state()["score"] is None


def test_a_wrong_guess_loses_at_once(player):
    player.enter("4,2 5,5")
    assert ending(player) == "lost"
    assert player.shows("No atom at 5,5")


def test_a_ninth_ray_loses_after_a_warning(player):
    player.enter(EIGHT_PORTS)
    assert ending(player) == "playing"
    assert player.shows("NEXT RAY LOSES")
    player.enter("T8")
    assert ending(player) == "lost"
    assert list(player.state()["rays"]) == EIGHT_PORTS.split()


def test_the_game_can_be_won_after_the_eighth_ray(player):
    player.enter(f"{EIGHT_PORTS} {LAYOUT}")
    assert ending(player) == "won"


def test_a_known_ray_is_free_from_either_end(player):
    player.enter(f"{EIGHT_PORTS} B4 R2")
    assert ending(player) == "playing"
    assert len(player.state()["rays"]) == 8
    assert player.shows("Out: Bottom 4")


def test_quitting_loses(player):
    player.press("quit")
    assert ending(player) == "lost"


def test_repeating_a_guess_cannot_win(player):
    player.enter("4,2 4,2 4,2 4,2 4,2")
    assert ending(player) == "playing"
    assert player.state()["found"] == [[4, 2]]
    assert player.shows("Found already")


@pytest.mark.parametrize(
    ("keys", "cursor"),
    [
        ("", [9, 4]),
        ("down", [9, 4]),
        ("left " * 9, [9, 1]),
        ("right " * 9, [9, 8]),
        ("up " * 12, [0, 4]),
        ("up " + "left " * 9 + "down", [8, 0]),
        ("up " + "right " * 9 + "up " * 9, [1, 9]),
    ],
)
def test_the_cursor_stays_on_the_grid_and_off_its_corners(player, keys, cursor):
    player.press(keys)
    assert player.state()["cursor"] == cursor


def test_a_used_port_repeats_its_result(player):
    player.enter("B4 B3 L4")
    for port, words in (("B3", "Reflected"), ("R2", "Out: Bottom 4"), ("L4", "Absorbed")):
        player.go(port)
        assert player.shows(words)


def test_the_log_keeps_every_ray():
    player = Player().start("classic", layout="4,4", rays=26)
    player.enter("T1 T2 T3 T4 T5 T6 T7 T8 L1 L2")
    player.choose("RAY LOG")
    assert player.shows("Top 4 absorbed") and player.shows("1/2")
    player.press("right")
    assert player.shows("Left 2 to Right 2")


def test_it_opens_on_the_menu_with_classic_selected():
    player = Player().boot()
    player.press("enter")
    assert player.shows("CHRIS THAM") and player.shows("ERIC SOLOMON")
    assert len(player.play.game.atoms) == 4


def test_a_new_game_leaves_nothing_of_the_old_one():
    player = Player().start("classic")
    opening, code = player.picture(), player.state()["code"]
    player.enter("T1 T5")
    player.press("down note quit")
    player.choose("NEW GAME")
    assert player.picture() == opening
    assert player.state()["code"] != code


def test_each_power_up_deals_another_game():
    assert len({Player(seed=seed).start("classic").state()["code"] for seed in range(20)}) == 20


def test_a_square_noted_as_empty_is_not_guessed(player):
    player.press("up note enter")
    assert ending(player) == "playing" and player.shows("you noted 8,4 as empty")
    player.press("note")
    assert not player.shows("as empty")
    player.enter("8,4")
    assert ending(player) == "lost"


def test_the_wall_shows_whether_a_ray_was_absorbed_or_reflected(player):
    player.enter("T1 T2 T3")
    player.go("4,4")
    assert dots(player.picture(), 7, 0, 25, 9) == [
        "..###..####...####..#....",
        ".##..#.##..#.##.....#.#..",
        ".#####.####..##.....###..",
        ".##..#.##..#.##.......#..",
        ".##..#.####...####....#..",
        ".........................",
        ".........................",
        "#############.....#######",
        "#.....#######.....#.....#",
    ]


def test_a_loss_tells_found_from_missed_and_from_the_wrong_guess(player):
    player.enter("4,2 5,5")
    player.go("B8")
    found, missed, wrong = (
        dots(player.picture(), 1 + 6 * c, 1 + 6 * r, 7, 7) for r, c in [(4, 2), (6, 6), (5, 5)]
    )
    assert [" ".join(rows) for rows in zip(found, missed, strict=True)][1:-1] == [
        ".#...#. #.###.#",
        "..#.#.. ##.#.##",
        "...#... ###.###",
        "..#.#.. ##.#.##",
        ".#...#. #.###.#",
    ]
    assert wrong not in (found, missed)


def test_a_loss_says_when_the_guess_was_a_twins():
    hidden, twin = vectors("twins")[0]["layouts"][:2]
    player = Player().start("classic", layout=written(hidden))
    player.enter(written([next(atom for atom in twin if atom not in hidden)]))
    assert ending(player) == "lost" and player.shows("twin")


def test_the_result_has_par_the_time_and_a_new_best_and_retry_is_the_same_puzzle():
    player = Player().start("classic")
    code = player.state()["code"]
    player.enter("T1")
    player.wait(61_000)
    player.win()
    assert all(map(player.shows, ("RAYS 1", f"PAR {player.game_view.par}", "1:0", "NEW BEST")))
    assert player.game_view.par > 3
    player.choose("RETRY")
    assert (player.state()["code"], player.state()["rays"]) == (code, {})


@pytest.mark.parametrize("fair", [1, 0])
def test_even_a_ray_fired_at_once_meets_a_fair_deal(fair):
    twin = sorted(cells(vectors("twins")[0]["layouts"][0]))
    player = Player().boot()
    rolls = [squares(8).index(cell) - n for n, cell in enumerate(twin)] + [0, 9, 30, 50]
    player.platform.roll = lambda sides: rolls.pop(0)
    player.app.profile.fair = fair
    for key in (ENTER, ENTER):
        player.app.follow(player.view.key(key))
    assert len(player.play.game.shots) == 1
    assert (player.play.game.atoms == twin) == (not fair)


def test_an_arrow_held_at_the_edge_still_works_once_undo_has_moved_the_cursor():
    player = Player().start("classic", layout=LAYOUT)
    player.note("5,5")
    player.go("B4")
    field = player.play.field
    field.move(DOWN, 0)
    player.press("undo")
    field.move(DOWN, HELD)
    assert field.name(field.cursor) == b"B5"
