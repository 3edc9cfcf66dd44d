"""`--language` on an emulated RP2040. tests/app/test_speaking.py tries the rarer cases."""

import os

import pytest

from bbox.records.backup import pack
from bbox.records.profile import LANGUAGE, SAVE
from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.player import Player
from bbox_host.boards import boardfile
from support_install import files_on
from support_saves import parts_of

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]

PARTS = {"settings": {"motion": 0, "language": "pt"}, "classic": {"played": 9, "won": 3}}
TO_SETTINGS = "up enter down down enter"


def simulated(language, keys):
    player = Player()
    player.speaks = language
    player.boot().press(keys)
    return player.picture()


def language_on(pico):
    files = files_on(pico)
    assert LANGUAGE not in files and parts_of(files[SAVE])["classic"] == PARTS["classic"]
    return parts_of(files[SAVE])["settings"]["language"]


def test_each_install_and_each_choice_wins_over_the_one_before(bbox, tmp_path):
    def drag(before, *flags):
        bbox("image", "-o", tmp_path / "bbox.uf2", *flags)
        return Pico(boardfile.load("pico"), tmp_path / "bbox.uf2", before).boot()

    (tmp_path / "save").write_bytes(pack(PARTS))
    pico = drag(b"", "--save", tmp_path / "save", "--language", "de")
    assert language_on(pico) == "de"
    pico.press(TO_SETTINGS + " right")
    assert pico.picture() == simulated("es", TO_SETTINGS)
    pico.press("menu")
    assert pico.picture() == simulated("es", TO_SETTINGS + " menu")
    pico.wait(1000)

    pico = drag(pico.flash())
    assert language_on(pico) == "es"
    with serial_port(pico) as port:
        bbox("flash", "--port", port, "--language", "pt-BR")
    pico.wait(400)  # The installer has restarted it, but the old picture is still there.
    pico.until(lambda: LANGUAGE not in files_on(pico), 3000, 200)
    pico.settle()
    assert language_on(pico) == "pt" and pico.picture() == simulated("pt", "")
