"""The archive of modules, as stock MicroPython mounts and reads it."""

import os
import subprocess
import sys

import pytest

from bbox_dev.bench.coach_times import Prompt
from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.serial_port import serial_port
from bbox_host.boards import boardfile
from bbox_host.install import archive
from bbox_host.install.build import LOADER, build, loose_files
from support_install import holding, printed_at_reset

pytestmark = pytest.mark.pico
needs_terminals = pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
PICO = boardfile.load("pico")


@pytest.fixture(scope="module")
def prompt():
    return Prompt()


def test_every_module_is_found(prompt):
    modules = {path: data for path, data in loose_files(PICO).items() if path.endswith(".mpy")}
    del modules[LOADER]
    paths = [path.replace("bbox", "/.bb", 1) for path in modules]
    heads = prompt.run(f"import bbox\nfor path in {paths}: print(open(path, 'rb').read(24).hex())")
    assert heads.split() == [data[:24].hex() for data in modules.values()]


@pytest.mark.parametrize("name", ["bbox.nothing", "bbox.engine.nothing", "bbox.puzzles"])
def test_a_module_that_is_not_there_is_named_in_an_import_error(prompt, name):
    with pytest.raises(RuntimeError, match=f"ImportError: .*{name.rpartition('.')[2]}"):
        prompt.run(f"import {name}")


def test_a_traceback_has_the_module_and_the_line(prompt):
    with pytest.raises(RuntimeError, match=r'File "bbox\.content", line \d+, in _find'):
        prompt.run("from bbox import content; content.count('nothing')")


def test_a_menu_of_games_may_forget_the_package_and_import_it_again(prompt):
    script = """
import sys, bbox.engine.rays
for name in [name for name in sys.modules if name.startswith("bbox")]:
    del sys.modules[name]
from bbox.engine.rays import pitch
print(pitch(8))
"""
    assert prompt.run(script) == "10"


def test_the_game_starts_again_after_a_soft_reset():
    pico = Pico.installed(PICO).boot()
    menu = pico.picture()
    pico.press("down")
    pico.type(b"\x03")
    pico.until(lambda: pico.serial.endswith(b">>> "), 200)
    pico.type(b"\x04")
    pico.until(lambda: pico.picture() == menu, 2000)


def test_ctrl_c_is_not_lost_during_an_import():
    pico = Pico.installed(PICO).boot()
    for ms in range(40, 200, 13):
        pico.serial.clear()
        pico.type(b"\x03")
        pico.until(lambda: pico.serial.endswith(b">>> "), 200)
        assert b"KeyboardInterrupt" in pico.serial
        pico.type(b"\x04")
        pico.wait(ms)


@needs_terminals
def test_mpremote_lists_a_board_that_has_it_mounted(tmp_path):
    pico = holding(build(PICO) | {"main.py": b"import bbox"}, tmp_path)
    with serial_port(pico) as port:
        steps = ["ls", "+", "df", "+", "ls", ":.bb"]
        command = [sys.executable, "-m", "mpremote", "connect", port, "resume", *steps]
        done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and ".bb/" in done.stdout, done


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda whole: None, id="missing"),
        pytest.param(lambda whole: b"", id="empty"),
        pytest.param(lambda whole: whole[: len(whole) // 2], id="half"),
        pytest.param(lambda whole: whole[:-10], id="nearly whole"),
        pytest.param(lambda whole: b"\xff" * len(whole), id="erased"),
        pytest.param(lambda whole: b"\4\0\0\0" * 1000 + whole[4000:], id="a circle of links"),
    ],
)
def test_a_spoilt_archive_asks_for_a_new_install(tmp_path, spoil):
    files = build(PICO)
    if (spoilt := spoil(files.pop(archive.PATH))) is not None:
        files[archive.PATH] = spoilt
    said = printed_at_reset(holding(files, tmp_path))
    assert "BBOX is not fully installed" in said and "bbox/code.bin" in said


@needs_terminals
@pytest.mark.parametrize("missing", [False, True], ids=["one bit", "missing"])
def test_the_doctor_finds_a_damaged_archive(bbox, tmp_path, missing):
    files = build(PICO)
    damaged = bytearray(files.pop(archive.PATH))
    damaged[damaged.index(b"/play/cube.mpy") + 1000] ^= 1
    pico = holding(files | ({} if missing else {archive.PATH: bytes(damaged)}), tmp_path)
    with serial_port(pico) as port:
        status, out, _ = bbox.run("doctor", "--port", port)
    assert status == 1 and "PROBLEM BBOX's files are damaged" in out
