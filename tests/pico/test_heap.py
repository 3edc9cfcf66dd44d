"""The heap on an emulated RP2040, where it can run out or be split. This takes many minutes."""

from dataclasses import replace

import pytest

from bbox_dev.bench.footprint import visit
from bbox_dev.emulators.pico import Pico
from bbox_dev.player import Player
from bbox_dev.reader import shows
from bbox_host.boards import boardfile
from support import LAYOUT

pytestmark = pytest.mark.pico

# A Pico W's own build has about 196 KiB free.
BALLAST = b"import gc; gc.collect(); ballast = bytearray(gc.mem_free() - 180 * 1024)"


def tour(player):
    """Most of the code, whose names are never freed; and then the heaviest work."""
    visit(player, "SETTINGS", "SCORES", "ENTER A CODE")
    player.choose("SANDBOX", "CUBE", "MAIN MENU", "CRYSTAL", "MAIN MENU", "PUZZLES", "ENDLESS")
    player.press("menu")
    player.choose("LESSONS")
    player.press("up enter menu hint menu")
    player.choose("MAIN MENU", "CLASSIC", "CONTINUE")
    visit(player, "HOW TO PLAY", "RAY LOG", "HINT")
    player.press("quit")
    player.choose("REVIEW")
    player.press("right menu")
    player.choose("RETRY")
    player.press("enter hint")
    while not player.view.page.last:
        player.press("enter")


def test_less_heap_than_a_pico_w_has_is_enough_with_no_pause_between_keys():
    first = Player().start("classic", layout=LAYOUT)
    first.enter("T3 T5")
    save = first.saved()
    guide = Player(files=first.files).boot()
    tour(guide)
    board = boardfile.load("pico")
    board = replace(board, buttons=board.buttons | {"menu": 17, "hint": 18, "quit": 19})
    pico = Pico.installed(board, save | {"boot.py": BALLAST}).boot()
    for key in guide.pressed:
        pico.press(key)
        assert b"Error" not in pico.serial, pico.serial.decode()
    assert shows(pico.picture(), "A good ray")
    assert pico.picture()[:64] == guide.picture()[:64]
