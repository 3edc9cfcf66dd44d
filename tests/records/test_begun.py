"""The last eight puzzles that were begun keep their marks, however they are left and reopened."""

import random

import pytest

from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.records.ladder import PACKS, Place
from bbox.records.profile import SAVE
from bbox_dev.player import Player, read
from bbox_host.commands.play_request import Request, begin
from support_saves import parts_of, saved_parts, sealed, with_save
from support_screens import watch_text
from support_tabs import Computer


def go_to(player, name):
    """As a link or the command line does, which would ask if anything were at stake."""
    begin(player, Request(code=name), introduce=True)
    return player


def with_marks_in(*names):
    player = watch_text(Player()).boot()
    for name in names:
        go_to(player, name).note("2,2")
    return player


def kept(player):
    return [record["puzzle"] for record in saved_parts(player)["puzzles"].get("begun", [])]


EIGHT = [f"neon-{n}" for n in range(1, 9)]


@pytest.mark.parametrize("name", ["boron-3", "zinc-5", "lead-24", "salt-7", "HCT2XEA7CH"])
def test_marks_clock_cursor_and_hint_outlast_another_puzzle_and_a_restart(name):
    player, rng = Player().start(code=name), random.Random(name)
    game, field = player.play.game, player.play.field
    player.press("hint menu")
    for cell in game.places():
        game.put([cell], rng.choice((0, EMPTY, MAYBE, GUESS)))
    player.note(field.name(game.places()[-1]).decode())
    player.wait(70_000)
    player.choose("MAIN MENU")
    before = bytes(game.marks), field.cursor, 70, True
    player.choose("PUZZLES", "NEON")
    player.press("enter")
    assert player.state()["puzzle"] == "neon-1"
    for _ in range(2):  # The second time, it is the game in progress.
        player = go_to(Player(files=player.files).boot(), name)
        play = player.play
        seconds = play.playthrough.seconds() // 10 * 10
        assert (bytes(play.game.marks), play.field.cursor, seconds, play.game.hinted()) == before
    assert not kept(player)


def test_the_ninth_is_asked_about_and_only_the_oldest_loses_its_marks():
    player = with_marks_in(*EIGHT, "neon-9")
    assert kept(player) == EIGHT
    go_to(player, "neon-3")  # This one makes room for the one that is left.
    assert player.play.game.marks[22]
    go_to(player, "iron-1")
    assert player.shows("Iron 1 would clear the marks of Neon 1, the oldest of 9 begun.")
    player.press("enter")
    assert kept(player)[0] == "neon-1"
    go_to(player, "iron-1").press("down enter")
    assert kept(player) == [f"neon-{n}" for n in (2, 4, 5, 6, 7, 8, 9, 3)]


def test_looking_at_puzzles_or_only_taking_hints_pushes_no_marks_out():
    player = with_marks_in(*EIGHT)
    for number in range(1, 11):
        go_to(player, f"iron-{number}").press("hint menu" if number % 2 else "up")
    assert kept(player) == EIGHT
    assert go_to(player, "iron-1").play.game.hinted()


def test_a_solved_puzzle_keeps_nothing_and_its_retry_is_blank():
    player = go_to(with_marks_in("boron-1", "boron-2"), "boron-1")
    player.win()
    player.choose("RETRY")
    assert not any(player.play.game.marks) and kept(player) == ["boron-2"]


@pytest.mark.parametrize("name", ["lessons-8", "cube-lessons-2"])
def test_a_lesson_goes_on_from_its_page(name):
    player = go_to(Player().boot(), name)
    while player.view is not player.play:
        player.press("enter" if name.startswith("cube") else "hint")
    player.note("2,2,2" if name.startswith("cube") else "1,1", 2)
    marks = bytes(player.play.game.marks)
    go_to(go_to(player, "neon-1"), name)
    assert any(marks) and player.view is player.play and player.play.game.marks == marks


