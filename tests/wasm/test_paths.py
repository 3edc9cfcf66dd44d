"""The busiest flat box under MicroPython: a practice try, with signs, wedges, notes and an idea."""

from bbox_dev.emulators.wasm import Wasm
from bbox_dev.player import Player
from support import LAYOUT


def test_going_round_it_allocates_nothing_and_ends_on_the_same_pixels():
    player = Player().start("classic", layout=LAYOUT)
    player.press("quit")
    player.choose("RETRY")
    player.enter("T2 T3 T7 B3 L4")
    player.note("L1 L6 T8")
    player.note("5,5 2,7", 2)
    player.choose("MAIN MENU")
    save, keys = player.saved(), "up up " + "j " * 35
    player = Player(files=player.files).boot()
    player.press("enter " + keys)
    assert player.shows("PRACTICE") and player.shows("YOUR IDEA")
    with Wasm(every_key=True, extra=save) as wasm:
        wasm.boot().press("enter")
        wasm.wait(2_000)
        wasm.press_without_heap(keys)
        assert wasm.picture() == player.picture()
