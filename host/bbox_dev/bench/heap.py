"""The heap that a player's handheld uses, measured along the tours."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from bbox_dev.bench import tours
from bbox_dev.bench.budgets import KIB
from bbox_dev.bench.tours import Tour
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import PICO, PICO_W
from bbox_dev.emulators.wasm import Wasm
from bbox_host.boards.board import ARROWS, Board
from bbox_host.install.download import Pinned

SMALL_HEAP = 180 * KIB  # a Pico W's own build has about 196 KiB free
RANDOM_RUNS = 40

_PAUSE_MS = 100
_LONGEST_MOTION_MS = 4000
_REST_MS = 1600  # by which time any notes have been saved

Handheld = Follower | Wasm
Heaps = dict[str, int]  # the most bytes seen, by the label of the presses


def _corner(picture: bytes) -> list[bytes]:
    """The top left 48x48 pixels. The rest can show a time, on which handhelds need not agree."""
    return [picture[128 * page :][:48] for page in range(6)]


def catch_up(handheld: Handheld, tour: Tour, place: int) -> Iterator[None]:
    """Let any motion run, with a pause now and then, until it shows what the simulator showed."""
    for _ in range(_LONGEST_MOTION_MS // _PAUSE_MS):
        if _corner(handheld.picture()) == _corner(tour.steps[place].picture):
            return
        handheld.wait(_PAUSE_MS)
        yield
    keys = " ".join(step.key for step in tour.steps[: place + 1][-12:])
    raise RuntimeError(f"the handheld left the tour at step {place}, after: {keys}")


def check_end(handheld: Handheld, tour: Tour) -> None:
    """Raises RuntimeError unless it ends on the tour's last picture."""
    deque(catch_up(handheld, tour, len(tour.steps) - 1), 0)


def measure(tour: Tour, handheld: Handheld) -> Heaps:
    """Follow a tour. Presses are measured if their labels begin with "peak" or "rest"."""
    heaps: Heaps = {}
    for place, (key, label, _) in enumerate(tour.steps):
        seen: list[int] = []
        light = key in ARROWS and "review" not in label
        if label.startswith("peak") and not light:
            seen.append(handheld.peak_heap(key))
        else:
            handheld.press(key)
        seen += [handheld.heap() for _ in catch_up(handheld, tour, place) if seen]
        if label.startswith("rest"):
            handheld.wait(_REST_MS)
            seen.append(handheld.heap())
        if seen:
            heaps[label] = max(heaps.get(label, 0), *seen)
    return heaps


def under_wasm(tour: Tour) -> Heaps:
    """This is quick, but it has no machine code, so it reads lower than a Pico."""
    with Wasm(every_key=True, extra=tour.save) as wasm:
        return measure(tour, wasm.boot(still=False))


class OnPico(NamedTuple):
    fresh: Heaps  # at rest straight after power-up
    toured: Heaps
    names: int  # interned by the end of the tour
    room: int  # bytes that the bare interpreter leaves free


def on_pico(firmware: Pinned, quick: bool = False) -> OnPico:
    fresh: Heaps = {}
    for tour in map(tours.fresh, tours.PLACES):
        fresh |= measure(tour, Follower(tour.save, firmware=firmware))
    tour = tours.grand(quick)
    follower = Follower(tour.save, firmware=firmware)
    toured = measure(tour, follower)
    _, room, names = follower.read()
    return OnPico(fresh, toured, names, room)


def on_board(board: Board) -> int:
    """The heap at the main menu."""
    return Follower(tours.veteran_save(), board=board).heap()


def at_rest(place: str, language: str = "en", firmware: Pinned = PICO) -> int:
    """From power-up. The keys are planned in English, and do the same in any language."""
    tour = tours.fresh(place)
    follower = Follower(tours.in_language(tour.save, language), firmware=firmware)
    follower.press(" ".join(step.key for step in tour.steps))
    check_end(follower, tour)
    follower.wait(_REST_MS)
    return follower.heap()


class Run(NamedTuple):
    error: str  # all that it printed, if it failed
    presses: int
    stack: int  # the most bytes of stack that it used


def random_run(seed: int, heap: int = SMALL_HEAP) -> Run:
    """Wander on a Pico W that has little heap, with no pause between keys."""
    tour = tours.wander(seed)
    try:
        follower = Follower(tour.save, tour.seed, PICO_W, heap, every_key=True)
        follower.press(" ".join(step.key for step in tour.steps))
    except (RuntimeError, TimeoutError) as error:
        return Run(str(error), 0, 0)
    check_end(follower, tour)
    return Run("", len(tour.steps), follower.pico.deepest_stack())
