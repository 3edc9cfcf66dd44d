"""What counts as played, what sets a best score, and when the save is written."""

from functools import partial

import pytest

from bbox.engine.game import WON
from bbox.engine.rays import ports, squares
from bbox.games.table import find_game
from bbox.keys import ENTER, QUIT
from bbox.records import results
from bbox.records.backup import profile_of
from bbox.records.profile import SAVE
from bbox.records.starting import begin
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
    return again(player).app.profile.read(name)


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
    player.press("up note note note quit")
    assert player.state()["status"] == "lost" and part(player, "classic")["played"] == 1
    assert again(player).app.profile.puzzle_in_progress("classic") is None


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


@pytest.mark.parametrize("hinted", [False, True])
def test_a_hint_is_remembered_through_power_off(hinted):
    player = Player().start("classic")
    player.press("enter" + " hint" * hinted)
    player = again(player)
    player.choose("CONTINUE")
    player.win()
    assert player.play.game.status == WON
    assert part(player, "classic").get("best") == (None if hinted else {"4 atoms": 1})


@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("game", ["classic", "crystal", "cube", "endless"])
def test_a_win_sets_a_best_only_if_it_had_no_hint(game, hinted):
    player = Player().start(None if game == "endless" else game)
    if game == "endless":
        player.choose("PUZZLES", "ENDLESS", "MAKE")
        player.wait(2000)
    player.press("enter" + " hint menu" * hinted)
    player.win()
    kept = part(player, player.play.playthrough.name)
    assert kept["won"] == 1
    assert ("best" in kept) == player.shows("NEW BEST") == (not hinted)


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
    player.press("down right left menu")
    player.wait(5000)
    assert player.files.saves <= saves + 1, "the setting now has a value of its own"


def test_a_stuck_button_in_the_settings_wears_neither_the_flash_nor_the_panel():
    player = Player(files=Watched()).boot()
    player.choose("SETTINGS")
    player.set("right", True)
    player.wait(600_000)
    assert player.files.saves == 1 and not player.circuit.display.on
    assert part(player, "settings") == player.app.profile.read("settings") != {}


def records(player, name):
    return {key: value for key, value in part(player, name).items() if key != "game"}


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_a_retry_changes_no_record_however_it_ends(game):
    player = Player().start(game, atoms=2)
    player.press("quit")
    before = records(player, game)
    player.choose("RETRY")
    player = again(player)
    player.choose("CONTINUE")
    player.win()
    player.choose("RETRY")
    player.press("enter quit")
    player.choose("RETRY")
    player.press("enter")
    player.choose("MAIN MENU", game.upper())
    assert not player.shows("lost")
    player.choose("NEW GAME")
    assert records(player, game) == before and before["played"] == 1


def test_leaving_one_puzzle_for_another_changes_no_count():
    player = Player().start(puzzle="boron-1")
    player.win()
    player = Player(files=player.files).start(puzzle="boron-2")
    player.note("1,1")
    player.wait(2000)
    kept = part(Player(files=player.files).start(puzzle="boron-3"), "puzzles")
    assert (kept["played"], kept["won"], kept["streak"]) == (1, 1, 1)


@pytest.mark.parametrize("keys", ["up note undo", "up note"])
def test_notes_alone_do_not_make_a_game_played(keys):
    player = Player().start("classic")
    player.press(keys)
    player.choose("MAIN MENU", "CLASSIC")
    assert not player.shows("lost")
    player.choose("NEW GAME")
    assert part(player, "classic") == {}


def test_a_game_lost_through_new_game_has_its_cross_on_the_chart():
    player = Player().start("classic")
    player.enter("B4")
    player.choose("MAIN MENU", "CLASSIC")
    assert player.shows("count it as lost")
    player.choose("NEW GAME")
    assert part(player, "classic")["recent"] == [[1, 0, 0]]


def test_a_par_that_was_not_waited_for_is_shown_as_unknown_and_finished_later():
    patient = Player().start("classic", layout=LAYOUT)
    patient.enter("B4")
    patient.win()
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4 1,3 4,2 4,6")
    player.go("6,6")
    player.tap("enter")
    player = again(player)
    assert part(player, "classic")["recent"] == [[1, 0, 1]]
    player.choose("EXTRAS")
    player.press("down")
    player.tap("enter")
    assert player.shows("?")
    player.settle()
    assert not player.shows("?") and part(player, "classic") == part(patient, "classic")
    assert part(player, "classic")["recent"] == [[1, patient.game_view.par, 1]]


def play_classic(profile, atom, rays, won=True):
    """A ranked game of one atom, with no screen."""
    playthrough = begin(profile, find_game("classic"), (26, [atom]), None)
    playthrough.ranked, game = True, playthrough.game
    for port in ports(8):
        if len(game.shots) < rays:
            game.play(port)
    playthrough.cursor = atom
    playthrough.apply(ENTER if won else QUIT)
    return playthrough


