"""A match on the web page: by taps, through a link, and in two tabs."""

import pytest

from bbox_dev.matches import go_on, hide, step
from bbox_host.commands.play import state_of
from support import LAYOUT
from support_tabs import Computer


def begun(computer):
    tab = computer.open("match")
    tab.press("enter")
    return tab


def tap_twice(tab, places):
    field = tab.view.field
    for cell in places:
        for _ in range(2):
            tab.touch(field.grid.middles[cell % 10], field.grid.middles[cell // 10])


def test_a_whole_match_is_played_by_taps():
    tab, atoms = begun(Computer()), (13, 42, 46, 66)
    for rays in ((3,), (3, 94)):
        tab.touch(64, 30)
        tap_twice(tab, atoms)
        tab.touch(30, tab.view.top + 3)  # HIDE THEM
        tab.touch(30, 50, after_ms=100)
        assert step(tab) == "hand-over"
        tab.touch(30, 50)
        assert tab.page.link() == "match"
        tap_twice(tab, rays + atoms)
        tab.touch(100, 60)
        for _ in range(2):
            tab.touch(30, 12)  # MARK MY GUESS
        assert step(tab) == "answer"
        tab.touch(80, 60)
    assert tab.shows("Player 2 wins!") and state_of(tab)["totals"] == [3, 1]


def test_the_link_continues_a_match_and_never_replaces_it():
    computer = Computer()
    hide(begun(computer), LAYOUT)
    before = computer.parts()["match"]
    assert computer.open("match").shows("Player 2 seeks.") and computer.parts()["match"] == before


@pytest.mark.parametrize("left_at", ["hand-over", "hiding", "seeking"])
def test_a_tab_that_was_left_behind_cannot_undo_the_others_turn(left_at):
    computer = Computer()
    first = begun(computer)
    if left_at == "seeking":
        hide(first, LAYOUT)
    if left_at != "hand-over":
        go_on(first)
    second = computer.open("match")
    if left_at != "seeking":
        hide(second, LAYOUT)
    go_on(second)
    second.enter("B4")
    second.win()
    first.show().press("right enter")
    first.hide()
    assert first.notices and computer.parts()["match"]["game"]["points"] == [2]
    assert "atoms" not in computer.parts()["match"]["game"]
