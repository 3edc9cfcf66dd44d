"""A new game is one module and one row of the table. tests/fixtures/lone has both."""

import shutil

import pytest

from bbox.engine.coach import par
from bbox.engine.codes import ALPHABET
from bbox.games.table import NAMES
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from bbox_host import paths
from support import FIXTURES
from support_saves import saved_parts
from support_screens import watch_text
from support_solver import result_of

SHIPPED = paths.PACKAGE


@pytest.fixture(scope="module")
def package_with_lone(tmp_path_factory):
    package = shutil.copytree(SHIPPED, tmp_path_factory.mktemp("lone") / "bbox")
    shutil.copy(FIXTURES / "lone" / "lone.py", package / "games")
    table, row = package / "games" / "table.py", (FIXTURES / "lone" / "row.py").read_text("utf-8")
    rows, end, rest = table.read_text("utf-8").partition("\nNAMES = ")
    table.write_text(f"{rows}\n{row}{end}{rest}", "utf-8")
    return package


@pytest.fixture
def player(package_with_lone, monkeypatch):
    """On the main menu. Every handheld of the test has Lone."""
    monkeypatch.setattr(paths, "PACKAGE", package_with_lone)
    return watch_text(Player()).boot()


def enter_code(player, code):
    player.choose("ENTER A CODE")
    play = len(ALPHABET) + 1
    for place in [*map(ALPHABET.index, code.encode()), play]:
        while player.view.place != place:
            player.press("right")
        player.press("enter")


def test_it_is_dealt_played_won_reviewed_and_scored(player):
    player.choose("LONE")
    game = player.play.game
    assert (game.size, len(game.atoms)) == (4, 1) and player.shows("Find the one atom.")
    player.enter("T2 " + ("1,1" if game.atoms != [11] else "1,2"))
    assert list(player.state()["rays"]) == ["T2"] and player.state()["status"] == "playing"
    player.win()
    assert verdict(player.picture()) == "won"
    assert all(map(player.shows, ("There it is!", "NEW BEST", "PAR")))
    player.choose("REVIEW")
    assert player.shows("This win was a gamble")
    player.press("menu")
    player.choose("MAIN MENU", "SCORES")
    player.press("right " * len(NAMES))
    assert player.shows("LONE") and player.shows("1 of 1")
    player.press("right")
    assert all(map(player.shows, ("LONE: BEST", "4x4", "1 ray")))


def test_with_points_for_its_atom_par_includes_them(player, monkeypatch):
    player.choose("LONE")
    game = player.play.game
    monkeypatch.setattr(type(game), "score", lambda game: 50 * len(game.found()) - len(game.shots))
    rays = result_of(par(game.size, game.atoms))
    player.win()
    assert player.shows("YOU 50") and player.shows(f"PAR {50 - rays}")


def test_following_its_hints_wins_it_with_no_best(player):
    player.choose("LONE")
    while not player.play.game.status:
        player.choose("HINT")
        while player.view is not player.game_view:
            said = player.view.describe()
            player.press("enter")
        player.press("enter" if b"A good ray" in said else "")
    assert verdict(player.picture()) == "won" and player.state()["rays"]
    assert "best" not in saved_parts(player)["lone"]


def test_it_is_saved_and_continued_and_kept_by_a_release_that_lacks_it(player, monkeypatch):
    player.choose("LONE")
    player.enter("T2")
    player.note("3,3")
    player.wait(2000)
    with monkeypatch.context() as patch:
        patch.setattr(paths, "PACKAGE", SHIPPED)
        without = Player(files=player.files).boot()
        assert not without.shows("LONE")
        without.choose("CLASSIC")
        without.press("enter quit")
    again = Player(files=player.files).boot()
    assert again.shows("CONTINUE LONE")
    again.choose("CONTINUE")
    assert again.state() == player.state()
    assert again.play.game.marks == player.play.game.marks and any(again.play.game.marks)


@pytest.mark.parametrize("in_its_own", [False, True])
def test_its_setting_is_among_all_the_settings_and_in_its_own(player, in_its_own):
    if in_its_own:
        player.choose("LONE", "SETTINGS", "LONE BOX", "NEW GAME")
    else:
        player.choose("SETTINGS", "LONE BOX", "BACK", "LONE")
    assert player.play.game.size == saved_parts(player)["settings"]["lone.size"] == 5


def test_its_code_opens_it_on_another_handheld_that_has_it(player, monkeypatch):
    player.choose("LONE", "PUZZLE CODE")
    code = player.state()["code"]
    assert player.shows(code[:4])
    friend = Player(seed=2).boot()
    enter_code(friend, code)
    assert friend.state() == player.state() and friend.play.game.atoms == player.play.game.atoms
    monkeypatch.setattr(paths, "PACKAGE", SHIPPED)
    without = Player().boot()
    enter_code(without, code)
    assert without.shows("NO SUCH PUZZLE")


def test_it_has_a_sandbox_whose_layout_is_kept_and_can_be_played(player):
    player.choose("SANDBOX", "LONE")
    player.enter("3,4")
    assert player.shows("Absorbed")
    player.choose("MAIN MENU")
    again = Player(files=player.files).boot()
    again.choose("SANDBOX", "LONE", "PLAY THIS")
    assert (again.state()["game"], again.play.game.size, again.play.game.atoms) == ("lone", 5, [34])


def test_it_has_a_guide(player):
    player.choose("HOW TO PLAY", "LONE")
    titles = set()
    while not hasattr(player.view, "items"):
        titles |= set(filter(player.shows, ("LONE", "CONTROLS")))
        player.press("enter")
    assert titles == {"LONE", "CONTROLS"}


@pytest.mark.parametrize("game", [name for name in NAMES if name not in ("daily", "match")])
def test_each_games_code_gives_the_same_game_and_puzzle(game):
    """The daily box's code opens that box in Classic, and a match has no code."""
    dealt = Player().start(game)
    coded = Player().start(code=dealt.state()["code"])
    assert (coded.state()["game"], coded.play.game.atoms) == (game, dealt.play.game.atoms)
    assert coded.play.game.option == dealt.play.game.option
