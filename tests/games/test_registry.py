"""A new game is one folder and one line of the registry."""

import shutil

import pytest

from bbox.games import GAMES
from bbox_dev.player import Player
from bbox_host import paths
from support import FIXTURES


def test_a_game_added_so_is_played_saved_coached_and_scored(tmp_path, monkeypatch):
    package = shutil.copytree(paths.PACKAGE, tmp_path / "bbox")
    shutil.copytree(FIXTURES / "lone", package / "games" / "lone")
    registry = package / "games" / "__init__.py"
    registry.write_text(registry.read_text().replace('",\n]', '",\n    "lone",\n]'))
    with monkeypatch.context() as patch:
        patch.setattr(paths, "PACKAGE", package)
        player = Player().boot()
        player.choose("SETTINGS", "LONE BOX", "BACK", "HOW TO PLAY", "LONE")
        player.press("menu menu")
        player.choose("LONE")
        player.enter("T2")
        player = Player(files=player.files).boot()
        player.choose("CONTINUE LONE")
        assert (player.play.game.size, len(player.play.game.shots)) == (5, 1)
        code = player.state()["code"]
        assert player.firmware.load("bbox.screens.code").find(code) == (
            "lone",
            player.play.puzzle(),
        )
        player.win()
        assert player.shows("NEW BEST")
        player.choose("REVIEW")
        assert player.shows("win")
        player.press("menu")
        player.choose("MAIN MENU", "SCORES")
        player.press("right " * 14)
        assert player.shows("LONE: BEST") and player.shows("1 ray")

    without = Player(files=player.files).start("classic")
    without.press("enter")
    assert Player(files=player.files).boot().app.profile.part("lone")["won"] == 1


@pytest.mark.parametrize("game", [name for name in GAMES if name != "daily"])
def test_each_games_code_gives_the_same_game_and_puzzle(game):
    """The daily box is left out, because its code opens that box in Classic."""
    dealt = Player().start(game)
    coded = Player().start(code=dealt.state()["code"])
    assert (coded.play.NAME, coded.play.game.atoms) == (game, dealt.play.game.atoms)
    assert coded.play.game.option == dealt.play.game.option
