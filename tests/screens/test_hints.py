"""Hints and the review, as a player meets them."""

import pytest

from bbox.engine.coach import round_figure, rounded
from bbox.engine.game import EMPTY
from bbox.keys import HINT
from bbox_dev.player import Player
from support import EIGHT_PORTS, LAYOUT
from support_screens import watch_text


def hint(player):
    """Read a whole hint. Returns its pages' words."""
    pages = []
    player.press("hint")
    while player.view is not player.game_view:
        pages.append(" ".join(player.view.page.text.decode().split()))
        assert player.shows(pages[-1].split(". ")[0])
        player.press("enter")
    return pages


@pytest.fixture
def player():
    return Player().start("classic", layout=LAYOUT)


def test_a_hint_points_at_a_ray_then_says_why_then_settles_then_advises(player):
    player.enter("T1")
    player.choose("HINT")
    assert player.shows("Think about ray Top 1.") and player.state()["found"] == []
    player.press("enter")
    assert player.shows("T1 hugs the wall") and player.state()["found"] == []
    player.press("enter")
    assert player.shows("So 4,2 holds an atom, and these other 7 are empty.")
    assert player.state()["found"] == [[4, 2]]
    player.press("enter")
    assert player.shows("About 28,000 layouts fit.") and player.shows("A good ray")
    player.press("enter enter")
    assert len(player.state()["rays"]) == 2


def test_hints_never_look_at_the_hidden_atoms():
    players = [Player().start("classic", layout=layout) for layout in (LAYOUT, "4,2 7,7 8,5 8,8")]
    for player in players:
        player.enter("T1")
    assert [hint(players[0]) for _ in range(3)] == [hint(players[1]) for _ in range(3)]


@pytest.mark.parametrize(
    ("keys", "square", "words"),
    [
        ("enter", "2,1", "You put an atom on 2,1, but no layout"),
        ("note", "4,2", "You noted 4,2 as empty, but"),
        ("note note", "2,2", "You noted ? on 2,2, but"),
    ],
)
def test_a_mark_against_the_evidence_is_pointed_out_first(keys, square, words):
    player = Player().start("crystal", layout=LAYOUT)
    player.enter("T1 8,8")
    player.go(square)
    player.press(keys)
    assert hint(player)[0].startswith(words)
    assert [cell for cell, mark in enumerate(player.play.game.marks) if mark] == [88]


def test_with_no_short_reason_it_says_so(player):
    player.enter("L4")
    assert hint(player)[0].startswith("No short reason")
    assert not player.play.game.guesses(EMPTY)


@pytest.mark.parametrize(
    "flags", [{"game": "classic"}, {"game": "crystal", "size": 5, "atoms": 6}], ids=str
)
def test_following_the_hints_wins(flags):
    player = Player(seed=3).start(**flags)
    while not player.play.game.status:
        last = hint(player)[-1]
        player.press("g" if "mark it" in last else "enter" if "A good ray" in last else "")
    assert player.state()["status"] == "won"


def test_with_no_rays_left_the_last_hint_is_the_best_gamble(player):
    player.enter(EIGHT_PORTS)
    while "No rays are left" in (last := hint(player)[-1]):
        pass
    assert "No square is sure. Best: {},{}".format(*player.state()["cursor"]) in last


def test_going_back_stops_the_coach_and_is_no_hint():
    player = Player().start("crystal", layout=f"{LAYOUT} 7,2")
    player.enter("T3 T5 L4 L6")
    before = player.picture(), player.state()
    player.app.follow(player.view.key(HINT))
    player.wait(5)
    assert player.app.busy() and player.shows("STOPS")
    player.press("menu")
    assert (player.picture(), player.state()) == before
    assert not player.play.game.hinted()


def test_above_six_atoms_the_coach_says_that_it_is_off():
    player = Player().start("classic", atoms=7)
    player.choose("HINT")
    assert player.shows("THE COACH IS OFF")


@pytest.mark.parametrize(
    ("guess", "words"), [("1,1", "was against the evidence."), ("5,5", "was a gamble, at 5%.")]
)
def test_the_review_opens_on_its_verdict_and_then_steps_through_the_game(player, guess, words):
    player.enter(f"T1 {guess}")
    player.choose("REVIEW")
    assert player.shows(f"Your guess at {guess} {words}") and player.shows("1/3")
    player.press("right")
    assert player.shows("Ray T1 left about 28,000 layouts.") and player.shows("was a better bet.")
    assert player.view.moment.atoms == [42]


def test_the_review_says_when_a_win_was_a_gamble_and_shows_each_layout():
    player = Player().start("crystal", layout=LAYOUT)
    player.enter("T1 B4 T2 L4 B3 R5 R4")
    player.win()
    player.choose("REVIEW")
    layouts = len(player.view.moment.fits)
    assert player.shows(f"This win was a gamble. {layouts} layouts")
    boxes = set()
    for _ in range(layouts):
        player.press("down")
        boxes.add(b"".join(player.picture()[at : at + 64] for at in range(0, 1024, 128)))
    assert len(boxes) == layouts > 1


def test_the_review_of_classic_tells_a_gamble_from_a_sure_win():
    for rays, words in (("T1", "This win was a gamble"), ("T1 B4 B7 T7 B1 T8", "Well won")):
        player = Player().start("classic", layout=LAYOUT)
        player.enter(rays)
        player.win()
        player.choose("REVIEW")
        assert player.shows(words)


def test_the_squares_that_are_left_over_are_not_called_these():
    pages = hint(Player().start(puzzle="lessons-7"))
    assert (
        pages[-2].endswith("one of these.") and pages[-1] == "So all the other squares are empty."
    )


def test_the_last_page_of_a_reason_points_out_every_square_that_it_marks():
    player = watch_text(Player()).start(puzzle="lead-3")
    while not player.play.game.status:
        before = bytes(player.play.game.marks)
        player.press("hint")
        changed = [cell for cell, mark in enumerate(player.play.game.marks) if mark != before[cell]]
        if changed:
            page = player.view.page
            assert sorted(page.squares) == changed
            assert (b"empty" in page.text) == (
                EMPTY in [player.play.game.marks[c] for c in changed]
            )


@pytest.mark.parametrize(
    "screens",
    [
        ["This is the first of two sentences.", "The second is longer, and needs a screen too."],
        ["Onelongword " * 5 + "Onelongword", "Onelongword Onelongword"],
    ],
)
def test_a_page_that_is_too_long_goes_on_over_another_screen(screens):
    player = watch_text(Player()).start("classic", layout=LAYOUT)
    player.enter("T1")
    player.press("hint")
    player.view.pages[0].text = " ".join(screens).encode()
    for words in screens:
        player.press("enter")
        assert player.shows(words) and player.shows("(A) MORE")
        assert player.view.text.decode() == words
    player.press("enter")
    assert player.shows("So 4,2 holds an atom")


@pytest.mark.parametrize(
    ("layouts", "figures", "alone"),
    [
        (1_049, b"1,000", b"about 1,000"),
        (27_720, b"28,000", b"about 28,000"),
        (995_000, b"1,000,000", b"about 1 million"),
        (74_974_368, b"75,000,000", b"about 75 million"),
    ],
)
def test_a_large_count_is_rounded(layouts, figures, alone):
    assert (round_figure(layouts), rounded(layouts)) == (figures, alone)
