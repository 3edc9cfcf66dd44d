"""How well Cube's coach plays, and how long it thinks at the emulated Pico's prompt."""

import json
import random
from statistics import mean, median
from typing import NamedTuple

from bbox.engine.beams import inner_cells
from bbox.engine.cube import Cube
from bbox.engine.cube_coach import self_play
from bbox.engine.game import WON
from bbox_dev.bench.coach_times import Prompt

# Follows the coach through a game, and prints its moves and the microseconds of each advice.
_TIMED_GAME = """
import gc, time
from bbox.engine.cube import Cube
from bbox.engine.cube_coach import coach_for
game, times = Cube(0, %s), []
while not game.status:
    gc.collect()
    began = time.ticks_us()
    coach = coach_for(game)
    for _ in coach.advise():
        pass
    times.append(time.ticks_diff(time.ticks_us(), began))
    game.play(coach.beam if coach.guess is None else coach.guess)
print([list(game.moves), times])
"""


class Scores(NamedTuple):
    """Of some games: how many were won, and the averages."""

    won: int
    score: float
    beams: float
    wrong_guesses: float


class Times(NamedTuple):
    """In milliseconds: the median advice, the slowest, and the median par."""

    advice: float
    slowest: float
    par: float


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


def timed_game(prompt: Prompt, atoms: list[int]) -> tuple[list[int], list[int]]:
    moves, times = json.loads(prompt.run(_TIMED_GAME % atoms))
    return moves, times


def times(games: int = 9) -> Times:
    prompt = Prompt()
    played = [timed_game(prompt, layout(seed))[1] for seed in range(games)]
    hints = [time for game in played for time in game]
    return Times(median(hints) / 1000, max(hints) / 1000, median(map(sum, played)) / 1000)
