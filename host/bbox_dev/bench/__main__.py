"""`make bench`: every figure beside its budget. docs/figures.md keeps the main ones.

Each part's docstring is its method, and is printed above its table. A column named Bytecode is the
same image on a board that refuses the kernels' machine code.
"""

import argparse
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import repeat
from operator import sub
from statistics import mean, median, quantiles
from typing import get_args

from bbox.engine.crystal import Crystal
from bbox.games.table import NAMES
from bbox_dev.bench import (
    budgets,
    coach_times,
    cube_coach,
    displays,
    footprint,
    heap,
    press_times,
    reason_times,
    selfplay,
    task_times,
    tours,
    waits,
    web_times,
)
from bbox_dev.bench.budgets import KIB
from bbox_dev.bench.table import head, row
from bbox_dev.browsers import chromium
from bbox_dev.emulators.pico import (
    HOW_TO_GET,
    HOW_TO_GET_W,
    PICO,
    PICO_W,
    find_firmware,
)
from bbox_dev.generate import languages
from bbox_host.boards import boardfile
from bbox_host.install import filesystem

_BYTE_MS = 9 / 400  # on I2C at 400 kHz
_RELEASED_WINS = 92.46  # per cent, by the first release's coach on the same 5,000 seeds

# Each row's name, the label of its presses, which of their times it gives, and its budget.
_PRESSES: list[tuple[str, str, Callable[[list[float]], float], float | None]] = [
    ("Cursor move on squares", "squares", median, budgets.CURSOR_MOVE),
    ("Cursor move on the rim", "rim", median, budgets.CURSOR_MOVE),
    ("Cursor move in Cube", "cube", median, budgets.CURSOR_MOVE_IN_CUBE),
    ("Change of layer in Cube", "layer", median, None),
    ("A move that redraws a ray's path", "path", median, budgets.PATH),
    ("A ray's result", "ray", median, budgets.RAY),
    ("A beam's result", "beam", median, budgets.BEAM),
    ("Change of screen in a game", "screen", median, None),
    ("Change of screen in a game: worst", "screen", max, budgets.CHANGE_OF_SCREEN),
    ("Loading a dealt game", "load", median, budgets.LOADING_A_GAME),
    ("Loading a dealt game: worst", "load", max, budgets.LOADING_A_GAME),
    ("Loading a puzzle", "puzzle load", max, budgets.LOADING_A_GAME),
    ("A hint in Puzzles", "puzzle hint", median, budgets.HINT),
    ("A hint in Classic", "classic hint", median, budgets.HINT),
    ("A hint in Cube", "cube hint", median, budgets.HINT),
    ("Reset to a usable menu", "boot", max, budgets.RESET),
    ("The same, with every puzzle solved", "veteran's boot", max, budgets.RESET),
    ("In German: a ray's result", "German ray", median, budgets.RAY),
    ("In German: change of screen in a game", "German screen", median, None),
    ("In German: change of screen: worst", "German screen", max, budgets.CHANGE_OF_SCREEN),
    ("In German: reset to a usable menu", "German boot", max, budgets.RESET),
]


def presses(pool: Executor, quick: bool) -> Iterator[str]:
    """From a button's first edge to the last byte that changes the display, with MOTION off.

    Each is a median unless it says otherwise. A cursor move passes no used port. A reset reads a
    save, and allows the display 100 ms to light. "Full redraw" draws and sends the whole frame, as
    the stock driver does. "50 MHz" is an estimate: the bus is set up for that speed, and each time
    is multiplied by 2.5. "Wire's limit" is the time to send only the bytes that changed.
    """
    every: Sequence[press_times.Build] = get_args(press_times.Build)
    jobs = [
        (each, pool.submit(press_times.follow, tour, each, quick))
        for each in (every[:1] if quick else every)
        for tour in press_times.TOURS
    ]
    jobs.append(("native", pool.submit(press_times.resets)))
    jobs.append(("native", pool.submit(press_times.in_german, quick)))
    times: dict[tuple[str, str], list[press_times.Press]] = defaultdict(list)
    for each, job in jobs:
        for label, some in job.result().items():
            times[each, label] += some
    yield head("Bytecode", "Full redraw", "50 MHz", "Wire's limit")
    for name, label, pick, budget in _PRESSES:
        series = [[press.ms for press in times[each, label]] for each in every]
        others = [pick(values) if values else None for values in series[1:]]
        limit = _BYTE_MS * pick([press.changed_bytes for press in times["native", label]])
        yield row(name, pick(series[0]), "ms", budget, [*others, limit or None])


