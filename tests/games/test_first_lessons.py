"""The first five lessons teach by their pictures, and lead on a player who cannot read them."""

import json
import re

import pytest

from bbox import content
from bbox.games.lesson_page import RUN_MS
from bbox.records.profile import DETAIL
from bbox_dev.bench.tours import Tour, save_with
from bbox_dev.player import Player
from bbox_host.commands.play_request import Request, begin
from bbox_host.sim.picture import lit
from support import fresh_redraw

FIRST = range(1, 6)
ANSWERS = {1: "R2", 2: "T3", 3: "3,3", 4: "L3", 5: "B3"}


def lesson(number, page=0, still=False):
    """The pages before this one are done with hints, which cost nothing there."""
    player = Player().boot()
    begin(player, Request(puzzle=f"lessons-{number}"), introduce=True)
    player.settle()
    while player.view.number != page and not player.view.is_last:
        player.press("hint")
    player.wait(2 * DETAIL)
    player.app.motion.keep_still(still)
    return player


def question(number, still=False):
    return lesson(number, -1, still)


def stars(player):
    return [seconds > 0 for seconds in player.app.profile.read("puzzles")["solved"]["lessons"]]


def cell_named(player, name):
    field = player.view.field
    cells = [cell for cell in range(70) if field.game.inside(cell) or field.game.is_port(cell)]
    return next(cell for cell in cells if field.name(cell).decode() == name)


def differences(picture, other):
    """The pixels of the box in which two pictures differ."""
    pixels = [(x, y) for x in range(64) for y in range(64)]
    return [(x, y) for x, y in pixels if lit(picture, x, y) != lit(other, x, y)]


def film(player, ms):
    """The cells that a motion passes in this time, in order, with None for a still frame."""
    still, middles, seen = fresh_redraw(player), player.view.field.grid.middles[:7], []
    for _ in range(0, ms, 50):
        player.wait(50)
        cell = None
        if changed := differences(bytes(player.app.canvas.pixels), still):
            x, y = (sum(each) / len(changed) for each in zip(*changed, strict=True))
            row, column = (min(range(7), key=lambda n: abs(middles[n] - at)) for at in (y, x))
            cell = player.view.field.name(10 * row + column).decode()
        seen += [cell] * (seen[-1:] != [cell])
    return seen


@pytest.mark.parametrize("number", FIRST)
def test_a_page_has_few_words_and_something_to_do_or_to_watch(number):
    for directions, [text] in content.pages(f"lessons-{number}")[1:]:
        assert len(text.split()) <= 8
        assert directions.keys() & {"fire", "path", "answer"}


@pytest.mark.parametrize(
    ("term", "pattern"), [("are ports", r"\bport|\b[TBLR]\d"), ("is its door", "door")]
)
def test_a_term_is_explained_where_it_first_appears(term, pattern):
    pages = [page for n in range(1, 13) for page in content.pages(f"lessons-{n}")[1:]]
    texts = [text.decode("latin-1") for _, [text] in pages]
    assert term in next(text for text in texts if re.search(pattern, text))


def test_the_ray_runs_along_its_path_again_and_again():
    player = lesson(2)
    player.tap("enter")
    seen = " ".join(filter(None, film(player, 4_000)))
    assert seen.count("5,3 4,3 4,2 4,1 L4") >= 2


def test_the_place_to_go_blinks_and_goes_on_blinking_as_the_cursor_moves():
    player = lesson(1, page=2)
    for key in ("down", "right"):
        player.tap(key)
        assert film(player, 1_500)[:4] == [None, "T2", None, "T2"]


