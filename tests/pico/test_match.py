"""A match on an emulated RP2040."""

import pytest

from bbox_dev.bench import budgets, heap, tours
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import HOW_TO_GET_W, PICO_W, find_firmware
from bbox_dev.player import Player
from bbox_dev.reader import shows

pytestmark = pytest.mark.pico


@pytest.mark.skipif(not find_firmware(PICO_W), reason=HOW_TO_GET_W)
def test_the_coach_is_beaten_in_less_heap_than_a_pico_w_has():
    tour = tours.Tour(tours.veteran_save())
    tour.match_with_the_coach()
    pico = Follower(tour.save, tour.seed, PICO_W, heap.SMALL_HEAP)
    pico.press(" ".join(step.key for step in tour.steps))
    assert shows(pico.picture(), "You win!") and pico.pico.deepest_stack() <= budgets.STACK
    assert Player(files=pico.pico.files()).boot().app.profile.read("match")["won"] == 201
