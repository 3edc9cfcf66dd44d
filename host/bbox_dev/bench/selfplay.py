"""The coach plays Classic by itself, and seeks in a match."""

import random
from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bbox.engine.coach import Coach
from bbox.engine.crystal import Crystal
from bbox.engine.rays import new_box, squares, trace
from bbox.engine.seeker import Seeker

Rays = tuple[tuple[int, int], ...]

RAYS = 8  # that Classic allows


class Outcome(NamedTuple):
    won: bool
    rays: Rays  # all that it takes to learn what rays can tell, which may be more than RAYS


@cache
def _advice(atoms: int, rays: Rays) -> int:
    coach = Coach(8, atoms, rays, rays_left=RAYS - len(rays) if len(rays) < RAYS else None)
    deque(coach.run(), 0)
    deque(coach.advise(), 0)
    return coach.ray


def layout(seed: int, atoms: int) -> list[int]:
    return random.Random(seed).sample(squares(8), atoms)


def play(seed: int, atoms: int = 4) -> Outcome:
    """One game, on a layout that may have a twin. A wrong guess loses it."""
    hidden = layout(seed, atoms)
    box = new_box(8, hidden)
    rays: Rays = ()
    while port := _advice(atoms, rays):
        rays += ((port, trace(box, port)),)
    found: list[int] = []
    while len(found) < atoms:
        coach = Coach(8, atoms, rays[:RAYS], found)
        deque(coach.run(), 0)
        guess = coach.likeliest()
        if guess not in hidden:
            return Outcome(False, rays)
        found.append(guess)
    return Outcome(True, rays)


@cache
def _decision(atoms: int, rays: Rays) -> tuple[int, Sequence[int]]:
    seeker = Seeker(8, atoms, rays)
    deque(seeker.decide(), 0)
    return seeker.ray, seeker.guess


def seek(seed: int, atoms: int) -> Crystal:
    """The coach's turn in a match, played to its end. The layout may have a twin."""
    game = Crystal(8, layout(seed, atoms))
    while True:
        ray, guess = _decision(atoms, tuple(zip(game.shots, game.results, strict=True)))
        for cell in guess or [ray]:
            game.play(cell)
        if guess:
            game.mark()
            return game