def panels(pool: Executor, quick: bool) -> Iterator[str]:
    """The presses of Classic, with each display in place of the `pico` board's OLED.

    "Measured" is an ST7789 of 240x240. The other ST7789 and the ILI9341 are 320x240, and the ST7735
    is 160x128. SPI runs at 24 MHz to an ST7789, 12 to an ST7735, 8 to an ILI9341, and 2 to the last
    two. A colour display's reset and waking each include 120 ms of waiting for its controller. Heap
    is at the main menu.
    """
    names = list(displays.PANELS)[: 1 if quick else None]
    jobs = [pool.submit(displays.costs, displays.PANELS[name], quick) for name in names]
    costs = [job.result() for job in jobs]
    yield head(*names[1:])
    for name, field, budget in (
        ("Cursor move on squares", "move", budgets.COLOUR_CURSOR_MOVE),
        ("A ray's result", "ray", None),
        ("Change of screen in a game", "screen", budgets.COLOUR_CHANGE_OF_SCREEN),
        ("Change of screen in a game: worst", "worst_screen", budgets.COLOUR_CHANGE_OF_SCREEN),
        ("Reset to a lit menu", "reset", None),
        ("Waking: worst", "waking", None),
    ):
        first, *others = (getattr(each, field) for each in costs)
        yield row(name, first, "ms", budget, others)
    first, *others = (each.heap / KIB for each in costs)
    yield row("Heap above the OLED's", first, "KiB", budgets.COLOUR_HEAP / KIB, others)


def _wait_row(name: str, steps: list[float]) -> str:
    usual = quantiles(steps, n=20)[-1]
    return row(
        f"A press during {name}: worst wait", max(steps), "ms", budgets.PRESS_DURING_WORK, [usual]
    )


def waiting(pool: Executor, quick: bool) -> Iterator[str]:
    """The longest step of the app's loop, which looks at the buttons once in each.

    The last column is the time within which 95% of the steps end. The motions are those of three
    shots and a win.
    """
    work = pool.submit(waits.slow_work)
    motions = {game: pool.submit(waits.motion, game) for game in NAMES[: 1 if quick else 3]}
    yield head("95% of steps")
    for name, steps in work.result().items():
        yield _wait_row(name, steps)
    yield _wait_row("motion", [step for job in motions.values() for step in job.result().steps])
    for game, job in motions.items():
        name = f"Frames a second in {game.title()}: slowest motion"
        yield row(
            name, job.result().frames_a_second, "", None, [None], least=budgets.FRAMES_A_SECOND
        )


def _coach_times(native: bool, quick: bool) -> dict[str, coach_times.Time]:
    return {time.name: time for time in coach_times.measure(native, quick)}


def _coach_budget(name: str) -> float | None:
    if "count" in name:
        budget = budgets.HARDEST_COUNT if "hardest" in name else budgets.COUNT
        return None if name.startswith("5") else budget
    budget = budgets.ADVICE_WITH_FIVE_ATOMS if name.startswith("5") else budgets.ADVICE
    return None if "hardest" in name else budget


