"""No text overlaps other text or is cut off, on any screen with any set of prompts."""

import re

import pytest

from bbox import content
from bbox.records.ladder import PACKS
from bbox_dev.generate.content import FOLDER
from bbox_dev.player import Player
from bbox_host import paths
from support_every_screen import Sightseer, see_everything, sets_of_prompts
from support_screens import watch_text

SETS = {name: (board, prompts) for name, board, prompts in sets_of_prompts()}


@pytest.mark.parametrize("name", SETS)
def test_all_text_fits(name):
    assert see_everything(Sightseer(*SETS[name])).faults == set()


def every_view():
    """The names of the firmware's classes that descend from View."""
    source = "".join(path.read_text("utf-8") for path in paths.PACKAGE.rglob("*.py"))
    parents, views = dict(re.findall(r"^class (\w+)\((\w+)\)", source, re.MULTILINE)), {"View"}
    while more := {name for name, parent in parents.items() if parent in views} - views:
        views |= more
    return views


def test_the_tour_reaches_every_view_and_every_page_of_the_lessons_and_the_help():
    tour = see_everything(Sightseer(*SETS["pico"]))
    assert every_view() - tour.views == set(), "add these to tests/support_every_screen.py"
    sections = [f"help/{path.stem}" for path in FOLDER.glob("help/*.toml")]
    sections += [
        f"{pack.name}-{n + 1}" for pack in PACKS if pack.teaches for n in range(pack.length)
    ]
    drawn = b"".join(b"".join(tour.lines).upper().split())
    for section in sections:
        for _, texts in content.pages(section):
            for words in re.split(rb"\{\w+\}", texts[0]):
                assert b"".join(words.upper().split()) in drawn, section


def test_a_prompt_that_runs_into_a_lessons_words_is_caught():
    board, prompts = SETS["pico"]
    tour = Sightseer(board, prompts | {"enter": b"ENTER YOUR OWN"})
    tour.begin(puzzle="cube-lessons-1")
    tour.choose("THE LESSON")
    assert "b'ENTER YOUR OWN FIRES' overlaps b'atom ahead.'" in tour.faults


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
