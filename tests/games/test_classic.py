import pytest
from PIL import Image

from bbox_dev.player import Player
from bbox_dev.reader import line, verdict
from support import EIGHT_PORTS, LAYOUT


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
    assert player.shows("NO ATOM AT 5,5")


def test_a_ninth_ray_loses_after_a_warning(player):
    player.enter(EIGHT_PORTS)
    assert ending(player) == "playing"
    assert player.shows("NEXT RAY LOSES!")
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
    assert player.shows("OUT AT B4")


def test_quitting_loses(player):
    player.press("quit")
    assert ending(player) == "lost"


def test_repeating_a_guess_cannot_win(player):
    player.enter("4,2 4,2 4,2 4,2 4,2")
    assert ending(player) == "playing"
    assert player.state()["found"] == [[4, 2]]
    assert player.shows("ALREADY FOUND")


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
    for port, words in (("B3", "REFLECTED"), ("R2", "OUT AT B4"), ("L4", "ABSORBED")):
        player.go(port)
        assert line(player.picture(), 64, 22) == words


def test_the_log_keeps_every_ray():
    player = Player().start("classic", layout="4,4", rays=26)
    player.enter("T1 T2 T3 T4 T5 T6 T7 T8 L1 L2")
    assert player.shows("L2")
    player.choose("RAY LOG")
    assert player.shows("10 J L2 > R2")
    player.press("up")
    assert player.shows("4 D T4 ABSORBED")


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


def test_the_command_plays_keys_and_saves_the_frame(bbox, tmp_path):
    png = tmp_path / "last.png"
    keys = "enter LEFT,enter up"
    state = bbox.json("play", "classic", "--layout", LAYOUT, "--keys", keys, "--png", png)
    assert state == {
        "game": "classic",
        "status": "playing",
        "cursor": [8, 3],
        "rays": {"B4": "R2", "B3": "reflected"},
        "found": [],
        "score": None,
        "code": "3UNNJJ59",
    }
    image = Image.open(png).convert("L")
    assert image.size == (512, 256)
    assert image.getpixel((4 * 21, 4 * 51)) > 200 > image.getpixel((4 * 27, 4 * 51))
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("classic --keys jump", "unknown key 'jump'"),
        ("chess", "invalid choice"),
        ("classic --atoms 11", "use 1 to 10"),
        ("classic --rays 0", "use 1 to 26"),
        ("classic --rays many", "invalid int"),
        ("crystal --atoms 2", "use 3 to 8"),
        ("crystal --rays 3", "no setting for --rays"),
        ("crystal --size 5 --layout 6,1", "from 1 to 5"),
        ("cube --atoms 4", "no setting for --atoms"),
        ("classic --atoms 3 --layout 1,1", "the layout has 1"),
        ("--board nokia", "no board 'nokia'"),
        ("--png /no/such/folder/a.png", "cannot use /no/such/folder"),
    ],
)
def test_bad_flags_get_one_line(bbox, args, cause):
    assert cause in bbox.refuses("play", *args.split(), "--json")
