"""Motion and sound: they come to rest, give way to a press, and give nothing away."""

import pytest

from bbox_dev.player import Player
from support import LAYOUT, fresh_redraw


def film(player):
    """Each different picture until the display is at rest, and how many milliseconds that took."""
    began, frames = player.clock.us, [player.picture()]
    while player.app.busy():
        player.wait(5)
        frames += [player.picture()] * (player.picture() != frames[-1])
    return frames, (player.clock.us - began) // 1000


def moving(game="classic", **flags):
    player = Player().start(game, still=False, **flags)
    player.wait(300)
    return player


def test_the_title_moves_and_comes_to_rest_within_five_seconds():
    player = Player().boot(still=False)
    frames, ms = film(player)
    assert len(frames) > 30 and ms < 5000
    assert frames[-1] == Player().boot().picture()


def test_a_press_during_the_title_continues_the_game():
    first = Player().start("classic", layout=LAYOUT)
    first.enter("B4")
    player = Player(files=first.files).boot(still=False)
    assert player.app.busy()
    player.tap("enter")
    assert player.state()["rays"] == {"B4": "R2"}


def test_a_rays_pulse_is_the_same_whatever_its_path():
    films = []
    for layout in ("1,4", "8,4", "4,3"):
        player = moving("crystal", layout=layout)
        player.tap("enter")
        frames, ms = film(player)
        assert len(frames) > 2 and frames[-1] == fresh_redraw(player)
        films.append((ms, frames, player.state()["rays"]))
    assert films[0] == films[1], "both rays are absorbed, one at once and one at the far wall"
    assert films[2][0] == films[0][0] and films[2][2] != films[0][2]


@pytest.mark.parametrize("game", ["classic", "crystal"])
def test_a_win_is_celebrated_until_a_press_which_acts_at_once(game):
    player = moving(game, layout="8,4 1,1")
    player.enter("B8 1,1")
    player.go("8,4")
    player.tap("enter")
    if game == "crystal":
        player.tap("g")
    player.wait(900)
    assert player.state()["status"] == "won" and player.picture() != fresh_redraw(player)
    player.tap("up")
    assert player.state()["cursor"] == [7, 4] and player.picture() == fresh_redraw(player)


def test_the_setting_removes_all_motion():
    first = Player().boot()
    first.choose("SETTINGS", "MOTION", "BACK")
    assert first.app.profile.read("settings")["motion"] == 0
    player = Player(files=first.files).boot(still=False)
    assert not player.app.busy()
    player = Player(files=first.files).start("classic", still=False, layout="8,4")
    player.tap("enter")
    assert player.state()["rays"] and not player.app.busy()


def test_each_result_has_a_sound_of_its_own():
    player, tunes = Player().start("classic", layout=LAYOUT), []
    player.app.sound.play = tunes.append
    player.enter("T3 T2 B4 T5 4,2 5,5")
    absorbed, reflected, out, absorbed_again, found, wrong = tunes
    assert len({absorbed, reflected, out, found, wrong}) == 5 and absorbed_again == absorbed
