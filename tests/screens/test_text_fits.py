"""Every text is shown whole and overlaps no other, in every language and with any prompts."""

import re
from functools import cache

import pytest

from bbox.engine.codes import ALPHABET
from bbox.records.ladder import PACKS
from bbox_dev.generate import languages
from bbox_dev.player import Player
from bbox_host import paths
from support_every_screen import Sightseer, see_everything, sets_of_prompts
from support_screens import watch_text
from support_words import SCRAMBLED, drawn_messages, game_messages, scramble

SETS = {name: (board, prompts) for name, board, prompts in sets_of_prompts()}
# Names, the start of the daily box's line for friends, a file's name, and the text of a crash.
NEVER_TRANSLATED = (
    b"BBOX Deutsch SSD daily bbox-data/save MemoryError memory allocation failed error"
)
# One process tours a language, so that its tests can share the tours.
in_every_language = pytest.mark.parametrize(
    "language",
    [pytest.param(code, marks=pytest.mark.xdist_group(code)) for code in languages.names()],
)


@cache
def toured(language, name):
    """The faults that a tour finds, and the texts that it shows."""
    tour = see_everything(Sightseer(*SETS[name], language))
    return tour.faults, tour.shown


@in_every_language
@pytest.mark.parametrize("name", SETS)
def test_all_text_fits(language, name):
    faults, _ = toured(language, name)
    assert faults == set()


@in_every_language
def test_the_tours_show_every_marked_text_whole(language):
    shown = set().union(*(toured(language, name)[1] for name in SETS))
    assert drawn_messages() - shown == set(), "shorten these, or show them in tests/tours"


def words_in(lines):
    return {word.upper() for line in lines for word in re.findall(rb"[A-Za-z]{3,}", line)}


class Reader(Sightseer):
    """It also notes all that a screen reader would be given."""

    def settle(self):
        super().settle()
        view = self.view
        self.lines += [view.describe(), *view.counts(), *view.details()]


def test_every_word_that_is_drawn_or_spoken_is_marked():
    """In a scrambled language, a word that is not marked comes through as it was."""
    tour = see_everything(Reader(*SETS["pico"], SCRAMBLED))
    texts = [text for each in game_messages().values() for text in languages.forms(each.id)]
    marked = words_in(scramble(text.encode()) for text in texts)
    names = words_in(
        [NEVER_TRANSLATED, *(pack.name.encode() for pack in PACKS if not pack.teaches)]
    )
    left = words_in(tour.lines) - marked - names
    assert {word for word in left if not set(word) <= set(ALPHABET)} == set()


def every_view():
    """The names of the firmware's classes that descend from View."""
    source = "".join(path.read_text("utf-8") for path in paths.PACKAGE.rglob("*.py"))
    parents, views = dict(re.findall(r"^class (\w+)\((\w+)\)", source, re.MULTILINE)), {"View"}
    while more := {name for name, parent in parents.items() if parent in views} - views:
        views |= more
    return views


def test_the_tour_reaches_every_view():
    tour = see_everything(Sightseer(*SETS["pico"]))
    assert every_view() - tour.views == set(), "add these to tests/tours"


def test_a_prompt_that_runs_into_a_lessons_words_is_caught():
    board, prompts = SETS["pico"]
    tour = Sightseer(board, prompts | {"enter": b"ENTER YOUR OWN"})
    tour.begin(puzzle="cube-lessons-1")
    tour.choose("THE LESSON")
    tour.press("enter down")
    assert "b'ENTER YOUR OWN NEXT' overlaps b'4,8,4.'" in tour.faults


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda canvas: canvas.text(6, 3, b"two"), "overlaps"),
        (lambda canvas: canvas.text(14, 0, b"two"), "overlaps"),
        (lambda canvas: canvas.number(6, 0, 7), "overlaps"),
        (lambda canvas: canvas.text(120, 20, b"two"), "cut off"),
        (lambda canvas: canvas.text(0, 58, b"two"), "cut off"),
        (lambda canvas: canvas.text(15, 0, b"two"), None),
        (lambda canvas: (canvas.clear(), canvas.text(6, 3, b"two")), None),
    ],
)
def test_the_watch_tells_each_fault_from_text_that_fits(draw, fault):
    faults = []
    canvas = watch_text(Player(), faults.append).boot().app.canvas
    canvas.clear()
    canvas.text(0, 0, b"one")
    draw(canvas)
    assert [fault in each for each in faults] == [True] * bool(fault)