def coach(pool: Executor, quick: bool) -> Iterator[str]:
    """Timed at MicroPython's prompt, with no screens.

    The positions follow each ray of 200 games with four atoms and 40 with five, on 8x8. They are
    ranked on the computer, and the median and the hardest are timed; one whose rays were all
    absorbed can be harder still. A slice is the work between two looks at the buttons. Cube's
    figures are from nine games of five atoms that follow the coach's advice.
    """
    cube = pool.submit(cube_coach.times, 1 if quick else 9)
    native, bytecode = pool.map(_coach_times, (True, False), (quick, True))
    yield head("Bytecode")
    for name, time in native.items():
        slow = bytecode[name].ms if name in bytecode else None
        yield row(name, time.ms, "ms", _coach_budget(name), [slow])
    longest = [max(time.longest_slice_ms for time in each.values()) for each in (native, bytecode)]
    yield row(
        "The longest slice of any of those",
        longest[0],
        "ms",
        budgets.PRESS_DURING_WORK,
        longest[1:],
    )
    yield row("Cube's advice: median", cube.result().advice, "ms", budgets.HINT, [None])
    yield row("Cube's advice: slowest", cube.result().slowest, "ms", None, [None])
    yield row(
        "Cube's par: median", cube.result().par / 1000, "s", budgets.PAR_IN_CUBE / 1000, [None]
    )


def tasks(pool: Executor, quick: bool) -> Iterator[str]:
    """The slow work behind a hint's reason, par and an endless puzzle.

    A reason is timed at the prompt, and its cases are every step of every built-in 8x8 puzzle. Par
    is timed in seven games of each kind, from giving up until it is shown. For each kind of endless
    puzzle, 61 seeds are ranked and the middle five are timed, until the puzzle is shown.
    """
    games = 1 if quick else 7
    pars = {
        "Classic": pool.submit(task_times.par, "classic", {}, games),
        "Crystal, 5 atoms": pool.submit(task_times.par, "crystal", {"crystal.atoms": 5}, games),
        "Crystal, 3 to 6": pool.submit(task_times.par, "crystal", {"crystal.atoms": 0}, games),
    }
    kinds = [(6, 1)] if quick else [(size, grade) for grade in (1, 2) for size in (5, 6, 8)]
    made = [pool.submit(task_times.endless, *kind, quick) for kind in kinds]
    search = pool.submit(task_times.endless_search, *kinds[-1], quick)
    native, bytecode = pool.map(reason_times.reasons, (True, False), ((50, 90, 100), (50,)))
    yield head("Bytecode")
    yield row("A reason on 8x8: median", native[0], "ms", budgets.HINT, bytecode)
    yield row("A reason on 8x8: 90th percentile", native[1], "ms", None, [None])
    yield row("A reason on 8x8: hardest", native[2], "ms", None, [None])
    for name, job in pars.items():
        yield row(
            f"Par in {name}: median", median(job.result()) / 1000, "s", budgets.PAR / 1000, [None]
        )
    slowest = max(max(job.result()) for job in pars.values())
    yield row("Par: slowest of those games", slowest / 1000, "s", None, [None])
    for (size, grade), job in zip(kinds, made, strict=True):
        name = f"An endless puzzle, {size}x{size}, grade {grade}: median"
        yield row(name, job.result() / 1000, "s", budgets.ENDLESS_PUZZLE / 1000, [None])
    yield row("The last of those: its search alone", search.result() / 1000, "s", None, [None])


def _at_rest(label: str, budget: int) -> int | None:
    """Only games and lessons have a budget at rest."""
    return (
        budget if label.removeprefix("rest in ") in tours.GAME_PLACES or "lesson" in label else None
    )


