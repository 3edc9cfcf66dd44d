"""The LCDs and the SH1107 on an emulated RP2040, whose pins go to models of their controllers."""

import pytest

from bbox_dev.bench import budgets, displays, tours
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import Pico
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from bbox_host.boards import boardfile
from support import LAYOUT
from support_allocation import PRELUDE, heap_used
from support_displays import OnBoard

pytestmark = pytest.mark.pico


@pytest.mark.parametrize("name", ["waveshare-lcd-1.3", "waveshare-lcd-1.14", "waveshare-lcd-0.96"])
def test_a_game_is_won_through_the_pins_and_each_dot_is_as_in_the_simulator(name):
    board, save = boardfile.load(name), tours.in_progress(game="classic", layout=LAYOUT)
    pico = Pico.installed(board, save).boot()
    guide = Player(name, pico.files()).boot()
    guide.choose("CONTINUE")
    guide.enter("B4")
    pico.press(" ".join(guide.pressed))
    assert pico.display.image() == guide.circuit.display.image()
    guide.pressed.clear()
    guide.win()
    pico.press(" ".join(guide.pressed))
    assert verdict(pico.picture()) == "won" and pico.display.faults == []


@pytest.mark.parametrize("name", ["320x240", "ILI9341", "ST7567", "SH1107"])
def test_a_move_allocates_nothing_and_sleep_keeps_to_the_datasheet(name):
    board = displays.board_with(displays.PANELS[name])
    save = tours.in_progress(game="classic", layout=LAYOUT)
    pico = Follower(save, board=board, prelude=PRELUDE).pico
    guide = OnBoard(board, pico.files()).boot()
    pico.press("enter")
    pico.wait(1000)
    before = heap_used(pico)
    pico.press("up up left down down right")
    assert heap_used(pico) == before

    guide.press("enter up up left down down right")
    assert pico.picture() == guide.picture()
    guide.pressed.clear()
    guide.press("menu up enter up enter up up enter")  # These choose MAIN MENU, EXTRAS and SLEEP.
    pico.press(" ".join(guide.pressed))
    pico.wait(300)
    assert not any(pico.picture()) and not pico.display.on
    assert pico.display.backlight == 0 or "backlight" not in board.display
    guide.hold("left", 300)
    pico.tap("left", 400)
    assert pico.picture() == guide.picture() and pico.display.faults == []


def test_a_colour_display_adds_little_heap():
    assert displays.added_heap(displays.PANELS["320x240"]) <= budgets.COLOUR_HEAP
