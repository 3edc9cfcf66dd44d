"""Times of a reason and of an endless puzzle, on the emulated Pico.

Emulation is slow, so the cases are ranked by their work on this computer, and only some are timed.
"""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bbox.engine.puzzles import ladder
from bbox.engine.puzzles.endless import Maker
from bbox.engine.rays import squares
from bbox.engine.reasoning.reasons import Reasoner
from bbox_dev.bench.coach_times import foreign_machine_code
from bbox_dev.emulators.pico import Pico
from bbox_host.boards import boardfile

_MAIN = """
import gc, time

def rolls(seed):
    def roll(sides):
        nonlocal seed
        seed = seed * 75 % 65537
        return seed % sides
    return roll

def timed(begin):
    gc.collect()
    start = last = time.ticks_us()
    slices = []
    for _ in begin().run():
        now = time.ticks_us()
        if time.ticks_diff(now, last) > 5000:
            slices.append(time.ticks_diff(now, last))
        last = now
    now = time.ticks_us()
    print("took", time.ticks_diff(now, start), max(slices + [time.ticks_diff(now, last)]), "us")

start = time.ticks_us()
from bbox.engine.{module} import *
print("took", time.ticks_diff(time.ticks_us(), start), 0, "us")
"""
_LIMIT_MS = 120_000


class Timed(NamedTuple):
    ms: float
    longest_slice_ms: float  # with any collection that fell in it


class Times(NamedTuple):
    import_ms: float
    cases: list[Timed]


def _time(module: str, calls: list[str], native: bool) -> Times:
    main = _MAIN.format(module=module) + "".join(f"timed(lambda: {call})\n" for call in calls)
    files = {"main.py": main.encode()} | ({} if native else foreign_machine_code())
    pico = Pico.installed(boardfile.load("pico"), files)
    pico.until(lambda: b">>>" in pico.serial or pico.serial.count(b" us") > len(calls), _LIMIT_MS)
    lines = [line.split() for line in pico.serial.splitlines() if line.startswith(b"took")]
    assert len(lines) > len(calls), pico.serial.decode()
    first, *cases = [Timed(int(words[1]) / 1000, int(words[2]) / 1000) for words in lines]
    return Times(first.ms, cases)


def _at(ranked: list[tuple[int, str]], percentiles: tuple[int, ...]) -> list[str]:
    ranked = sorted(ranked)
    return [ranked[(len(ranked) - 1) * percentile // 100][1] for percentile in percentiles]


def _hints() -> Iterator[tuple[int, str]]:
    """Every hint of every built-in 8x8 puzzle."""
    for pack, _, size, count, length in ladder.PACKS:
        for number in range(1, length + 1) if size == 8 else ():
            known = Reasoner(size, count, ladder.load(ladder.name_of(pack, number)).rays)
            while not known.solved():
                work = sum(1 for _ in known.run())
                empty = [cell for cell in squares(size) if not known.box[cell]]
                yield work, f"Reasoner({size}, {count}, {known.rays}, {known.atoms}, {empty})"
                assert known.step
                known.settle(known.step.atoms, known.step.empty)


def reasons(native: bool = True, quick: bool = False) -> Times:
    """The median hint of the 8x8 puzzles; and then, unless quick, the 90th and the hardest."""
    return _time("reasons", _at(list(_hints()), (50,) if quick else (50, 90, 100)), native)


def _rolls(seed: int) -> Callable[[int], int]:
    """The same numbers as on the Pico."""

    def roll(sides: int) -> int:
        nonlocal seed
        seed = seed * 75 % 65537
        return seed % sides

    return roll


def endless(size: int, grade: int, native: bool = True, quick: bool = False) -> Times:
    """The median puzzle of some seeds."""
    seeds = random.Random(0).sample(range(1, 65537), 11 if quick else 41)
    ranked = [
        (
            sum(1 for _ in Maker(size, grade, _rolls(seed)).run()),
            f"Maker({size}, {grade}, rolls({seed}))",
        )
        for seed in seeds
    ]
    return _time("endless", _at(ranked, (50,)), native)
