"""The whole product on an emulated RP2040 with stock MicroPython. These take many minutes."""

import os

import pytest

from bbox_dev.pico import Pico
from bbox_dev.player import Player
from bbox_dev.reader import line, shows, verdict
from bbox_dev.serial_port import serial_port
from bbox_host import boardfile
from support import CUBE_LAYOUT, LAYOUT

pytestmark = pytest.mark.pico
PICO = boardfile.load("pico")


def winning_keys(pico):
    """Read the hidden atoms from the save, and plan the moves on the simulator."""
    guide = Player(files=pico.files()).boot()
    guide.choose("CONTINUE")
    guide.win()
    return " ".join(guide.pressed[1:]), guide.state()["code"]


def begun(game, layout):
    player = Player().start(game, layout=layout)
    player.press("enter")
    return player


def test_the_image_boots_deals_afresh_and_gives_way_to_ctrl_c(bbox, tmp_path):
    bbox("image", "-o", tmp_path / "bbox.uf2")
    pico = Pico(PICO, tmp_path / "bbox.uf2").boot()
    pico.press("enter enter")
    first = winning_keys(pico)[1]
    pico.reset().boot().press("down enter enter")
    assert winning_keys(pico)[1] != first
    pico.type(b"\x03")
    pico.until(lambda: pico.serial.endswith(b">>> "), 200)
    assert b"KeyboardInterrupt" in pico.serial


@pytest.mark.parametrize(
    ("board", "game", "layout"), [("picoboy", "crystal", LAYOUT), ("macropad", "cube", CUBE_LAYOUT)]
)
def test_an_spi_board_resumes_after_a_reset_and_wins(board, game, layout):
    pico = Pico.installed(boardfile.load(board), begun(game, layout).saved()).boot()
    pico.press("enter right enter" if game == "crystal" else "enter up enter")
    before = [line(pico.picture(), 64, y) for y in (6, 30)]
    pico.reset().boot().press("enter")
    assert [line(pico.picture(), 64, y) for y in (6, 30)] == before
    pico.press(winning_keys(pico)[0])
    assert verdict(pico.picture()) == "won"
    assert pico.oled.foreign == []


@pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
def test_a_held_button_skips_the_game_and_the_doctor_finds_it_and_the_panel(bbox):
    pico = Pico.installed(PICO)
    pico.address = 0x3D
    pico.set("left", True)
    pico.until(lambda: b">>> " in pico.serial, 2000)
    assert shows(pico.picture(), "LEFT IS HELD")
    with serial_port(pico) as port:
        status, out, _ = bbox.run("doctor", "--port", port)
    assert status == 1
    assert "answers at 0x3D" in out and "button left (GP12) is stuck" in out


def test_a_panel_that_is_plugged_in_late_is_found():
    pico = Pico.installed(PICO)
    pico.address = 0
    pico.until(lambda: b"no display" in pico.serial, 2000)
    pico.address = 0x3C
    assert shows(pico.boot().picture(), "CLASSIC")


def test_classic_is_won_by_following_the_hints_alone():
    pico = Pico.installed(PICO).boot()
    pico.press("enter")
    on_square = False
    while not verdict(pico.picture()):
        pico.press("menu down" + " down" * on_square + " enter enter enter")
        advice = [line(pico.picture(), 64, y) for y in (10, 24, 38)]
        print(*advice, sep=" | ")
        on_square = "MUST HOLD" in advice[2]
        pico.press("enter enter")
    assert verdict(pico.picture()) == "won"
