"""Interrupts share the Pico's small stack, and MicroPython removes a handler that overflows it."""

import re
from dataclasses import replace

import pytest

from bbox import keys
from bbox_dev.bench import heap, tours
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import Pico
from bbox_host.boards import boardfile

pytestmark = pytest.mark.pico

PICO = boardfile.load("pico")
CHATTER_MS = 0.3

# It waits with more of the stack in use than BBOX and a menu of games may take, then reads keys.
DEEP_WAIT = b"""
import micropython, time
from bbox.device.pico import Pico
controls = Pico().input
time.sleep_ms(300)  # USB starts in this time.
def descend():
    if micropython.stack_use() < 7300:
        return descend()
    print("waiting")
    time.sleep_ms(300)
descend()
print("keys", [key for key in [controls.read(%d) for _ in range(9)] if key])
"""

# Like the PicoBoy's own, it runs the game's file from two calls down.
MENU_OF_GAMES = b"""
import micropython, time
scope = {"micropython": micropython, "before": micropython.stack_use()}
def launch(name):
    exec("print('the menu takes', micropython.stack_use() - before)", scope)
    exec(open(name).read(), {})
def main():
    time.sleep_ms(300)  # USB starts in this time.
    launch("blackbox.py")
main()
"""


@pytest.mark.parametrize(
    ("board", "switch", "leader", "wanted"),
    [
        pytest.param(PICO, "up", "b", [keys.UP, keys.UP + keys.SHIFTED], id="to ground"),
        pytest.param(
            replace(PICO, high=frozenset(PICO.buttons)),
            *("up", "b", [keys.UP, keys.UP + keys.SHIFTED]),
            id="to 3V3",
        ),
        pytest.param(
            replace(PICO, buttons={"a": 14}, encoder={"a": 10, "b": 11}),
            *("cw", "a", [keys.RIGHT, keys.DOWN]),
            id="knob",
        ),
    ],
)
def test_a_press_and_a_chord_are_taken_with_the_stack_nearly_full(board, switch, leader, wanted):
    pico = Pico.installed(board, {"main.py": DEEP_WAIT % keys.PLANE})
    pico.until(lambda: b"waiting" in pico.serial, 2000)
    pico.tap(switch)
    pico.set(leader, True)
    pico.wait(30)
    pico.tap(switch)
    pico.set(leader, False)
    pico.until(lambda: b">>> " in pico.serial, 2000)
    assert f"waiting\r\nkeys {wanted}" in pico.serial.decode()


def chatter(pico, pin):
    """From now on, noise on a pin interrupts the processor again and again while it is at work."""
    wait = pico.wait

    def noisy_wait(ms):
        while ms > 0:
            if not pico.resting:
                pico.pulse(pin)
            wait(min(ms, CHATTER_MS))
            ms -= CHATTER_MS

    pico.wait = noisy_wait


class LaunchedTour(tours.Tour):
    def boot(self, **how):
        self.launched = True  # So its EXTRAS has EXIT too.
        return super().boot(**how)


def test_every_button_works_after_one_has_chattered_through_a_tour_from_a_menu_of_games():
    tour = LaunchedTour(tours.veteran_save())
    tours.every_screen(tour)
    tour.new_game("classic")
    handheld = Follower(tour.save | {"main.py": MENU_OF_GAMES}, every_key=True)
    pico = handheld.pico
    assert 850 <= int(re.search(rb"the menu takes (\d+)", pico.serial)[1]) <= 950

    chatter(pico, pico.board.buttons["hint"])  # The tour asks for its hints from the menu.
    heap.measure(tour, handheld)
    del pico.wait
    pico.wait(30)

    for key in ("up", "left", "b", "down", "right", "enter", "hint"):
        before = pico.picture()
        tour.press(key)
        handheld.press(key)
        assert before != pico.picture() == tour.picture(), key
    assert b"Uncaught exception" not in pico.serial
