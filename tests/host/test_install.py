"""`bbox flash` and `bbox doctor`, as far as they go without a Pico. tests/pico has the rest."""

import errno
import json
import os

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from bbox_dev.player import Player
from bbox_host import paths
from bbox_host.boards import boardfile
from bbox_host.errors import UserError
from bbox_host.install import doctor, flash, remote, uf2, usb
from bbox_host.install.build import build
from bbox_host.sim.flash import BLOCK
from support_files import file_size_limit
from support_uf2 import PICO_2, fake_firmware


def port(device, vid, pid):
    info = ListPortInfo(device)
    info.vid, info.pid = vid, pid
    return info


def survey(**changes):
    pico = dict(name="micropython", version=[1, 25, 0], bytecode=6, platform="rp2", machine="Pico")
    return remote.Survey(**pico | dict(files=[], free=1 << 20, main=None, board=None) | changes)


def drive(folder, board_id="RPI-RP2"):
    folder.mkdir()
    (folder / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board_id}\n")
    return folder


def test_the_pico_is_picked_by_its_usb_id():
    others = [port("/dev/ttyS0", None, None), port("/dev/ttyACM0", 0x2E8A, 0x000C)]
    picos = [port(f"/dev/ttyACM{n}", 0x2E8A, 0x0005) for n in (1, 2)]
    assert usb.find_port(others) is None
    assert usb.find_port(others + picos[:1]) == "/dev/ttyACM1"
    assert usb.find_port([*others, port("COM7", 0x239A, 0x80F2)]) == "COM7", "the Feather's build"
    with pytest.raises(UserError, match=r"ttyACM1, /dev/ttyACM2.*--port"):
        usb.find_port(others + picos)


@pytest.mark.parametrize("command", ["flash", "doctor"])
def test_with_no_board_it_says_what_to_do(bbox, monkeypatch, command):
    monkeypatch.setattr(usb, "comports", list)  # a developer's own Pico must not be flashed
    monkeypatch.setattr(usb, "_mount_points", list)
    assert "no board found; plug in a Pico" in bbox.refuses(command)
    assert "no board at /dev/nothing" in bbox.refuses(command, "--port", "/dev/nothing")


@pytest.mark.parametrize("command", [["flash"], ["flash", "--firmware", "any.uf2"], ["doctor"]])
def test_a_port_that_is_a_plain_or_missing_folder_is_named(bbox, tmp_path, monkeypatch, command):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert f"folder {tmp_path} is not a Pico's drive" in bbox.refuses(*command, "--port", "~")
    missing = tmp_path / "RPI-RP2"
    assert f"no board at {missing}, as a serial port or" in bbox.refuses(
        *command, "--port", missing
    )


@pytest.mark.parametrize("typed", ["COM12", "com12", "COM12:", r"\\.\COM12"])
def test_a_windows_port_reaches_mpremote_as_a_bare_name(typed):
    assert usb.port_name(typed) == "COM12"


def test_a_busy_windows_port_is_recognised_in_any_language():
    def failure(error):  # as pyserial words it there
        return serial.SerialException(f"could not open port 'COM3': {error!r}")

    assert "busy" in str(usb.explain("COM3", failure(OSError(errno.EACCES, "Zugriff verweigert"))))
    assert "no board" in str(usb.explain("COM3", failure(OSError(errno.ENOENT, "Nicht gefunden"))))


@pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
def test_a_busy_port_and_a_forbidden_one_are_told_apart(bbox):
    near, far = os.openpty()
    with serial.Serial(os.ttyname(far), exclusive=True):
        assert "is busy; close Thonny" in bbox.refuses("flash", "--port", os.ttyname(far))
    os.close(near)
    os.close(far)
    denied = serial.SerialException(errno.EACCES, "could not open port")
    assert "no permission to open P; join its group" in str(usb.explain("P", denied))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": [1, 24, 1]}, "MicroPython too old"),
        ({"platform": "esp32"}, "needs a Pico"),
        ({"bytecode": 7}, "cannot load"),
    ],
)
def test_an_unfit_board_is_named(changes, cause):
    survey().check()
    with pytest.raises(UserError, match=cause):
        survey(**changes).check()


def test_another_boards_install_is_not_taken_for_the_default():
    pico = boardfile.load("pico")
    survey().check_board(pico)
    survey(board=build(pico)["bbox/board.txt"].hex()).check_board(pico)
    with pytest.raises(UserError, match=r"BBOX for 'PicoBoy.*--board"):
        survey(board=build(boardfile.load("picoboy"))["bbox/board.txt"].hex()).check_board(pico)