def test_with_no_motion_the_place_to_go_is_the_only_number_left_and_has_a_frame():
    player = question(1, still=True)
    before = player.picture()
    player.press("enter enter")
    assert not player.busy()

    def around(picture, name, reach):
        middles, cell = player.view.field.grid.middles, cell_named(player, name)
        span = range(-reach, reach + 1)
        x, y = middles[cell % 10], middles[cell // 10]
        return [[lit(picture, x + across, y + down) for across in span] for down in span]

    after = player.picture()
    assert around(after, "R2", 3) == around(before, "R2", 3)
    assert all(around(after, "R2", 5)[0]) and not all(around(before, "R2", 5)[0])
    assert not any(any(row) for port in ("T4", "B5", "R4") for row in around(after, port, 3))


@pytest.mark.parametrize("page", [1, 2, 4])
def test_a_motion_stops_so_that_the_handheld_rests_and_a_press_starts_it_again(page):
    player = lesson(1, page)
    key = "enter" if page == 4 else "down"
    player.tap(key)
    assert player.busy()
    player.wait(15_000)
    assert not {"bbox.games.lesson_steps", "bbox.games.lesson_page"} & set(player.firmware.modules)
    assert not player.busy() and player.picture() == fresh_redraw(player)
    player.wait(50_000)
    assert player.app.idle.dimmed
    player.tap(key)
    assert player.busy()


def test_a_page_is_saved_while_its_motion_is_still_going():
    player = lesson(1, page=1)
    player.tap("right")
    player.wait(DETAIL + 200)
    assert player.busy()
    again = Player(files=player.files).boot()
    again.choose("CONTINUE")
    assert again.view.number == 2


@pytest.mark.parametrize("board", ["pico", "picoboy", "waveshare-oled-1.3"])
@pytest.mark.parametrize("still", [False, True])
def test_pressing_only_enter_as_fast_as_one_can_goes_through_them_and_shows_every_ray(board, still):
    player, watched = Player(board).boot(welcome=True, still=still), {}
    for _ in range(300):
        view, began = player.view, player.clock.us
        page = player.play.playthrough.puzzle, getattr(view, "number", None)
        if page[0] == "lessons-6":
            break
        has_path = hasattr(view, "cells") and view.cells("path")
        player.tap("enter")
        player.wait(100)
        if has_path:
            watched[page] = watched.get(page, 0) + (player.clock.us - began) // 1000
    assert page[0] == "lessons-6" and not player.errors
    assert len(watched) == 12  # There are seven rays to watch, and the five that are asked about.
    assert still or min(watched.values()) >= RUN_MS
    assert not any(stars(player))


@pytest.mark.parametrize("number", FIRST)
def test_one_wrong_answer_gives_nothing_away_and_costs_no_star(number):
    player = question(number)
    before, answer = player.picture(), ANSWERS[number]
    player.press("enter")
    assert not differences(before, player.picture()) and b"Go to" not in player.view.describe()
    player.enter(answer)
    assert player.state()["status"] == "won" and stars(player)[number - 1]


@pytest.mark.parametrize("number", FIRST)
def test_a_second_shows_the_way_and_a_third_takes_the_cursor_there(number):
    player = question(number)
    field, answer = player.view.field, cell_named(player, ANSWERS[number])
    player.press("enter")
    player.tap("enter")
    assert ANSWERS[number] in film(player, 1_500) and field.cursor != answer
    assert b"Go to " + field.long_name(answer) in player.view.describe()
    player.press("enter")
    assert field.cursor == answer and player.state()["status"] == "playing"
    player.press("enter")
    assert player.state()["status"] == "won"


def test_a_question_that_was_given_away_is_a_secret_again_when_it_is_retried():
    player = question(2, still=True)
    player.press("enter enter enter enter")
    player.choose("RETRY")
    assert b"Top 3" not in player.view.describe()


def test_a_screen_reader_is_told_what_the_pictures_show():
    player = lesson(1, page=2, still=True)
    assert b"Go to Top 2" in player.view.describe()
    player = lesson(2, page=1, still=True)
    assert b"Atoms: 3,4\n" in player.view.describe()
    assert b"The path: Bottom 3; 4,3; Left 4" in player.view.describe()
    player.press("enter")
    assert b"The ray goes in at Left 2" in player.view.describe()


@pytest.mark.parametrize("number", [2, 4, 5])
def test_a_save_from_a_page_that_a_lesson_no_longer_has_opens_on_its_question(number):
    player = question(number, still=True)
    part = json.loads(json.dumps(player.app.profile.read("puzzles")))
    part["game"]["page"] += 1
    again = Tour(save_with(puzzles=part))
    begin(again, Request(puzzle=f"lessons-{number}"))
    again.settle()
    assert again.view.is_last and again.state()["rays"] == player.state()["rays"] != {}
    again.enter(ANSWERS[number])
    assert again.state()["status"] == "won"
