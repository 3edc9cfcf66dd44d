"""How long a player waits for par and for an endless puzzle, on the emulated Pico."""

import random
from statistics import median

from bbox.engine.puzzles.endless import Maker
from bbox_dev.bench import tours
from bbox_dev.bench.coach_times import Prompt
from bbox_dev.bench.press_times import time_tour
from bbox_dev.bench.tours import Tour
from bbox_dev.emulators.rig.dice import Dice
from bbox_dev.emulators.wasm import RIG


def _milliseconds(tour: Tour) -> list[float]:
    return [press.ms for press in time_tour(tour)["timed"]]


def par(game: str, settings: dict[str, int], games: int) -> list[float]:
    """From giving up each of some games until its par is on the display."""
    tour = Tour(tours.save_with(settings))
    for _ in range(games):
        tour.new_game(game)
        tour.press("right")
        with tour.labelled("timed"):
            tour.press("quit")
    return _milliseconds(tour)


def _middle_seeds(size: int, grade: int, quick: bool) -> list[int]:
    """Seeds are ranked by their work on this computer, and only those near the middle are timed."""

    def work(seed: int) -> int:
        return sum(1 for _ in Maker(size, grade, Dice(seed).randrange).run())

    seeds = sorted(random.Random(0).sample(range(1, 65537), 11 if quick else 61), key=work)
    middle, reach = len(seeds) // 2, 0 if quick else 2
    return seeds[middle - reach : middle + reach + 1]


def endless(size: int, grade: int, quick: bool) -> float:
    """The median time from the press to the puzzle."""
    times: list[float] = []
    for seed in _middle_seeds(size, grade, quick):
        tour = Tour(tours.save_with({"puzzles.size": size, "puzzles.grade": grade}), seed)
        tour.choose("PUZZLES", "ENDLESS")
        with tour.labelled("timed", "enter"):
            tour.choose("MAKE")
        times += _milliseconds(tour)
    return median(times)


def endless_search(size: int, grade: int, quick: bool) -> float:
    """The median time of the search for the same puzzles, at the prompt with no screens."""
    prompt = Prompt()
    prompt.run((RIG / "dice.py").read_text("utf-8"))
    prompt.run("from bbox.engine.puzzles.endless import Maker")
    return median(
        prompt.timed(f"Maker({size}, {grade}, Dice({seed}).randrange).run()")[0]
        for seed in _middle_seeds(size, grade, quick)
    )
