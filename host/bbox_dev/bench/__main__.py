"""`make bench`: every figure beside its budget, as tables for docs/figures.md."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from statistics import mean, median
from typing import get_args

from bbox.games import GAMES
from bbox_dev.bench import coach_times, footprint, press_times, reason_times, selfplay, web_times
from bbox_dev.browsers import chromium
from bbox_dev.emulators.pico import HOW_TO_GET
from bbox_host.boards import boardfile
from bbox_host.install import download, filesystem
from bbox_host.install.build import build

KIB = 1024
_BYTE_MS = 9 / 400  # on I2C at 400 kHz
_PICO_W_KIB = 848
_RELEASED_WINS = 92.46  # per cent, by the first release's coach on the same 5,000 seeds


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:.3g} {unit}".strip() if abs(value) < 100 else f"{value:,.0f} {unit}".strip()


def row(
    name: str,
    value: float,
    unit: str,
    most: float | None = None,
    beside: Sequence[float | None] = (),
    least: float | None = None,
) -> str:
    budget = _amount(most, unit) if least is None else f"at least {_amount(least, unit)}"
    met = (most is None or value <= most) and (least is None or value >= least)
    verdict = budget and ("met" if met else "**missed**")
    cells = [name, _amount(value, unit), budget, verdict, *(_amount(n, unit) for n in beside)]
    return "| " + " | ".join(cells) + " |"


def head(*beside: str) -> str:
    cells = ["Figure", "Measured", "Budget", "", *beside]
    return "| " + " | ".join(cells) + " |\n" + "|---" * len(cells) + "|"


_PRESSES: list[tuple[str, str, Callable[[list[float]], float], float | None]] = [
    ("Cursor move on squares", "squares", median, 2),
    ("Cursor move on the rim", "rim", median, 2),
    ("Cursor move in Cube", "cube", median, 3),
    ("Change of layer in Cube", "layer", median, None),
    ("A move that redraws a ray's path", "path", median, 8),
    ("A ray's result", "ray", median, 8),
    ("A beam's result", "beam", median, 12),
    ("Change of screen in a game", "screen", median, None),
    ("The same: worst", "screen", max, 35),
    ("Loading a game: worst", "load", max, 350),
    ("Reset to a usable menu: worst", "boot", max, 400),
    ("A puzzle's hint, from its key", "hint", median, 500),
    ("The first, which loads the reasoner", "first hint", median, None),
    ("A press while the coach thinks: worst", "stop", max, 20),
]


def presses(pool: Executor, quick: bool) -> Iterator[str]:
    builds: Sequence[press_times.Build] = ["native"] if quick else get_args(press_times.Build)
    tours = (press_times.classic, press_times.cube, press_times.puzzle)
    jobs = {
        each: [pool.submit(press_times.follow, tour, each, quick) for tour in tours]
        for each in builds
    }
    jobs["native"].append(pool.submit(press_times.stops, "native", quick))
    times: dict[tuple[str, str], list[press_times.Press]] = defaultdict(list)
    for each, futures in jobs.items():
        for future in futures:
            for kind, some in future.result().items():
                times[each, kind] += some
    yield head("Bytecode", "Full redraw", "Wire's limit")
    for name, kind, pick, budget in _PRESSES:
        series = [[press.ms for press in times[each, kind]] for each in get_args(press_times.Build)]
        native, *others = [pick(values) if values else None for values in series]
        limit = _BYTE_MS * pick([press.changed_bytes for press in times["native", kind]])
        yield row(name, native or 0, "ms", budget, [*others, limit or None])


def _coach_times(native: bool, quick: bool) -> dict[str, coach_times.Time]:
    return {time.name: time for time in coach_times.measure(native, quick)}


def _coach_budget(name: str) -> float | None:
    if "count" in name:
        return None if name.startswith("5") else 300 if "hardest" in name else 40
    return None if "hardest" in name else 300 if name.startswith("5") else 150


def coach(pool: Executor, quick: bool) -> Iterator[str]:
    native, bytecode = pool.map(_coach_times, (True, False), (quick, True))
    yield head("Bytecode")
    for name, time in native.items():
        slow = bytecode[name].ms if name in bytecode else None
        yield row(name, time.ms, "ms", _coach_budget(name), [slow])
    longest = [max(time.longest_slice_ms for time in each.values()) for each in (native, bytecode)]
    yield row("The longest slice of any", longest[0], "ms", 20, longest[1:])


def puzzles(pool: Executor, quick: bool) -> Iterator[str]:
    reasons = [
        pool.submit(reason_times.reasons, native, quick or not native) for native in (True, False)
    ]
    kinds = [(6, 1)] if quick else [(size, grade) for grade in (1, 2) for size in (5, 6, 8)]
    made = [pool.submit(reason_times.endless, *kind, True, quick) for kind in kinds]
    yield head("Bytecode")
    native, bytecode = (future.result().cases for future in reasons)
    yield row("A reason on 8x8: median", native[0].ms, "ms", 500, [bytecode[0].ms])
    for name, case in zip(("90th percentile", "hardest"), native[1:], strict=False):
        yield row(f"The same: {name}", case.ms, "ms", None, [None])
    for (size, grade), future in zip(kinds, made, strict=True):
        name = f"An endless puzzle, {size}x{size}, grade {grade}: median"
        yield row(name, future.result().cases[0].ms / 1000, "s", 3, [None])


def memory(pool: Executor, quick: bool) -> Iterator[str]:
    games = 60 if quick else 300
    soak = pool.submit(footprint.soak, games)
    yield head()
    rules, count = footprint.engine_heap()
    yield row("Classic's rules and one game", rules / KIB, "KiB", 8)
    yield row("A count's working memory", count / KIB, "KiB", 4)
    for game in GAMES:
        yield row(f"Heap at rest in {game.title()}", footprint.game_heap(game) / KIB, "KiB", 56)
    peak = max(footprint.peak_heap(game) for game in ("classic", "puzzles"))
    yield row("Peak heap", peak / KIB, "KiB", 96)
    yield row(
        "Games that allocate at rest or on a move", sum(map(footprint.allocates, GAMES)), "", 0
    )
    yield row("Bus traffic in 50 s at rest", footprint.idle_bytes(), "bytes", 0)
    first, last = soak.result()
    yield row(f"Heap gained over {games} games", last - first, "bytes")
    files = build(boardfile.load("pico"))
    old, new = (4 * filesystem.size_in_blocks(files, as_image) for as_image in (True, False))
    yield row("Flash taken by an image's files", old, "KiB")
    yield row("Flash taken by an install over USB", new, "KiB")
    yield row("An upgrade, with both side by side", old + new, "KiB", _PICO_W_KIB)


def selfplayed(pool: Executor, quick: bool) -> Iterator[str]:
    games = list(pool.map(selfplay.play, range(100 if quick else 5000), chunksize=100))
    won = 100 * mean(game.won for game in games)
    yield head()
    least = None if quick else _RELEASED_WINS + 1
    yield row(f"Classic games won, of {len(games):,}", won, "%", least=least)
    yield row("Rays to learn all that rays can tell", mean(len(game.rays) for game in games), "")


def web(pool: Executor, quick: bool) -> Iterator[str]:
    if not chromium.find():
        yield "These need Chromium."
        return
    load = web_times.first_load()
    yield head()
    yield row("First load, compressed", load.compressed_bytes / 1000, "KB", 500)
    yield row("Time to the menu", load.menu_ms, "ms")


def main() -> None:
    emulated = (presses, coach, puzzles)
    parts = {part.__name__: part for part in (*emulated, memory, selfplayed, web)}
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--quick", action="store_true", help="fewer cases, in a few minutes")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in args.only:
            print(f"\n{name}:\n", flush=True)
            if parts[name] in emulated and not download.local_copy():
                print(f"These need the emulated Pico: {HOW_TO_GET}.")
                continue
            for line in parts[name](pool, args.quick):
                print(line, flush=True)


if __name__ == "__main__":
    main()
