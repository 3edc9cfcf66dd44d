"""Times on the emulated Pico, from a button's first edge to the last pixel that changes."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from bbox.games.table import NAMES
from bbox_dev.bench import heap, tours
from bbox_dev.bench.coach_times import foreign_machine_code
from bbox_dev.bench.footprint import CUBE_WALK, WALK
from bbox_dev.bench.tours import CUBE_LAYOUT, LAYOUT, Save, Tour
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.wasm import RIG
from bbox_host.boards import boardfile
from bbox_host.boards.board import Board

Build = Literal["native", "bytecode", "baseline", "50 MHz"]

_LIGHTING_MS = 100  # from switching a display on until it is lit


class Press(NamedTuple):
    ms: float
    changed_bytes: int


Times = dict[str, list[Press]]  # by the label of the presses


def _continued(label: str = "load", **flags: Any) -> Tour:
    tour = Tour(tours.in_progress(**flags))
    with tour.labelled(label):
        tour.choose("CONTINUE")
    return tour


def _visit(tour: Tour, *items: str, keys: str = "") -> None:
    with tour.labelled("screen", "menu enter"):
        tour.visit(*items, keys=keys)


def _hints(tour: Tour, label: str, count: int) -> None:
    for _ in range(count):
        with tour.labelled(label):
            tour.press("hint")
        tour.back_to_game("hint")


def classic(quick: bool, hints: bool = True) -> Tour:
    tour = _continued(game="classic", layout=LAYOUT)
    with tour.labelled("rim"):
        tour.press("left left left right right right")
    with tour.labelled("squares"):
        tour.press(WALK if not quick else "up up left left down right right down")
    with tour.labelled("ray", "enter"):
        tour.enter("B4 B3 B2 B1 L4 T1 T2 T3" if not quick else "B4 B3 B2")
    tour.note("4,2 6,6", 2)
    tour.go("B8")
    with tour.labelled("path"):
        tour.press("left " * 7)
    _visit(tour, "RAY LOG", "PUZZLE CODE", "GIVE UP")
    _visit(tour, "HOW TO PLAY", keys="enter enter")
    if hints:
        _hints(tour, "classic hint", 1 if quick else 3)
    return tour


def cube(quick: bool) -> Tour:
    tour = _continued(game="cube", layout=CUBE_LAYOUT)
    with tour.labelled("cube"):
        tour.press(CUBE_WALK if not quick else "right right up left left down")
    with tour.labelled("beam", "enter"):
        tour.enter("1,4,4 1,3,4 1,2,4 1,1,4 2,1,4")
    with tour.labelled("layer"):
        tour.press("k k j")
    _visit(tour, "CHOOSE A CELL", "BEAM LOG")
    _hints(tour, "cube hint", 1 if quick else 3)
    return tour


def puzzle(quick: bool) -> Tour:
    tour = _continued("puzzle load", puzzle="silver-12")
    _hints(tour, "puzzle hint", 1 if quick else 5)
    return tour


def new_games(quick: bool) -> Tour:
    tour = Tour(tours.save_with(cube={"offered": True, "played": 1}))
    for game in NAMES[: 1 if quick else 3]:
        if not tour.offers(game.upper()):
            tour.choose("MORE GAMES")
        with tour.labelled("load", "enter"):
            tour.choose(game.upper())
        tour.enter_game()
        tour.go_home()
    return tour


TOURS = (classic, cube, puzzle, new_games)


def follower(tour: Tour, build: Build = "native", board: Board | None = None) -> Follower:
    """An emulated Pico on which the bus takes its true time, and no key needs a long press."""
    files = tour.save | (foreign_machine_code() if build == "bytecode" else {})
    modules: dict[str, str] = {}
    if build == "baseline":
        files["main.py"] = b"import baseline"
        modules["baseline.py"] = (RIG / "baseline.py").read_text("utf-8")
    board = board or boardfile.load("pico")
    if build == "50 MHz":
        board = replace(board, clock_mhz=50)
    handheld = Follower(files, tour.seed, modules=modules, board=board, every_key=True)
    handheld.pico.timed = True
    return handheld


def time_tour(tour: Tour, build: Build = "native", board: Board | None = None) -> Times:
    handheld = follower(tour, build, board)
    pico = handheld.pico
    # The emulator always takes 8 ns for a cycle, and so it runs the bus too fast by as much.
    slowness = 125 / 50 if build == "50 MHz" else 1
    times: Times = defaultdict(list)
    for key, label, _ in tour.steps:
        pico.look_before(key)
        ms, before = pico.ms, pico.picture()
        pico.tap(key)
        pico.settle()
        changed = sum(old != new for old, new in zip(before, pico.picture(), strict=True))
        if label and changed:
            times[label].append(Press(slowness * (pico.last_change_ms - ms), changed))
    heap.check_end(handheld, tour)
    return times


def follow(plan: Callable[[bool], Tour], build: Build, quick: bool) -> Times:
    return time_tour(plan(quick), build)


def in_german(quick: bool) -> Times:
    """Classic's tour. It takes no hints, since a translated one may have more pages."""
    tour = classic(quick, hints=False)
    tour.save = tours.in_language(tour.save, "de")
    return {f"German {label}": presses for label, presses in time_tour(tour).items()}


def _reset_ms(save: Save) -> float:
    pico = Pico.installed(boardfile.load("pico"), save)
    pico.timed = True
    pico.boot()
    return max(pico.last_change_ms, pico.switched_on_ms + _LIGHTING_MS)


def resets() -> Times:
    """From power-up to a lit menu."""
    saves = {"boot": tours.in_progress(puzzle="silver-12"), "veteran's boot": tours.veteran_save()}
    saves["German boot"] = tours.in_language(saves["boot"], "de")
    return {label: [Press(_reset_ms(save), 0)] for label, save in saves.items()}
