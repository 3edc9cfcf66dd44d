"""`make bench`: every figure beside its budget, as a table for docs/figures.md."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from statistics import mean, median
from typing import NamedTuple

from bbox.games import GAMES
from bbox_dev import footprint, selfplay, timing
from bbox_dev.pico import HOW_TO_GET
from bbox_host.install import download

KIB = 1024
_BYTE_MS = 9 / 400  # on I2C at 400 kHz


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    def __str__(self) -> str:
        budget = verdict = ""
        if self.most is not None:
            budget, verdict = f"{self.most:g}", "met" if self.value <= self.most else "**missed**"
        if self.least is not None:
            budget = f"at least {self.least:g}"
            verdict = "met" if self.value >= self.least else "**missed**"
        value = f"{self.value:.3g}" if self.value < 100 else f"{self.value:,.0f}"
        cells = (self.name, f"{value} {self.unit}", budget and f"{budget} {self.unit}", verdict)
        return "| " + " | ".join(cell.strip() for cell in cells) + " |"


def sizes(pool: Executor) -> Iterator[Figure]:
    soak = pool.submit(footprint.soak, 1000)
    for game in GAMES:
        budget = 24 if game == "classic" else 32
        yield Figure(f"Heap in {game.title()}", footprint.game_heap(game) / KIB, "KiB", budget)
    yield Figure("Heap in Cube, all 296 beams fired", footprint.full_cube_heap() / KIB, "KiB", 32)
    used = footprint.game_heap("cube", footprint.ROUND)
    yield Figure("Heap in Cube, after all three games and hints", used / KIB, "KiB", 32)
    yield Figure("Peak heap with the coach", footprint.coach_heap() / KIB, "KiB", 48)
    yield Figure(
        "Games that allocate at rest or on a move", len(footprint.allocating_games()), "", 0
    )
    yield Figure("Bus traffic in 50 s at rest", footprint.idle_bytes(), "bytes", 0)
    for game in ("classic", "cube"):
        sent = footprint.move_bytes(game)
        yield Figure(
            f"Cursor move in {game.title()}, on the wire: median", median(sent), "bytes", 64
        )
        yield Figure("The same: worst", max(sent), "bytes", 64)
    yield Figure("Game files on flash", footprint.flash_bytes() / KIB, "KiB", 64)
    first, last = soak.result()
    yield Figure("Heap gained over 1,000 games", last - first, "bytes", 0)


def play(pool: Executor) -> Iterator[Figure]:
    games = list(pool.map(selfplay.play, range(1000), chunksize=50))
    won = 100 * mean(game.won for game in games)
    yield Figure("Self-play: 1,000 Classic games won", won, "%", least=90)
    yield Figure("Self-play: rays to learn all, mean", mean(len(game.rays) for game in games), "")


def _spread(name: str, values: list[float], unit: str, *budgets: float | None) -> Iterator[Figure]:
    yield Figure(f"{name}: median of {len(values)}", median(values), unit, budgets[0])
    yield Figure("The same: worst", max(values), unit, budgets[1])


def latency(pool: Executor) -> Iterator[Figure]:
    presses: dict[str, list[timing.Press]] = defaultdict(list)
    runs = (timing.classic, timing.relatives, timing.stops, timing.baseline)
    for future in [pool.submit(run) for run in runs]:
        for name, some in future.result().items():
            presses[name] += some
    ms = {name: [press.ms for press in some] for name, some in presses.items()}
    move, baseline = median(ms["move"]), median(ms["baseline"])
    limit = _BYTE_MS * median(press.changed_bytes for press in presses["move"])
    yield from _spread("Cursor move in Classic", ms["move"], "ms", 3, None)
    yield Figure("Baseline: redraw, and send the whole frame", baseline, "ms")
    yield Figure("Baseline, on the wire", presses["baseline"][0].wire_bytes, "bytes")
    yield Figure("Limit: the changed bytes' wire time", limit, "ms")
    yield Figure("Baseline over move", baseline / move, "times", least=8)
    yield Figure("Move over limit", move / limit, "times")
    yield from _spread("Cursor move in Cube", ms["cube move"], "ms", 3, None)
    yield from _spread("A ray's result", ms["ray"], "ms", 15, 15)
    yield from _spread("A beam's result in Cube", ms["beam"], "ms", 15, 15)
    yield from _spread("Change of screen", ms["screen"], "ms", 60, 60)
    yield Figure("A game's first load: worst of 3", max(ms["load"]), "ms", 250)
    yield Figure("Reset to a usable menu", ms["boot"][0], "ms", 400)
    yield from _spread("A press while the coach thinks", ms["stop"], "ms", 20, 20)


def coach(pool: Executor) -> Iterator[Figure]:
    """Positions are ranked by effort on the host, so timing a few speaks for them all."""
    plans = (  # name, atoms, quantiles, whether it is the suggestion, budget
        ("Count, 4 atoms: median", 4, [0.1, 0.3, 0.5, 0.7, 0.9], False, 0.5),
        ("The same: hardest position", 4, [1.0], False, 5),
        ("Suggested ray, 4 atoms: median", 4, [0.5], True, 3),
        ("The same: 90th percentile", 4, [0.9], True, None),
        ("Count, 5 atoms: median", 5, [0.5], False, None),
        ("The same: 90th percentile", 5, [0.9], False, None),
        ("Suggested ray, 5 atoms: median", 5, [0.5], True, None),
    )
    games = {4: 200, 5: 40}
    ranked = {
        (atoms, suggest): pool.submit(timing.positions, atoms, games[atoms], suggest)
        for atoms in games
        for suggest in (False, True)
    }

    def timed(atoms: int, quantile: float, suggest: bool) -> Future[float]:
        every = ranked[atoms, suggest].result()
        seed, fired = every[round(quantile * (len(every) - 1))]
        return pool.submit(timing.thought, atoms, seed, fired, suggest)

    jobs = [
        [timed(atoms, quantile, suggest) for quantile in quantiles]
        for _, atoms, quantiles, suggest, _ in plans
    ]
    for (name, *_, budget), futures in zip(plans, jobs, strict=True):
        yield Figure(name, median(future.result() for future in futures), "s", budget)


def main() -> None:
    parts = {part.__name__: part for part in (sizes, play, latency, coach)}
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    chosen: list[str] = parser.parse_args().only
    skipped = [] if download.local_copy() else [n for n in chosen if n in ("latency", "coach")]
    print("| Figure | Measured | Budget | |\n|---|---|---|---|", flush=True)
    with ProcessPoolExecutor() as pool:
        for name in chosen:
            for figure in parts[name](pool) if name not in skipped else ():
                print(figure, flush=True)
    if skipped:
        print(f"\nThe times need the emulated Pico: {HOW_TO_GET}.")


if __name__ == "__main__":
    main()
