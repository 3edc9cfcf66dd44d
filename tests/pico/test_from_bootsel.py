"""`bbox flash` in BOOTSEL mode: stock MicroPython goes over the flash of an emulated Pico."""

import os
import sys
from contextlib import ExitStack

import pytest
import serial

from bbox_dev.emulators.serial_port import serial_port
from bbox_host import cli, paths
from bbox_host.boards import boardfile
from bbox_host.install import download, flash, image, micropython
from bbox_host.install.remote import Remote
from support_bootsel import Desk, Terminal, take_uf2
from support_install import SAVE_V2, files_on, holding
from support_uf2 import real

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]
PICO_W = "RPI_PICO_W-20250911-v1.26.1.uf2"
START = paths.MAIN.read_bytes().splitlines()[0]
GAME = {
    "main.py": START,
    "blackbox.py": START,
    "bbox/board.txt": boardfile.load("pico").name.encode(),
}
MENU = b"import time\nwhile True:\n    print('choose a game')\n    time.sleep_ms(50)\n"
THEIRS = {"games/snake.py": bytes(range(256)) * 40, "bbox-data/save": SAVE_V2.read_bytes()}


@pytest.fixture
def in_bootsel(tmp_path, monkeypatch):
    """Plugs a Pico in. Its port comes slowly, and is busy at first, beside another board's."""
    monkeypatch.setattr(flash, "build", lambda board: GAME)  # The real one takes minutes to copy.
    desk, cable = Desk(tmp_path, monkeypatch), ExitStack()

    def plug_in(pico):
        def restart():
            take_uf2(pico, desk.copied[-1])
            name = cable.enter_context(serial_port(pico))
            desk.plug_in(name, "this")
            desk.events[desk.seconds + 2] = serial.Serial(name, exclusive=True).close

        cable.close()
        desk.ports = []
        desk.plug_in(str(tmp_path / "another board"), "that")
        if not desk.folder.exists():
            desk.hold_bootsel()
        desk.events[desk.seconds + 12] = restart
        return "flash", "--port", str(desk.folder)

    with cable:
        yield plug_in


@pytest.mark.parametrize(
    ("flags", "menu"),
    [
        ([], {"main.py.bak": MENU}),
        (["--beside"], {"main.py": MENU, "bbox-data/beside": b""}),
    ],
)
def test_the_save_and_other_games_stay(bbox, in_bootsel, tmp_path, flags, menu):
    pico = holding(THEIRS | {"main.py": MENU}, tmp_path)
    assert "Installed BBOX" in bbox(*in_bootsel(pico), *flags)
    assert files_on(pico) == GAME | THEIRS | menu


def test_a_pico_ws_files_outlast_the_picos_build(bbox, in_bootsel, tmp_path, monkeypatch):
    pico = holding(THEIRS, tmp_path, real(PICO_W))
    assert "files that its MicroPython cannot see" in bbox.refuses(*in_bootsel(pico))
    monkeypatch.setattr(sys, "stdin", Terminal("yes\n"))
    assert cli.main([*in_bootsel(pico), "--firmware", str(real(PICO_W))]) == 0
    assert files_on(pico) == GAME | THEIRS


def test_a_pico_ws_files_are_written_over_only_after_a_yes(bbox, tmp_path, monkeypatch):
    monkeypatch.setattr(flash, "build", lambda board: GAME)
    pico = holding(THEIRS, tmp_path, real(PICO_W))
    take_uf2(pico, download.local_copy().read_bytes())
    with serial_port(pico) as port:
        for answer, status in (("\n", 2), ("y\n", 0)):
            assert files_on(pico) == THEIRS
            monkeypatch.setattr(sys, "stdin", Terminal(answer))
            assert cli.main(["flash", "--port", port]) == status


@pytest.mark.parametrize("name", [PICO_W, download.PINNED["pico"].name])
def test_an_empty_board_has_no_hidden_files(tmp_path, name):
    pico = holding({}, tmp_path, real(name))
    take_uf2(pico, download.local_copy().read_bytes())
    with serial_port(pico) as port:
        assert not Remote(port).survey().hidden_files


def test_the_files_of_a_build_for_a_larger_flash_are_found_too(tmp_path):
    feathers = range(0x10100000, 0x10800000)
    firmware = micropython.read(download.local_copy())._replace(filesystem=feathers)
    pico = holding({}, tmp_path)
    take_uf2(pico, image.combine(firmware, THEIRS))
    with serial_port(pico) as port:
        assert Remote(port).survey().hidden_files