def test_only_what_is_not_ours_is_backed_up_and_never_over_an_earlier_backup():
    ours = paths.MAIN.read_bytes()[:32].hex()
    assert flash.backups(survey(files=["main.py", "bbox"], main=ours, board="42")) == []
    theirs = survey(files=["main.py", "main.py.bak", "bbox"], main=b"import blink".hex())
    assert flash.backups(theirs) == [("main.py", "main.py.bak1"), ("bbox", "bbox.bak")]


def test_a_pico_in_bootsel_mode_gets_the_image(bbox, tmp_path):
    folder, firmware = drive(tmp_path / "RPI-RP2"), fake_firmware(tmp_path / "in.uf2")
    assert usb.find_drive([tmp_path, folder]) == (folder, "rp2040")
    assert "replaces the files" in bbox("flash", "--port", folder, "--firmware", firmware)
    assert 0x100A0000 in uf2.decode((folder / "bbox.uf2").read_bytes()).pages


def test_a_pico_2_needs_its_own_firmware(bbox, tmp_path):
    folder, path = drive(tmp_path / "RP2350", "RP2350"), fake_firmware(tmp_path / "in.uf2")
    assert "another chip" in bbox.refuses("flash", "--port", folder, "--firmware", path)
    bbox("flash", "--port", folder, "--firmware", fake_firmware(path, **PICO_2))
    assert uf2.decode((folder / "bbox.uf2").read_bytes()).family == PICO_2["family"]


@pytest.mark.parametrize("missing", [1, 512, 513, 100_000])
def test_a_copy_that_falls_short_is_an_error(bbox, tmp_path, missing):
    folder, firmware = drive(tmp_path / "RPI-RP2"), fake_firmware(tmp_path / "in.uf2")
    command = ("flash", "--port", folder, "--firmware", firmware)
    bbox(*command)
    with file_size_limit((folder / "bbox.uf2").stat().st_size - missing):
        assert "failed (File too large); hold BOOTSEL" in bbox.refuses(*command)


def test_the_drive_may_go_away_after_the_last_block_but_not_before(bbox, tmp_path, monkeypatch):
    folder, firmware = drive(tmp_path / "RPI-RP2"), fake_firmware(tmp_path / "in.uf2")
    command = ("flash", "--port", folder, "--firmware", firmware)
    bbox(*command)
    gone_at = (folder / "bbox.uf2").stat().st_size

    def fsync(descriptor):
        if os.fstat(descriptor).st_size >= gone_at:
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    assert "Installed" in bbox(*command)
    gone_at -= 512
    assert "failed (Input/output error)" in bbox.refuses(*command)


def test_the_old_game_goes_first_only_if_there_is_no_other_way():
    files = {"one": bytes(BLOCK)}
    needed = BLOCK * (2 + 1 + flash.SPARE_BLOCKS)
    assert not flash.must_make_room(survey(free=needed, game=BLOCK, board="42"), files)
    assert not flash.must_make_room(survey(free=0, leftovers=needed), files)
    assert flash.must_make_room(survey(free=needed - BLOCK, game=BLOCK, board="42"), files)
    with pytest.raises(UserError, match="room for 40 KiB, and the install needs 44"):
        flash.must_make_room(survey(free=needed - BLOCK, game=BLOCK), files)  # not our /bbox


@pytest.mark.parametrize(
    ("fault", "well", "words"),
    [
        ({}, True, "answers at 0x3C"),
        ({"address": 0x3D}, True, "answers at 0x3D"),
        ({"swapped": True}, False, "swapped; SDA goes to GP4 and SCL to GP5"),
        ({"fastest": 100_000}, False, "only at 100 kHz"),
        ({"bad_transfers": set(range(39, 999, 40))}, False, "2 of 100 transfers"),
        ({"plugged": False}, False, "no display answers"),
        ({"plugged": False, "grounded": {5}}, False, "GP5 is held low"),
        ({"grounded": {12}}, False, "button left (GP12) is stuck"),
    ],
)
def test_the_doctor_finds_each_fault(fault, well, words):
    player = Player()
    vars(player.circuit).update(fault)
    player.firmware.run(remote.script("probe", doctor.probe_call(player.board))[1])
    findings = list(doctor.hardware(player.board, json.loads(player.serial.getvalue())))
    assert all(ok for ok, _ in findings) == well
    assert any(words in text for _, text in findings)
