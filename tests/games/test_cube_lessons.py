"""Cube's lessons, as a newcomer takes them."""

import pytest

from bbox import content
from bbox.engine.beams import TRAPPED, follow, inner
from bbox.games.cube_lesson_page import words as words_of
from bbox.records.ladder import place_of
from bbox.ui.canvas import WIDTH, wrap
from bbox.ui.glyphs import SMALL
from bbox.ui.view import SIDEBAR
from bbox_dev.bench.tours import Tour, save_with
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from bbox_host.sim.picture import lit
from support_screens import watch_text

LESSONS = range(1, place_of("cube-lessons-1").pack.length + 1)


def lesson(number):
    player = watch_text(Player()).start(puzzle=f"cube-lessons-{number}")
    player.choose("THE LESSON")
    return player


def caption(player):
    words = words_of(player.view).decode("latin-1").replace("\n", " ")
    small = [
        line.decode("latin-1") for line in wrap(words.encode("latin-1"), WIDTH - SIDEBAR, SMALL)
    ]
    assert all(map(player.shows, small if "readout" in player.view.board else [words]))
    return words


def take_lessons(player):
    """From the main menu. Returns the pictures of all the pages and puzzles."""
    pictures = []
    player.choose("CUBE")
    player.press("menu")
    player.choose("TAKE THE LESSONS")
    for number in LESSONS:
        assert player.play.link() == b"cube-lessons-%d" % number
        while player.view is not player.game_view:
            caption(player)
            pictures.append(player.picture())
            player.press("enter")
        pictures.append(player.picture())
        player.win()
        assert verdict(player.picture()) == "won"
        player.press("enter")
    return pictures


def test_the_last_lesson_leads_into_a_game_with_no_introduction():
    player = watch_text(Player()).boot()
    take_lessons(player)
    player.press("enter enter")
    assert player.view is player.play and player.state()["game"] == "cube"
    player.press("enter")
    assert len(player.state()["rays"]) == 1


def test_the_introduction_does_not_come_back_after_a_lesson_but_is_still_in_the_menu():
    player = lesson(2)
    player.choose("SKIP TO THE PUZZLE")
    player.win()
    player.choose("MAIN MENU", "CUBE")
    assert player.view is player.play
    player.choose("INTRODUCTION")
    assert player.shows("Atoms hide")


def test_lessons_are_the_same_whatever_trace_my_ideas_says():
    on, off = (take_lessons(Tour(save_with({"ideas": value}))) for value in (1, 0))
    assert on == off


@pytest.mark.parametrize("pages_turned", [0, 1])
def test_a_lessons_pages_outlast_the_menu_and_a_power_cut(pages_turned):
    player = lesson(2)
    player.press("enter enter " * pages_turned)
    picture = player.picture()
    player.press("menu menu")
    assert player.picture() == picture and player.view is not player.play
    player.wait(2000)
    again = Player(files=player.files).boot()
    again.choose("CONTINUE")
    assert again.picture() == picture
    again.choose("SKIP TO THE PUZZLE", "MAIN MENU", "CONTINUE")
    assert again.view is again.play


def test_each_lessons_board_does_what_its_words_say():
    results = []
    for number in LESSONS:
        player = lesson(number)
        while "entry" in player.view.board:
            player.press("enter")
            field = player.view.field
            guessed = field.game.inside(field.cursor)
            told = field.describe_cursor() if guessed else field.describe_shown_ray()
            results.append(told.decode().removeprefix("Beam from ").partition(".")[0])
            player.press("enter")
    assert results == [
        "1,4,4: reflected",
        "1,4,4: out at 4,1,4",
        "1,4,4: out at 4,4,1",
        "1,4,4: out at 4,1,1",
        "1,1,4: out at 8,8,4",
        "1,1,4: out at 1,8,4",
        "1,1,1: reflected",
        "1,4,4: out at 1,3,4",
        "1,4,4: reflected",
        "1,4,4: out at 1,7,4",
        "1,4,4: out at 4,1,4",
        "4,4,4, no atom",
        "5,5,4, atom",
        "1,4,4: reflected",
        "4,1,4: out at 1,3,4",
        "5,4,4, atom",
    ]


@pytest.mark.parametrize("number", LESSONS)
def test_no_board_can_trap_a_beam_as_there_are_no_words_for_that(number):
    entries = [cell for cell in range(512) if not inner(cell)]
    for board, _ in content.pages(f"cube-lessons-{number}"):
        assert TRAPPED not in [follow(board.get("atoms", []), entry) for entry in entries]


def test_the_caption_follows_the_arrows_from_beam_to_beam():
    player = lesson(1)
    player.press("enter")
    own = caption(player)
    for key, words in [
        ("down", "Beam 1,5,4 turns, and comes out at 4,8,4."),
        ("down", "Beam 1,6,4 goes straight through."),
        ("right", "Beam 1,6,4 goes straight through."),
        ("left up up", own),
        ("right", "Beam 1,4,4 comes back."),
    ]:
        player.press(key)
        assert caption(player) == words


@pytest.mark.parametrize("number", LESSONS)
def test_no_arrow_leaves_a_caption_under_another_picture(number):
    player = lesson(number)
    while not player.view.is_last:
        if len(player.view.texts) == 1 or not player.view.field.sandbox:
            words, picture = caption(player), player.picture()
            player.press("down")
            assert (caption(player) == words) == (player.picture() == picture)
        player.press("enter")


def test_the_lessons_on_guesses_and_hints_cost_the_puzzle_nothing():
    for number in (7, 8):
        player = lesson(number)
        while player.view is not player.play:
            player.press("enter")
        assert not player.play.game.moves


def test_the_page_that_explains_no_shows_it_as_the_puzzle_will():
    def readout():
        return [lit(player.picture(), x, y) for x in range(SIDEBAR, WIDTH) for y in range(33, 49)]

    player = lesson(1)
    while "NO" not in caption(player):
        player.press("enter")
    on_the_page = readout()
    player.choose("SKIP TO THE PUZZLE")
    assert player.shows("NO") and readout() == on_the_page


def test_the_code_of_a_page_is_freed_at_rest_even_after_an_arrow():
    player = lesson(1)
    for key in ("enter", "down"):
        player.press(key)
        player.wait(500)
        assert "bbox.games.cube_lesson_page" not in player.firmware.modules
