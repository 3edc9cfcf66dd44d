"""The heap on an emulated RP2040, where it can run out or be split. This takes many minutes.

The benchmark's `endurance` part makes forty random runs like the one here.
"""

import json
from functools import cache

import pytest

from bbox.records.profile import SAVE
from bbox_dev.bench import budgets, heap, tours
from bbox_dev.bench.tours import Tour
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import HOW_TO_GET_W, PICO, PICO_W, find_firmware
from bbox_dev.player import Player
from support import FIXTURES, missed
from support_saves import RELEASED_GAMES

pytestmark = pytest.mark.pico
needs_pico_w = pytest.mark.skipif(not find_firmware(PICO_W), reason=HOW_TO_GET_W)


on_both_builds = pytest.mark.parametrize(
    "firmware", [PICO, pytest.param(PICO_W, marks=needs_pico_w)], ids=["Pico", "Pico W"]
)


RELEASED = json.loads((FIXTURES / "save-c228097.json").read_text("utf-8"))


@cache
def released_games_won(firmware):
    """Each game of a released save is continued to a win, with hints.

    Returns the heap's peak, and the profile that is left.
    """
    tour = Tour({SAVE: (FIXTURES / "save-c228097").read_bytes()})
    for name in RELEASED_GAMES:
        tour.choose(name.upper())
        tour.press("enter") if name == "daily" else tour.choose("CONTINUE")
        assert tour.state().items() >= RELEASED["games"][name].items()
        with tour.labelled("peak"):
            tour.whole_hint()
            if not tour.play.game.status:
                tour.win()
        assert tour.state()["status"] == "won"
        tour.go_home()

    follower = Follower(tour.save, firmware=firmware)
    peak = heap.measure(tour, follower)["peak"]
    follower.wait(2_000)
    return peak, Player(files=follower.pico.files()).boot().app.profile


@pytest.mark.xdist_group("released games")
@on_both_builds
def test_every_game_of_a_released_save_continues_to_a_win_with_hints(firmware):
    _, profile = released_games_won(firmware)
    for name in RELEASED_GAMES:
        assert profile.read(name)["won"] == RELEASED["won"][name] + 1
        assert profile.puzzle_in_progress(name) is None


@missed
@pytest.mark.xdist_group("released games")
def test_those_games_keep_within_the_budget_for_the_peak():
    assert released_games_won(PICO)[0] <= budgets.HEAP_AT_PEAK


heap_at_rest = cache(heap.at_rest)


@missed
@pytest.mark.xdist_group("heap at rest")
@on_both_builds
def test_no_game_rests_above_the_limit(firmware):
    heaps = [heap_at_rest(place, "en", firmware) for place in tours.GAME_PLACES]
    assert max(heaps) <= budgets.HEAP_AT_REST_LIMIT


@missed
@pytest.mark.xdist_group("heap at rest")
def test_every_game_rests_within_the_budget():
    assert (
        max(heap_at_rest(place, "en", PICO) for place in tours.GAME_PLACES) <= budgets.HEAP_AT_REST
    )


@pytest.mark.xdist_group("heap at rest")
@pytest.mark.parametrize(
    ("place", "language"),
    [*((place, "de") for place in tours.GAME_PLACES), ("a lesson", "es"), ("a lesson", "pt")],
)
def test_a_language_adds_little_at_rest(place, language):
    more = heap_at_rest(place, language, PICO) - heap_at_rest(place, "en", PICO)
    assert 0 < more <= budgets.LANGUAGE_HEAP


@needs_pico_w
def test_random_play_needs_less_heap_than_a_pico_w_has():
    run = heap.random_run(2)
    assert run.error == "" and run.stack <= budgets.STACK


@needs_pico_w
def test_a_random_run_fails_if_the_heap_is_too_small():
    assert "MemoryError" in heap.random_run(0, heap=budgets.HEAP_AT_REST).error
