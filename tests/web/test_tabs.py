"""Two tabs lose nothing and count nothing twice. test_saves.py tries them in a real browser."""

from datetime import timedelta

import pytest

from bbox.games.table import NAMES
from support import FIXTURES
from support_saves import parts_of, sealed
from support_tabs import Computer
from support_web import code_of

FULL = FIXTURES.joinpath("save-c228097").read_bytes()


def in_sandbox(computer, *items):
    tab = computer.open()
    tab.choose("SANDBOX", "CRYSTAL", *items)
    return tab


def test_a_sandbox_takes_up_the_other_tabs_atoms():
    computer = Computer()
    first = in_sandbox(computer)
    first.enter("1,1")
    in_sandbox(computer).enter("2,2 3,3 4,4 5,5")
    first.show().enter("6,6")
    assert "changed this sandbox" in first.notices[0]
    first.reload()
    assert computer.parts()["sandbox"]["crystal"]["cells"] == [11, 22, 33, 44, 55, 66]


def test_the_maker_takes_up_the_other_tabs_rays():
    computer = Computer()
    first = in_sandbox(computer)
    first.enter("4,4")
    first.choose("MAKE A PUZZLE")
    second = in_sandbox(computer, "MAKE A PUZZLE", "ALL RAYS")
    first.show().enter("L1")
    kept = computer.parts()["sandbox"]["crystal-puzzle"]["cells"]
    assert set(kept) == set(second.view.draft.cells) - {10}

    second.show().choose("MOVE THE ATOMS")
    second.enter("7,7")
    second.choose("MAKE A PUZZLE")
    assert first.show().shows("SANDBOX") and first.view.draft.cells == [44, 77]


def test_a_save_that_the_other_tab_has_loaded_is_not_written_over():
    computer = Computer()
    first = in_sandbox(computer)
    first.enter("1,1")
    computer.open().page.load(FULL.hex())
    first.show().enter("8,8")
    assert computer.parts()["sandbox"]["crystal"]["cells"] == [22, 56, 88]


def test_nothing_overwrites_a_first_try():
    computer = Computer()
    first, second = computer.open("daily"), computer.open("daily")
    second.enter("B4")
    second.win()
    won = computer.parts()["daily"]
    assert "ended it" in first.show().notices[0] and not first.play
    first.page.open("daily")
    first.enter("T1")
    first.press("quit")
    assert first.play.game.status and computer.parts()["daily"] == won and won["won"] == 1


def test_a_hint_in_the_other_tab_is_not_forgotten():
    computer = Computer()
    first, second = computer.open("daily"), computer.open("daily")
    second.press("hint menu")
    second.page.open("daily-3")
    first.show().page.open("daily")
    first.win()
    assert first.state()["share"].endswith("with a hint")


def test_next_keeps_the_marks_of_the_other_tabs_puzzle():
    computer = Computer()
    first = computer.open("boron-1")
    first.win()
    computer.open("neon-7").note("2,2")
    first.show().press("enter")
    assert first.state()["puzzle"] == "boron-2"
    assert computer.open("neon-7").play.game.marks[22]


def test_next_continues_the_puzzle_that_the_other_tab_has_begun():
    computer = Computer()
    first = computer.open("boron-1")
    first.win()
    computer.open("boron-2").note("2,2")
    first.show().press("enter")
    assert first.play.game.marks[22]


def test_a_question_is_not_answered_for_a_game_that_it_did_not_name():
    computer = Computer()
    first = computer.open("daily-1")
    first.note("1,1")
    first.page.open("daily-2")
    first.press("down")
    second = computer.open("daily-3")
    second.choose("PLAY THIS")
    second.note("3,3")
    first.press("enter")
    assert computer.parts()["daily"]["game"]["daily"] == 3 and first.notices


@pytest.mark.parametrize("beside", [False, True])
def test_a_visit_to_another_tab_before_par_appears_is_no_failure(beside):
    computer = Computer()
    first = computer.open(code_of())
    first.enter("B4 1,3 4,2 4,6")
    first.go("6,6")
    first.patient = False
    first.press("enter")
    assert not first.game_view.par
    computer.open("neon-1", beside).note("1,1")
    first.patient = True
    first.settle()
    first.show(beside)
    assert first.shows("PAR") and not first.shows("CANNOT SAVE") and not first.notices
    parts = computer.parts()
    assert parts["classic"]["recent"] == [[1, first.game_view.par, 1]]
    assert parts["puzzles"]["game"]["moves"]


