"""How long the reasoner takes to find a hint's step, at the emulated Pico's prompt.

Emulation is slow, so the cases are ranked by their work on this computer, and only some are timed.
"""

from collections.abc import Iterator

from bbox.engine.rays import squares
from bbox.engine.reasoning.reasons import Reasoner
from bbox.records.ladder import PACKS, Place
from bbox_dev.bench.coach_times import Prompt


def _hints() -> Iterator[tuple[int, str]]:
    """Every hint of every built-in 8x8 puzzle: its work, and the source of its reasoner."""
    for pack in (pack for pack in PACKS if not pack.in_cube):
        size, count, length = pack.size, pack.atoms, pack.length
        for number in range(1, length + 1) if size == 8 else ():
            known = Reasoner(size, count, Place(pack, number).clues().rays)
            while not known.solved():
                work = sum(1 for _ in known.run())
                empty = [cell for cell in squares(size) if not known.box[cell]]
                yield work, f"Reasoner({size}, {count}, {known.rays}, {known.atoms}, {empty})"
                assert known.step
                known.settle(known.step.atoms, known.step.empty)


def reasons(native: bool, percentiles: tuple[int, ...]) -> list[float]:
    """The milliseconds of the hints at these percentiles."""
    ranked = sorted(_hints())
    prompt = Prompt(native)
    prompt.run("from bbox.engine.reasoning.reasons import Reasoner")
    cases = [ranked[(len(ranked) - 1) * percentile // 100][1] for percentile in percentiles]
    return [prompt.timed(f"{case}.run()")[0] for case in cases]