def test_pars_go_to_the_right_games_as_the_chart_moves_on():
    # An earlier release never learnt this one's par.
    profile = profile_of({"classic": {"recent": [[5, 0, 1]]}})
    for rays in range(1, 13):
        play_classic(profile, 10 + rays % 8 + 1, rays, rays != 11)
    results.chart_par(profile, "classic", [8, 1, 1, 13], 7)
    kept = profile.read("classic")
    assert [rays for rays, par, _ in kept["recent"] if par] == [2, 10]
    assert len(kept["waiting"]) == 9


def win_cube(profile, points):
    """A ranked game, with no screen, in which each beam costs a point."""
    playthrough = begin(profile, find_game("cube"), (0, [227]), None)
    playthrough.ranked, game = True, playthrough.game
    for port in filter(game.is_port, range(game.SPACE)):
        if game.score() > points:
            game.play(port)
    playthrough.cursor = 227
    playthrough.apply(ENTER)
    return playthrough


@pytest.mark.parametrize(("game", "better", "worse"), [("classic", 4, 6), ("cube", 6, 4)])
def test_only_a_better_result_is_a_new_best_and_never_a_tie_or_a_zero(game, better, worse):
    profile = profile_of({})
    win = partial(play_classic, profile, 44) if game == "classic" else partial(win_cube, profile)
    tries = [win(result).new_best for result in (0, 5, 5, worse, 0, better)]
    assert tries == [False, True, False, False, False, True]
    assert profile.read(game)["best"] == {"1 atom": better}


@pytest.mark.parametrize(
    "flags", [{"code": "3UNNJJ59"}, {"puzzle": "lessons-8"}, {"game": "cube", "layout": "2,2,2"}]
)
def test_a_given_puzzle_is_kept_before_its_first_move(flags):
    player = Player().start(**flags)
    later = again(player)
    later.choose("CONTINUE")
    assert later.state()["code"] == player.state()["code"]


def test_an_endless_puzzle_is_kept_before_its_first_move():
    player = Player().boot()
    player.choose("PUZZLES", "ENDLESS", "MAKE")
    assert part(player, "puzzles")["game"]["puzzle"] == player.state()["code"]


def test_a_run_of_notes_is_saved_once_within_two_seconds():
    player = Player(files=Watched()).start("crystal", layout=LAYOUT)
    saves = player.files.saves
    player.press("up note up note note left enter undo redo")
    assert player.files.saves == saves
    player.wait(1900)
    assert player.files.saves == saves + 1
    later = again(player)
    later.choose("CONTINUE")
    assert later.play.game.marks == player.play.game.marks


def test_a_change_is_saved_within_two_seconds_even_while_slow_work_goes_on():
    player = Player().boot()
    player.choose("SANDBOX", "CLASSIC")
    player.enter("1,1 2,4 2,6 2,8 7,3 5,5 8,8 4,1")
    player.go("6,7")
    player.circuit.set_button(player.pins["enter"], True)
    for _ in range(20):
        player.app.step()
        player.clock.advance(100_000)  # This is a very slow chip.
    assert player.busy(), "it is looking for a twin"
    assert 67 in part(player, "sandbox")["classic"]["cells"]


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_clear_undo_and_redo_are_in_every_game_and_outlast_a_restart(game):
    player = Player().start(game)
    player.press("up right note up note note")
    noted, cursor = bytes(player.play.game.marks), player.state()["cursor"]
    player.choose("CLEAR")
    assert not any(player.play.game.marks)
    player.press("left undo")
    assert player.play.game.marks == noted and player.state()["cursor"] != cursor
    player.press("undo")
    assert player.state()["cursor"] == cursor
    player.choose("MAIN MENU")
    player = again(player)
    player.choose("CONTINUE", "REDO")
    assert player.play.game.marks == noted


def test_an_answered_guess_is_saved_before_it_is_shown():
    files, shown = Watched(), []
    player = Player(files=files).start("cube", layout=CUBE_LAYOUT)
    files.on_save = lambda: shown.append(player.shows("Wrong"))
    player.press("right enter")
    assert shown == [False] and player.shows("Wrong")


def test_a_seed_alone_decides_the_deal(bbox):
    def code(*flags):
        return bbox.json("play", "--seed", 7, *flags)["code"]

    usual = code("classic")
    assert code("classic", "--board", "macropad") == code("--keys", "down up enter") == usual


def test_every_deal_is_checked_until_one_is_fair():
    twins = [33, 36, 63, 66, 44]  # No ray reaches the four squares in the middle.
    fair = [13, 42, 46, 66, 81]
    rolls = []
    for layout in (twins, twins, fair):
        cells = squares(8)
        for atom in layout:
            rolls.append(cells.index(atom))
            cells.remove(atom)
    player = Player().boot()
    player.app.platform.roll = lambda _: rolls.pop(0)
    player.app.profile.overruled["classic.atoms"] = 5
    player.choose("CLASSIC")
    assert player.play.game.atoms == sorted(fair)
