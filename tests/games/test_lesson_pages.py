"""The lessons, as a newcomer plays them. tests/engine/test_lessons.py checks what they say."""

import random

import pytest

from bbox import content
from bbox.engine.game import EMPTY
from bbox.games.lesson_page import words
from bbox.keys import NOTE
from bbox.ui.canvas import WIDTH, wrap
from bbox.ui.view import SIDEBAR
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from bbox_host.sim.handheld import KEYS
from support import fresh_redraw
from support_screens import watch_text


def lesson(number, board="pico"):
    """A handheld on the first page of a lesson."""
    player = watch_text(Player(board)).boot()
    player.choose("PUZZLES", "LESSONS")
    player.press("right " * (number - 1) + "enter")
    return player


def do_page(player):
    """Do what the page asks, or else turn it."""
    page = player.view
    if not page.wanted:
        player.press("enter")
        return
    player.go(page.field.name(page.wanted[0]).decode())
    if page.wanted_key != NOTE:
        player.press("enter")
    elif "note" in player.app.prompts:
        player.press("note")
    else:
        player.choose("NOTE")


def on_page(player):
    return hasattr(player.view, "wanted")


def do_pages(player):
    while on_page(player):
        do_page(player)


def test_the_very_first_press_fires_a_ray_and_only_a_new_handheld_opens_so(bbox):
    player = Player().boot(welcome=True)
    assert player.shows("Press (A) to fire a ray.") and player.shows("1/12")
    player.press("enter")
    assert player.state()["rays"] == {"T1": "B1"} and player.shows("It went straight through.")
    assert Player(files=player.files).boot(welcome=True).shows("CLASSIC")
    assert bbox.json("play", "--keys", "enter")["game"] == "classic"


@pytest.mark.parametrize("key", ["note", "menu"])
def test_someone_who_knows_the_game_skips_the_lessons_with_one_press(key):
    player = Player().boot(welcome=True)
    assert player.shows("(B) SKIP")
    player.press(f"{key} enter")
    assert player.state()["game"] == "classic" and not player.app.profile.puzzle_in_progress(
        "puzzles"
    )


@pytest.mark.parametrize("board", ["pico", "picoboy", "macropad"])
def test_a_newcomer_goes_through_every_lesson_and_is_told_when_they_are_over(board):
    player = watch_text(Player(board)).boot(welcome=True)
    enter = player.app.prompts["enter"]
    for number in range(1, 13):
        _, (title, praise) = content.page(f"lessons-{number}", 0)
        play, page = player.play, player.view
        assert player.shows(f"{number}/12 {title.decode().upper()}")
        while on_page(player):
            text = words(page)
            assert len(wrap(text, WIDTH - SIDEBAR)) <= 6 and b"{" not in text
            button = player.app.prompts.get("note", b"NOTE") if page.wanted_key == NOTE else enter
            onward = "TRY" if page.is_last else "MORE"
            assert button in text if page.wanted else player.shows(f"{enter.decode()} {onward}")
            do_page(player)
            assert fresh_redraw(player) == player.picture()
        if not play.game.status:
            player.win()
        assert verdict(player.picture()) == "won" and player.shows(praise.decode())
        player.press("enter")
    assert player.shows("DONE!")
    player.press("enter")
    assert player.shows("The lessons are over.")
    assert min(player.app.profile.read("puzzles")["solved"]["lessons"]) > 0
    player.press("enter")
    assert player.state()["puzzle"] == "boron-1"


@pytest.mark.parametrize("number", range(1, 13))
def test_the_hint_key_alone_finishes_a_lesson_and_costs_its_star(number):
    player = lesson(number)
    for _ in range(80):
        if not player.play.game.status:
            player.press("hint")
    assert player.app.profile.read("puzzles")["solved"]["lessons"][number - 1] < 0


@pytest.mark.parametrize("number", range(1, 7))
def test_the_cursor_never_starts_on_the_answer(number):
    player = lesson(number)
    while not player.view.is_last:
        do_page(player)
    player.press("enter")
    assert player.state()["status"] == "playing"
    assert player.shows("TRY AGAIN" if number in (3, 6) else "GO TO A NUMBER")
    scripted = Player().start(puzzle=f"lessons-{number}")
    scripted.press("enter enter")
    assert scripted.state()["status"] == "playing"


def test_what_the_pages_work_out_stays_on_the_box():
    player = lesson(8)
    do_pages(player)
    game = player.play.game
    assert game.guesses(EMPTY) == [11, 12, 13, 14, 15, 21, 25, 31, 35, 41]
    assert game.guesses() == [51] and player.shows("1/3")


def test_left_turns_back_to_each_page_as_it_was():
    player = lesson(9)
    first = player.picture()
    player.press("enter enter")
    assert player.shows("<BACK")
    for _ in range(2):
        do_page(player)
    assert player.view.number == 4
    player.press("left " * 6)
    assert player.picture() == first


def test_a_lesson_goes_on_from_its_page_after_the_power_is_cut():
    player = lesson(2)
    player.press("enter enter")
    player.wait(2000)
    again = Player(files=player.files).boot()
    again.press("enter")
    assert (again.picture(), again.state()) == (player.picture(), player.state())
    again.choose("RESTART THE LESSON", "PLAY")
    assert again.shows("is an atom.") and again.state()["rays"] == {}


@pytest.mark.parametrize("number", [1, 4, 7, 8, 12])
def test_stray_presses_on_a_page_leave_no_wrong_mark(number):
    player, rng = lesson(number), random.Random(number)
    game = player.play.game
    keys = [key for key in KEYS if key not in ("menu", "quit")]
    while on_page(player):
        player.press(rng.choice(keys))
        assert set(game.guesses()) <= set(game.atoms)
        assert not set(game.atoms) & set(game.guesses(EMPTY))
        assert fresh_redraw(player) == player.picture()


def test_trying_a_question_again_opens_on_the_question():
    player = lesson(2)
    do_pages(player)
    player.choose("RETRY")
    assert player.shows("Where will it end?") and player.shows("2/12 PRACTICE")
    player.enter("T3")
    assert player.state()["status"] == "won"