def memory(pool: Executor, quick: bool) -> Iterator[str]:
    """Live bytes after a collection, above the bare interpreter's, with every puzzle solved.

    "At rest" is after a new game and three moves. A peak is the highest of samples about 25 ms
    apart. The tour opens every screen, and in each game takes hints, wins and reviews. Boards are
    compared with `pico` at the main menu, and languages with English in each game and lesson.
    """
    builds = [each for each in (PICO, PICO_W) if find_firmware(each)]
    pico, *others = pool.map(heap.on_pico, builds, [quick] * len(builds))

    def heap_row(name: str, read: Callable[[heap.OnPico], int], budget: int | None) -> str:
        beside = [read(each) / KIB for each in others]
        return row(name, read(pico) / KIB, "KiB", budget and budget / KIB, beside)

    yield head(*["Pico W"] * len(others))
    for label in pico.fresh:
        name = f"At {label}, from power-up"
        yield heap_row(
            name, lambda each, label=label: each.fresh[label], _at_rest(label, budgets.HEAP_AT_REST)
        )
    for label in sorted(pico.toured, key=lambda label: label.startswith("peak")):
        name, budget = f"At {label}, after the tour", _at_rest(label, budgets.HEAP_AFTER_TOUR)
        if label.startswith("peak"):
            name, budget = f"The {label}", budgets.HEAP_AT_PEAK
        yield heap_row(name, lambda each, label=label: each.toured[label], budget)
    yield heap_row("Free before the game starts", lambda each: each.room, None)
    yield row("Interned names after the tour", pico.names, "", None, [w.names for w in others])
    usual = heap.on_board(boardfile.load("pico"))
    for board in ("picoboy", "bitdoglab", "macropad"):
        more = (heap.on_board(boardfile.load(board)) - usual) / KIB
        yield row(f"What the `{board}` board adds", more, "KiB", None, [None] * len(others))
    places = list(tours.GAME_PLACES)
    english = list(pool.map(heap.at_rest, places))
    for code in list(languages.names())[1:]:
        more = max(map(sub, pool.map(heap.at_rest, places, repeat(code)), english))
        name, budget = f"What the language `{code}` adds: worst", budgets.LANGUAGE_HEAP / KIB
        yield row(name, more / KIB, "KiB", budget, [None] * len(others))


def frugality(pool: Executor, quick: bool) -> Iterator[str]:
    """Measured under MicroPython's 32-bit WebAssembly build. Flash is in blocks of 4 KiB."""
    games = 60 if quick else 300
    soak = pool.submit(footprint.soak, games)
    yield head()
    rules, count = footprint.engine_heap()
    yield row("Classic's rules and one game", rules / KIB, "KiB", budgets.ENGINE_HEAP / KIB)
    yield row("A count's working memory", count / KIB, "KiB", budgets.COUNT_HEAP / KIB)
    allocating = sum(map(footprint.allocates, NAMES))
    yield row("Games that allocate at rest or on a cursor move", allocating, "", 0)
    yield row("Bus traffic in 50 s at rest", footprint.idle_bytes(), "bytes", 0)
    first, last = soak.result()
    yield row(f"Heap gained over {games} games", last - first, "bytes")
    files, auto = (footprint.game_in_english(name) for name in ("pico", "auto"))
    image, usb = (4 * filesystem.size_in_blocks(files, as_image) for as_image in (True, False))
    yield row("Flash taken by an image's files", image, "KiB", budgets.FLASH / KIB)
    yield row("Flash taken by an install over USB", usb, "KiB", budgets.FLASH / KIB)
    largest = 4 * filesystem.size_in_blocks(auto, True)
    yield row("Flash taken by the `auto` image's files", largest, "KiB", budgets.FLASH / KIB)


def flash(pool: Executor, quick: bool) -> Iterator[str]:
    """A won game of Classic, with eight rays and five notes after every second one.

    The first column has every puzzle solved. Only this part gives the flash chip its time: 45 ms to
    erase a sector and 0.4 ms to write a page, which are typical of the Pico's W25Q16JV. The worst
    wait is at the game's end, when the spare copy is made.
    """
    veteran, fresh = pool.map(waits.flash, (True, False))
    yield head("A first game")
    yield row("The save's size", veteran.save_bytes, "bytes", None, [fresh.save_bytes])
    yield row("Moves in the game", veteran.moves, "", None, [fresh.moves])
    yield row("Sectors erased", veteran.erases, "", None, [fresh.erases])
    name = "A press during a save: worst wait"
    yield row(name, veteran.longest_step_ms, "ms", None, [fresh.longest_step_ms])


def sleep(pool: Executor, quick: bool) -> Iterator[str]:
    """The worst of seven sleeps. Waking runs from the press until the display is switched on."""
    boards = ["pico"] if quick else ["pico", "picoboy", "bitdoglab", "macropad"]
    yield head()
    for board, nap in zip(boards, pool.map(waits.sleep, map(boardfile.load, boards)), strict=True):
        yield row(
            f"The core's share of the time asleep, `{board}`",
            100 * nap.awake,
            "%",
            budgets.AWAKE_IN_SLEEP,
        )
        yield row(f"Waking, `{board}`: worst", nap.waking_ms, "ms", budgets.WAKING)


