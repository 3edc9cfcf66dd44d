"""What counts as played, what sets a best score, and when the save is written."""

import pytest

from bbox.engine.game import WON
from bbox.records.save import SAVE
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from bbox_host.sim.files import Memory
from support import CUBE_LAYOUT, LAYOUT


class Watched(Memory):
    """Calls `on_save` just before each new save takes the old one's place."""

    def __init__(self):
        super().__init__()
        self.saves, self.on_save = 0, lambda: None

    def rename(self, old, new):
        self.on_save()
        self.saves += new == SAVE
        super().rename(old, new)


def again(player):
    return Player(files=player.files, seed=9).boot()


def part(player, name):
    """As it is after pulling the power."""
    return again(player).app.profile.part(name)


def test_each_game_keeps_its_own_and_continue_names_the_latest():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4")
    player = Player(files=player.files).start("cube", layout=CUBE_LAYOUT)
    player.press("enter")
    player = again(player)
    assert player.shows("CONTINUE CUBE")
    player.press("enter quit")
    player.choose("MAIN MENU")
    assert player.shows("CONTINUE CLASSIC")
    player.press("enter")
    assert player.state()["rays"] == {"B4": "R2"}


def test_a_game_that_was_given_up_cannot_be_continued():
    player = Player().start("classic", layout=LAYOUT)
    player.press("up note note note quit menu up enter enter")
    assert player.state()["code"] != "3UNNJJ59"


def test_replacing_a_game_asks_first_and_counts_it():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4")
    player.choose("MAIN MENU", "CLASSIC")
    player.press("enter")
    assert player.state()["rays"] == {"B4": "R2"}
    for _ in range(5):
        player.choose("MAIN MENU", "CLASSIC", "NEW GAME")
        player.press("enter")
    player.win()
    assert (part(player, "classic")["won"], part(player, "classic")["played"]) == (1, 6)


def test_a_game_with_no_move_is_not_counted():
    player = Player().start("classic")
    player.press("left up")
    player.choose("MAIN MENU", "CLASSIC")
    assert player.play and part(player, "classic") == {}


def test_a_shared_puzzle_asks_before_it_replaces_a_game():
    player = Player().start("crystal", layout=LAYOUT)
    player.enter("B4")
    player.choose("MAIN MENU", "SANDBOX", "CRYSTAL")
    player.enter("5,5")
    player.choose("PLAY THIS")
    player.press("enter")
    assert part(player, "crystal")["game"]["atoms"] == [13, 42, 46, 66]
    player.choose("PLAY THIS", "PLAY THIS PUZZLE")
    assert (player.play.game.atoms, part(player, "crystal")["played"]) == ([55], 1)
    player.win()
    assert "best" not in part(player, "crystal")


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_only_an_answer_that_could_not_have_been_seen_sets_a_best_score(game):
    player = Player().start(game)
    code = player.state()["code"]
    player.press("quit")
    player.choose("RETRY")
    player.press("enter")
    player = again(player)
    player.choose("CONTINUE")
    player.win()
    coded = Player(files=player.files).start(code=code)
    coded.win()
    assert part(coded, game)["won"] == 1 and "best" not in part(coded, game)
    coded.choose("NEW GAME")
    coded.press("enter")
    coded.win()
    assert coded.shows("NEW BEST") and len(part(coded, game)["best"]) == 1


def test_a_seed_sets_no_best_score(bbox, tmp_path):
    guide = Player(seed=7).start("classic")
    guide.enter("B4")
    guide.win()
    save = tmp_path / "save"
    keys = " ".join(guide.pressed)
    assert (
        bbox.json("play", "classic", "--seed", 7, "--save", save, "--keys", keys)["status"] == "won"
    )
    assert bbox.json("saved", save)["best"] == {}


def test_a_hint_is_remembered_through_power_off():
    player = Player().start("classic")
    player.press("hint")
    player = again(player)
    player.choose("CONTINUE")
    player.win()
    assert player.play.game.status == WON and "best" not in part(player, "classic")


def test_each_of_crystals_boxes_has_its_own_best_score():
    files = Memory()
    for size, rays in ((5, "L3"), (8, "")):
        player = Player(files=files).start("crystal", size=size, atoms=3)
        player.enter(rays)
        player.win()
        if size == 5:
            small = player.state()["score"]
    assert small < 100
    assert part(player, "crystal")["best"] == {"5x5, 3 atoms": small, "8x8, 3 atoms": 100}


def test_the_streak_and_the_chart():
    player = Player().start("classic", atoms=2)
    for end in (player.win, lambda: player.press("quit"), player.win, player.win):
        player.enter("T1")
        end()
        player.choose("NEW GAME")
    kept = part(player, "classic")
    assert kept["streak"] == 2
    assert [(rays, par > 0, won) for rays, par, won in kept["recent"]] == [
        (1, won == 1, won) for won in (1, 0, 1, 1)
    ]
    player.choose("MAIN MENU", "SCORES")
    assert player.shows("3 of 4") and player.shows("PAR")


@pytest.mark.parametrize("keys", ["up enter down enter", "quit", "hint"])
def test_an_end_or_a_hint_is_saved_before_it_is_shown(keys):
    files, shown = Watched(), []
    player = Player(files=files).start("classic", layout=LAYOUT)
    player.wait(100)
    files.on_save = lambda: shown.append(verdict(player.picture()) or player.shows("layouts"))
    player.press(keys)
    assert not shown[0] and (verdict(player.picture()) or player.shows("layouts"))


def test_a_press_that_changes_nothing_writes_nothing():
    player = Player(files=Watched()).start("classic", layout=LAYOUT)
    player.enter("B4 4,2")
    saves = player.files.saves
    player.enter("R2 B4 4,2")
    player.press("undo g")
    assert player.files.saves == saves
    player.choose("MAIN MENU", "SETTINGS")
    saves = player.files.saves
    player.press("right left menu")
    player.wait(5000)
    assert player.files.saves <= saves + 1, "the setting now has a value of its own"


def test_a_stuck_button_in_the_settings_wears_neither_the_flash_nor_the_panel():
    player = Player(files=Watched()).boot()
    player.choose("SETTINGS")
    player.set("right", True)
    player.wait(600_000)
    assert player.files.saves == 1 and not player.circuit.oled.on
    assert again(player).app.profile.settings == player.app.profile.settings != {}
