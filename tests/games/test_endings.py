"""The total of stars, and the endings of each pack and of the whole ladder."""

import pytest

from bbox.records.ladder import PACKS, place_of
from bbox.ui.glyphs import STAR
from bbox_dev.player import Player
from bbox_host.boards import boardfile
from support_saves import sealed, with_save
from support_screens import watch_text

TOTAL = sum(pack.length for pack in PACKS)
PUZZLE_PACKS = [pack for pack in PACKS if not pack.teaches]


def about_to_finish(name, packs=(), board="pico"):
    """All else in its pack, and in these, is solved in a minute. Every third had a hint."""
    place = place_of(name)
    solved = {
        pack.name: [61 if n % 3 else -61 for n in range(pack.length)]
        for pack in (place.pack, *packs)
    }
    solved[place.pack.name][place.number - 1] = 0
    files = with_save(sealed({"puzzles": {"solved": solved}})).files
    return watch_text(Player(board, files)).start(puzzle=name)


def finish(name, packs=(), board="pico"):
    player = about_to_finish(name, packs, board)
    player.win()
    player.press("enter")
    return player


@pytest.mark.parametrize("pack", PUZZLE_PACKS, ids=lambda pack: pack.name)
def test_a_pack_ends_with_its_last_unsolved_puzzle_and_leads_on(pack):
    player = finish(f"{pack.name}-7")
    assert all(map(player.shows, (pack.title.decode().upper(), "DONE!", "17/24", "24 MIN")))
    assert b"STARS: 17/24." in player.view.describe()
    player.press("enter")
    player.choose("NEXT PUZZLE")
    following = place_of(player.play.playthrough.puzzle)
    assert following.pack.name != pack.name and following.pack.in_cube == pack.in_cube
    player = Player(files=player.files).boot()
    player.choose("PUZZLES")
    assert not player.shows("DONE!")


def test_practice_in_a_finished_pack_has_no_second_ending():
    player = finish("neon-7")
    player.press("menu")
    player = Player(files=player.files).start(puzzle="neon-24")
    player.win()
    player.press("enter")
    assert player.state()["puzzle"] == "argon-1"


def test_a_double_press_does_not_skip_the_ending_and_back_returns_to_it():
    player = about_to_finish("neon-7")
    player.win()
    player.wait(1_000)
    for _ in range(2):
        player.tap("enter")
        player.wait(60)
    assert player.shows("17/24")
    player.press("enter menu")
    assert player.shows("17/24")


@pytest.mark.parametrize("way", ["ALL PUZZLES", "MAIN MENU", "power"])
def test_an_ending_waits_for_a_player_who_leaves_another_way(way):
    player = about_to_finish("neon-7")
    player.win()
    if way == "power":
        player = Player(files=player.files).boot()
    else:
        player.choose(way)
    if way != "ALL PUZZLES":
        player.choose("PUZZLES")
    assert player.shows("17/24")
    player.press("menu")
    assert player.shows("24/24") and player.shows(f"{STAR:c} 17/{TOTAL}")


def test_the_last_flat_pack_leads_into_the_cube():
    player = finish("boron-2", [pack for pack in PACKS if not pack.in_cube])
    player.press("enter")
    player.choose("NEXT PUZZLE")
    assert player.play.playthrough.puzzle == "cube-lessons-1"


@pytest.mark.parametrize(
    ("name", "item", "game"),
    [("lessons-9", "PLAY CLASSIC", "classic"), ("cube-lessons-3", "PLAY CUBE", "cube")],
)
def test_lessons_lead_straight_into_a_game(name, item, game):
    player = finish(name)
    player.press("enter")
    player.choose(item)
    assert player.view is player.play and player.state()["game"] == game


@pytest.mark.parametrize("pack", [pack for pack in PACKS if pack.teaches], ids=lambda p: p.name)
def test_the_last_lesson_leads_on_even_if_others_were_skipped(pack):
    player = watch_text(Player()).start(puzzle=f"{pack.name}-{pack.length}")
    player.win()
    player.press("enter")
    assert player.shows("The lessons are over.")


@pytest.mark.parametrize("board", boardfile.names())
def test_the_ladder_ends_after_its_last_pack(board):
    player = finish("iron-1", PACKS, board)
    assert player.shows("IRON")
    player.press("enter")
    stars = sum(n % 3 > 0 for pack in PACKS for n in range(pack.length)) + 1
    assert player.shows("SOLVED!") and player.shows(f"{stars}/{TOTAL}")
    player.press("enter")
    player.choose("ENDLESS", "MAKE")
    assert player.shows("ENDLESS") and player.play


def test_scores_shows_stars_and_no_streak_of_puzzles():
    solved = {"boron": [5] * 23 + [-5], "salt": [0, 9]}
    part = {"played": 27, "won": 27, "streak": 27, "solved": solved}
    player = watch_text(with_save(sealed({"puzzles": part})))
    player.choose("SCORES")
    assert player.shows("No game finished yet")
    while not player.shows("PUZZLES"):
        player.press("right")
    assert player.view.describe().decode().split(". ")[1:] == [
        f"Stars: 24 of {TOTAL}",
        f"Solved: 25 of {TOTAL}",
        f"Packs finished: 1 of {len(PACKS)}",
        "Other puzzles: 2.",
    ]
    assert player.shows(f"24 of {TOTAL}")


@pytest.mark.parametrize(
    ("part", "lines"),
    [
        ({"played": 5, "won": 2, "drawn": 1}, "Beat the coach: 2 of 5. Drew with it: 1."),
        ({"friends": [4, 1, 2]}, "With a friend: 4. Player 1 won: 1. Player 2 won: 2."),
    ],
)
def test_scores_shows_only_the_kinds_of_match_that_have_been_played(part, lines):
    player = watch_text(with_save(sealed({"match": part})))
    player.choose("SCORES")
    while not player.shows("MATCH"):
        player.press("right")
    assert player.view.describe().decode().partition(". ")[2] == lines