def endurance(pool: Executor, quick: bool) -> Iterator[str]:
    """Seeded random play, with hints, on the Pico W's build with its heap cut to 180 KiB."""
    if not find_firmware(PICO_W):
        yield f"These need the Pico W's build: {HOW_TO_GET_W}."
        return
    runs = list(pool.map(heap.random_run, range(3 if quick else heap.RANDOM_RUNS)))
    yield head()
    yield row(f"Runs that failed, of {len(runs)}", sum(bool(run.error) for run in runs), "", 0)
    yield row("Presses in all", sum(run.presses for run in runs), "")
    yield row("Most stack used", max(run.stack for run in runs), "bytes", budgets.STACK)
    for seed, run in enumerate(runs):
        if run.error:
            yield f"\nSeed {seed}: {run.error}"


def selfplayed(pool: Executor, quick: bool) -> Iterator[str]:
    """Classic has four atoms, eight rays and fair deals off; Cube has five. Seeds start at 0.

    Classic's budget is one point more than the first release's coach wins on the same seeds.
    """
    cubes = 20 if quick else 500
    cube = pool.submit(cube_coach.scores, cubes)
    games = list(pool.map(selfplay.play, range(100 if quick else 5000), chunksize=100))
    won = 100 * mean(game.won for game in games)
    yield head()
    least = None if quick else _RELEASED_WINS + 1
    yield row(f"Classic games won, of {len(games):,}", won, "%", least=least)
    yield row("Rays to learn all that rays can tell", mean(len(game.rays) for game in games), "")
    scores = cube.result()
    yield row(f"Cube games won, of {cubes}", scores.won, "")
    yield row("Cube's mean score", scores.score, "", least=88)
    yield row("Beams in a game", scores.beams, "")
    yield row("Wrong guesses in a game", scores.wrong_guesses, "")


def match(pool: Executor, quick: bool) -> Iterator[str]:
    """The coach seeks random layouts, twins included, from seed 0. Fewer points are better."""
    seeds = range(20 if quick else 1000)
    four, five = (list(pool.map(selfplay.seek, seeds, repeat(n), chunksize=100)) for n in (4, 5))
    figures: dict[str, Callable[[Crystal], int]] = {
        f"The coach's mean score as the seeker of 4 atoms, over {len(seeds):,}": Crystal.points,
        "Rays in a turn": lambda game: len(game.shots),
        "Misplaced guesses in 100 turns": lambda game: 100 * game.misplaced(),
    }
    yield head("5 atoms")
    for name, figure in figures.items():
        yield row(name, mean(map(figure, four)), "", None, [mean(map(figure, five))])


def web(pool: Executor, quick: bool) -> Iterator[str]:
    """All that the page and its service worker ask for, each file gzipped, without the UF2s.

    The time is the median of five first visits in Chromium, over loopback.
    """
    if not chromium.find():
        yield "These need Chromium."
        return
    load = web_times.first_load()
    yield head()
    yield row(
        "First load, compressed", load.compressed_bytes / 1000, "KB", budgets.FIRST_LOAD / 1000
    )
    yield row("Time to the menu", load.menu_ms, "ms")


def main() -> None:
    emulated = (presses, panels, waiting, coach, tasks, flash, sleep, memory, endurance)
    parts = {part.__name__: part for part in (*emulated, frugality, selfplayed, match, web)}
    usual = [name for name in parts if name != "endurance"]
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument(
        "--only", nargs="+", choices=parts, default=usual, help="by default, all but endurance"
    )
    parser.add_argument("--quick", action="store_true", help="time fewer cases")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in args.only:
            print(f"\n{name}: {inspect.getdoc(parts[name])}\n", flush=True)
            if parts[name] in emulated and not find_firmware(PICO):
                print(f"These need the emulated Pico: {HOW_TO_GET}.")
                continue
            for line in parts[name](pool, args.quick):
                print(line, flush=True)


if __name__ == "__main__":
    main()
