"""The coach plays Classic by itself."""

import random
from collections import deque
from functools import cache
from typing import NamedTuple

from bbox.engine.classic import Classic
from bbox.engine.coach import Coach
from bbox.engine.rays import squares

Rays = tuple[tuple[int, int], ...]


class Outcome(NamedTuple):
    won: bool
    rays: Rays  # all that it takes to learn what rays can tell, which may be more than eight


@cache
def _advice(atoms: int, rays: Rays) -> int:
    coach = Coach(8, atoms, rays)
    deque(coach.run(), 0)
    deque(coach.advise(), 0)
    return coach.ray


def layout(seed: int, atoms: int) -> list[int]:
    return random.Random(seed).sample(squares(8), atoms)


def play(seed: int, atoms: int = 4) -> Outcome:
    """One game of eight rays, on a layout that may have a twin."""
    survey = Classic(26, layout(seed, atoms))
    while port := _advice(atoms, tuple(zip(survey.shots, survey.results, strict=True))):
        survey.play(port)
    rays = tuple(zip(survey.shots, survey.results, strict=True))
    game = Classic(8, survey.atoms)
    while not game.status:
        coach = Coach(8, atoms, rays[:8], game.found())
        deque(coach.run(), 0)
        game.play(coach.likeliest())
    return Outcome(len(game.found()) == atoms, rays)
