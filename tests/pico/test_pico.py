"""The whole product on an emulated RP2040 with stock MicroPython. These take many minutes."""

import os
import re

import pytest

from bbox.records.profile import SAVE
from bbox_dev.bench.coach_times import Prompt, foreign_machine_code
from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.player import Player
from bbox_dev.reader import shows, verdict
from bbox_host.boards import boardfile
from support import FIXTURES, LAYOUT, ROOT

pytestmark = pytest.mark.pico
PICO = boardfile.load("pico")


def keys_of(pico, play):
    """The keys that do this from the main menu, with the Pico's save."""
    guide = Player(files=pico.files()).boot()
    play(guide)
    return " ".join(guide.pressed)


def winning_keys(pico, board="pico"):
    """Read the hidden atoms from the save, and plan the moves on the simulator."""
    guide = Player(board, pico.files()).boot()
    guide.choose("CONTINUE")
    guide.win()
    return " ".join(guide.pressed[1:]), guide.state()["code"]


def begun(game, layout):
    player = Player().start(game, layout=layout)
    player.app.profile.write("settings", {"motion": 0})
    player.press("enter")
    return player


def test_the_image_boots_deals_afresh_and_gives_way_to_ctrl_c(bbox, tmp_path):
    bbox("image", "-o", tmp_path / "bbox.uf2")
    pico = Pico(PICO, tmp_path / "bbox.uf2").boot()
    assert shows(pico.picture(), "fire a ray.")
    pico.press("menu")
    pico.press(keys_of(pico, lambda guide: (guide.choose("CLASSIC"), guide.press("enter"))))
    first = winning_keys(pico)[1]
    pico.reset().boot()
    pico.press(keys_of(pico, lambda guide: guide.choose("CLASSIC", "NEW GAME")) + " enter")
    assert winning_keys(pico)[1] != first
    pico.type(b"\x03")
    pico.until(lambda: pico.serial.endswith(b">>> "), 200)
    assert b"KeyboardInterrupt" in pico.serial
    pico.type(b"hex(id(platform._decoy))\r")
    pico.until(lambda: b"'0x" in pico.serial and pico.serial.endswith(b">>> "), 200)
    assert b"'0x2001e000'" in pico.serial, "nothing else may lie at the false pointer"


@pytest.mark.parametrize(
    ("board", "game", "layout"),
    [("picoboy", "crystal", LAYOUT), ("macropad", "cube", "3,5,4 2,4,6")],
)
def test_an_spi_board_resumes_after_a_reset_and_wins(board, game, layout):
    pico = Pico.installed(boardfile.load(board), begun(game, layout).saved()).boot()
    pico.press("enter right enter" if game == "crystal" else "enter up enter")
    before = pico.picture()
    pico.reset().boot().press("enter")
    assert pico.picture() == before
    pico.press(winning_keys(pico, board)[0])
    assert verdict(pico.picture()) == "won"
    assert pico.display.faults == []


@pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
def test_a_held_button_skips_the_game_and_the_doctor_finds_it_and_the_display(bbox):
    pico = Pico.installed(PICO)
    pico.address, pico.computer = 0x3D, True
    pico.set("left", True)
    pico.until(lambda: b">>> " in pico.serial, 5000)
    assert shows(pico.picture(), "LEFT is held")
    with serial_port(pico) as port:
        status, out, _ = bbox.run("doctor", "--port", port)
    assert status == 1
    assert "answers at 0x3D" in out and "button left (GP12) is stuck" in out


def test_a_display_that_is_plugged_in_late_is_found():
    pico = Pico.installed(PICO)
    pico.address = 0
    pico.until(lambda: b"no display" in pico.serial, 2000)
    pico.address = 0x3C
    assert shows(pico.boot().picture(), "CLASSIC")


def test_a_version_1_save_continues_to_a_win():
    pico = Pico.installed(PICO, {SAVE: (FIXTURES / "save-v1").read_bytes()}).boot()
    assert shows(pico.picture(), "CONTINUE CLASSIC")
    pico.press("enter " + winning_keys(pico)[0])
    pico.until(lambda: verdict(pico.picture()) == "won", 4000, step_ms=100)
    records = Player(files=pico.files()).boot().app.profile
    assert (records.read("classic")["won"], records.read("cube")["best"]) == (1, {"5 atoms": 99})


@pytest.mark.parametrize("native", [True, False], ids=["machine code", "bytecode"])
def test_hints_solve_a_puzzle_with_the_simulators_pixels_in_either_build(native):
    guide = Player().start(puzzle="boron-5")
    guide.app.profile.write("settings", {"motion": 0})
    guide.press("note")
    guide.choose("MAIN MENU")
    pico = Pico.installed(PICO, guide.saved() | ({} if native else foreign_machine_code())).boot()
    guide = Player(files=guide.files).boot()
    keys = ["enter"]
    while not verdict(guide.picture()):
        keys = keys or (["menu", "down", "enter"] if guide.view is guide.game_view else ["enter"])
        for handheld in (guide, pico):
            handheld.press(keys[0])
        del keys[0]
        if not hasattr(guide.view, "items") and not verdict(guide.picture()):  # these show a time
            assert pico.picture() == guide.picture()
    assert verdict(pico.picture()) == "won"
    pico.type(b"\x03")
    pico.until(lambda: pico.serial.endswith(b">>> "), 200)
    pico.type(b"from bbox.ui.canvas import kernel; kernel\r")
    pico.until(lambda: b"pixels.mpy'" in pico.serial, 200)
    assert (b"/.bb/native/pixels" if native else b"/.bb/kernels/pixels") in pico.serial


def test_the_documented_example_runs_at_the_repl():
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```\n(.*?)```", page, re.DOTALL).groups()
    assert Prompt().run(code) == printed.strip()
