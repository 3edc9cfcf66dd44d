"""The web page's mip package, installed on an emulated RP2040 by the real mpremote."""

import os
import subprocess
import sys

import pytest

from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.player import read
from bbox_dev.site import builder, guide, mip
from bbox_dev.site.server import serving
from bbox_host import paths
from bbox_host.boards import boardfile
from bbox_host.install import download, image, micropython
from bbox_host.install.build import build

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]
PICO = boardfile.load("pico")
SAVED = {"bbox-data/save": b"whatever the game has stored"}


def holding(files, tmp_path):
    (tmp_path / "old.uf2").write_bytes(
        image.combine(micropython.read(download.local_copy()), files)
    )
    pico = Pico(PICO, tmp_path / "old.uf2")
    pico.wait(400)  # until its USB is up
    return pico


def install(pico, package, folder):
    """By the command that the page shows."""
    builder.write(package, folder)
    with serving(folder) as address, serial_port(pico) as port:
        words = guide.MIP_COMMAND.format(address + "package.json").split()
        command = [sys.executable, "-m", words[0], "connect", port, *words[1:]]
        return subprocess.run(command, capture_output=True, text=True)


def printed_at_reset(pico):
    pico.reset().wait(400)
    pico.serial.clear()
    pico.type(b"\x04")
    pico.until(lambda: b">>> " in pico.serial, 2000)
    return pico.serial.decode()


def release(number):
    """A small stand-in, with a real kernel, as the whole game takes minutes to copy."""
    real = {name: build(PICO)[name] for name in ("bbox/__init__.mpy", "bbox/native/frames.mpy")}
    main = paths.MAIN.read_bytes().splitlines()[0] + b"\nimport bbox.native.frames, bbox.games.new"
    game = f"print('release', {number})".encode()
    return {"main.py": main, "bbox/games/new.py": game} | real


def test_a_cut_upgrade_starts_nothing_and_the_next_keeps_the_save(tmp_path):
    pico = holding(release(1) | SAVED, tmp_path)
    package = mip.package(release(2))
    cut = {name: data for name, data in package.items() if not name.endswith(".mpy")}
    assert install(pico, cut, tmp_path / "cut").returncode
    said = printed_at_reset(pico)
    assert "not fully installed" in said and "release" not in said

    assert install(pico, package, tmp_path / "whole").returncode == 0
    assert "release 2" in printed_at_reset(pico)
    for name, data in (release(2) | SAVED).items():
        assert read(pico.files(), name) == data


@pytest.mark.skipif(not os.environ.get("SLOW_TESTS"), reason="takes minutes: set SLOW_TESTS=1")
def test_the_whole_game_is_installed_on_a_new_board(tmp_path):
    pico, files = holding({}, tmp_path), build(PICO)
    assert install(pico, mip.package(files), tmp_path / "site").returncode == 0
    assert any(pico.reset().boot().picture()) and b"Traceback" not in pico.serial[-500:]
    for name, data in files.items():
        assert read(pico.files(), name) == data, name
