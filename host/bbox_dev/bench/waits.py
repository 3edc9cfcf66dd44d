"""How long a press can wait on the emulated Pico: for slow work, a motion, the flash or sleep.

The app looks at the buttons once in each step of its loop, so the longest wait is the longest step.
"""

from collections import defaultdict
from itertools import groupby, pairwise
from typing import NamedTuple

from bbox_dev import matches
from bbox_dev.bench import footprint, heap, tours
from bbox_dev.bench.tours import CUBE_LAYOUT, LAYOUT, Tour
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import Pico, Signal
from bbox_dev.emulators.wasm import RIG
from bbox_host.boards.board import Board

_FIRST_FRAME = 3  # of the signals that rig/steps.py gives
_THINKING_MS = 2000  # A player pauses this long before each ray and guess.


def _watched(tour: Tour) -> Follower:
    steps = {"steps.py": (RIG / "steps.py").read_text("utf-8")}
    handheld = Follower(tour.save, tour.seed, modules=steps, prelude="import steps", every_key=True)
    handheld.pico.timed = True
    return handheld


def _signals(tour: Tour) -> dict[str, list[Signal]]:
    """Those that follow the labelled presses, until all work and motion are over."""
    handheld = _watched(tour)
    pico = handheld.pico
    signals: dict[str, list[Signal]] = defaultdict(list)
    for key, label, _ in tour.steps:
        pico.signals.clear()
        handheld.press(key)
        if label:
            pico.until(lambda: not pico.signals[-1].value, 10_000)
            signals[label] += pico.signals
    heap.check_end(handheld, tour)
    return signals


def _busy_steps(signals: list[Signal]) -> list[float]:
    return [end.ms - start.ms for start, end in pairwise(signals) if start.value and end.value]


def slow_work() -> dict[str, list[float]]:
    """The length of each step, by the kind of work."""
    tour = Tour(tours.in_progress({"puzzles.grade": 2}, game="classic", layout=LAYOUT))
    tour.choose("CONTINUE")
    tour.enter("T3 T5 L4")
    with tour.labelled("a hint"):
        tour.whole_hint()
    with tour.labelled("par"):
        tour.press("up quit")
    tour.new_game("cube")
    tour.three_moves()
    with tour.labelled("a hint in Cube"):
        tour.whole_hint()
    with tour.labelled("an endless puzzle"):
        tour.endless_puzzle()
    tour.new_match("coach", 5)
    matches.hide(tour, f"{LAYOUT} 7,2")
    matches.go_on(tour)
    with tour.labelled("the coach's turn in a match, with its saves"):
        matches.watch(tour)
    return {label: _busy_steps(signals) for label, signals in _signals(tour).items()}


class Motion(NamedTuple):
    frames_a_second: float  # of the slowest motion
    steps: list[float]


def motion(game: str) -> Motion:
    """Of a few shots, and of the win."""
    layout = CUBE_LAYOUT if game == "cube" else LAYOUT
    tour = Tour(tours.in_progress({"motion": 1}, game=game, layout=layout))
    tour.choose("CONTINUE")
    with tour.labelled("motion", "enter"):
        tour.three_moves()
        tour.win()
    rates: list[float] = []
    steps: list[float] = []
    every = _signals(tour)["motion"]
    for moving, group in groupby(every, lambda signal: signal.value >= _FIRST_FRAME):
        if moving and len(signals := list(group)) > 1:
            frames = len({signal.value for signal in signals}) - 1
            rates.append(1000 * frames / (signals[-1].ms - signals[0].ms))
            steps += _busy_steps(signals)
    return Motion(min(rates), steps)


class Wear(NamedTuple):
    moves: int
    erases: int
    longest_step_ms: float  # of those in which a sector was erased
    save_bytes: int


def flash(veteran: bool) -> Wear:
    """A game of Classic: eight rays, a run of five notes after every second one, and a win."""
    tour = Tour(tours.veteran_save() if veteran else tours.save_with())
    tour.new_game("classic")
    game, field = tour.play.game, tour.play.field
    empty = [cell for cell in range(game.SPACE) if game.inside(cell) and cell not in game.atoms]
    with tour.labelled("considered", "enter"):
        for run, ports in enumerate(("T1 T3", "T5 T7", "L2 L4", "L6 L8")):
            tour.enter(ports)
            tour.note(" ".join(field.name(cell).decode() for cell in empty[5 * run :][:5]))
        tour.win()
    handheld = _watched(tour)
    pico = handheld.pico
    pico.flash_timed, pico.erases = True, 0
    pico.signals.clear()
    for key, label, _ in tour.steps:
        if label:
            pico.wait(_THINKING_MS)
        handheld.press(key)
    heap.check_end(handheld, tour)
    steps = [b.ms - a.ms for a, b in pairwise(pico.signals) if b.erases > a.erases]
    size = sum(map(len, tour.saved().values()))
    return Wear(len(game.moves), pico.erases, max(steps, default=0), size)


class Sleep(NamedTuple):
    awake: float  # the share of the time
    waking_ms: float  # the longest from a press until the display is switched on


def sleep(board: Board) -> Sleep:
    """Choose SLEEP, and then press an arrow. Do so again, at other moments of a nap."""
    to_sleep = footprint.plan(lambda player: player.choose("SLEEP"))
    pico = Pico.installed(board).boot()
    pico.timed = True
    shares: list[float] = []
    wakings: list[float] = []
    for pause in range(500, 570, 10):
        for key in to_sleep.split():  # A stick is polled, so it needs a finger's time.
            pico.wait(60)
            pico.tap(key, 60)
            pico.settle()
        pico.wait(pause)
        assert not pico.display.on
        shares.append(pico.awake_share(3000))
        pressed = pico.ms
        pico.tap("left", 150)
        pico.until(lambda: pico.display.on, 1000)
        wakings.append(pico.switched_on_ms - pressed)
        pico.settle()
    return Sleep(max(shares), max(wakings))