def test_a_retry_stays_practice_when_it_is_kept_in_place_of_the_other_tabs_game():
    computer = Computer()
    first = computer.open(code_of())
    first.press("quit")
    first.choose("RETRY")
    computer.open(code_of(layout="5,5")).note("1,1")
    first.show().choose("PLAY THIS")
    first.win()
    assert computer.parts()["classic"]["won"] == 0


@pytest.mark.parametrize("name", NAMES[:5])  # That save has no game of any later kind.
def test_a_game_that_is_only_looked_at_leaves_newer_moves_alone(name):
    computer = Computer(sealed(parts_of(FULL) | {"latest": [name]}))
    first, second = computer.open(), computer.open()
    for tab in (first, second):
        tab.show().choose("CONTINUE")
    second.press("redo left note")
    newer = computer.parts()[name]["game"]["moves"]
    first.page.set_watched(False)
    assert computer.parts()[name]["game"]["moves"] == newer
    assert first.show().play.game.marks == second.play.game.marks


# The clock


def test_all_the_time_that_the_box_is_in_view_counts():
    computer = Computer()
    tab = computer.open()
    tab.choose("PUZZLES", "ENDLESS", "MAKE")
    computer.wait(240_000)
    tab.settle()
    tab.win()
    assert list(computer.parts()["puzzles"]["best"].values()) == [pytest.approx(245, abs=5)]


@pytest.mark.parametrize("beside", [False, True])
def test_two_tabs_on_one_game_count_each_moment_once(beside):
    computer = Computer()
    tabs = computer.open("neon-1"), computer.open("neon-1", beside)
    for tab in 3 * tabs:
        tab.show(beside)
        computer.wait(10_000)
    assert tabs[0].show(beside).play.playthrough.seconds() == 60


def test_short_visits_to_a_tab_add_up():
    computer = Computer()
    tab = computer.open("neon-1")
    for _ in range(4):
        computer.wait(700)
        tab.hide()
        computer.wait(5_000)
        tab.reload()
        tab.press("enter", 0)
    game = computer.parts()["puzzles"]["game"]
    assert 1000 * game["seconds"] + game["ms"] == pytest.approx(2_800, abs=100)


def test_setting_the_computers_clock_back_takes_no_time_off():
    computer = Computer()
    tab = computer.open("neon-1")
    computer.wait(5_000)
    tab.note("1,1")
    computer.wait(-3_600_000)
    tab.reload()
    assert 5 <= computer.parts()["puzzles"]["game"]["seconds"] < 10


# Midnight


@pytest.mark.parametrize("is_redrawn", [True, False])
def test_the_daily_chooser_follows_the_date(is_redrawn):
    computer = Computer()
    tab = computer.open()
    tab.choose("DAILY")
    assert tab.shows("BOX 26") and tab.shows("Today")
    computer.today += timedelta(1)
    if is_redrawn:
        tab.page.redraw()
        tab.settle()
        assert tab.shows("BOX 27") and tab.shows("Today")
    tab.press("enter")
    assert tab.state()["daily"] == 27


def test_yesterdays_box_that_is_begun_stays_chosen_under_its_date():
    computer = Computer()
    tab = computer.open("daily")
    tab.enter("B4")
    tab.choose("MAIN MENU", "DAILY")
    computer.today += timedelta(1)
    tab.show()
    assert tab.shows("BOX 26") and tab.shows("26 Dec 2026")
    tab.press("right enter")
    assert tab.shows("Box 26 is in progress. Box 27 would count it as lost.")


# Double taps


@pytest.mark.parametrize("gap_ms", [80, 300, 450])
@pytest.mark.parametrize("y", range(0, 13, 3))
def test_a_double_tap_on_the_verdict_only_opens_the_menu(y, gap_ms):
    tab = Computer().open(code_of())
    tab.enter("B4")
    tab.win()
    tab.touch(95, y)
    tab.touch(96, y + 1, gap_ms)
    assert tab.play.game.status and tab.shows("REVIEW")
    tab.touch(95, 12)
    assert not tab.play.game.status, "a tap that is meant for NEW GAME still works"
