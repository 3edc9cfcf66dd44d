"""Times on the emulated Pico, from a button's first edge to the last pixel that changes.

A tour is planned on the simulator, and its keys are then pressed on the Pico.
"""

from collections import defaultdict
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, NamedTuple

from bbox_dev.bench.coach_times import foreign_machine_code
from bbox_dev.bench.footprint import CUBE_WALK, WALK
from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.wasm import RIG
from bbox_dev.player import Player
from bbox_dev.reader import shows
from bbox_host.boards import boardfile

Build = Literal["native", "bytecode", "baseline"]

_LIGHTING_MS = 100  # from switching a panel on until it is lit
_LAYOUT = "1,3 4,2 4,6 6,6"
_CUBE_LAYOUT = "4,5,4 2,7,6 6,3,3 7,7,2 3,2,7"


class Press(NamedTuple):
    ms: float
    changed_bytes: int


Times = dict[str, list[Press]]


class Tour(Player):
    """Goes on from a game that has one note, and remembers which keys are to be timed."""

    def __init__(self, **flags: str) -> None:
        super().__init__()
        self.start(**flags).press("note undo hint menu" if "puzzle" in flags else "note")
        self.save = self.saved()
        self.choose("MAIN MENU")
        self.pressed.clear()
        self.timed: dict[int, str] = {}  # by place among the keys
        with self.timing("load"):
            self.press("enter")

    @contextmanager
    def timing(self, name: str, only: str = "") -> Generator[None]:
        first = len(self.pressed)
        yield
        for place, key in enumerate(self.pressed[first:], first):
            if only in ("", key):
                self.timed[place] = name

    def visit(self, item: str, keys: str = "menu") -> None:
        with self.timing("screen", "menu"), self.timing("screen", "enter"):
            self.choose(item)
            self.press(keys)


def classic(quick: bool) -> Tour:
    tour = Tour(game="classic", layout=_LAYOUT)
    with tour.timing("rim"):
        tour.press("left left left right right right")
    with tour.timing("squares"):
        tour.press(WALK if not quick else "up up left left down right right down")
    with tour.timing("ray", "enter"):
        tour.enter("B4 B3 B2 B1 L4 T1 T2 T3" if not quick else "B4 B3 B2")
    tour.note("4,2 6,6", 2)
    tour.go("B8")
    with tour.timing("path"):
        tour.press("left " * 7)
    tour.visit("RAY LOG")
    tour.visit("PUZZLE CODE")
    tour.visit("GIVE UP")
    tour.visit("HOW TO PLAY", "enter enter menu")
    return tour


def cube(quick: bool) -> Tour:
    tour = Tour(game="cube", layout=_CUBE_LAYOUT)
    with tour.timing("cube"):
        tour.press(CUBE_WALK if not quick else "right right up left left down")
    with tour.timing("beam", "enter"):
        tour.enter("1,4,4 1,3,4 1,2,4 1,1,4 2,1,4")
    with tour.timing("layer"):
        tour.press("k k j")
    tour.visit("CHOOSE A CELL")
    return tour


def puzzle(quick: bool) -> Tour:
    """The first hint loads the reasoner."""
    tour = Tour(puzzle="silver-12")
    for name in ["first hint"] + ["hint"] * (1 if quick else 5):
        with tour.timing(name):
            tour.press("hint")
        while tour.view is not tour.play:
            tour.press("enter")
    return tour


def _pico(build: Build, save: dict[str, bytes]) -> Pico:
    """The `pico` board, with a button for each key, since a hold would be most of any time."""
    board = boardfile.load("pico")
    extra = {name: 17 + n for n, name in enumerate(("menu", "note", "hint", "j", "k", "undo"))}
    board = replace(board, buttons=board.buttons | extra)
    files = save | (foreign_machine_code() if build == "bytecode" else {})
    modules: dict[str, str] = {}
    if build == "baseline":
        files["main.py"] = b"import baseline"
        modules["baseline.py"] = (RIG / "baseline.py").read_text("utf-8")
    pico = Pico.installed(board, files, modules)
    pico.timed = True
    return pico


def _press(pico: Pico, key: str) -> Press:
    ms, picture = pico.ms, pico.picture()
    pico.press(key)
    changed = sum(old != new for old, new in zip(picture, pico.picture(), strict=True))
    return Press(pico.last_change_ms - ms, changed)


def follow(plan: Callable[[bool], Tour], build: Build, quick: bool) -> Times:
    tour = plan(quick)
    pico = _pico(build, tour.save).boot()
    ready = max(pico.last_change_ms, pico.switched_on_ms + _LIGHTING_MS)
    times: Times = defaultdict(list, boot=[Press(ready, 0)])
    for place, key in enumerate(tour.pressed):
        press = _press(pico, key)
        if place in tour.timed and press.changed_bytes:
            times[tour.timed[place]].append(press)
    assert pico.picture()[:64] == tour.picture()[:64], "the Pico did not follow the tour"
    return times


def stops(build: Build, quick: bool) -> Times:
    """Presses that interrupt the coach, at many moments of its work."""
    player = Player().start("classic", layout=f"{_LAYOUT} 7,2 2,7")
    player.enter("T3 T5 L4 L6")
    pico = _pico(build, player.saved()).boot()
    pico.press("enter")
    presses: list[Press] = []
    for pause in (41, 13, 62) if quick else (90, 31, 52, 13, 44, 65, 27, 78):
        pico.tap("hint")
        pico.until(lambda: shows(pico.picture(), "STOPS"), 2000)
        pico.wait(pause)
        presses.append(_press(pico, "up"))
    return {"stop": presses}
