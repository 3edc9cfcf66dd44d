"""A lesson's motions, under MicroPython."""

from bbox_dev.emulators.wasm import Wasm
from bbox_dev.player import Player


def test_moving_the_cursor_while_the_place_to_go_blinks_allocates_nothing():
    player = Player().boot(welcome=True)
    player.press("enter enter")
    player.wait(2_000)
    save = player.saved()
    player.press("down right")
    with Wasm(every_key=True, extra=save) as wasm:
        wasm.boot(still=False).press("enter")
        wasm.wait(15_000)  # The garbage is collected once the first blinking is over.
        wasm.press_without_heap("down right")
        wasm.wait(15_000)
        assert wasm.picture() == player.picture()
