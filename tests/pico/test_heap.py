"""The heap on an emulated RP2040, where it can run out or be split. This takes many minutes.

The benchmark's `endurance` part makes forty random runs like the one here.
"""

import json

import pytest

from bbox.records.save import SAVE
from bbox_dev.bench import heap
from bbox_dev.bench.tours import Tour
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import HOW_TO_GET_W, PICO, PICO_W, find_firmware
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from support import FIXTURES

pytestmark = pytest.mark.pico
needs_pico_w = pytest.mark.skipif(not find_firmware(PICO_W), reason=HOW_TO_GET_W)


@pytest.mark.parametrize(
    "firmware", [PICO, pytest.param(PICO_W, marks=needs_pico_w)], ids=["Pico", "Pico W"]
)
def test_a_released_save_continues_to_a_win_with_hints_inside_the_budgets(firmware):
    released = json.loads((FIXTURES / "save-680d8bd.json").read_text("utf-8"))
    tour = Tour({SAVE: (FIXTURES / "save-680d8bd").read_bytes()})
    tour.choose("CLASSIC", "CONTINUE")
    assert tour.state().items() >= released["games"]["classic"].items()
    with tour.labelled("rest"):
        tour.press("down")
    with tour.labelled("peak"):
        for port in ("T4", "L2", "R7"):
            tour.whole_hint()
            tour.enter(port)
        tour.win()

    follower = Follower(tour.save, firmware=firmware)
    heaps = heap.measure(tour, follower)
    assert verdict(follower.picture()) == "won"
    records = Player(files=follower.pico.files()).boot().app.profile.part("classic")
    assert records["won"] == released["won"]["classic"] + 1
    assert heaps["rest"] <= heap.AT_REST and heaps["peak"] <= heap.AT_PEAK


@needs_pico_w
def test_random_play_needs_less_heap_than_a_pico_w_has():
    assert heap.random_run(2).error == ""


@needs_pico_w
def test_a_random_run_fails_if_the_heap_is_too_small():
    assert "MemoryError" in heap.random_run(0, heap=80 * heap.KIB).error
