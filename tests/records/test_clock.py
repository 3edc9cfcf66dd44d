"""A game's clock runs while its field or a hint is on a lit display, and outlasts a power cut."""

import pytest

from bbox_dev.player import Player
from support import LAYOUT
from support_saves import saved_parts


def after_a_power_cut(player):
    again = Player(files=player.files).boot()
    again.choose("CONTINUE")
    return again


@pytest.fixture
def player():
    return Player().start(puzzle="boron-1")


def test_it_stops_in_menus_which_show_it(player):
    player.wait(12_000)
    player.press("menu")
    assert player.shows("PAUSED AT 0:12")
    player.wait(20_000)
    player.choose("HOW TO PLAY")
    player.wait(20_000)
    player.press("menu")
    assert player.play.playthrough.seconds() == 12


def test_it_runs_during_a_hint(player):
    player.press("hint")
    player.wait(7_000)
    player.press("menu")
    assert player.play.playthrough.seconds() == 7


def test_it_does_not_count_the_making_of_a_puzzle():
    player = Player().boot()
    player.choose("PUZZLES", "ENDLESS")
    player.circuit.set_button(player.pins["enter"], True)
    while not player.play:
        player.app.step()
        player.clock.advance(100_000)  # This is a very slow chip.
    assert player.clock.us > 5_000_000
    player.wait(5_000)
    assert player.play.playthrough.seconds() == 5


def test_it_stops_while_nobody_can_see_it(player):
    player.wait(3_000)
    player.app.set_watched(False)
    player.wait(50_000)
    player.app.set_watched(True)
    player.wait(2_000)
    player.win()
    assert 5 <= player.play.playthrough.seconds() <= 7


def test_it_stops_when_the_display_goes_dark(player):
    for ms in range(1, 4):
        player.clock.after((400_000 + 100 * ms) * 1000, lambda ms=ms: press_up(ms == 1))

    def press_up(down):
        player.circuit.set_button(player.pins["up"], down)

    player.wait(401_000)
    assert player.play.playthrough.seconds() in (180, 181)


def test_half_a_minute_at_most_is_lost_to_a_power_cut(player):
    player.press("up up")
    player.wait(48_000)
    again = after_a_power_cut(player)
    assert (
        again.play.playthrough.seconds() == 30
        and again.state()["cursor"] == player.state()["cursor"]
    )


def test_dimming_saves_the_cursor_and_the_clock():
    player = Player().start("classic", layout=LAYOUT)
    player.wait(10_000)
    player.press("up")
    player.wait(62_000)
    assert after_a_power_cut(player).play.playthrough.seconds() == 70


def test_studying_a_puzzle_counts_even_with_another_opened_between(player):
    player.wait(20_000)
    player.choose("MAIN MENU")
    assert after_a_power_cut(player).play.playthrough.seconds() == 20
    Player(files=player.files).start(puzzle="boron-2")
    assert Player(files=player.files).start(puzzle="boron-1").play.playthrough.seconds() == 20


def test_the_end_of_a_script_saves_the_cursor(bbox, tmp_path):
    save = tmp_path / "save"
    bbox("play", "classic", "--layout", LAYOUT, "--save", save, "--keys", "up")
    assert bbox.json("saved", save)["games"]["classic"]["cursor"] == [8, 4]


@pytest.mark.parametrize(("ms", "seconds"), [(700, 2), (300, 1)])
def test_short_visits_add_up_with_nothing_gained_or_lost(player, ms, seconds):
    """Rounding each visit would give 4 and 0, and dropping each one's fraction 0 and 0."""
    for _ in range(4):
        player.wait(ms - 50)  # The presses that open and leave the game take the rest.
        player.choose("MAIN MENU")
        saved = saved_parts(player)["puzzles"]["game"]
        player = after_a_power_cut(player)
    assert saved["seconds"] == player.play.playthrough.seconds() == seconds
    assert 1000 * seconds + saved["ms"] == pytest.approx(4 * ms, abs=50)