def test_restarting_a_lesson_clears_it_for_good():
    player = Player().start(puzzle="lessons-8")
    player.note("1,1", 2)
    player.choose("RESTART THE LESSON", "PLAY")
    assert not go_to(go_to(player, "neon-1"), "lessons-8").play.game.guesses(MAYBE)


def test_an_endless_puzzle_is_found_again_in_the_list_and_may_still_set_a_best_time():
    player = watch_text(Player()).boot()
    player.choose("PUZZLES", "ENDLESS", "MAKE")
    player.note("2,2")
    player.wait(5_000)
    go_to(player, "neon-1").choose("ALL PUZZLES", "BEGUN", "ENDLESS PUZZLE")
    assert player.play.game.marks[22]
    player.win()
    assert player.shows("NEW BEST")


def test_the_packs_screen_shows_which_are_begun():
    player = with_marks_in("neon-2", "iron-3", "neon-4")
    player.choose("ALL PUZZLES", "NEON")
    player.press("left left")
    assert player.shows("Begun. Paused at 0:0") and b"Begun: 2, 4." in player.view.describe()
    assert player.shows("4...") and not player.shows("3...")


@pytest.mark.parametrize("marked_here", [False, True])
def test_two_tabs_lose_no_marks_and_ask_nothing(marked_here):
    computer = Computer()
    first = computer.open("neon-1")
    (first if marked_here else computer.open("neon-1")).note("1,1")
    computer.open("neon-2")
    first.show().note("2,2")
    first.page.open("neon-1")
    assert first.play.game.guesses(EMPTY) == [11]
    first.page.open("neon-2")
    assert first.play.game.guesses(EMPTY) == [22]


@pytest.mark.parametrize("change", [{"marks": "later"}, {"cursor": 4096}, {"seconds": "later"}])
def test_marks_that_cannot_be_read_are_kept_in_a_copy(change):
    parts = {"puzzles": {"begun": [{"puzzle": "neon-1", "marks": "01"} | change]}}
    parts["puzzles"]["begun"].append({"puzzle": "mist-3", "marks": "01"})
    player = watch_text(with_save(sealed(parts)))
    player.choose("PUZZLES", "BEGUN")
    assert [label for label, _ in player.view.items] == [b"NEON 1", b"BACK"]
    player.press("enter")
    assert not any(player.play.game.marks) and kept(player) == ["mist-3"]
    assert (
        parts_of(read(player.files, f"{SAVE}.1"))["puzzles"]["begun"] == parts["puzzles"]["begun"]
    )


@pytest.mark.parametrize("begun", [7, [7], [{"puzzle": "neon-1"}], [{"puzzle": 7, "marks": ""}]])
def test_a_list_of_any_other_form_is_damage(bbox, tmp_path, begun):
    (tmp_path / "save").write_bytes(sealed({"puzzles": {"begun": begun}}))
    assert "damaged" in bbox.refuses("saved", tmp_path / "save")


@pytest.mark.parametrize(("pack", "most"), [("lead", 850), ("quartz", 1_500)])
def test_eight_full_boxes_take_little_of_the_heap(pack, most):
    pack, player = next(each for each in PACKS if each.name == pack), Player().boot()
    for number in range(1, 10):
        play = go_to(player, Place(pack, number).name).play
        for mark in (MAYBE, EMPTY):
            play.game.put(play.game.places(), mark)
        player.press("undo redo")
    assert len(kept(player)) == 8
    assert len(repr(saved_parts(player)["puzzles"]["begun"]).replace(" ", "")) < most


def test_undo_in_a_reopened_puzzle_takes_back_one_mark():
    player = Player().start(puzzle="radium-1")
    player.note("2,2 3,3 4,4")
    player.choose("ALL PUZZLES", "RADIUM")
    player.press("right enter")
    player.choose("ALL PUZZLES", "BEGUN", "RADIUM 1")
    player.press("undo")
    assert [cell for cell, mark in enumerate(player.play.game.marks) if mark] == [22, 33]
