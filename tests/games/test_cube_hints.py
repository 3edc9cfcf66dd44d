"""The evidence that Cube's hints show. test_cube.py follows hints through whole games."""

import re

import pytest

from bbox.engine.beams import follow, inner_cells
from bbox.engine.game import GUESS
from bbox.keys import ENTER
from bbox_dev.bench.cube_coach import layout
from bbox_dev.player import Player
from bbox_dev.reader import dots
from bbox_host.notation import cell_name
from support_screens import watch_text


def name(cell):
    return cell_name(cell, cube=True)


def hint_pages(player):
    pages = []
    player.press("hint")
    while player.view is not player.game_view:
        pages.append(player.view.page)
        assert player.shows(player.view.page.text.decode())
        player.press("enter")
    return pages


@pytest.fixture
def player():
    """The beam from 1,6,3 came back, so it fits several cells. That from 8,6,4 settles which."""
    player = watch_text(Player()).start(code="2TXA79YLFH")
    player.enter("1,3,3 1,6,3 1,6,6 1,3,6 8,6,4 1,5,3")
    return player


def test_each_counted_beam_is_named_on_a_page_of_its_own_and_a_turned_one_is_first(player):
    assert [page.text.decode() for page in hint_pages(player)] == [
        "Beam 8,6,4 fits an atom at 5,6,3.",
        "Beam 1,5,3 fits atoms at 5,6,3 and 3,3,2.",
        "Beam 1,6,3 fits an atom at 5,6,3.",
        "3 beams say an atom is probably at 5,6,3.",
    ]


def test_a_supposed_atom_is_hollow_and_a_found_one_is_solid_in_all_three_views(player):
    def middles():
        return [dots(player.picture(), x, y, 1, 1)[0] for x, y in ((33, 40), (83, 21), (118, 21))]

    player.press("hint")
    assert middles() == ["."] * 3
    assert dots(player.picture(), 82, 20, 3, 3) == [".#.", "#.#", ".#."]
    player.press("menu")
    player.enter("5,6,3")
    assert middles() == ["#"] * 3


@pytest.mark.parametrize("leave", ["menu", "left", "enter " * 4])
def test_the_sidebar_follows_the_cursor_to_a_guess_however_the_hint_is_left(player, leave):
    player.press(f"hint {leave}")
    assert player.state()["cursor"] == [5, 6, 3] and player.shows("(A) guesses 5,6,3.")
    player.press("note note")
    assert player.shows("Out: 6,6,8") and player.shows("Fits 2/6")


def test_the_sidebar_follows_the_cursor_to_a_beam():
    player = Player().start("cube", layout="7,7,7")
    player.enter("1,2,2")
    (page,) = hint_pages(player)
    assert player.shows(f"(A) fires from {name(page.cursor)}.") and not player.shows("1,2,2")


@pytest.mark.parametrize("seed", range(12))
def test_the_beams_that_a_hint_shows_leave_one_cell_and_their_count_can_be_checked(seed):
    player = watch_text(Player()).start("cube", layout=" ".join(map(name, layout(seed))))
    game = player.play.game
    while not game.status:
        *evidence, last = hint_pages(player)
        if b"probably" in last.text or b"No other cell" in last.text:
            results, atom = dict(zip(game.shots, game.results, strict=True)), last.cursor
            counted = [page for page in evidence if page.cursor == atom]
            said = re.match(rb"(\d+) beams", last.text)
            assert not said or int(said[1]) == len({page.entry for page in counted})
            for page in evidence:
                assert name(page.entry).encode() in page.text
                assert (follow(page.atoms, page.entry) == results[page.entry]) == (page in counted)
            others = {each for page in evidence for each in page.atoms if each != page.cursor}
            assert others >= set(game.guesses(GUESS))
            assert [
                cell
                for cell in inner_cells()
                if cell not in others
                and not game.marks[cell]
                and all(
                    follow([*others, cell], page.entry) == results[page.entry] for page in evidence
                )
            ] == [atom]
        player.app.follow(player.play.act(ENTER))


def test_a_hint_stays_short_when_every_beam_has_been_fired():
    player = Player().start("cube", layout="4,5,4 5,3,5 6,6,3")
    game = player.play.game
    for cell in filter(game.is_port, range(game.SPACE)):
        game.play(cell)
    *evidence, last = hint_pages(player)
    assert last.cursor in game.atoms and last.text.startswith(b"4 beams say")
    assert 4 <= len(evidence) <= 6
