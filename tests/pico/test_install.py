"""Installing and upgrading on an emulated RP2040, through the real mpremote."""

import os

import pytest

from bbox_dev.pico import Pico
from bbox_dev.player import read
from bbox_dev.serial_port import serial_port
from bbox_host import boardfile, paths
from bbox_host.install import download, filesystem, flash, image, micropython
from bbox_host.install.build import build
from bbox_host.sim.flash import BLOCK
from support_uf2 import REAL, real

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]
PICO = boardfile.load("pico")


def starts(pico):
    """It draws something, and prints no traceback."""
    printed = len(pico.serial)
    return any(pico.boot().picture()) and b"Traceback" not in pico.serial[printed:]


def test_a_new_board_is_flashed_and_starts_the_game(bbox):
    pico = Pico(PICO, download.local_copy())
    pico.until(lambda: b">>> " in pico.serial or pico.ms > 300, 2000)
    with serial_port(pico) as port:
        assert "Copying 10 of" in bbox("flash", "--port", port)
    assert starts(pico)
    for name, data in build(PICO).items():
        assert read(pico.files(), name) == data, name


def test_an_interrupted_upgrade_leaves_the_game_and_running_it_again_keeps_the_data(bbox):
    kept = {"bbox-data/kept": b"whatever the game has stored"}
    theirs = b"# my own launcher\n" + paths.MAIN.read_bytes()
    pico = Pico.installed(PICO, kept | {"bbox/stale.mpy": b"old", "main.py": theirs}).boot()
    with serial_port(pico, unplug=lambda: pico.serial.count(b"copied") > 10) as port:
        assert "lost the board" in bbox.refuses("flash", "--port", port)
    assert "bbox.flash-new" in pico.files().listdir()
    assert starts(pico.reset())

    with serial_port(pico) as port:
        assert "Kept your main.py as main.py.bak" in bbox("flash", "--port", port)
    assert sorted(pico.files().listdir()) == ["bbox", "bbox-data", "main.py", "main.py.bak"]
    assert "stale.mpy" not in pico.files().listdir("bbox")
    for name, data in (build(PICO) | kept | {"main.py.bak": theirs}).items():
        assert read(pico.files(), name) == data, name
    assert starts(pico)


def test_with_no_room_for_two_copies_the_old_game_goes_first_and_the_data_stays(bbox):
    blocks = len(micropython.read(download.local_copy()).filesystem) // BLOCK
    spare = blocks - filesystem.size_in_blocks(build(PICO)) - 2 * flash.SPARE_BLOCKS
    kept = {"bbox-data/kept": bytes(BLOCK * spare)}
    pico = Pico.installed(PICO, kept).boot()
    with serial_port(pico) as port:
        assert "the old game goes first" in bbox("flash", "--port", port)
    for name, data in (build(PICO) | kept).items():
        assert read(pico.files(), name) == data, name
    assert starts(pico)


@pytest.mark.parametrize("name", [name for name in REAL if "PICO2" not in name])
def test_each_builds_image_starts_and_the_macropad_is_kept_off_a_radio(bbox, tmp_path, name):
    (tmp_path / "bbox.uf2").write_bytes(image.make(PICO, real(name))[0])
    pico = Pico(PICO, tmp_path / "bbox.uf2")
    assert starts(pico)
    if "_W-" in name:
        with serial_port(pico) as port:
            assert "has a radio" in bbox.refuses("flash", "--board", "macropad", "--port", port)


def test_an_install_cut_between_its_renames_says_so(bbox):
    pico = Pico.installed(PICO).boot()
    pico.type(b"\x03")
    pico.wait(50)
    pico.type(b"import os, sys; os.rename('bbox', 'bbox.flash-old')\r")
    pico.wait(100)
    pico.type(b"\x04")
    pico.until(lambda: b"not fully installed" in pico.serial, 500)
    with serial_port(pico) as port:
        status, out, _ = bbox.run("doctor", "--port", port)
    assert status == 1 and "PROBLEM BBOX is not installed, or not wholly" in out
