"""Kept marks, the endings and the scores look the same under MicroPython."""

from bbox.records.ladder import PACKS
from bbox_dev.bench import heap
from bbox_dev.bench.tours import Tour, save_with


def test_marks_are_kept_and_the_ladder_ends():
    solved = {pack.name: [61] * pack.length for pack in PACKS} | {"neon": [0, 0] + [-61] * 22}
    daily = {"played": 2, "won": 2, "tries": {"0": " qq"}}
    tour = Tour(save_with(puzzles={"solved": solved}, daily=daily))
    tour.new_game("puzzles", "NEON")
    tour.note("1,1 5,5")
    tour.choose("ALL PUZZLES", "NEON")
    tour.press("right enter")
    tour.win()
    tour.choose("ALL PUZZLES", "BEGUN", "NEON 1")
    assert tour.play.game.guesses(1) == [11, 55]
    tour.win()
    tour.press("enter enter")
    assert tour.shows("SOLVED!")
    tour.press("menu")
    tour.choose("SCORES")
    tour.press("right " * 4)
    assert tour.shows("Streak of boxes")
    heap.under_wasm(tour)  # It raises RuntimeError if a picture differs.
