"""Installing and upgrading on an emulated RP2040, through the real mpremote."""

import os
import re

import pytest

from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.player import read
from bbox_host import paths
from bbox_host.boards import boardfile
from bbox_host.errors import UserError
from bbox_host.install import download, filesystem, flash, image, micropython
from bbox_host.install.build import build
from bbox_host.install.remote import Remote
from bbox_host.sim.flash import BLOCK
from support_install import SAVE_V2, files_on, holding
from support_uf2 import REAL, real

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]
PICO = boardfile.load("pico")


def starts(pico):
    """It draws something, and prints no traceback."""
    printed = len(pico.serial)
    pico.until(lambda: any(pico.picture()), 2000)
    pico.until(lambda: pico.resting, 2000, step_ms=0.37)
    return b"Traceback" not in pico.serial[printed:]


def test_a_new_board_is_flashed_and_starts_the_game(bbox):
    pico = Pico(PICO, download.local_copy())
    pico.until(lambda: b">>> " in pico.serial or pico.ms > 300, 2000)
    with serial_port(pico) as port:
        assert "Copying 10 of" in bbox("flash", "--port", port)
    assert starts(pico)
    for name, data in build(PICO).items():
        assert read(pico.files(), name) == data, name


def release(number):
    """A small stand-in for the game, as a real one takes minutes to copy."""
    main = paths.MAIN.read_bytes().splitlines()[0] + b"\nimport bbox.deep.down.game\n"
    files = {f"bbox/part{n % 3}/{n}-{number}": bytes([number, n]) * 70 * n for n in range(12)}
    game = {"bbox/deep/down/game.py": f"print('release', {number})".encode()}
    return (
        files | game | {"main.py": main, "blackbox.py": main, "bbox/board.txt": PICO.name.encode()}
    )


def release_that_runs(pico):
    pico.wait(400)  # until its USB is up
    pico.serial.clear()
    pico.type(b"\x04")
    pico.until(lambda: b">>> " in pico.serial, 2000)
    return int(re.search(rb"release (\d)", pico.serial)[1])


def test_a_cut_upgrade_leaves_the_game_and_the_next_keeps_the_data(bbox, tmp_path, monkeypatch):
    monkeypatch.setattr(flash, "build", lambda board: release(2))
    kept = {"bbox-data/kept": b"whatever the game has stored"}
    theirs = b"# my own launcher\n" + release(1)["main.py"]
    pico = holding(release(1) | kept | {"main.py": theirs}, tmp_path)
    assert release_that_runs(pico) == 1
    with serial_port(pico, unplug=lambda: pico.serial.count(b"copied") > 5) as port:
        assert "lost the board" in bbox.refuses("flash", "--port", port)
    assert "bbox.flash-new" in pico.files().listdir()
    assert release_that_runs(pico.reset()) == 1

    with serial_port(pico) as port:
        assert "Kept your main.py as main.py.bak" in bbox("flash", "--port", port)
    assert files_on(pico) == release(2) | kept | {"main.py.bak": theirs}
    assert release_that_runs(pico) == 2


def test_beside_leaves_a_menu_alone_through_upgrades_until_told_otherwise(
    bbox, tmp_path, monkeypatch
):
    def install(number, *flags):
        monkeypatch.setattr(flash, "build", lambda board: release(number))
        with serial_port(pico) as port:
            return bbox("flash", "--port", port, *flags)

    menu = {"main.py": b"print('my own menu')"}
    pico = holding(menu | {"blackbox.py": b"# another game"}, tmp_path)
    kept = {"blackbox.py.bak": b"# another game", "bbox-data/save": SAVE_V2.read_bytes()}
    assert "import blackbox" in install(1, "--beside", "--save", SAVE_V2)
    assert "left main.py alone" in install(2)
    assert files_on(pico) == release(2) | kept | menu | {"bbox-data/beside": b""}
    assert "`bbox flash --beside`" in install(3, "--no-beside")
    assert files_on(pico) == release(3) | kept | {"main.py.bak": menu["main.py"]}


def test_scripts_do_not_run_beside_what_the_stopped_game_left(tmp_path):
    with serial_port(holding({"main.py": b"left = 1"}, tmp_path)) as port:
        assert Remote(port).run("print('left' in globals())") == ["False"]


def test_a_port_that_goes_away_at_the_last_reset_is_no_failure(tmp_path):
    pico = holding({}, tmp_path)
    with serial_port(pico, unplug=lambda: b"done\r\n\x04\x04>R" in pico.serial) as port:
        assert Remote(port).run("print('done')", then_reset=True) == ["done"]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("1 / 0", "the board failed .ZeroDivisionError"),
        ("open('more', 'wb').write(bytes(40_000))", "the board's filesystem is full"),
    ],
)
def test_an_exception_on_the_board_is_named(tmp_path, script, words):
    blocks = len(micropython.read(download.local_copy()).filesystem) // BLOCK
    pico = holding({"mine": bytes(BLOCK * (blocks - 8))}, tmp_path)
    with serial_port(pico) as port, pytest.raises(UserError, match=words):
        Remote(port).run(script)


def test_a_board_with_too_little_room_is_left_as_it_is(bbox, tmp_path):
    blocks = len(micropython.read(download.local_copy()).filesystem) // BLOCK
    files = {"mine": bytes(BLOCK * (blocks - 40))}
    pico = holding(files, tmp_path)
    with serial_port(pico) as port:
        assert "KiB, and the install needs" in bbox.refuses("flash", "--port", port)
    assert files_on(pico) == files


def test_with_no_room_for_two_copies_the_old_game_goes_first(bbox, tmp_path, monkeypatch):
    monkeypatch.setattr(flash, "build", lambda board: release(2))
    blocks = len(micropython.read(download.local_copy()).filesystem) // BLOCK
    spare = blocks - filesystem.size_in_blocks(release(1)) - 2 * flash.SPARE_BLOCKS
    kept = {"bbox-data/kept": bytes(BLOCK * spare)}
    pico = holding(release(1) | kept, tmp_path)
    assert release_that_runs(pico) == 1
    with serial_port(pico) as port:
        free = BLOCK * (blocks - pico.files().fs.used_block_count)
        assert Remote(port).survey().free == free
        assert "the old game goes first" in bbox("flash", "--port", port)
    assert files_on(pico) == release(2) | kept
    assert release_that_runs(pico) == 2


@pytest.mark.parametrize("name", [name for name in REAL if "PICO2" not in name])
def test_each_builds_image_starts_and_the_macropad_is_kept_off_a_radio(bbox, tmp_path, name):
    (tmp_path / "bbox.uf2").write_bytes(image.make(PICO, real(name))[0])
    pico = Pico(PICO, tmp_path / "bbox.uf2")
    assert starts(pico)
    if "_W-" in name:
        with serial_port(pico) as port:
            assert "has a radio" in bbox.refuses("flash", "--board", "macropad", "--port", port)


def test_the_doctor_finds_no_fault_in_a_sound_handheld(bbox):
    with serial_port(Pico.installed(PICO).boot()) as port:
        status, out, _ = bbox.run("doctor", "--port", port)
    assert status == 0 and "the display answers at 0x3C" in out, out


def test_the_doctor_knows_a_colour_handheld_by_its_install(bbox):
    with serial_port(Pico.installed(boardfile.load("picosystem")).boot()) as port:
        status, out, _ = bbox.run("doctor", "--port", port)
    assert status == 0 and "installed for 'Pimoroni PicoSystem'" in out, out
    assert "runs machine code" in out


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
