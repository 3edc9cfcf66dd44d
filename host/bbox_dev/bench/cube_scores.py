"""How well Cube's coach plays. `python -m bbox_dev.bench.cube_scores` prints it."""

import random
from statistics import mean
from typing import NamedTuple

from bbox.engine.beams import inner_cells
from bbox.engine.cube import Cube
from bbox.engine.cube_coach import self_play
from bbox.engine.game import WON


class Scores(NamedTuple):
    """Of some games: how many were won, and the averages."""

    won: int
    score: float
    beams: float
    wrong_guesses: float


def layout(seed: int) -> list[int]:
    return random.Random(seed).sample(inner_cells(), 5)


def play(atoms: list[int]) -> Cube:
    task = self_play(atoms)
    while True:
        try:
            next(task)
        except StopIteration as end:
            return end.value


def scores(games: int = 500) -> Scores:
    played = [play(layout(seed)) for seed in range(games)]
    return Scores(
        sum(game.status == WON for game in played),
        mean(game.score() or 0 for game in played),
        mean(len(game.shots) for game in played),
        mean(game.misses for game in played),
    )


if __name__ == "__main__":
    print(scores())
